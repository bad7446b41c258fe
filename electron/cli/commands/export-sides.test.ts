import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { followKey, listSteps } from '#core/runtime/migrations.ts';
import { loadPack, readRows } from '#core/runtime/pack.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { buildSidedProject } from '#core/tools/export/testing/sided-project.ts';
import { createSandbox, snapshot, writeFiles } from '../../testing/sandbox.ts';

function setUp(content = buildSidedProject()) {
  const { runCli, path, addProject } = createSandbox();
  const project = addProject(content);
  const run = async (command, ...words) => (await runCli(command, project, '--json', ...words)).json;
  const exportFor = (side, name, ...words) => run('export', '--for', side, '--out', path(name), ...words);
  const textIn = (name) => JSON.stringify(snapshot(path(name)));
  async function follow(name, release, table, key) {
    const pack = await loadPack((file) => readFileSync(join(path(name), file), 'utf8'));
    return followKey(listSteps(readRows(pack, 'migrations'), release, pack.release), table, key);
  }
  return { runCli, path, project, run, exportFor, textIn, follow };
}

describe('--for', () => {
  test('follows each side’s keys over releases, and tells neither of the other’s', async () => {
    const { run, path, exportFor, textIn, follow, runCli } = setUp();
    const releases = [];
    for (const [from, to] of [
      ['Row', 'Two'],
      ['Two', 'Three'],
    ]) {
      for (const side of ['client', 'server']) releases.push((await exportFor(side, side)).release);
      for (const side of ['client', 'server']) await run('ship', path(side));
      await run('set', ...['onlyClient', 'onlyServer'].map((table) => `${table}.${table}${from}.key=${table}${to}`));
    }
    for (const side of ['client', 'server']) {
      expect(await exportFor(side, side)).toMatchObject({ side, risks: [], schemaChanges: { changes: [] } });
      expect((await runCli('verify', path(side))).code).toBe(0);
    }
    expect(new Set(releases).size).toBe(2);
    expect(await follow('client', releases[0], 'onlyClient', 'onlyClientRow')).toBe('onlyClientThree');
    expect(await follow('server', releases[0], 'onlyServer', 'onlyServerRow')).toBe('onlyServerThree');
    expect(textIn('client')).not.toMatch(/onlyServer|onlyNone/i);
    expect(textIn('server')).not.toMatch(/onlyClient|onlyNone/i);
  });

  test('leaves the server’s keys alone, and says so, while only the client’s pack is recorded', async () => {
    const { run, path, exportFor, follow } = setUp();
    let release = '';
    for (const price of [7, 8]) {
      ({ release } = await exportFor('client', 'client'));
      await run('ship', path('client'));
      await run('set', `dishes.lemonade.price=${price}`);
    }
    expect((await exportFor('client', 'client')).warnings).toBeUndefined();
    expect((await exportFor('server', 'server')).warnings).toEqual([expect.stringContaining('onlyServer are not')]);
    expect(await follow('server', release, 'onlyServer', 'onlyServerRow')).toBe('onlyServerRow');
  });

  test('is asked for when the whole pack holds the server’s data', async () => {
    const { run, path, exportFor } = setUp();
    const { warnings } = await run('export', '--out', path('pack'));
    expect(warnings).toEqual([expect.stringContaining('settings.onlyServerNote, dishes.onlyServerNote, onlyServer.')]);
    await exportFor('client', 'pack');
    expect((await exportFor('server', 'pack')).warnings).toEqual([expect.stringContaining('replaced the client’s')]);
    expect((await run('export', '--for', 'server')).error.message).toContain('project.exportServerFolder');
  });

  test('a table that no longer ships leaves the earlier steps too', async () => {
    const { run, path, textIn } = setUp();
    for (const change of ['onlyClient.onlyClientRow.key=secret', 'tables.onlyClient.shipsTo=none']) {
      await run('export', '--out', path('pack'));
      await run('ship', path('pack'));
      await run('set', change);
    }
    expect(textIn('pack')).toContain('secret');
    const { schemaChanges } = await run('export', '--out', path('pack'), '--accept');
    expect(schemaChanges).toMatchObject({
      isRefused: true,
      changes: [{ kind: 'breaking', file: 'tables/onlyClient' }],
    });
    expect(textIn('pack')).not.toMatch(/secret|onlyClientRow/);
  });
});

describe('for an engine', () => {
  const setUpStand = () => setUp(buildProject(LEMONADE_STAND));

  test('--code puts the loaders apart, keeps what others put there, and takes away only its own', async () => {
    const { run, path, textIn } = setUpStand();
    const exportCode = (languages) => run('export', '--out', path('pack'), '--code', path('code'), '--lang', languages);
    await exportCode('cs,lua');
    expect(existsSync(path('pack/loaders'))).toBe(false);
    expect(JSON.parse(readFileSync(path('code/package.json'), 'utf8')).name).toBe('com.idlewright.content');
    writeFileSync(path('code/Runtime/Pack.cs.meta'), 'guid: 1');
    await run('set', 'dishes.lemonade.price=7');
    expect((await exportCode('cs')).code).toEqual({ written: ['idlewright-code.json'], removed: ['pack.lua'] });
    expect(textIn('code')).toContain('guid: 1');
  });

  test('--code refuses a folder with another’s files, and then writes no pack either', async () => {
    const { run, path } = setUpStand();
    writeFiles(path('code'), [['package.json', '{}']]);
    const words = ['--out', path('pack'), '--code', path('code')];
    expect((await run('export', ...words)).error.message).toContain('--code needs --lang');
    expect((await run('export', ...words, '--lang', 'cs')).error.file).toBe('package.json');
    expect([snapshot(path('code')), existsSync(path('pack'))]).toEqual([{ 'package.json': '{}' }, false]);
  });

  test('the project’s code folder never leads outside it', async () => {
    const { run, project } = setUpStand();
    await run('set', 'project.exportFolder=pack', 'project.exportLoaders=["lua"]', 'project.exportCodeFolder=../code');
    expect((await run('export')).error.address).toBe('project.exportCodeFolder');
    await run('set', 'project.exportCodeFolder=code');
    await run('export');
    expect(existsSync(join(project, 'code/pack.lua'))).toBe(true);
  });

  test('C# in StreamingAssets is warned of', async () => {
    const { run, path } = setUpStand();
    const words = ['--out', path('Assets/StreamingAssets/pack'), '--lang', 'cs'];
    expect((await run('export', ...words)).warnings).toEqual([expect.stringContaining('compiles no script')]);
    expect((await run('export', ...words, '--code', path('Packages/content'))).warnings).toBeUndefined();
  });

  test('--stable-names rewrites a changed table in place, and keeps git off its line ends', async () => {
    const { run, path, runCli } = setUpStand();
    await run('export', '--out', path('pack'));
    await run('export', '--out', path('pack'), '--stable-names');
    await run('set', 'dishes.lemonade.name=Tea');
    const { written, removed, sizes } = await run('export', '--out', path('pack'), '--stable-names');
    expect({ written, removed }).toEqual({ written: ['tables/dishes.json', 'manifest.json'], removed: [] });
    expect(sizes).toContainEqual({ name: 'tables/dishes', bytes: statSync(path('pack/tables/dishes.json')).size });
    expect(Object.keys(snapshot(path('pack'))).filter((name) => /\.\w{12}\./.test(name))).toEqual([]);
    const attributes = readFileSync(path('pack/.gitattributes'), 'utf8').split('\n');
    expect(attributes.filter((line) => /tables|settings/.test(line))).toEqual([
      '/settings.json -text',
      '/tables/*.json -text',
    ]);
    expect((await runCli('verify', path('pack'))).code).toBe(0);
  });
});

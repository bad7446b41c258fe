import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

function setUp() {
  const sandbox = createSandbox();
  const project = sandbox.addProject(buildProject(LEMONADE_STAND));
  const edit = (path, change) => writeFileSync(join(project, path), change(readFileSync(join(project, path), 'utf8')));
  return { ...sandbox, project, edit, pack: sandbox.path('pack') };
}

describe('reading', () => {
  test('show gives worked-out rows, and --set holds for one run only', async () => {
    const { runCli, project } = setUp();
    const before = snapshot(project);
    const { code, json } = await runCli('show', project, 'slots', '--json', '--set', 'settings.idOffset=1000');
    expect(code).toBe(0);
    expect(json).toMatchObject([{ key: 'first', id: 1001, city: 'Town', position: 1, template: 'Stand' }]);
    expect((await runCli('show', project, 'dishes')).stdout).toMatch(
      /^key +name .*\nlemonade +lemonade +0 +6 +2 +10 +3\n$/,
    );
    expect(snapshot(project)).toEqual(before);
  });

  test.each([
    ['cityMult(22)', [], 4],
    ['-dishes.lemonade.price + 1', [], -5],
    ['=slotId(59, 7)', [], 5907],
    ['dishes.lemonade.valuePerSecond', ['--set', 'dishes.lemonade.price==cookSeconds * 7'], 7],
    ['dishes.lemonade.name', ['--set', 'dishes.lemonade.name=a=b 柠檬'], 'a=b 柠檬'],
    ['dishes.lemonade.name', ['--set', 'dishes.lemonade.name="=1"'], '=1'],
  ])('eval %s %j gives %j', async (formula, words, value) => {
    const { runCli, project } = setUp();
    expect(await runCli('eval', project, formula, '--json', ...words)).toMatchObject({ code: 0, json: value });
  });

  test('a bad cell ends with 1 and is named by address, file and line', async () => {
    const { runCli, project, edit } = setUp();
    edit('tables/dishes.json', (text) => text.replace('"price": 6', '"price": "six"'));
    const place = { address: 'dishes.lemonade.price', file: 'tables/dishes.json', line: 3 };
    expect(await runCli('validate', project, '--json')).toMatchObject({
      code: 1,
      json: { problems: [{ severity: 'error', ...place }] },
    });
    expect((await runCli('validate', project)).stdout).toContain('error: tables/dishes.json:3:');
    expect(await runCli('show', project, 'dishes', '--json')).toMatchObject({ code: 1, json: [{ price: 'six' }] });
    expect(await runCli('eval', project, 'dishes.lemonade.valuePerSecond', '--json')).toMatchObject({
      code: 1,
      json: { error: { address: place.address } },
    });
  });

  test('warnings alone end with 0', async () => {
    const { runCli, addProject } = setUp();
    const project = addProject(
      buildProject({ ...LEMONADE_STAND, cities: [{ key: 'Town' }, { key: 'Empty' }] }),
      'warned',
    );
    const { code, json } = await runCli('validate', project, '--json');
    expect(code).toBe(0);
    expect(json.problems).toContainEqual(expect.objectContaining({ severity: 'warning', address: 'cities.Empty' }));
  });

  test('a designer’s text cannot drive the terminal', async () => {
    const { runCli, project } = setUp();
    const { stdout } = await runCli('show', project, 'dishes', '--set', 'dishes.lemonade.name="a\\u001b[2Jb"');
    expect(stdout).toContain('a\\u001b[2Jb');
  });
});

describe('wrong calls and unreadable files end with 2', () => {
  test.each([
    [[], /Name a command/],
    [['frobnicate'], /unknown command/],
    [['validate'], /missing required argument 'PROJECT'/],
    [['validate', 'P', '--fast'], /unknown option '--fast'/],
    [['validate', ''], /cannot be empty/],
    [['validate', 'no/such/folder'], /no\/such\/folder: There is no such folder/],
    [['export', 'P'], /--out/],
    [['show', 'P', 'dishs'], /dishes/],
    [['eval', 'P', '1 +'], /character/],
    [['set', 'P', 'dishes.lemonade.price'], /ADDRESS=VALUE/],
    [['set', 'P', 'dishes.lemonade=1'], /not one cell/],
    [['set', 'P', 'dishes.lemonade.price=7', 'dishes.tea.price=1'], /dishes\.tea\.price/],
    [['serve', '--port', '70000'], /0 to 65535/],
    [['serve', 'no/such/folder'], /no such folder/],
    [['new', 'P'], /not empty/],
    [['new', 'P', '--from', '../core'], /no sample/],
    [['verify', 'P'], /not a pack/],
    [['export', 'P', '--out', 'P'], /folder of its own/],
  ])('%j', async (words, message) => {
    const { runCli, project } = setUp();
    const before = snapshot(project);
    const filled = words.map((word) => (word === 'P' ? project : word));
    const asJson = await runCli(...filled, '--json');
    expect(asJson).toMatchObject({ code: 2, stderr: '', json: { error: { message: expect.stringMatching(message) } } });
    expect(await runCli(...filled)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: `error: ${asJson.json.error.message}\n`,
    });
    expect(snapshot(project)).toEqual(before);
  });

  test.each([
    ['tables/dishes.json', (text) => text.replace('"price": 6', '"price" 6'), { line: 3 }],
    ['idlewright.json', (text) => text.replace('"formatVersion": 1', '"formatVersion": 99'), {}],
    ['tables/cities.json', (text) => Buffer.from(text.replace('Town', 'Tôwn'), 'latin1'), { line: 3 }],
  ])('damage to %s is named, and nothing is saved over it', async (file, damage, place) => {
    const { runCli, project, edit } = setUp();
    edit(file, damage);
    const before = snapshot(project);
    const result = await runCli('set', project, 'settings.idStride=50', '--json');
    expect(result).toMatchObject({ code: 2, json: { error: { file, ...place } } });
    expect(snapshot(project)).toEqual(before);
  });

  test('people get their locale’s language, and scripts English', async () => {
    const { runCli, env } = setUp();
    env.LANG = 'zh_CN.UTF-8';
    expect((await runCli('validate', 'nowhere')).stderr).toContain('找不到此文件夹');
    expect((await runCli('validate', 'nowhere', '--json')).json.error.message).toContain('no such folder');
  });
});

describe('writing', () => {
  test('a new project is valid and exports', async () => {
    const { runCli, path, pack } = setUp();
    expect((await runCli('new', path('a', '新游戏'))).code).toBe(0);
    expect(await runCli('eval', path('a', '新游戏'), 'project.name', '--json')).toMatchObject({ json: '新游戏' });
    expect((await runCli('export', path('a', '新游戏'), '--out', pack)).code).toBe(0);
  });

  test('set changes one line, keeps a bad value, and never saves a --set', async () => {
    const { runCli, project } = setUp();
    const before = snapshot(project);
    const { code, json } = await runCli(
      'set',
      project,
      'dishes.lemonade.price=1e999',
      '--set',
      'settings.idStride=7',
      '--json',
    );
    expect(code).toBe(0);
    expect(json.changes).toEqual([{ address: 'dishes.lemonade.price', from: 6, to: '1e999' }]);
    expect(json.problems).toMatchObject([{ address: 'dishes.lemonade.price' }]);
    const dishes = before['tables/dishes.json'].replace('"price": 6', '"price": "1e999"');
    expect(snapshot(project)).toEqual({ ...before, 'tables/dishes.json': dishes });
  });

  test('export writes files that match their hashes, and verify names each that stops matching', async () => {
    const { runCli, project, pack } = setUp();
    expect((await runCli('export', project, '--out', pack)).code).toBe(0);
    const { formatVersion, files } = JSON.parse(readFileSync(join(pack, 'manifest.json'), 'utf8'));
    expect(formatVersion).toBe(1);
    for (const { path, sha256 } of files) {
      expect(
        createHash('sha256')
          .update(readFileSync(join(pack, path)))
          .digest('hex'),
      ).toBe(sha256);
    }
    expect((await runCli('verify', pack)).code).toBe(0);

    const [edited, missing, cut] = files.map(({ path }) => path);
    writeFileSync(join(pack, edited), '{}');
    rmSync(join(pack, missing));
    truncateSync(join(pack, cut), 3);
    expect(await runCli('verify', pack, '--json')).toMatchObject({
      code: 1,
      json: { error: { file: edited }, problems: [{ file: edited }, { file: missing }, { file: cut }] },
    });

    await runCli('export', project, '--out', pack);
    expect((await runCli('verify', pack)).code).toBe(0);

    const manifest = join(pack, 'manifest.json');
    const marked = `\uFEFF${readFileSync(manifest, 'utf8')}`;
    writeFileSync(manifest, marked);
    expect((await runCli('verify', pack)).code).toBe(0);
    writeFileSync(manifest, marked, 'utf16le');
    expect(await runCli('verify', pack, '--json')).toMatchObject({
      code: 1,
      json: { error: { file: 'manifest.json', message: expect.stringContaining('UTF-8') } },
    });
  });

  test('export is refused while there are errors, and leaves the last pack as it was', async () => {
    const { runCli, project, pack } = setUp();
    const broken = ['export', project, '--out', pack, '--json', '--set', 'stations.press.dish=tea'];
    const refusal = { code: 1, json: { error: { address: 'stations.press.dish' }, problems: [{ severity: 'error' }] } };
    expect(await runCli(...broken)).toMatchObject(refusal);
    expect(existsSync(pack)).toBe(false);
    await runCli('export', project, '--out', pack);
    const before = snapshot(pack);
    expect(await runCli(...broken)).toMatchObject(refusal);
    expect(snapshot(pack)).toEqual(before);
  });
});

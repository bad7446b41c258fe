import { existsSync, mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createSandbox, snapshot } from '../../testing/sandbox.ts';
import { runCommandLine } from '../command-line.ts';

function setUp() {
  const sandbox = createSandbox();
  const project = sandbox.addProject(buildProject(LEMONADE_STAND));
  return { ...sandbox, project, runExport: (...words) => sandbox.runCli('export', project, '--json', ...words) };
}

test('a zip holds the folder’s files, has the same bytes in any time zone, and is verified by name', async () => {
  const { runCli, runExport, path } = setUp();
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [out, zone] of [
    ['pack', 'UTC'],
    ['a.zip', 'Asia/Shanghai'],
    ['b.zip', 'America/St_Johns'],
  ]) {
    vi.stubEnv('TZ', zone);
    expect((await runExport('--out', path(out), '--lang', 'ts,cs')).code).toBe(0);
  }
  expect(readFileSync(path('a.zip')).equals(readFileSync(path('b.zip')))).toBe(true);
  const { '.gitattributes': _, ...packFiles } = snapshot(path('pack'));
  const entries = unzipSync(readFileSync(path('a.zip')));
  expect(
    Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
  ).toEqual(packFiles);
  expect((await runCli('verify', path('a.zip'))).code).toBe(0);

  // As Finder, Windows and tar-like tools zip a pack's folder. Such a zip may hold more, so it is never replaced.
  for (const rename of [
    (name) => `包/${name}`,
    (name) => `pack/${name}`.replaceAll('/', '\\'),
    (name) => `./${name}`,
  ]) {
    const renamed = Object.entries(entries).map(([name, bytes]) => [rename(name), bytes]);
    writeFileSync(
      path('c.zip'),
      zipSync({ '__MACOSX/包/._manifest.json': strToU8('x'), ...Object.fromEntries(renamed) }),
    );
    expect((await runCli('verify', path('c.zip'))).code).toBe(0);
  }
  expect((await runExport('--out', path('c.zip'))).json.error.message).toMatch(/did not write/);

  writeFileSync(path('a.zip'), zipSync({ ...entries, 'loaders/Pack.cs': strToU8('edited') }));
  expect(await runCli('verify', path('a.zip'), '--json')).toMatchObject({
    code: 1,
    json: { error: { file: 'loaders/Pack.cs' } },
  });
  truncateSync(path('b.zip'), 500);
  expect(await runCli('verify', path('b.zip'))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/b\.zip.*cut short/),
  });
  writeFileSync(path('holiday.zip'), zipSync({ 'photo.jpg': strToU8('sea') }));
  expect((await runExport('--out', path('holiday.zip'))).json.error.message).toMatch(/did not write/);
});

test('a change to saves is refused until it is accepted, and the map is then written', async () => {
  const { runExport, path } = setUp();
  await runExport('--out', path('shipped.zip'));
  const words = ['--out', path('pack'), '--against', path('shipped.zip'), '--set', 'settings.idOffset=10'];
  expect(await runExport(...words)).toMatchObject({ code: 1, json: { risks: [{ kind: 'slotId', from: 1, to: 11 }] } });
  expect(existsSync(path('pack'))).toBe(false);
  const { code, json } = await runExport(...words, '--accept');
  expect([code, json.idMap]).toEqual([0, { 1: 11 }]);
  const migrations = path('pack', json.files.find(({ name }) => name === 'migrations').path);
  expect(JSON.parse(readFileSync(migrations, 'utf8')).rows).toMatchObject([{ ids: [[1, 11]] }]);

  truncateSync(migrations, 5);
  expect(await runExport('--out', path('next'), '--against', path('pack'))).toMatchObject({
    code: 2,
    json: { error: { file: migrations } },
  });
  for (const wrong of [['--accept'], ['--lang', 'java'], ['--against', path('nowhere')]])
    expect((await runExport('--out', path('next'), ...wrong)).code).toBe(2);
});

test('replacing a pack that can migrate saves with one that cannot is warned of', async () => {
  const { runCli, project, path } = setUp();
  const run = async (...words) => (await runCli('export', project, '--out', path('pack'), ...words)).stdout;
  expect(await run()).not.toContain('warning');
  await run('--against', path('pack'), '--set', 'settings.idOffset=10', '--accept');
  expect(await run()).toContain('could migrate older saves');
});

test('the project’s export settings are used, but never lead outside its folder', async () => {
  const { runCli, runExport, project, path } = setUp();
  await runCli('set', project, 'project.exportFolder=build/pack', 'project.exportLoaders=["ts"]');
  expect((await runExport()).code).toBe(0);
  expect(existsSync(join(project, 'build/pack/loaders/pack.ts'))).toBe(true);

  mkdirSync(path('elsewhere'));
  symlinkSync(path('elsewhere'), join(project, 'link'), 'junction');
  for (const folder of ['../elsewhere', path('elsewhere'), 'link/pack']) {
    const refusal = { code: 2, json: { error: { address: 'project.exportFolder' } } };
    expect(await runExport('--set', `project.exportFolder=${folder}`)).toMatchObject(refusal);
  }
  expect(snapshot(path('elsewhere'))).toEqual({});
});

test('watching exports each change, and keeps the last pack while the project is broken', async () => {
  const { runCli, project, path, env } = setUp();
  const reports = [];
  let stop = () => {};
  const exit = runCommandLine(['export', project, '--out', path('pack'), '--watch', '--json'], {
    env,
    writeOut: (line) => reports.push(JSON.parse(line)),
    writeError: () => {},
    untilStopped: () =>
      new Promise((resolve) => {
        stop = resolve;
      }),
  });
  const until = (check) => vi.waitFor(() => check(reports.at(-1)), { timeout: 60_000 });
  await until((report) => expect(report?.release).toBeDefined());
  const first = snapshot(path('pack'));
  await runCli('set', project, 'dishes.lemonade.price=oops');
  await until((report) => expect(report.error?.address).toBe('dishes.lemonade.price'));
  expect(snapshot(path('pack'))).toEqual(first);
  await runCli('set', project, 'dishes.lemonade.price=77');
  await until((report) => expect(report.release).toBeDefined());
  expect(Object.values(snapshot(path('pack'))).join()).toContain('"price":77');
  stop();
  expect(await exit).toBe(0);
});

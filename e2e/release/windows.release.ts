import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { snapshot } from '../../electron/testing/sandbox.ts';
import { addSmallProject, checkKilledExports, checkKilledSaves, NAMED_ROWS } from '../support/kills.ts';
import { startWine, toWindowsPath, WineWorkspace } from '../support/wine.ts';
import { ROOT, Workspace } from '../support/workspace.ts';

/** Fewer than on Linux, as each start is slow, and further apart, as each write is. */
const KILL_DELAYS_MS = [0, 10, 20, 35, 50, 70, 100, 150];

let wine: ReturnType<typeof startWine>;
beforeAll(() => {
  wine = startWine();
});
afterAll(() => wine?.stop());

function setUp(workspace = new WineWorkspace(wine.prefix)) {
  onTestFinished(() => workspace.dispose());
  async function succeed(...words) {
    const { code, json, stderr } = await workspace.runCli(...words, '--json');
    expect({ code, error: json?.error }, stderr).toEqual({ code: 0 });
    return json;
  }
  return { workspace, succeed, path: (...names) => join(workspace.folder, ...names) };
}

test('the commands save and export the same bytes, and give the same results, as on Linux', async () => {
  const work = async ({ succeed, path }) => {
    await succeed('new', '环球 之旅', '--from', 'world-tour');
    await succeed('set', path('环球 之旅'), 'dishes.lemonade.name=柠檬 水', 'dishes.lemonade.price=9');
    await succeed('export', '环球 之旅', '--out', path('数据 包'), '--lang', 'ts,cs');
    return {
      simulated: await succeed('simulate', '环球 之旅', '--slot', '103'),
      verified: await succeed('verify', '数据 包'),
      project: snapshot(path('环球 之旅')),
      pack: snapshot(path('数据 包')),
    };
  };
  const onWindows = await work(setUp());
  expect(Object.values(onWindows.pack).join()).toContain('柠檬 水');
  expect(onWindows).toEqual(await work(setUp(new Workspace())));
});

test('a workbook and a pack are written to a drive’s root, and read from there', async () => {
  const { workspace, succeed, path } = setUp();
  const project = addSmallProject(workspace);
  mkdirSync(path('stick'));
  symlinkSync(path('stick'), join(wine.prefix, 'dosdevices', 'u:'));
  await succeed('sheets', project, '--out', 'U:\\全部 表格.xlsx');
  expect((await succeed('import', project, 'U:\\全部 表格.xlsx', '--dry-run')).changes).toEqual([]);
  await succeed('export', project, '--out', 'U:\\');
  expect(Object.keys(snapshot(path('stick')))).toEqual(expect.arrayContaining(['全部 表格.xlsx', 'manifest.json']));
});

test('the scripts hand npm a path with spaces as one word', async () => {
  const { workspace, path } = setUp();
  cpSync(join(ROOT, 'scripts', 'lib', 'run.js'), path('scripts', 'lib', 'run.js'));
  workspace.write(path('package.json'), { type: 'module' });
  const ask = `import { ROOT, runNpm } from './scripts/lib/run.js';
    runNpm(['pkg', 'set', 'description=' + ROOT, '--offline', '--no-update-notifier']);`;
  workspace.write(path('ask.js'), ask);
  const { stderr } = await workspace.runNode(path('ask.js'));
  expect(JSON.parse(snapshot(path())['package.json']).description, stderr).toBe(toWindowsPath(path()));
});

test('the watcher reports a save by another program', async () => {
  const { workspace, succeed } = setUp();
  const project = addSmallProject(workspace);
  const folder = toWindowsPath(project);
  const url = new URL((await workspace.serve(project)).url);
  const listening = new AbortController();
  onTestFinished(() => listening.abort());
  const events = await fetch(new URL(`/events${url.search}`, url), { signal: listening.signal });
  let heard = '';
  const write = (text) => {
    heard += text;
  };
  events.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }))
    .catch(() => {});
  const opened = await fetch(new URL('/api/openProject', url), {
    method: 'POST',
    headers: { authorization: `Bearer ${url.searchParams.get('token')}` },
    body: JSON.stringify({ input: { folder } }),
  });
  expect((await opened.json()).value.folder).toBe(folder);

  const event = JSON.stringify({ name: 'projectChanged', data: { folder } });
  // Twice, since a save replaces the file that the first watch saw.
  for (const price of [7, 8]) {
    heard = '';
    await succeed('set', project, `dishes.lemonade.price=${price}`);
    await vi.waitFor(() => expect(heard).toContain(event), { timeout: 60_000 });
  }
});

test('a killed save always opens as the old project or the new one', async () => {
  const { workspace, succeed } = setUp();
  const allNames = NAMED_ROWS.map((row) => `${row}.name`).join(' & " " & ');
  await checkKilledSaves(workspace, KILL_DELAYS_MS, async (project) =>
    (await succeed('eval', project, allNames)).split(' '),
  );
});

test('a killed export always leaves a whole pack', () => checkKilledExports(setUp().workspace, KILL_DELAYS_MS));

test('the main journey passes against its server', () => {
  const filesBefore = readdirSync(wine.prefix).length;
  const output = `--output=${join(ROOT, 'test-results', 'wine')}`;
  const { status, stdout, stderr } = spawnSync(
    'npm',
    ['exec', '--no', '--', 'playwright', 'test', 'edit-and-export.spec.ts', '--workers=1', '--timeout=600000', output],
    { cwd: ROOT, env: { ...process.env, IDLEWRIGHT_TEST_WINE: wine.prefix }, encoding: 'utf8' },
  );
  expect(status, stdout + stderr).toBe(0);
  expect(readdirSync(wine.prefix).length, 'the streams of what ran under Wine').toBeGreaterThan(filesBefore);
});

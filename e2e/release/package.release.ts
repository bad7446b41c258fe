import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, Workspace } from '../support/workspace.ts';

function setUp() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env: workspace.env, encoding: 'utf8' });
  return { workspace, run, path: (...names) => join(workspace.folder, ...names) };
}

test('the npm package works outside the checkout, with no dependencies', async () => {
  const { workspace, run, path } = setUp();
  run(ROOT, 'npm', 'pack', '--loglevel=error', '--pack-destination', path());
  const tarball = readdirSync(path()).find((name) => name.endsWith('.tgz'));
  workspace.write(path('package.json'), { name: 'studio', private: true });
  run(path(), 'npm', 'install', '--offline', '--no-audit', '--loglevel=error', `./${tarball}`);
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['idlewright']);

  workspace.cli = path('node_modules', '.bin', 'idlewright');
  expect((await workspace.runCli('new', 'game', '--from', 'world-tour')).code).toBe(0);
  expect((await workspace.runCli('export', 'game', '--out', 'pack')).code).toBe(0);
  expect((await workspace.runCli('verify', 'pack')).code).toBe(0);
  expect(await (await fetch((await workspace.serve('game')).url)).text()).toContain('id="root"');

  const example = path('node_modules', 'idlewright', 'examples', 'play-first-city.js');
  expect(run(path(), process.execPath, example, 'pack')).toMatch(/^Slot 1, .*\n(Slot .*\n){6}Twelve hours away pay \d/);

  const game = `import * as runtime from 'idlewright/runtime';
    export const open = async (read: runtime.ReadFile) => runtime.Game.start(await runtime.loadPack(read));
    // @ts-expect-error: a purchase has one of four kinds
    export const cheat = (game: runtime.Game) => game.buy({ kind: 'steal', key: 'press' });
    console.log(Object.keys(runtime).join());`;
  workspace.write(path('game.mts'), game);
  workspace.write(path('tsconfig.json'), {
    compilerOptions: { strict: true, module: 'nodenext' },
    files: ['game.mts'],
  });
  run(ROOT, 'npm', 'exec', '--no', '--', 'tsc', '-p', path('tsconfig.json'));
  expect(run(path(), process.execPath, 'game.mjs')).toBe(
    'Game,Market,PackError,checkVectors,loadPack,migrateProgress\n',
  );
});

test('app.asar holds the bundles and the samples, and nothing else', () => {
  const { workspace, run, path } = setUp();
  // An empty stand-in for Electron is enough to make the real archive. Fuses need the real binary.
  workspace.write(path('electron', 'electron'), '');
  mkdirSync(path('electron', 'resources'));
  const config = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8').replace(/^electronFuses:\n( .*\n)+/m, '');
  workspace.write(path('builder.yml'), config);
  const settings = [`-c.electronDist=${path('electron')}`, `-c.directories.output=${path('out')}`];
  run(
    ROOT,
    'npm',
    'exec',
    '--no',
    '--',
    'electron-builder',
    '--dir',
    '--linux',
    '--config',
    path('builder.yml'),
    ...settings,
  );

  const unpacked = readdirSync(path('out')).find((name) => name.endsWith('-unpacked'));
  const { listPackage } = createRequire(join(ROOT, 'node_modules', 'app-builder-lib', 'index.js'))('@electron/asar');
  const entries = listPackage(path('out', unpacked, 'resources', 'app.asar'));
  expect(entries).toEqual(
    expect.arrayContaining([
      '/dist/main/index.js',
      '/dist/preload/index.cjs',
      '/dist/renderer/index.html',
      '/content/world-tour/tables/dishes.json',
    ]),
  );
  expect(
    entries.filter((entry) => !/^\/(dist|content|package\.json)(\/|$)/.test(entry) || entry.endsWith('.ts')),
  ).toEqual([]);
});

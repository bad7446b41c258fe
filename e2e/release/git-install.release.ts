import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, Workspace } from '../support/workspace.ts';

test('installed from a git URL, the package builds itself and works outside the checkout', async () => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  const path = (...names) => join(workspace.folder, ...names);
  // As in a studio's own shell, without what the npm that runs these tests has set.
  const env = Object.fromEntries(
    Object.entries(workspace.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV)/.test(name),
    ),
  );
  const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, env, encoding: 'utf8' });

  // A repository of the files as they are now, so that what is not yet committed is tested too.
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), path('source', file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  for (const words of [
    ['init', '-q'],
    ['add', '.'],
    [...author, 'commit', '-qm', 'Source'],
  ])
    run(path('source'), 'git', ...words);

  workspace.write(path('package.json'), { name: 'studio', private: true });
  run(
    path(),
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--loglevel=error',
    `git+${pathToFileURL(path('source'))}`,
  );
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['idlewright']);

  workspace.cli = path('node_modules', '.bin', 'idlewright');
  expect((await workspace.runCli('new', 'game', '--from', 'night-market')).code).toBe(0);
  expect((await workspace.runCli('simulate', 'game', '--hours', '1', '--json')).json.seconds).toBe(3600);
  expect((await workspace.runCli('export', 'game', '--out', 'pack')).code).toBe(0);
  expect((await workspace.runCli('verify', 'pack')).code).toBe(0);
  expect(await (await fetch((await workspace.serve('game')).url)).text()).toContain('id="root"');

  const game = `import { loadPack, type ReadFile } from 'idlewright/runtime';
    export const open = (read: ReadFile) => loadPack(read);
    console.log(typeof loadPack);`;
  workspace.write(path('game.mts'), game);
  workspace.write(path('tsconfig.json'), {
    compilerOptions: { strict: true, module: 'nodenext' },
    files: ['game.mts'],
  });
  run(ROOT, 'npm', 'exec', '--no', '--', 'tsc', '-p', path('tsconfig.json'));
  expect(run(path(), process.execPath, 'game.mjs')).toBe('function\n');
});

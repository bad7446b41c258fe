import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createRepository } from '../../testing/git.ts';
import { createSandbox } from '../../testing/sandbox.ts';

function start() {
  const { addProject, runCli, path } = createSandbox();
  const game = addProject(buildProject(LEMONADE_STAND));
  const run = (command, ...words) => runCli(command, game, ...words, '--json');
  const out = path('report.html');
  const readChange = async (...words) => (await run('report', '--out', out, ...words)).json.answers.at(-1);
  return { game, path, run, out, readChange };
}

test('a report is in the chosen language, and tells what changed since a revision', async () => {
  const { game, run, out, readChange } = start();
  createRepository(game);
  await run('set', 'dishes.lemonade.cookSeconds=1');
  expect(await readChange('--revision', 'main', '--language', 'zh')).toMatchObject({ answer: '1 change' });
  expect(readFileSync(out, 'utf8')).toMatch(/<html lang="zh-Hans">[\s\S]*1 处改动/);
});

test('the shipped release is compared with in full once its record has been committed', async () => {
  const { game, path, run, readChange } = start();
  await run('export', '--out', path('pack'));
  await run('ship', path('pack'));
  expect(await readChange()).toMatchObject({ question: expect.stringContaining('shipped release'), answer: 'Nothing' });
  expect((await readChange('--set', 'dishes.lemonade.cookSeconds=1')).answer).toBe('The content differs');
  const { commit } = createRepository(game);
  await run('set', 'dishes.lemonade.cookSeconds=1');
  commit('Press faster');
  expect((await readChange()).answer).toBe('1 change');
});

test('a wrong call names its cause, and writes nothing', async () => {
  const { path, run, out } = start();
  const refusals = [
    await run('report', '--out', path('report.pdf')),
    await run('report', '--out', out, '--revision', 'v9'),
  ];
  expect(refusals.map(({ code, json }) => [code, json.error.message])).toEqual([
    [2, expect.stringContaining('.html')],
    [2, expect.stringContaining('git')],
  ]);
  expect(existsSync(out)).toBe(false);
});

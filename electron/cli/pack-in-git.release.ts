import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createRepository } from '../testing/git.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

/** Exports a pack into a game's repository, and checks it out as git on Windows does. */
async function checkOutOnWindows({ isProtected }) {
  const { path, addProject, runCli } = createSandbox();
  const [project, pack] = [addProject(buildProject(LEMONADE_STAND)), path('unity', 'pack')];
  const exportTo = (out, ...words) => runCli('export', project, '--out', out, '--lang', 'ts,cs', ...words, '--json');
  await exportTo(pack);
  const exported = snapshot(pack);
  writeFileSync(path('unity', 'pack', 'notes.json'), '{}\n');
  if (!isProtected) rmSync(path('unity', 'pack', '.gitattributes'));
  const { git } = createRepository(path('unity'));
  rmSync(pack, { recursive: true });
  git('-c', 'core.autocrlf=true', 'checkout', '.');
  return { path, pack, runCli, exportTo, exported };
}

test('git leaves a pack’s line ends alone, and treats other files in its folder as ever', async () => {
  const { pack, runCli, exported } = await checkOutOnWindows({ isProtected: true });
  expect(snapshot(pack)).toEqual({ ...exported, 'notes.json': '{}\r\n' });
  expect(exported['manifest.json']).not.toContain('gitattributes');
  expect((await runCli('verify', pack)).code).toBe(0);
});

test('a pack that git has converted is told so, can be released against, and is mended by the next export', async () => {
  const { path, pack, runCli, exportTo } = await checkOutOnWindows({ isProtected: false });
  const { code, json } = await runCli('verify', pack, '--json');
  const { files } = JSON.parse(readFileSync(path('unity', 'pack', 'manifest.json'), 'utf8'));
  expect(code).toBe(1);
  expect(json.problems).toEqual(files.map(({ path }) => ({ file: path, message: expect.stringContaining('CRLF') })));
  expect((await exportTo(path('next'), '--against', pack)).json.risks).toEqual([]);

  for (const out of [pack, path('fresh')]) await exportTo(out, '--set', 'dishes.lemonade.price=77');
  expect(snapshot(pack)).toEqual({ ...snapshot(path('fresh')), 'notes.json': '{}\r\n' });
});

test('a converted file that an older export left behind is not in the way', async () => {
  const { path, pack, exportTo, exported } = await checkOutOnWindows({ isProtected: false });
  rmSync(path('unity', 'pack', 'manifest.json'));
  expect((await exportTo(pack)).code).toBe(0);
  expect(snapshot(pack)).toMatchObject(exported);
});

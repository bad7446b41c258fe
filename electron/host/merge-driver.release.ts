import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createRepository } from '../testing/git.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { findMergeProgram, mendMerging, setUpMerging } from './merge-driver.ts';

const table = (tea, pie) =>
  `{"rows": [\n{"key": "tea", "price": ${tea}},\n{"key": "jam"},\n{"key": "pie", "price": ${pie}}\n]}\n`;

function setUp() {
  const { addProject, path } = createSandbox();
  const project = addProject(buildProject(LEMONADE_STAND), 'our studio/my game');
  const file = join(project, 'tables/dishes.json');
  writeFileSync(file, table(1, 1));
  const { git, tryGit, commit } = createRepository(path('our studio'));
  const script = path("Jo's 100%A tools", 'index.js');
  const install = (source) => writeFiles(path("Jo's 100%A tools"), [['index.js', source]]);
  const merge = (ours, theirs) => {
    commit('Set up');
    git('switch', '--create', 'theirs');
    writeFileSync(file, theirs);
    commit('Theirs');
    git('switch', 'main');
    writeFileSync(file, ours);
    commit('Ours');
    return { ...tryGit('merge', 'theirs'), text: readFileSync(file, 'utf8') };
  };
  return { project, path, git, merge, script, install, program: { paths: [process.execPath, script], verb: 'merge' } };
}

test('when Node has gone, git merges by line and keeps both sides’ work', async () => {
  const { project, path, merge, script } = setUp();
  await setUpMerging(realDisk, project, { paths: [path('node 20/bin/node'), script], verb: 'merge' });
  expect(merge(table(2, 1), table(1, 3))).toMatchObject({
    status: 0,
    text: table(2, 3),
    stderr: expect.stringContaining('merges it by line'),
  });
});

test('when the script has gone, which Node reports as a conflict would be, a clash gets markers', async () => {
  const { project, merge, program } = setUp();
  await setUpMerging(realDisk, project, program);
  const { status, text } = merge(table(2, 1), table(3, 1));
  expect(status).toBe(1);
  expect(text).toMatch(/<<<<<<< ours\n.*2},\n=======\n.*3},\n>>>>>>> theirs/);
});

test('a file that git cannot merge by line gets both versions, and does not pass for whole', async () => {
  const { project, merge, program } = setUp();
  await setUpMerging(realDisk, project, program);
  const theirs = Buffer.from(table(1, 3), 'utf16le');
  expect(merge(table(2, 1), theirs)).toMatchObject({ status: 1, text: `${table(2, 1)}\n=======\n${theirs}` });
});

test.each([0, 1])('a driver that has run and ends with %i has the last word', async (status) => {
  const { project, merge, program, install } = setUp();
  install(`require('fs').writeFileSync(process.argv[5], process.argv[7]); process.exitCode = ${status};`);
  await setUpMerging(realDisk, project, program);
  expect(merge(table(2, 1), table(3, 1))).toMatchObject({ status, text: 'my game/tables/dishes.json' });
});

test('opening renews a driver with no fallback or no program, and leaves a person’s own alone', async () => {
  const { project, git, program, install, script } = setUp();
  const app = { paths: [process.execPath], verb: '--merge-driver' };
  const mend = () => mendMerging(realDisk, project, app);
  const readDriver = () => git('config', 'merge.idlewright.driver');
  expect(await mend()).toBe('fine');
  install('');
  const driver = await setUpMerging(realDisk, project, program);
  expect(await mend()).toBe('fine');

  const quoted = script.replaceAll("'", "'\\''").replaceAll('%', '%%');
  git('config', 'merge.idlewright.driver', `'${process.execPath}' '${quoted}' merge -- %O %A %B %P`);
  expect([await mend(), readDriver()]).toEqual(['mended', driver]);
  rmSync(script);
  expect([await mend(), readDriver(), await mend()]).toEqual(['mended', expect.stringContaining(app.verb), 'fine']);

  const remote = `'//server/share/node' merge -- %O %A %B %P`;
  git('config', 'merge.idlewright.driver', remote);
  expect([await mend(), readDriver()]).toEqual(['fine', remote]);

  git('config', 'merge.idlewright.driver', 'npx idlewright merge %O %A %B %P');
  expect([await mend(), readDriver()]).toEqual(['fine', 'npx idlewright merge %O %A %B %P']);
  git('config', '--remove-section', 'merge.idlewright');
  expect(await mend()).toBe('missing');
});

test('the app names itself by a path that outlasts this run', () => {
  const find = (running) => findMergeProgram('electron', { distFolder: '/checkout/dist' }, running).paths;
  expect(find({ execPath: '/opt/idlewright', env: {} })).toEqual(['/opt/idlewright']);
  expect(find({ execPath: '/tmp/.mount_1/app', env: { APPIMAGE: '/apps/I.AppImage' } })).toEqual(['/apps/I.AppImage']);
  expect(find({ execPath: '/bin/electron', env: {}, defaultApp: true })).toEqual(['/bin/electron', '/checkout']);
});

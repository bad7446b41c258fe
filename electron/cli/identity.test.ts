import { expect, test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { mergeFiles } from '#core/tools/merge/merge-files.ts';
import { realDisk } from '../host/disk.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';
import { readWholeFolder } from './project.ts';

const QUESTS = {
  tables: [{ key: 'quests' }],
  columns: [{ key: 'quests_xp', table: 'quests', name: 'xp', type: 'number' }],
  quests: [{ key: 'a', xp: 1 }],
};
const readQuests = async (folder) => rowsOf((await readWholeFolder(realDisk, folder)).stored.project, 'quests');

test('setting a column’s name renames it with its values, and a name that is taken is refused', async () => {
  const { runCli, addProject } = createSandbox();
  const folder = addProject(buildProject(QUESTS));
  expect((await runCli('set', folder, 'columns.quests_xp.name=key')).code).toBe(2);
  expect((await runCli('set', folder, 'columns.quests_xp.name=exp', 'quests.a.xp=4')).code).toBe(0);
  expect(await readQuests(folder)).toEqual([{ key: 'a', exp: 4 }]);
});

test('settle lists two rows under one key, and keeps both', async () => {
  const { runCli, addProject } = createSandbox();
  const folder = addProject(buildProject(QUESTS));
  const name = 'tables/quests.json';
  const versions = [[], [{ key: 'b', xp: 2 }], [{ key: 'b', xp: 3 }]].map((added) => ({
    name,
    text: writeProject(buildProject({ ...QUESTS, quests: [...QUESTS.quests, ...added] })).get(name),
  }));
  writeFiles(folder, [[name, mergeFiles(...versions).text]]);
  expect(await runCli('settle', folder, '--json')).toMatchObject({
    code: 1,
    json: { conflicts: [{ address: 'quests.b_2' }] },
  });
  expect((await runCli('settle', folder, '--keep', 'both', '--at', 'quests.a')).code).toBe(2);
  expect(await runCli('settle', folder, '--keep', 'both', '--json')).toMatchObject({
    code: 0,
    json: { conflicts: [] },
  });
  expect((await readQuests(folder)).map(({ key, xp }) => `${key} ${xp}`)).toEqual(['a 1', 'b 2', 'b_2 3']);
});

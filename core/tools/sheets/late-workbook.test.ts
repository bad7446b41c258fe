import { expect, test } from 'vitest';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { renameColumn, renameRow, renameTable } from '#core/engine/references/rename.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { diffProjects } from '../diff/diff-projects.ts';
import { planImport } from './plan-import.ts';
import { exportWorkbook, typeInto } from './testing/files.ts';

const start = buildProject({
  ...LEMONADE_STAND,
  tables: [{ key: 'quests' }],
  columns: [
    { key: 'quests_xp', table: 'quests', name: 'xp', type: 'number' },
    { key: 'quests_dish', table: 'quests', name: 'dish', type: 'reference', target: 'dishes' },
    { key: 'quests_words', table: 'quests', name: 'words', type: 'list', item: 'text' },
  ],
  quests: [
    { key: 'a', xp: 12, words: ['a|b', 'x'] },
    { key: 'b', xp: 2 },
  ],
});

function importCleanly(project, workbook, options = {}) {
  const plan = planImport(project, workbook, options);
  expect(plan.conflicts).toEqual([]);
  return plan.project;
}
const listXp = (project) => rowsOf(project, 'quests').map(({ key, xp }) => `${key} ${xp}`);

test.each([undefined, 'quests'])('edits and references stay with their rows when keys are reused (%s)', (table) => {
  const workbook = exportWorkbook(start, table);
  typeInto(workbook, 'quests', 'a', 'xp', 50);
  typeInto(workbook, 'quests', 'b', 'dish', 'lemonade');
  let since = renameRow(start, 'dishes', 'lemonade', 'soda');
  since = finishEdit(since, insertRows(since, 'dishes', [{ key: 'lemonade' }]), { entropy: 0.5 });
  for (const [key, newKey] of ['ac', 'ba', 'cb']) since = renameRow(since, 'quests', key, newKey);
  expect(rowsOf(importCleanly(since, workbook), 'quests')).toMatchObject([
    { key: 'b', xp: 50 },
    { key: 'a', xp: 2, dish: 'soda' },
  ]);
});

test.each([undefined, 'quests'])('edits follow a renamed column and table (%s)', (table) => {
  const workbook = exportWorkbook(start, table);
  const since = renameTable(renameColumn(start, 'quests', 'xp', 'exp'), 'quests', 'tasks');
  expect(importCleanly(since, workbook)).toBe(since);
  typeInto(workbook, 'quests', 'a', 'xp', 50);
  typeInto(workbook, 'quests', 'b', 'xp', '=quests.a.xp');
  expect(diffProjects(since, importCleanly(since, workbook)).map(({ address, to }) => [address, to])).toEqual([
    ['tasks.a.exp', 50],
    ['tasks.b.exp', formula('tasks.a.exp')],
  ]);
});

test.each([12, 11])('a second round that says %d is compared with the first', (xp) => {
  const workbook = exportWorkbook(start);
  typeInto(workbook, 'quests', 'a', 'xp', 50);
  const first = importCleanly(start, workbook);
  expect([importCleanly(first, workbook) === first, listProblems(first)]).toEqual([true, listProblems(start)]);
  typeInto(workbook, 'quests', 'a', 'xp', xp);
  expect(listXp(importCleanly(first, workbook))).toEqual([`a ${xp}`, 'b 2']);
  expect(planImport(patchRows(first, 'quests', [['a', { xp: 7 }]]), workbook).conflicts).toEqual([
    { address: 'quests.a.xp', ours: 7, theirs: xp },
  ]);
});

test('a row that the first round added is edited and removed by later ones', () => {
  const workbook = exportWorkbook(start, 'quests');
  const { rows } = workbook.sheets[0];
  rows.push(['c', 3]);
  const first = importCleanly(start, workbook);
  typeInto(workbook, 'quests', 'c', 'xp', 4);
  const second = importCleanly(first, workbook);
  expect(listXp(second)).toEqual(['a 12', 'b 2', 'c 4']);
  rows.pop();
  expect(listXp(importCleanly(second, workbook, { removesMissing: true }))).toEqual(['a 12', 'b 2']);
});

test('a colleague’s copy of the same export takes nothing back, and says so', () => {
  const [mine, theirs] = ['mine', 'theirs'].map((name) => ({ ...exportWorkbook(start), file: `${name}.xlsx` }));
  typeInto(mine, 'quests', 'a', 'xp', 50);
  typeInto(theirs, 'quests', 'b', 'xp', 9);
  const { project, notes } = planImport(importCleanly(start, mine), theirs);
  expect(listXp(project)).toEqual(['a 50', 'b 9']);
  expect(notes.map(({ en }) => en)).toContainEqual(expect.stringContaining('mine.xlsx'));
});

test('an edit that lost its conflict is offered again', () => {
  const workbook = exportWorkbook(start);
  typeInto(workbook, 'quests', 'a', 'xp', 50);
  typeInto(workbook, 'quests', 'b', 'xp', 9);
  const { project } = planImport(patchRows(start, 'quests', [['a', { xp: 7 }]]), workbook);
  expect(planImport(project, workbook).conflicts).toEqual([{ address: 'quests.a.xp', ours: 7, theirs: 50 }]);
});

test('when both rows under one key are kept, the workbook’s references mean its own', () => {
  const workbook = exportWorkbook(start);
  workbook.sheets.find(({ name }) => name === 'dishes').rows.push(['mochi', 'Green mochi']);
  typeInto(workbook, 'quests', 'a', 'dish', 'mochi');
  const since = patchRows(insertRows(start, 'dishes', [{ key: 'mochi' }]), 'quests', [['b', { dish: 'mochi' }]]);
  const { project } = planImport(since, workbook);
  expect(rowsOf(project, 'quests').map(({ dish }) => dish)).toEqual(['mochi_2', 'mochi']);
  typeInto(workbook, 'dishes', 'mochi', 'name', 'Red mochi');
  expect(findRow(planImport(project, workbook).project, 'dishes', 'mochi')).toEqual({ key: 'mochi' });
});

test('a list keeps the bars in its items', () => {
  const workbook = exportWorkbook(start, 'quests');
  const cleared = patchRows(start, 'quests', [['a', { words: undefined }]]);
  expect(findRow(importCleanly(cleared, workbook, { overwrites: true }), 'quests', 'a').words).toEqual(['a|b', 'x']);
});

import { expect, test } from 'vitest';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { renameColumn, renameRow, renameTable } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { diffProjects } from '../diff/diff-projects.ts';
import { readMergedProject } from '../host/disk-project.ts';
import { mergeFiles } from './merge-files.ts';
import { mergeProjects } from './merge-projects.ts';
import { checkReusedKeys } from './reused-keys.ts';
import { expectNothingAstray, makeBranches } from './testing/branches.ts';
import { listUnsettled, settleConflicts } from './unsettled.ts';

/** As git does: the driver sees only a file that both sides changed, and nothing of the others. */
function mergeByFile(...versions) {
  const files = versions.map((version) => writeProject(version));
  const merged = [...new Set(files.flatMap((each) => [...each.keys()]))].flatMap((path) => {
    const [base, ours, theirs] = files.map((each) => ({ name: path, text: each.get(path) ?? '' }));
    const isOneSided = base.text === ours.text || base.text === theirs.text || ours.text === theirs.text;
    const text = isOneSided ? (base.text === ours.text ? theirs : ours).text : mergeFiles(base, ours, theirs).text;
    return text === '' ? [] : [[path, text ?? ours.text]];
  });
  return readMergedProject(new Map(merged)).project;
}

const mergeWhole = (base, ours, theirs) => mergeProjects(base, ours, theirs, () => 'later').project;
const MERGES = [
  ['file by file', mergeByFile],
  ['whole', mergeWhole],
];

test('in random histories every edit ends on the row that it was made on, or is reported', () => {
  for (let seed = 0; seed < 15 * FUZZ_TIMES; seed++) {
    const branches = makeBranches(seed);
    expectNothingAstray(branches, mergeByFile(...branches), `seed ${seed}, by file`);
    const whole = mergeWhole(...branches);
    expectNothingAstray(branches, whole, `seed ${seed}, whole`);
    expectNothingAstray(branches, readMergedProject(writeProject(whole)).project, `seed ${seed}, reopened`);
  }
});

const base = buildProject({
  ...LEMONADE_STAND,
  tables: [{ key: 'quests' }],
  columns: [
    { key: 'quests_xp', table: 'quests', name: 'xp', type: 'number' },
    { key: 'quests_dish', table: 'quests', name: 'dish', type: 'reference', target: 'dishes' },
  ],
  quests: [
    { key: 'a', xp: 1 },
    { key: 'b', xp: 2 },
  ],
});
let edits = 0;
const edit = (project, ...steps) =>
  steps.reduce((before, step) => finishEdit(before, step(before), { entropy: ++edits / 1000 }), project);
const add = (table, row) => (project) => insertRows(project, table, [row]);
const dishOf = (project, quest) => findRow(project, 'dishes', findRow(project, 'quests', quest).dish);

test.each(MERGES)('rows made apart stay two, even if equal, each with what refers to it (%s)', (_, merge) => {
  const branch = (quest, cells) =>
    edit(base, add('dishes', { key: 'dishes_1', ...cells }), add('quests', { key: quest, dish: 'dishes_1' }));
  const merged = merge(base, branch('x', { price: 1 }), branch('y', { tier: 2 }));
  expect([dishOf(merged, 'x').price, dishOf(merged, 'x').tier, dishOf(merged, 'y').tier]).toEqual([1, undefined, 2]);
  expect([listUnsettled(merged), [...checkReusedKeys(new Resolver(merged))]]).toEqual([[], []]);
  expect(rowsOf(merge(base, branch('x'), branch('y')), 'dishes')).toHaveLength(3);
});

test.each(MERGES)('untagged overrides under one key are two, unless they are on one cell (%s)', (_, merge) => {
  const override = (address, value) => insertRows(base, 'overrides', [{ key: 's1_price', slot: 's1', address, value }]);
  const two = merge(base, override('dishes.a.price', 1), override('dishes.b.price', 2));
  expect([
    rowsOf(two, 'overrides')
      .map(({ value }) => value)
      .sort(),
    listUnsettled(two),
  ]).toEqual([[1, 2], []]);
  expect(listUnsettled(merge(base, override('dishes.a.price', 1), override('dishes.a.price', 2)))).toEqual([
    { address: 'overrides.s1_price.value', ours: 1, theirs: 2 },
  ]);
});

test.each(MERGES)('different rows under one typed key are a conflict, settled for either or both (%s)', (_, merge) => {
  const branch = (quest, price) =>
    edit(base, add('dishes', { key: 'mochi', price }), add('quests', { key: quest, dish: 'mochi' }));
  const merged = merge(base, branch('x', 1), branch('y', 2));
  expect(listUnsettled(merged)).toMatchObject([{ ours: { price: 1 }, theirs: { price: 2 } }]);
  const settle = (choice) => {
    const settled = settleConflicts(merged, () => choice);
    return ['x', 'y'].map((quest) => `${dishOf(settled, quest).key} ${dishOf(settled, quest).price}`);
  };
  expect(['both', 'ours', 'theirs'].map(settle)).toEqual([
    ['mochi 1', 'mochi_2 2'],
    ['mochi 1', 'mochi 1'],
    ['mochi 2', 'mochi 2'],
  ]);
});

test.each(MERGES)('a cell that each side pointed at its own new row offers both rows (%s)', (_, merge) => {
  const point = (project) => patchRows(project, 'quests', [['a', { dish: 'dishes_1' }]]);
  const [ours, theirs] = [1, 2].map((price) => edit(base, add('dishes', { key: 'dishes_1', price }), point));
  const merged = merge(base, ours, theirs);
  expect(listUnsettled(merged)).toEqual([{ address: 'quests.a.dish', ours: 'dishes_1', theirs: 'dishes_2' }]);
});

test.each(MERGES)('references, formulas, addresses and cells follow the other side’s renames (%s)', (_, merge) => {
  const renamed = renameColumn(renameRow(base, 'dishes', 'lemonade', 'soda'), 'quests', 'xp', 'exp');
  const used = edit(
    patchRows(base, 'quests', [['a', { xp: 5 }]]),
    add('quests', { key: 'c', dish: 'lemonade', xp: formula('dishes.lemonade.price + quests.a.xp') }),
    add('notes', { key: 'n', address: 'quests.c.xp', text: 'Why' }),
  );
  for (const merged of [merge(base, renamed, used), merge(base, used, renamed)]) {
    expect(rowsOf(merged, 'quests')).toMatchObject([
      { exp: 5 },
      { exp: 2 },
      { dish: 'soda', exp: formula('dishes.soda.price + quests.a.exp') },
    ]);
    expect([rowsOf(merged, 'notes')[0].address, listProblems(merged)]).toEqual(['quests.c.exp', listProblems(base)]);
  }
});

test('edits and formulas follow a renamed table', () => {
  const renamed = renameTable(base, 'quests', 'tasks');
  const priced = patchRows(base, 'dishes', [['lemonade', { price: formula('quests.a.xp') }]]);
  expect(findRow(mergeByFile(base, renamed, priced), 'dishes', 'lemonade').price).toEqual(formula('tasks.a.xp'));
  const merged = mergeWhole(base, renamed, patchRows(priced, 'quests', [['a', { xp: 5 }]]));
  expect([findRow(merged, 'tasks', 'a').xp, merged.tables.has('quests')]).toEqual([5, false]);
});

test('a reference to a key that was reused follows its row, or across files is a warning', () => {
  const reused = edit(
    base,
    (project) => renameRow(project, 'dishes', 'lemonade', 'soda'),
    add('dishes', { key: 'lemonade' }),
  );
  const used = patchRows(base, 'quests', [['a', { dish: 'lemonade' }]]);
  expect(dishOf(mergeWhole(base, reused, used), 'a').key).toBe('soda');
  expect(listProblems(mergeByFile(base, reused, used))).toContainEqual(
    expect.stringMatching(/^warning quests.a.dish: .*“soda”/),
  );
  expect(diffProjects(base, reused).filter(({ address }) => address.startsWith('dishes'))).toEqual([
    { kind: 'renamed', address: 'dishes.soda.key', from: 'lemonade', to: 'soda' },
    { kind: 'added', address: 'dishes.lemonade', from: null, to: { key: 'lemonade' } },
  ]);
});

test('a reference to a row that the other branch replaced is a warning, but not one that was mended on purpose', () => {
  const listDoubts = (project) => [...checkReusedKeys(new Resolver(project))].map(({ address }) => address);
  const point = (quest) => (project) => patchRows(project, 'quests', [[quest, { dish: 'lemonade' }]]);
  const remove = (project) => removeRows(project, 'dishes', ({ key }) => key === 'lemonade');
  const start = edit(base, point('b'));
  const replaced = edit(start, remove, add('dishes', { key: 'lemonade' }));
  expect(listDoubts(replaced)).toEqual([]);
  expect(listDoubts(mergeByFile(start, replaced, edit(start, point('a'))))).toEqual(['quests.a.dish']);
  const again = edit(replaced, remove, add('dishes', { key: 'lemonade' }));
  expect(listDoubts(mergeByFile(replaced, again, edit(replaced, point('a'))))).toEqual(['quests.a.dish']);
  expect(
    diffProjects(start, replaced)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['added', 'removed']);
});

test('a renamed column is one difference, and a value with no column is a warning', () => {
  expect(diffProjects(base, renameColumn(base, 'quests', 'xp', 'exp'))).toEqual([
    { kind: 'changed', address: 'columns.quests_xp.name', from: 'xp', to: 'exp' },
  ]);
  expect(listProblems(patchRows(base, 'quests', [['b', { reward: 3 }]]))).toContainEqual(
    expect.stringMatching(/^warning quests.b: .*“reward”/),
  );
});

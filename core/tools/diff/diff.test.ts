import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { listOwnThings, pairLayouts } from '#core/game/review/layouts.ts';
import { printMarkdown } from '#core/game/review/markdown.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createDescriber } from './describe.ts';
import { diffProjects } from './diff-projects.ts';

const withDishes = (...rows) => buildProject({ dishes: rows.map((row) => (row.key ? row : { key: row })) });
const summarise = (before, after) =>
  diffProjects(before, after).map(({ kind, address, from, to }) => [kind, address, from, to]);

test('only what was authored is listed, targets first, though other values follow from it', () => {
  const before = buildProject({ ...LEMONADE_STAND, targets: [{ key: 'quick', policy: 'active', max: 60 }] });
  let after = patchRows(before, 'settings', [['', { idStride: 7 }]]);
  after = patchRows(after, 'dishes', [['lemonade', { price: { formula: '2 * 4' }, unlockCost: undefined }]]);
  after = patchRows(after, 'targets', [['quick', { max: 90 }]]);
  expect(summarise(before, after)).toEqual([
    ['changed', 'targets.quick.max', 60, 90],
    ['changed', 'settings.idStride', null, 7],
    ['changed', 'dishes.lemonade.price', 6, { formula: '2 * 4' }],
    ['changed', 'dishes.lemonade.unlockCost', 10, null],
  ]);
});

test('one row moved is one change, and rows that come and go move no others', () => {
  expect(summarise(withDishes(...'abcde'), withDishes(...'xbcea'))).toEqual([
    ['added', 'dishes.x', null, { key: 'x' }],
    ['moved', 'dishes.a.position', 1, 5],
    ['removed', 'dishes.d', { key: 'd' }, null],
  ]);
});

test('children of different parents may change places in their file without moving', () => {
  const [a, b] = [
    { key: 'a', city: 'Rome' },
    { key: 'b', city: 'Oslo' },
  ];
  expect(summarise(buildProject({ slots: [a, b] }), buildProject({ slots: [b, a] }))).toEqual([]);
});

test('a renamed row is the same row, backwards too, and across two branches', () => {
  const base = withDishes('tea');
  const [chai, cha] = ['chai', 'cha'].map((key) => renameRow(base, 'dishes', 'tea', key));
  expect(summarise(base, chai)).toEqual([['renamed', 'dishes.chai.key', 'tea', 'chai']]);
  expect(summarise(chai, base)).toEqual([['renamed', 'dishes.tea.key', 'chai', 'tea']]);
  expect(summarise(chai, cha)).toEqual([['renamed', 'dishes.cha.key', 'chai', 'cha']]);
});

test('a slot is worded by its name, city and ID', () => {
  const [before, after] = [false, true].map((endless) =>
    buildProject({
      cities: [{ key: 'Rome' }],
      templates: [{ key: 'Bistro' }],
      slots: [{ key: 'Rome_Pub', city: 'Rome', template: 'Bistro', name: 'Da Nonna', endless }],
    }),
  );
  const words = diffProjects(before, after).map(createDescriber(before, after, 'en'));
  expect(words).toMatchObject([{ row: 'Da Nonna · Rome · ID 1' }]);
});

test('a reference is worded by its name, and a limit in its metric’s unit', () => {
  const [before, after] = [
    ['a', 'seconds', 420],
    ['b', 'earned', 50_000],
  ].map(([template, metric, max]) =>
    buildProject({
      templates: [
        { key: 'a', name: 'Pub' },
        { key: 'b', name: 'Bistro' },
      ],
      slots: [{ key: 'first', template }],
      targets: [{ key: 'goal', metric, max }],
    }),
  );
  const words = diffProjects(before, after).map(createDescriber(before, after, 'en'));
  expect(words).toContainEqual(expect.objectContaining({ column: 'Template', from: 'Pub', to: 'Bistro' }));
  expect(words).toContainEqual(expect.objectContaining({ column: 'At most', from: '7m', to: '50K' }));
});

test('a change is never worded as two equal values', () => {
  for (const [from, to, words] of [
    [1_000_001, 1_000_002, { from: '1000001', to: '1000002' }],
    [5, '5', { from: '5', to: '"5"' }],
    [20_000, 25_000, { from: '20K', to: '25K', shift: '+25%' }],
  ]) {
    const [before, after] = [from, to].map((price) => withDishes({ key: 'tea', price }));
    expect(diffProjects(before, after).map(createDescriber(before, after, 'en'))).toMatchObject([words]);
  }
});

test('a cell that leaves or rejoins its column’s formula shows the number that the formula gave', () => {
  const withWorth = (row) =>
    buildProject({
      columns: [{ key: 'w', table: 'dishes', name: 'worth', type: 'number', value: { formula: 'price * 11' } }],
      dishes: [{ key: 'tea', price: 4, ...row }],
    });
  const describeWorth = (before, after) =>
    diffProjects(before, after)
      .filter(({ address }) => address.endsWith('worth'))
      .map(createDescriber(before, after, 'en'));
  const [blank, typed] = [withWorth({}), withWorth({ price: 9, worth: 55 })];
  const leaving = [{ from: '44 (column’s formula)', to: '55', shift: '+25%' }];
  expect(describeWorth(blank, typed)).toMatchObject(leaving);
  expect(describeWorth(blank, renameRow(typed, 'dishes', 'tea', 'chai'))).toMatchObject(leaving);
  expect(describeWorth(typed, blank)).toMatchObject([{ from: '55', to: '44 (column’s formula)', shift: '−20%' }]);
});

test('Markdown carries notes, keeps a designer’s text as text, and says what it cut', () => {
  const before = withDishes({ key: 'tea', price: 4 });
  const after = buildProject({
    dishes: [{ key: 'tea', price: 5 }, ...Array.from({ length: 52 }, (_, at) => ({ key: `d${at}` }))],
    notes: [{ key: 'why', address: 'dishes.tea.price', text: 'a|b <img> *c*\n@team' }],
  });
  const review = { before: new Resolver(before), after: new Resolver(after), differences: diffProjects(before, after) };
  const lines = printMarkdown(review, 'en');
  expect(lines).toContain('| tea | Price | 4 | 5 (+25%) | a\\|b \\<img\\> \\*c\\*<br>@<!-- -->team |');
  expect(lines).toContain('And 3 more.');
});

test('a layout is shown side by side when it is drawn differently, and not for a new name', () => {
  const before = buildProject(sketchLayout('Bistro', BISTRO));
  const pair = (after) => pairLayouts(new Resolver(before), new Resolver(after), diffProjects(before, after));
  expect(pair(renameRow(before, 'layouts', 'Bistro', 'Cafe'))).toEqual([]);
  const key = before.tables.get('layoutSpots')[0].key;
  const [moved] = pair(patchRows(before, 'layoutSpots', [[key, { x: 6 }]]));
  expect(listOwnThings(moved.after, moved.before)).toMatchObject([{ key, x: 6 }]);
});

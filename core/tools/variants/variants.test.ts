import { describe, expect, test } from 'vitest';
import { applyChange, findChange } from '#core/engine/edits/change.ts';
import { setNote } from '#core/engine/edits/notes.ts';
import { insertRows, moveRows, setCell } from '#core/engine/edits/rows.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { renameColumn, renameRow } from '#core/engine/references/rename.ts';
import { addColumn, deleteColumn } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { mergeProjects } from '../merge/merge-projects.ts';
import { linkTranslations } from '../translations/grid-link.ts';
import { findProblems } from '../validate/find-problems.ts';
import { addVariant, deleteVariant, makeVariantKey, promoteVariant, setVariantCells } from './edits.ts';
import { foldEdit } from './fold.ts';
import { applyVariant, baseOf, listVariants, resolveVariant, uncover } from './view.ts';

const PRICE = 'dishes.lemonade.price';
const plain = buildProject(
  {
    ...LEMONADE_STAND,
    dishes: [...LEMONADE_STAND.dishes, { key: 'tea', price: 9, cookSeconds: 3, unlockCost: 50 }],
  },
  { startCoins: 10 },
);

const vary = (project, cells, variant = 'B') =>
  setVariantCells(
    listVariants(project).includes(variant) ? project : addVariant(project, variant),
    variant,
    Object.entries(cells).map(([address, value]) => [parseAddress(address), value]),
  );
const set = (project, address, value) => setCell(project, parseAddress(address), value);
const read = (project, variant, source) => new Resolver(applyVariant(project, variant)).evaluate(source);
const listValues = (project) => rowsOf(project, 'variantValues').map((row) => [row.variant, row.address, row.value]);
const dear = vary(plain, { [PRICE]: 8 });

describe('a variant applied', () => {
  test('is a project in which formulas follow the changed cells, and the base is as it was', () => {
    const project = vary(set(dear, 'dishes.tea.price', formula('dishes.lemonade.price * 2')), { [PRICE]: 7 }, 'C');
    const prices = [undefined, 'B', 'C', 'gone'].map((variant) => read(project, variant, 'dishes.tea.price'));
    expect(prices).toEqual([12, 16, 14, 12]);
  });

  test('still leads to the base and the other variants after crossing to a worker', () => {
    const project = vary(vary(dear, { 'settings.startCoins': 77 }), { 'templates.Stand.maxLevel': undefined }, 'C');
    const sent = applyChange(
      { tables: new Map() },
      structuredClone(findChange({ tables: new Map() }, applyVariant(project, 'B'))),
    );
    expect(baseOf(sent)).toEqual(project);
    expect(applyVariant(sent, 'C')).toEqual(applyVariant(project, 'C'));
  });

  test('keeps its rows through an edit to another table, so that nothing is worked out again', () => {
    const renamed = set(dear, 'cities.Town.name', 'Springfield');
    expect(rowsOf(applyVariant(renamed, 'B'), 'dishes')).toBe(rowsOf(applyVariant(dear, 'B'), 'dishes'));
  });

  test('has a resolver that keeps up with edits', () => {
    const resolver = new Resolver(dear);
    const first = resolveVariant(resolver, 'B');
    resolver.update(vary(dear, { [PRICE]: 11 }));
    expect(resolveVariant(resolver, 'B')).toBe(first);
    expect(first.evaluate(PRICE)).toBe(11);
  });
});

describe('an edit made in a variant', () => {
  const view = applyVariant(dear, 'B');

  test('becomes its values, and a cell given the base’s value is one no more', () => {
    const { project } = foldEdit(view, set(set(view, PRICE, 6), 'dishes.tea.price', 20));
    expect(listValues(project)).toEqual([['B', 'dishes.tea.price', 20]]);
    expect(rowsOf(project, 'dishes')).toBe(rowsOf(plain, 'dishes'));
  });

  test('can clear a cell, which brings back its column’s formula', () => {
    const named = applyVariant(set(dear, 'dishes.tea.name', 'Green tea'), 'B');
    const { project } = foldEdit(named, set(named, 'dishes.tea.name', undefined));
    expect([undefined, 'B'].map((each) => read(project, each, 'dishes.tea.name'))).toEqual(['Green tea', 'tea']);
  });

  test('goes to the base where it touches what never ships, and says which tables those are', () => {
    const noted = setNote(set(view, 'policies.active.tapsPerSecond', 5), PRICE, { text: 'Why', waives: false });
    const { project, shared } = foldEdit(view, noted);
    expect(shared.map(({ name }) => name)).toEqual(['policies', 'notes']);
    expect(read(project, undefined, 'policies.active.tapsPerSecond')).toBe(5);
    expect(listValues(project)).toEqual([['B', PRICE, 8]]);
  });

  test.each([
    ['This adds rows to Dishes.', () => insertRows(set(view, PRICE, 1), 'dishes', [{ key: 'cake' }])],
    ['This deletes rows of Dishes.', () => deleteRows(view, 'dishes', [1])],
    ['This changes the keys or the order of rows in Dishes.', () => renameRow(view, 'dishes', 'tea', 'chai')],
    ['This changes the keys or the order of rows in Dishes.', () => moveRows(view, 'dishes', [1], 0)],
    ['This changes the project’s tables, columns or systems.', () => addColumn(view, 'dishes', 'spice', {})],
  ])('is turned down with the reason: %s', (reason, edit) => {
    expect(foldEdit(view, edit()).objection.en).toBe(reason);
  });

  test('names every table that it would add rows to', () => {
    const edited = insertRows(insertRows(view, 'dishes', [{ key: 'cake' }]), 'cities', [{ key: 'Port' }]);
    expect(foldEdit(view, edited).objection.en).toMatch(/^This adds rows to (Cities, Dishes|Dishes, Cities)\.$/);
  });

  test('does not pass off a translation of the variant’s own words as the base’s', () => {
    const named = applyVariant(
      vary(insertRows(plain, 'languages', [{ key: 'ja' }]), { 'dishes.tea.name': 'Chai' }),
      'B',
    );
    const translate = (key) =>
      linkTranslations('ja', () => parseAddress(`dishes.${key}.name`)).write(named, { key }, 'チャイ');
    expect(foldEdit(named, translate('tea')).objection.en).toContain('no translations of its own');
    expect(rowsOf(translate('tea'), 'translations')).toMatchObject([{ source: 'tea' }]);
    expect(foldEdit(named, translate('lemonade')).shared.map(({ name }) => name)).toEqual(['translations']);
  });

  test('leaves none of the variant’s values in the base when it is made there instead', () => {
    const renamed = uncover(renameRow(view, 'dishes', 'lemonade', 'soda'), view);
    expect(renamed).toEqual(renameRow(dear, 'dishes', 'lemonade', 'soda'));
  });
});

describe('the values of a variant', () => {
  test('follow renamed rows and columns, in their addresses, references and formulas', () => {
    const project = vary(addColumn(plain, 'dishes', 'spice', { type: 'number' }), {
      'stations.press.dish': 'tea',
      'dishes.tea.spice': 2,
      [PRICE]: formula('dishes.tea.spice + 1'),
    });
    const renamed = renameColumn(
      renameRow(renameRow(project, 'dishes', 'tea', 'chai'), 'variants', 'B', 'Hot'),
      'dishes',
      'spice',
      'heat',
    );
    expect(listValues(renamed)).toEqual([
      ['Hot', 'stations.press.dish', 'chai'],
      ['Hot', 'dishes.chai.heat', 2],
      ['Hot', PRICE, formula('dishes.chai.heat + 1')],
    ]);
  });

  test('follow a rename in a formula that stands in for a slot’s override', () => {
    const overridden = insertRows(plain, 'overrides', [{ key: 'own', slot: 'first', address: PRICE, value: 1 }]);
    const project = vary(addColumn(overridden, 'dishes', 'spice', { type: 'number' }), {
      'overrides.own.value': formula('spice'),
    });
    expect(listValues(renameColumn(project, 'dishes', 'spice', 'heat'))[0][2]).toEqual(formula('heat'));
  });

  test('go with their row, their column or their variant', () => {
    const project = vary(addColumn(dear, 'dishes', 'spice', {}), {
      'dishes.tea.price': 1,
      'dishes.lemonade.spice': 'x',
    });
    expect(listValues(deleteColumn(deleteRows(project, 'dishes', [1]), 'dishes', 'spice'))).toEqual([['B', PRICE, 8]]);
    expect(listValues(deleteVariant(project, 'B'))).toEqual([]);
  });

  const branch = (edited, entropy) => finishEdit(dear, edited, { entropy });

  test('follow a rename that a merge brings', () => {
    const ours = branch(vary(dear, { 'dishes.tea.price': 12 }), 0.1);
    const theirs = branch(renameRow(dear, 'dishes', 'tea', 'chai'), 0.2);
    const { project, conflicts } = mergeProjects(dear, ours, theirs);
    expect(conflicts).toEqual([]);
    expect(read(project, 'B', 'dishes.chai.price')).toBe(12);
  });

  test('conflict when two people give one cell different values', () => {
    const [ours, theirs] = [12, 13].map((price) => branch(vary(dear, { 'dishes.tea.price': price }), price / 100));
    const { conflicts } = mergeProjects(dear, ours, theirs);
    expect(conflicts.map(({ ours, theirs }) => [ours, theirs])).toEqual([[12, 13]]);
  });
});

describe('promoting', () => {
  test('makes the base what the variant was, and leaves the other variants their own values', () => {
    const promoted = promoteVariant(vary(dear, { 'dishes.tea.price': 1 }, 'C'), 'B');
    expect(findRow(promoted, 'dishes', 'lemonade').price).toBe(8);
    expect(listVariants(promoted)).toEqual(['C']);
    expect(listValues(promoted)).toEqual([['C', 'dishes.tea.price', 1]]);
  });

  test('is refused rather than drop a value that has lost its cell', () => {
    const lost = insertRows(dear, 'variantValues', [{ key: 'x', variant: 'B', address: 'dishes.pie.price', value: 1 }]);
    expect(() => promoteVariant(lost, 'B')).toThrow(/no cell to go to/);
  });
});

test('a key made from any name can name a file', () => {
  expect(['Cheaper grill!', '便宜 50%', '???', 'con', 'B'].map((name) => makeVariantKey(dear, name))).toEqual([
    ...['CheaperGrill', '便宜50', 'Variant', 'Variant', 'B_2'],
  ]);
});

describe('the checks', () => {
  test('name the variant in each problem of its own, whichever is shown, and tell the base’s once', () => {
    const project = vary(set(dear, 'dishes.tea.cookSeconds', 'slow'), { [PRICE]: 'free' }, 'C');
    for (const shown of [undefined, 'B', 'C']) {
      const problems = findProblems(new Resolver(applyVariant(project, shown))).filter(
        ({ severity }) => severity === 'error',
      );
      expect(problems.map(({ address, variant }) => [address, variant])).toEqual([
        ['dishes.tea.cookSeconds', undefined],
        [PRICE, 'C'],
      ]);
      expect(problems[1].message.en).toMatch(/^In the variant “C”: /);
    }
  });

  test.each([
    ['dishes.lemonade', /whole row or table/],
    ['dishes.lemonade.key', /Keys are the same/],
    ['slots.first.id', /always worked out/],
    ['policies.active.tapsPerSecond', /never reaches the game/],
    ['dishes.pie.price', /dishes\.pie\.price/],
    [PRICE, /changes this cell already/],
  ])('refuse a value at %s', (address, reason) => {
    const project = insertRows(dear, 'variantValues', [{ key: 'x', variant: 'B', address, value: 1 }]);
    const errors = listProblems(project).filter((line) => line.startsWith('error'));
    expect(errors).toEqual([expect.stringMatching(/^error variantValues\.x\.address: /)]);
    expect(errors[0]).toMatch(reason);
  });

  const twoTemplates = insertRows(insertRows(plain, 'templates', [{ key: 'Cart', maxLevel: 25 }]), 'stations', [
    { key: 'urn', template: 'Cart', dish: 'tea' },
  ]);
  test.each([
    ['renumbers slots', { 'settings.idOffset': 500 }, /slots\.first: .*A save from the base/],
    ['puts another restaurant in a slot', { 'slots.first.template': 'Cart' }, /slots\.first: .*A save from the base/],
    [
      'lowers a maximum',
      { 'templates.Stand.maxLevel': 20 },
      /stations\.press\.maxLevel: .*A save from the base.*25.*20/,
    ],
    ['raises a maximum', { 'templates.Stand.maxLevel': 30 }, /stations\.press\.maxLevel: .*A save from here.*30.*25/],
  ])('find an error in a variant that %s', (_, cells, expected) => {
    const errors = listProblems(vary(twoTemplates, cells)).filter((line) => line.startsWith('error'));
    expect(errors).toEqual([expect.stringMatching(expected)]);
  });

  test('let prices, costs and times differ', () => {
    const project = vary(plain, { [PRICE]: 7, 'dishes.lemonade.cookSeconds': 1, 'settings.startCoins': 30 });
    expect(listProblems(project).filter((line) => line.startsWith('error'))).toEqual([]);
  });
});

test('an older project’s own table called variants stays its own', () => {
  const old = buildProject({ ...LEMONADE_STAND, tables: [{ key: 'variants' }], variants: [{ key: 'iced tea' }] });
  expect(listVariants(old)).toEqual([]);
  expect(listProblems(old).filter((line) => line.startsWith('error'))).toEqual([]);
  expect(() => addVariant(old, 'B')).toThrow(/Rename that table first/);
});

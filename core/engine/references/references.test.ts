import { describe, expect, test } from 'vitest';
import { tycoonSystem } from '#core/game/tycoon/system.ts';
import { listProblems } from '#core/testing/projects.ts';
import { insertRows, patchRows } from '../edits/rows.ts';
import { switchSystem } from '../edits/systems.ts';
import { parseAddress } from '../project/address.ts';
import { findRow, formula, rowsOf } from '../project/project.ts';
import { Resolver } from '../resolve/resolver.ts';
import { schemaOf } from '../systems/schema.ts';
import { deleteRows, planDeletion } from './delete-rows.ts';
import { duplicateRows } from './duplicate-rows.ts';
import { findMentions } from './mentions.ts';
import { renameColumn, renameRow, renameRowAt, renameRows, renameTable } from './rename.ts';
import {
  addColumn,
  addTable,
  changeColumn,
  deleteColumn,
  deleteDefinitions,
  deleteTable,
  planTableDeletion,
} from './schema-edits.ts';
import { listTargets } from './targets.ts';
import { buildCafe } from './testing/cafe.ts';
import { findUses } from './uses.ts';

const cafe = buildCafe();
const keysOf = (project, table) => rowsOf(project, table).map(({ key }) => key);
const errorsOf = (project) => listProblems(project).filter((problem) => problem.startsWith('error'));
const withProbe = (source) => patchRows(cafe, 'perks', [['free', { worth: formula(source) }]]);
const probeOf = (project) => findRow(project, 'perks', 'free').worth.formula;

test('the café has no errors to begin with', () => {
  expect(errorsOf(cafe)).toEqual([]);
});

test('a formula’s mentions are found with their spans, down every branch', () => {
  const schema = schemaOf(cafe);
  const source = 'if(true, dish.price, CITYMULT(dishes.tea.spice)) * walkSpeed';
  const mentions = findMentions(source, { project: cafe, schema, table: schema.tables.get('stations') });
  expect(mentions.map(({ start, end, kind, target }) => [source.slice(start, end), kind, target.table])).toEqual([
    ['dish', 'column', 'stations'],
    ['price', 'column', 'dishes'],
    ['CITYMULT', 'row', 'curves'],
    ['dishes', 'table', 'dishes'],
    ['tea', 'row', 'dishes'],
    ['spice', 'column', 'dishes'],
    ['walkSpeed', 'column', 'settings'],
  ]);
});

test('a row’s uses take in references, lists, notes, overrides and formulas', () => {
  expect(
    findUses(cafe, { table: 'dishes', key: 'tea' })
      .map(({ address }) => address)
      .sort(),
  ).toEqual([
    'combos.pair.dishes',
    'dishes.cake.price',
    'notes.why.address',
    'overrides.cheap.address',
    'overrides.swap.value',
    'perks.free.dish',
    'stations.Cafe_urn.dish',
  ]);
});

test('a cell’s uses leave out formulas that read another row', () => {
  const uses = findUses(cafe, { table: 'dishes', key: 'cake', column: 'price' });
  expect(uses.map(({ formulaOf }) => formulaOf && `${formulaOf.table}.${formulaOf.column}`).sort()).toEqual(
    expect.arrayContaining(['dishes.valuePerSecond', 'perks.worth', 'stations.levelCost']),
  );
  expect(uses.map(({ address }) => address)).not.toContain('dishes.cake.price');
});

describe('renaming a key', () => {
  test('carries everything along and remembers the former key', () => {
    const renamed = renameRow(cafe, 'dishes', 'tea', 'chai');
    expect(findUses(renamed, { table: 'dishes', key: 'tea' })).toEqual([]);
    expect(findUses(renamed, { table: 'dishes', key: 'chai' })).toHaveLength(7);
    expect(findRow(renamed, 'dishes', 'chai').formerKeys).toEqual(['tea']);
    expect(errorsOf(renamed)).toEqual([]);
    expect(findRow(renameRow(renamed, 'dishes', 'chai', 'tea'), 'dishes', 'tea').formerKeys).toEqual(['chai']);
  });

  test.each([
    ['dishes . tea.price  +1', 'chai', 'dishes .chai.price  +1'],
    ['dishes.tea.price', 'green "tea"', 'dishes["green ""tea"""].price'],
    ['count(dishes.tea)', 'price', 'count(dishes["price"])'],
    ['dishes[\'tea\'].price & len("tea")', 'chai', 'dishes["chai"].price & len("tea")'],
    ['if(dish = "tea", 1, 2)', 'chai', 'if(dish = "chai", 1, 2)'],
    ['switch(dish, "tea", len("tea"), 0)', 'chai', 'switch(dish, "chai", len("tea"), 0)'],
    ['countIf(stations.dish, "<>tea")', 'chai', 'countIf(stations.dish, "<>chai")'],
    ['xlookup("tea", dishes.key, dishes.price)', 'chai', 'xlookup("chai", dishes.key, dishes.price)'],
    ['dishes[if(index = 0, "tea", "cake")].price', '茶', 'dishes[if(index = 0, "茶", "cake")].price'],
    ['if(key = "tea", 1, 2)', 'chai', 'if(key = "tea", 1, 2)'],
  ])('rewrites %s for %s', (before, key, after) => {
    expect(probeOf(renameRow(withProbe(before), 'dishes', 'tea', key))).toBe(after);
  });

  test('of many rows at once refuses to give two the same key', () => {
    const renamed = renameRows(
      cafe,
      'dishes',
      new Map([
        ['tea', 'a'],
        ['cake', 'b'],
      ]),
    );
    expect(findRow(renamed, 'combos', 'pair').dishes).toEqual(['a', 'b']);
    expect(() =>
      renameRows(
        cafe,
        'dishes',
        new Map([
          ['tea', 'a'],
          ['cake', 'a'],
        ]),
      ),
    ).toThrow('already has');
  });

  test('of a curve reaches the built-in formula that calls it', () => {
    const renamed = renameRow(cafe, 'curves', 'cityMult', 'boom');
    expect(new Resolver(renamed).cell('cities', 'Town', 'mult')).toMatchObject({ value: 1, formula: 'boom(index)' });
    expect(errorsOf(renamed)).toEqual([]);
  });

  test('reaches the rows of a system that is switched off', () => {
    const renamed = renameRow(switchSystem(cafe, tycoonSystem, false), 'curves', 'cityMult', 'boom');
    expect(errorsOf(switchSystem(renamed, tycoonSystem, true))).toEqual([]);
  });

  test('of a duplicate leaves the references with the first row', () => {
    const renamed = renameRowAt(insertRows(cafe, 'dishes', [{ key: 'tea' }]), 'dishes', 2, 'chai');
    expect(rowsOf(renamed, 'dishes')[2]).toEqual({ key: 'chai' });
    expect(rowsOf(renamed, 'stations')).toBe(rowsOf(cafe, 'stations'));
  });

  test.each([
    ['dishes', 'tea', 'cake', 'already has a row'],
    ['dishes', 'tea', 'a.b', 'cannot be a key'],
    ['dishes', 'soup', 'x', 'has no row'],
    ['curves', 'cityMult', 'Round', 'is taken'],
    ['tables', 'perks', 'Dishes', 'is taken'],
  ])('refuses %s.%s to %s', (table, key, newKey, reason) => {
    expect(() => renameRow(cafe, table, key, newKey)).toThrow(reason);
  });
});

describe('own columns and tables', () => {
  test('a renamed column takes its values, formulas and notes along', () => {
    const renamed = renameColumn(cafe, 'dishes', 'spice', 'heat');
    expect(findRow(renamed, 'dishes', 'tea')).toMatchObject({ heat: 2 });
    expect(new Resolver(renamed).cell('perks', 'free', 'worth')).toMatchObject({
      value: 12,
      formula: 'dish.price * dish.heat',
    });
    expect(findRow(renamed, 'notes', 'why').address).toBe('dishes.tea.heat');
  });

  test('a name that would hide a setting has the setting written in full', () => {
    const added = addColumn(cafe, 'cities', 'cityCostExponent', { type: 'number' });
    expect(new Resolver(added).cell('cities', 'Town', 'costMult').formula).toBe('mult ^ settings.cityCostExponent');
  });

  test('a name that would hide a table from a formula is refused', () => {
    expect(() => renameColumn(withProbe('count(cities)'), 'perks', 'dish', 'cities')).toThrow('perks.free.worth');
  });

  test('a renamed table takes its rows, columns and mentions along', () => {
    const renamed = renameTable(
      addColumn(withProbe('count(perks)'), 'slots', 'perk', { type: 'reference', target: 'perks' }),
      'perks',
      'gifts',
    );
    expect(renamed.tables.has('perks')).toBe(false);
    expect(new Resolver(renamed).cell('gifts', 'free', 'worth')).toMatchObject({ value: 1, formula: 'count(gifts)' });
    expect(schemaOf(renamed).tables.get('slots').columns.get('perk').target).toBe('gifts');
    expect(errorsOf(renamed)).toEqual([]);
  });

  test.each([
    [
      { type: 'number' },
      ['1.5K', '30%', 'lots', true, '12345678901234567890'],
      [1500, 0.3, 'lots', 1, '12345678901234567890'],
    ],
    [{ type: 'boolean' }, ['Yes', 0, 'maybe'], [true, false, 'maybe']],
    [{ type: 'reference', target: 'dishes' }, ['TEA', 'Lemon cake', 'soup'], ['tea', 'cake', 'soup']],
    [{ type: 'list', item: 'integer' }, ['1, 2，x', 3, formula('list(1)')], [[1, 2, 'x'], [3], formula('list(1)')]],
  ])('retyping to %j converts what converts and keeps the rest', (definition, before, after) => {
    const table = addColumn(addTable(cafe, 'mixed'), 'mixed', 'cell', {});
    const filled = insertRows(
      table,
      'mixed',
      before.map((cell, at) => ({ key: `r${at}`, cell })),
    );
    const retyped = changeColumn(filled, 'mixed', 'cell', definition);
    expect(rowsOf(retyped, 'mixed').map(({ cell }) => cell)).toEqual(after);
    expect(errorsOf(retyped).join()).toContain('mixed.r');
  });

  test('deleting them takes their values and notes, and built-in ones stay', () => {
    const without = deleteColumn(cafe, 'dishes', 'spice');
    expect(findRow(without, 'dishes', 'tea')).not.toHaveProperty('spice');
    expect(keysOf(without, 'notes')).toEqual(['urn']);
    expect(planTableDeletion(cafe, 'perks').uses).toEqual([]);
    expect(keysOf(deleteTable(cafe, 'perks'), 'columns')).toEqual(['dishes_spice']);
    expect(() => deleteColumn(cafe, 'dishes', 'price')).toThrow('built in');
    expect(() => deleteTable(cafe, 'dishes')).toThrow('built in');
    expect(() => changeColumn(cafe, 'dishes', 'price', { type: 'text' })).toThrow('built in');
  });
});

describe('deleting rows', () => {
  test('takes children, notes and overrides, and tells what is left pointing at them', () => {
    const { removed, uses } = planDeletion(cafe, 'templates', [0]);
    expect([...removed].map(([table, rows]) => `${table} ${rows.size}`).sort()).toEqual([
      'notes 1',
      'overrides 1',
      'stations 2',
      'templates 1',
      'upgrades 1',
    ]);
    expect(uses.map(({ address }) => address)).toEqual(['slots.first.template']);
  });

  test('with a replacement leaves nothing dangling and nothing listed twice', () => {
    const project = patchRows(cafe, 'dishes', [['cake', { price: 9 }]]);
    const deleted = deleteRows(project, 'dishes', [0], { replacement: 'cake' });
    expect(findRow(deleted, 'combos', 'pair').dishes).toEqual(['cake']);
    expect(keysOf(deleted, 'overrides')).toEqual(['swap']);
    expect(errorsOf(deleted)).toEqual([]);
    expect(() => deleteRows(project, 'dishes', [0], { replacement: 'tea' })).toThrow('cannot be the replacement');
  });

  test('can hand the children to the replacement, or clear references', () => {
    const two = insertRows(cafe, 'cities', [{ key: 'Port' }]);
    const moved = deleteRows(two, 'cities', [0], { replacement: 'Port', keepsChildren: true });
    expect(findRow(moved, 'slots', 'first').city).toBe('Port');
    const cleared = deleteRows(cafe, 'dishes', [0], { clears: true });
    expect(findRow(cleared, 'combos', 'pair').dishes).toEqual(['cake']);
    expect(findRow(cleared, 'perks', 'free')).toEqual({ key: 'free' });
  });
});

test('deleting the rows that define a column and a table deletes those too', () => {
  const without = deleteDefinitions(deleteDefinitions(cafe, 'columns', [0]), 'tables', [0]);
  expect(without).toEqual(deleteTable(deleteColumn(cafe, 'dishes', 'spice'), 'perks'));
});

test.each([
  ['stations.Cafe_urn.dish', ['dishes.tea']],
  ['combos.pair.dishes', ['dishes.tea', 'dishes.cake']],
  ['notes.why.address', ['dishes.tea.spice']],
  ['overrides.swap.value', ['dishes.tea']],
  ['perks.free.worth', ['dishes.tea.price', 'dishes.tea.spice']],
  ['cities.Town.mult', ['curves.cityMult', 'cities.Town.index']],
  ['cities.Town.costMult', ['cities.Town.mult', 'settings.cityCostExponent']],
  ['dishes.tea.price', []],
])('%s leads to %j', (address, targets) => {
  expect(listTargets(new Resolver(cafe), parseAddress(address))).toEqual(targets);
});

test('a duplicate has its own children, which point at each other', () => {
  const { project, keys } = duplicateRows(cafe, 'templates', [0]);
  expect(keys).toEqual(['Cafe_2']);
  expect(keysOf(project, 'stations')).toEqual(['Cafe_urn', 'Cafe_oven', 'Cafe_2_urn', 'Cafe_2_oven']);
  expect(findRow(project, 'upgrades', 'whistle_2')).toMatchObject({
    template: 'Cafe_2',
    station: 'Cafe_2_urn',
    cost: formula('stations.Cafe_2_urn.openCost * 2 ^ level'),
  });
  expect(findRow(project, 'upgrades', 'whistle')).toBe(findRow(cafe, 'upgrades', 'whistle'));
  expect(findRow(project, 'notes', 'urn_2').address).toBe('stations.Cafe_2_urn');
  expect(errorsOf(project)).toEqual([]);
});

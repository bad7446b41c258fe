import { expect, test } from 'vitest';
import { addCombo } from '#core/game/dishes/combos.ts';
import { checkModifiers } from '#core/game/economy/checks.ts';
import { MARKET_CHECKS } from '#core/game/market/checks.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSample } from '#core/testing/projects.ts';
import { addCurve } from '#core/tools/curves/reshape.ts';
import { checkCells } from '../checks/cells.ts';
import { runChecks } from '../checks/run-checks.ts';
import { insertRows } from '../edits/rows.ts';
import { isSingleTable, parseAddress } from '../project/address.ts';
import { rowsOf } from '../project/project.ts';
import { Resolver } from '../resolve/resolver.ts';
import { schemaOf } from '../systems/schema.ts';
import { canClearUses, deleteRows, planDeletion } from './delete-rows.ts';

const listTables = (project) =>
  [...schemaOf(project).tables.keys()].filter((name) => !isSingleTable(name) && !['tables', 'columns'].includes(name));
const keysOf = (project, table) => rowsOf(project, table).map(({ key }) => key);

// One resolver for all, since it then works out only what each edit changed.
const resolver = new Resolver(buildProject({}));

/** The checks that play the campaign are left out, for speed. */
function listErrors(project) {
  const checks = [checkCells, ...(project.tables.has('markets') ? MARKET_CHECKS : [checkModifiers])];
  resolver.update(project);
  return runChecks(resolver, checks).filter(({ severity }) => severity === 'error');
}

/** As the dialog does when it is simply confirmed. */
function deleteFirst(project, table) {
  const { uses } = planDeletion(project, table, [0], { takesDependents: true });
  return deleteRows(project, table, [0], { takesDependents: true, clears: canClearUses(project, uses) });
}

// What is left needs a choice that only the designer can make, such as what a station cooks instead.
test.each([
  [
    'night-market',
    {
      templates: 'slots.template',
      dishes: 'stations.dish',
      rarities: 'cosmetics.rarity',
      curves: 'cities.mult',
      curveSegments: 'cities.mult',
    },
  ],
  [
    'river-trade',
    {
      priceRules: 'scenarioEvents.resource',
      tradeRules: 'settings.tradeRule',
      tradeRoutes: 'traders.routes tradePosts.routes',
      containers: 'traders.container traders.storage',
      traders: 'carts.trader',
      tradePosts: 'markets.post',
    },
  ],
])('in %s, deleting a row of any table leaves errors only where a replacement is needed', (name, expected) => {
  const sample = readSample(name);
  const left = listTables(sample)
    .filter((table) => rowsOf(sample, table).length > 0)
    .map((table) => {
      const places = listErrors(deleteFirst(sample, table)).map(({ address }) => parseAddress(address));
      return [table, [...new Set(places.map((at) => `${at.table}.${at.column}`))].join(' ')];
    });
  expect(Object.fromEntries(left.filter(([, places]) => places))).toEqual(expected);
});

test.each(['night-market', 'river-trade'])(
  'in %s, a blank row of any table faults no other, and is deleted without trace',
  (name) => {
    const sample = readSample(name);
    for (const table of listTables(sample)) {
      const added = insertRows(sample, table, [{ key: 'fresh' }], 0);
      const atEnd = insertRows(sample, table, [{ key: 'fresh' }]);
      expect(listErrors(atEnd).filter(({ address }) => !address.startsWith(`${table}.fresh`))).toEqual([]);
      expect(keysOf(deleteFirst(added, table), table)).toEqual(keysOf(sample, table));
    }
  },
);

const stand = buildProject({
  ...LEMONADE_STAND,
  upgrades: [
    { key: 'helper', station: 'press', cost: 5 },
    { key: 'sign', cost: 5 },
  ],
  modifiers: [
    { key: 'bonus', value: 2, condition: 'upgrade', upgrade: 'helper' },
    { key: 'stale', value: 2, upgrade: 'helper' },
  ],
  knobs: [{ key: 'knob', address: 'modifiers.bonus.value', min: 1, max: 3, step: 1 }],
  notes: [{ key: 'note', address: 'knobs.knob', text: 'Gently' }],
});

test('a station takes its upgrade, that its bonus and that its knob, but no modifier that ignores the upgrade', () => {
  const deleted = deleteFirst(stand, 'stations');
  expect(['upgrades', 'modifiers', 'knobs', 'notes'].map((table) => keysOf(deleted, table))).toEqual([
    ['sign'],
    ['stale'],
    [],
    [],
  ]);
});

test('a bonus goes to the replacement of its upgrade instead of being deleted', () => {
  const deleted = deleteRows(stand, 'upgrades', [0], { takesDependents: true, replacement: 'sign' });
  expect(rowsOf(deleted, 'modifiers').map(({ upgrade }) => upgrade)).toEqual(['sign', 'sign']);
  expect(keysOf(deleted, 'knobs')).toEqual(['knob']);
});

test('a new combo is one warning and changes no income, and a new curve is no problem', () => {
  const before = buildProject(LEMONADE_STAND);
  const { project } = addCombo(before, 'Supper');
  const play = (played) => traceSlot(new Resolver(played), 'first', 'active').run.income;
  expect(listProblems(project)).toEqual([expect.stringMatching(/^warning combos.Supper.dishes: /)]);
  expect(play(project)).toBe(play(before));
  expect(listProblems(addCurve(before, 'rent'))).toEqual([]);
});

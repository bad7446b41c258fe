import { expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';

const placesOf = (tables, settings = {}) =>
  listProblems(buildProject({ ...LEMONADE_STAND, ...tables }, settings)).map((problem) => problem.split(':')[0]);
const station = (cells) => ({ stations: [{ ...LEMONADE_STAND.stations[0], ...cells }] });
const modifier = (cells) => ({ modifiers: [{ key: 'm', value: 2, ...cells }] });
const target = (cells) => ({ targets: [{ key: 't', policy: 'active', ...cells }] });
const dish = (key, tier, price) => ({ key, tier, price, cookSeconds: 2, unlockCost: 1 });
const visit = (key, startSeconds) => ({ key, policy: 'idle', startSeconds, durationSeconds: 600 });

test.each([
  ['a free level', station({ levelCost: 0 }), 'stations.press.levelCost'],
  ['a cost that turns negative', station({ levelCost: formula('100 - 10 * level') }), 'stations.press.levelCost'],
  [
    'a cost with no answer',
    station({ levelCost: formula('sqrt(5 - level) + 1/3 - 0 / (level - 2)') }),
    'stations.press.levelCost',
  ],
  ['a cost that overflows', station({ maxLevel: 10_000 }), 'stations.press.levelCost'],
  ['a city whose costs take centuries', { cities: [{ key: 'Town', costMult: 1e9 }] }, 'cities.Town.costMult'],
  ['a level that takes centuries', station({ levelCost: formula('100 ^ level') }), 'stations.press.levelCost'],
  ['a level that makes dishes worthless', station({ levelPrice: formula('3 - level') }), 'stations.press.levelPrice'],
  ['a free cooker', station({ maxCookers: 3, cookerCost: formula('2 - cookers') }), 'stations.press.cookerCost'],
  ['a price multiplied by 0', modifier({ value: 0 }), 'modifiers.m.value'],
  [
    'income added away in play',
    modifier({ operation: 'add', value: -1, condition: 'stationLevel', level: 9 }),
    'modifiers.m.value',
  ],
  ['a kitchen that stands still', modifier({ stat: 'speed', operation: 'add', value: -2 }), 'modifiers.m.value'],
  ['costs added away', modifier({ stat: 'cost', operation: 'add', value: -1 }), 'modifiers.m.value'],
  ['income that overflows', modifier({ value: 1e300 }), 'modifiers.m.value'],
  ['a condition with no level', modifier({ condition: 'stationLevel' }), 'modifiers.m.level'],
  ['a target with no dish', modifier({ target: 'dish' }), 'modifiers.m.dish'],
  ['an own station that there is not', modifier({ target: 'ownStation' }), 'modifiers.m.target'],
  ['a tip rate for one dish', modifier({ stat: 'tipRate', target: 'dish', dish: 'lemonade' }), 'modifiers.m.target'],
  [
    'an override that makes a level free',
    { overrides: [{ key: 'o', slot: 'first', address: 'stations.press.levelCost', value: 0 }] },
    'overrides.o.value',
  ],
  ['a target with no range', target({}), 'targets.t.min'],
  ['a target in both a slot and a city', target({ slot: 'first', city: 'Town', min: 1 }), 'targets.t.city'],
])('%s is one error, at its cell', (_, tables, address) => {
  expect(placesOf(tables)).toEqual([`error ${address}`]);
});

test.each([
  ['a cell that the condition ignores', modifier({ level: 3 }), 'modifiers.m.level'],
  ['a milestone past the maximum level', modifier({ condition: 'stationLevel', level: 26 }), 'modifiers.m'],
  [
    'a combo with no count',
    { ...modifier({ condition: 'combo', combo: 'c' }), combos: [{ key: 'c', rule: 'cookersOnDish' }] },
    'combos.c.count',
  ],
  [
    'a level in a milestone’s value',
    modifier({ condition: 'stationLevel', level: 10, value: formula('1+0.01*level') }),
    'modifiers.m.value',
  ],
  ['an upgrade that does nothing', { upgrades: [{ key: 'u', cost: 5 }] }, 'upgrades.u'],
  [
    'a dish no better than the tier before',
    { dishes: [dish('lemonade', 0, 6), dish('tea', 0, 5), dish('soup', 1, 5)] },
    'dishes.soup.price',
  ],
  [
    'visits that overlap across midnight',
    { visits: [visit('late', 86_000), visit('early', 0)] },
    'visits.early.startSeconds',
  ],
  ['a missed target', target({ max: 60 }), 'targets.t'],
])('%s is one warning', (_, tables, address) => {
  expect(placesOf(tables)).toEqual([`warning ${address}`]);
});

test('settings that cannot work are errors', () => {
  expect(placesOf({}, { trafficFactor: 1 })).toEqual(['error settings.trafficFactor']);
  expect(placesOf({}, { vipMaxSeconds: 10 })).toEqual(['error settings.vipMaxSeconds']);
});

test('a player who visits for a second a day, with no offline earnings, is found not to finish', () => {
  const tables = { ...station({ levelCost: 1e5 }), visits: [{ ...visit('blink', 0), durationSeconds: 1 }] };
  expect(placesOf(tables, { offlineCapSeconds: 0 })).toEqual(['error stations.press.levelCost']);
});

test('a value that reads a level which never rises is told what it comes to, and an upgrade’s is left alone', () => {
  const value = formula('1+0.01*level');
  const milestone = modifier({ condition: 'stationLevel', level: 10, value });
  expect(listProblems(buildProject({ ...LEMONADE_STAND, ...milestone }))[0]).toContain(
    'always 10, so this is always 1.1.',
  );
  const upgrades = [{ key: 'u', cost: 5, maxLevel: 3 }];
  expect(placesOf({ upgrades, ...modifier({ condition: 'upgrade', upgrade: 'u', value }) })).toEqual([]);
});

test('a slot that breaks down is told by its name, city and ID', () => {
  const tables = {
    ...modifier({ operation: 'add', value: -1, condition: 'stationLevel', level: 9 }),
    slots: [{ key: 'first', name: 'Bistro', city: 'Town', template: 'Stand' }],
  };
  expect(listProblems(buildProject({ ...LEMONADE_STAND, ...tables }))).toContain(
    'error modifiers.m.value: Income falls to 0 in Bistro · Town · ID 1, so nothing more can be bought.',
  );
});

import { expect, test } from 'vitest';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { prestigeSystem } from '../prestige/system.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { walletsSystem } from './system.ts';
import { buildStall, DAILY_GEMS, DAY, ROUTE } from './testing/stall.ts';

const check = (tables, days = 5) =>
  listProblems(buildStall({ ...DAILY_GEMS, ...tables }, { endlessSeconds: days * DAY }));
const placesOf = (tables, days?) => check(tables, days).map((problem) => problem.split(': ')[0]);
const [daily, sign] = [DAILY_GEMS.rewards[0], DAILY_GEMS.perks[0]];
const BOX = { key: 'box', name: 'Box', currency: 'gems', cost: 10 };
const payBack = (amount, more = {}) => ({ key: 'back', chest: 'box', currency: 'gems', amount, ...more });

test('a sound wallet, and an empty one, have no problems', () => {
  expect(check({})).toEqual([]);
  expect(listProblems(buildStall({ currencies: [] }))).toEqual([]);
});

test('prestige brings wallets, goes with them, and is an error alone', () => {
  const keysOf = (project) => new Resolver(project).schema.systems.map(({ key }) => key);
  const on = switchSystem(buildProject(LEMONADE_STAND), prestigeSystem, true);
  expect(keysOf(on)).toEqual(['tycoon', 'wallets', 'prestige']);
  expect(keysOf(switchSystem(on, walletsSystem, false))).toEqual(['tycoon']);
  const alone = {
    tables: new Map(on.tables).set('project', [{ key: '', name: 'A', systems: ['tycoon', 'prestige'] }]),
  };
  expect(listProblems(alone)).toEqual(['error project.systems: The system “prestige” needs “wallets” as well.']);
});

test('a currency with no source, with no sink, or that only piles up', () => {
  expect(check({ rewards: [] })).toEqual([expect.stringContaining('warning currencies.gems: Nothing gives Gems')]);
  expect(check({ perks: [], modifiers: [] })).toEqual([expect.stringContaining('Nothing is bought with Gems')]);
  expect(check({}, 20)).toEqual([expect.stringMatching(/currencies.gems: Gems only piles up.* 160 of the 210 /)]);
  // Saving for something dear is no piling up.
  expect(check({ perks: [{ ...sign, cost: formula('25 + 1000 * level') }] }, 20)).toEqual([]);
});

test('a perk that no player reaches, or that nothing gives', () => {
  expect(placesOf({ perks: [{ ...sign, cost: 1e9 }] })).toEqual(['warning perks.sign.cost']);
  expect(check({ perks: [sign, { key: 'apron' }] })).toEqual([
    expect.stringContaining('perks.apron: apron has no currency'),
  ]);
});

test('a perk that is bought and does nothing', () => {
  expect(check({ modifiers: [] })).toEqual([expect.stringMatching(/^warning perks.sign: .* does nothing/)]);
});

test('a chest that pays back its cost is a loop, with its path, and one that pays back less is none', () => {
  expect(check({ chests: [BOX], drops: [payBack(9.9)] })).toEqual([]);
  for (const [amount, ratio] of [
    [10, 1],
    [12, 1.2],
  ])
    expect(check({ chests: [BOX], drops: [payBack(amount)] })).toEqual([
      `error chests.box.cost: This loop gives back ${ratio} times what goes into it, so it never runs out: Gems → Box → Gems.`,
    ]);
});

test('a loop is found through pity, duplicates, other currencies and later cities', () => {
  const dud = { key: 'dud', chest: 'box', weight: 99, currency: 'gems', amount: 0 };
  const jackpot = [dud, payBack(100, { rare: true })];
  expect(placesOf({ chests: [BOX], drops: jackpot })).toEqual([]);
  expect(placesOf({ chests: [{ ...BOX, pity: 5 }], drops: jackpot })).toEqual(['error chests.box.cost']);
  expect(
    check({
      currencies: [{ key: 'gems', name: 'Gems' }, { key: 'dust' }],
      perks: [sign, { key: 'apron', duplicateCurrency: 'dust', duplicateAmount: 1000 }],
      chests: [BOX, { key: 'urn', currency: 'dust', cost: 500 }],
      drops: [{ key: 'gear', chest: 'box', perk: 'apron' }, payBack(6, { chest: 'urn' })],
    })[0],
  ).toMatch(/1.2 times .*: Gems → Box → apron → dust → urn → Gems/);
  expect(placesOf({ ...ROUTE, chests: [BOX], drops: [payBack(formula('5 + 6 * cityIndex'))] })[0]).toBe(
    'error chests.box.cost',
  );
});

test('play stops at a loop with its path, whether it is bought or holds itself', () => {
  const play = (tables) => () =>
    simulateCampaign(new Resolver(buildStall({ ...DAILY_GEMS, ...tables })), { policy: 'player' });
  const wishes = [{ key: 'more', policy: 'player', chest: 'box' }];
  expect(play({ chests: [{ ...BOX, draws: 1000 }], drops: [payBack(11)], wishes })).toThrow('Gems → Box → Gems');
  const rewards = [{ key: 'gift', trigger: 'day', chest: 'box' }];
  expect(play({ chests: [BOX], drops: [{ key: 'again', chest: 'box', givesChest: 'box' }], rewards })).toThrow(
    'Box → Box',
  );
  expect(play({ chests: [{ ...BOX, draws: 1000 }], wishes, currencies: [{ key: 'gems', start: 1e12 }] })).toThrow(
    'at one moment',
  );
});

test.each([
  [{ rewards: [daily, { key: 'none' }] }, 'error rewards.none.currency'],
  [{ rewards: [{ ...daily, perk: 'sign' }] }, 'error rewards.daily.perk'],
  [{ rewards: [{ ...daily, amount: -1 }] }, 'error rewards.daily.amount'],
  [{ rewards: [{ ...daily, amount: formula('1 / cityIndex') }] }, 'error rewards.daily.amount'],
  [{ rewards: [daily, { ...daily, key: 'vip', trigger: 'vip' }] }, 'warning rewards.vip.trigger'],
  [{ ...ROUTE, rewards: [{ ...daily, slot: 'a', city: 'Port' }] }, 'warning rewards.daily.city'],
  [{ ...ROUTE, rewards: [{ ...daily, trigger: 'cityCompleted', slot: 'a' }] }, 'warning rewards.daily.slot'],
  [{ perks: [{ ...sign, cost: null }] }, 'error perks.sign.cost'],
  [{ perks: [{ ...sign, cost: formula('25 - 25 * level') }] }, 'error perks.sign.cost'],
  [{ perks: [{ ...sign, duplicateAmount: 3 }] }, 'warning perks.sign.duplicateAmount'],
  [{ items: [{ key: 'hat', currency: 'gems' }] }, 'error items.hat.cost'],
  [{ items: [{ key: 'hat', cost: 3 }] }, 'warning items.hat.cost'],
  [{ chests: [BOX] }, 'warning chests.box'],
  [{ chests: [{ ...BOX, pity: 3 }], drops: [payBack(1)] }, 'warning chests.box.pity'],
  [{ wishes: [{ key: 'w', policy: 'player' }] }, 'error wishes.w.perk'],
  [{ wishes: [{ key: 'w', policy: 'player', perk: 'sign', upTo: 3 }] }, 'warning wishes.w.upTo'],
  [{ items: [{ key: 'hat' }], wishes: [{ key: 'w', policy: 'player', item: 'hat' }] }, 'warning wishes.w.item'],
  [{ targets: [{ key: 't', policy: 'player', metric: 'balance', min: 1 }] }, 'error targets.t.currency'],
])('%j is told once, as %s', (tables, place) => {
  expect(placesOf(tables).filter((each) => each === place)).toEqual([place]);
});

test('a slot that only perks bring within a century is no error', () => {
  const tables = {
    ...ROUTE,
    cities: [ROUTE.cities[0], { key: 'Port', mult: 1, costMult: 1e12 }],
    rewards: [{ ...daily, trigger: 'slotCompleted', slot: 'b', amount: 50 }],
    modifiers: [{ ...DAILY_GEMS.modifiers[0], value: 1e6 }],
  };
  expect(check(tables)).toEqual([]);
});

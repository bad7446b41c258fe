import { describe, expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { checkVectors, Game, loadPack } from '#core/runtime/index.ts';
import { readSlotEconomy } from '#core/runtime/slot-economy.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { simulateSlot } from '../simulation/campaign.ts';
import { explainIncome } from '../simulation/explain.ts';
import { traceSlot } from '../simulation/trace.ts';
import { findPlannerWait, findWall } from '../simulation/walls.ts';

const HOUR = 3600;
const generator = (key, more) => ({
  key,
  template: 'Farm',
  dish: key,
  levelPrice: formula('level'),
  levelCost: 100,
  ...more,
});
const bonus = (upgrade, more) => ({ key: upgrade, condition: 'upgrade', upgrade, ...more });
const MANAGER = {
  upgrades: [{ key: 'farmhand', station: 'hen', cost: 60 }],
  modifiers: [bonus('farmhand', { stat: 'automated', operation: 'add', value: 1, target: 'ownStation' })],
};

/** An endless farm. A hen costs 10 and makes 1 a second, and a cow costs 50 and makes 5. */
function farm({ template, ...tables } = {}, settings = {}, systems = ['tycoon', 'clicker']) {
  return buildProject(
    {
      cities: [{ key: 'Town' }],
      templates: [{ key: 'Farm', maxLevel: 1, stationRatio: 1, ...template }],
      slots: [{ key: 'farm', city: 'Town', template: 'Farm', endless: true }],
      dishes: [
        { key: 'hen', tier: 0, price: 1, cookSeconds: 1, unlockCost: 10 },
        { key: 'cow', tier: 1, price: 5, cookSeconds: 1, unlockCost: 50 },
      ],
      stations: [generator('hen')],
      ...tables,
    },
    { traffic: false, attendedBonus: 1, ...settings },
    systems,
  );
}

const planners = {
  policies: [
    { key: 'plans', attended: true, buyer: 'planner' },
    { key: 'drops', attended: true, buyer: 'planner' },
    { key: 'lazy', buyer: 'planner' },
  ],
  visits: [{ key: 'once', policy: 'drops', startSeconds: 0, durationSeconds: 600 }],
};
const play = (project, policy, stopSeconds, more) =>
  simulateSlot(new Resolver(project), 'farm', policy, { stopSeconds, ...more });
const listBought = (project, policy, stopSeconds) =>
  traceSlot(new Resolver(project), 'farm', policy, { stopSeconds }).purchases.map(
    ({ key, seconds }) => `${key} ${+seconds.toFixed(2)}`,
  );
const load = (project) => loadPack(readerOf(packOf(project)));
const listAddresses = (project) => listProblems(project).map((problem) => problem.split(':')[0]);

describe('worked values', () => {
  test('a closed start is paid for by taps, which then take a share of income too', () => {
    // Two taps of 0.5 buy the hen in 10 s. After that: 1 + 2 × (0.5 + 0.1 × 1) = 2.2 a second.
    const project = farm({ template: { startsClosed: true } }, { tapCoins: 0.5, tapShare: 0.1 });
    expect(listBought(project, 'active', 110)).toEqual(['hen 10']);
    const { earnedFrom, takings } = play(project, 'active', 110);
    expect([earnedFrom.sales, earnedFrom.taps, takings]).toEqual(
      [100, 130, 2.2].map((each) => expect.closeTo(each, 9)),
    );
    const { taps, tapFactors, tapCoinFactors, tapShareFactors } = explainIncome(
      new Resolver(project),
      'farm',
      'active',
      50,
    );
    expect([taps, ...[tapFactors, tapCoinFactors, tapShareFactors].map(([{ value }]) => value)]).toEqual([
      1.2, 2, 0.5, 0.1,
    ]);
  });

  test('a manual station earns only while attended, and only the planner hires its manager', () => {
    const project = farm({ stations: [generator('hen', { manual: true })], ...MANAGER, ...planners });
    expect(play(project, 'idle', HOUR).earned).toBe(0);
    expect(play(project, 'casual', 24 * HOUR).earned).toBe(4 * 600);
    expect(listBought(project, 'drops', HOUR)).toEqual(['farmhand 60']);
    expect(play(project, 'drops', 24 * HOUR).earned).toBe(600 + 8 * HOUR);
    expect(listBought(project, 'plans', HOUR)).toEqual([]);
  });

  test('with no takings, the planner spends its start coins on a station and its manager', () => {
    const start = {
      template: { startsClosed: true, startCoins: 70, maxLevel: 3 },
      stations: [generator('hen', { manual: true, levelCost: 20 })],
    };
    expect(listBought(farm({ ...start, ...MANAGER, ...planners }), 'lazy', HOUR)).toEqual([
      'hen 0',
      'farmhand 0',
      'hen 20',
      'hen 30',
    ]);
  });

  test('the planner buys a higher offline cap for a player who stays away longer', () => {
    const cap = { upgrades: [{ key: 'barn', cost: 30 }], modifiers: [bonus('barn', { stat: 'offlineCap', value: 2 })] };
    const project = farm({ ...cap, ...planners });
    expect(play(project, 'drops', 24 * HOUR).earned).toBe(600 + 16 * HOUR);
    expect(listBought(project, 'casual', 24 * HOUR)).toEqual([]);
  });

  test('an upgrade waits for its level and for the upgrade before it', () => {
    const upgrades = [
      { key: 'gold', cost: 4, requiresUpgrade: 'feed' },
      { key: 'feed', cost: 2, station: 'hen', requiresLevel: 2 },
    ];
    const project = farm({
      template: { maxLevel: 2 },
      upgrades,
      modifiers: [bonus('gold', { value: 2 }), bonus('feed', { value: 2 })],
    });
    expect(listBought(project, 'active', HOUR)).toEqual(['hen 100', 'feed 101', 'gold 102']);
  });

  test('a synergy follows a station’s level, and holds once however many levels its upgrade has', () => {
    const project = farm({
      stations: [generator('hen', { maxLevel: 4 }), generator('cow')],
      upgrades: [{ key: 'yard', station: 'cow', cost: 1, maxLevel: 2 }],
      modifiers: [
        bonus('yard', { target: 'ownStation', perStation: 'hen', value: formula('1 + 0.1 * level * count') }),
      ],
    });
    expect(play(project, 'active', HOUR).income).toBeCloseTo(4 + 5 * 1.8, 12);
    const [, cow] = explainIncome(new Resolver(project), 'farm', 'active', HOUR).stations;
    expect(cow.priceFactors.find(({ modifier }) => modifier)).toMatchObject({
      value: 1.8,
      counted: { key: 'hen', count: 4 },
    });
  });

  test('a perk holds for each level, and each level counts the balance', async () => {
    const project = farm(
      {
        currencies: [{ key: 'gems', start: 20 }],
        perks: [{ key: 'luck', maxLevel: 3, currency: 'gems', cost: 5 }],
        modifiers: [
          { key: 'plain', condition: 'perk', perk: 'luck', value: formula('level + 1') },
          { key: 'rich', condition: 'perk', perk: 'luck', perCurrency: 'gems', value: formula('1 + count / 5') },
        ],
      },
      {},
      ['tycoon', 'wallets'],
    );
    // Three levels leave 5 gems: 2 × 3 × 4, and 2 three times.
    expect(play(project, 'idle', 10).income).toBe(24 * 8);
    const pack = await load(project);
    expect([checkVectors(pack), readSlotEconomy(pack, 'farm')]).toMatchObject([
      [],
      compileSlot(new Resolver(project), 'farm'),
    ]);
  });

  test('in an endless slot, with or without the system, levels stop where their cost would pass 1e300', async () => {
    const steep = {
      template: { maxLevel: 10_000 },
      stations: [generator('hen', { levelCost: formula('10 ^ (7 * level)') })],
    };
    const project = farm(steep, {}, ['tycoon']);
    expect(listProblems(project)).toEqual([]);
    expect(Game.start(await load(project)).stations[0].maxLevel).toBe(43);
    const finite = farm({ ...steep, slots: [{ key: 'farm', city: 'Town', template: 'Farm' }] }, {}, ['tycoon']);
    expect(listAddresses(finite)).toContain('error stations.hen.levelCost');
  });

  test.each(['active', 'plans'])('%s passes over a level that the city makes cost more than 1e300', (policy) => {
    const stations = [generator('hen', { levelCost: 1e299 })];
    const project = farm({
      cities: [{ key: 'Town', costMult: 100 }],
      template: { maxLevel: 2 },
      stations,
      ...planners,
    });
    expect(play(project, policy, 10)).toMatchObject({ earned: 10, waitingAddress: null });
  });
});

test('Game pays for taps, lists what is locked, and knows which stations have a manager', async () => {
  const project = farm(
    {
      template: { startsClosed: true, maxLevel: 2 },
      stations: [generator('hen', { manual: true })],
      upgrades: [
        ...MANAGER.upgrades,
        { key: 'feed', cost: 2, station: 'hen', requiresLevel: 2, requiresUpgrade: 'farmhand' },
      ],
      modifiers: [...MANAGER.modifiers, bonus('feed', { perStation: 'hen', value: formula('count') })],
    },
    { tapCoins: 5, tapShare: 0.5 },
  );
  const pack = await load(project);
  expect([checkVectors(pack), readSlotEconomy(pack, 'farm')]).toMatchObject([
    [],
    compileSlot(new Resolver(project), 'farm'),
  ]);
  const game = Game.resume(pack, Game.start(pack).save(), { attention: { attended: true, tapsPerSecond: 0 } });
  expect(game.offers).toEqual([{ kind: 'open', key: 'hen', cost: 10 }]);
  expect([game.tap(), game.tap(), game.buy(game.offers[0]), game.tap()]).toEqual([5, 5, true, 5.5]);
  expect(game.lockedOffers).toEqual([
    { kind: 'upgrade', key: 'feed', cost: 2, station: 'hen', level: 2, upgrade: 'farmhand' },
  ]);
  expect([game.advance(100), game.offlineEarnings(60).paid, game.buy({ kind: 'upgrade', key: 'feed' })]).toEqual([
    100,
    0,
    false,
  ]);
  game.buy({ kind: 'upgrade', key: 'farmhand' });
  expect([game.stations[0].isAutomated, game.offlineEarnings(60).paid, game.lockedOffers[0].upgrade]).toEqual([
    true,
    60,
    null,
  ]);
});

test('without the system, a designer’s own columns of the same names change nothing', async () => {
  const own = (table, name, type) => ({ key: name, table, name, type });
  const columns = [
    own('stations', 'manual', 'boolean'),
    own('templates', 'startsClosed', 'boolean'),
    own('settings', 'count', 'number'),
  ];
  const rows = { columns, template: { startsClosed: true }, stations: [generator('hen', { manual: true })] };
  const project = farm({ ...rows, modifiers: [{ key: 'thrice', value: formula('count') }] }, { count: 3 }, ['tycoon']);
  expect([play(project, 'idle', 10).earned, Game.start(await load(project)).advance(10)]).toEqual([30, 30]);
});

describe('walls', () => {
  // Levels add almost nothing until the fifth, which multiplies by 1,000. The cow gains more than any one of them.
  const tables = (value) => ({
    template: { maxLevel: 5 },
    stations: [
      generator('hen', { levelPrice: formula('1 + level / 1e5') }),
      generator('cow', { maxLevel: 1, openCost: 10_000 }),
    ],
    modifiers: [{ key: 'fifth', condition: 'stationLevel', station: 'hen', level: 5, value }],
  });
  const judge = (project) => {
    const resolver = new Resolver(project);
    return findPlannerWait(resolver, findWall(resolver, 'active', simulateSlot(resolver, 'farm', 'active')));
  };

  test('one that the planner does not meet is the buyer’s, and the checks and a missed target say so', () => {
    const targets = [{ key: 'calm', policy: 'active', metric: 'longestWaitSeconds', max: HOUR }];
    const project = farm({ ...tables(1000), targets });
    expect(judge(project)).toBeCloseTo(100, 1);
    const said = listProblems(project).filter((problem) => problem.includes('the buyer’s'));
    expect(said.map((problem) => problem.split(':')[0])).toEqual(
      expect.arrayContaining(['warning targets.calm', 'warning policies.active.buyer']),
    );
  });

  test('one that the planner meets too is the game’s', () => {
    expect(judge(farm(tables(1.0001)))).toBeUndefined();
  });
});

describe('bad input', () => {
  const twice = (...keys) => keys.map((key) => bonus(key, { value: 2 }));
  const circle = [
    { key: 'a', cost: 1, requiresUpgrade: 'b' },
    { key: 'b', cost: 1, requiresUpgrade: 'c' },
    { key: 'c', cost: 1, requiresUpgrade: 'b' },
  ];
  const counting = (value, perStation = 'hen') => ({
    template: { maxLevel: 3 },
    modifiers: [{ key: 'm', perStation, value }],
  });

  test.each([
    [
      'requirements in a circle',
      { upgrades: circle, modifiers: twice('a', 'b', 'c') },
      'upgrades.b.requiresUpgrade',
      'b → c → b',
    ],
    [
      'a game that can never start',
      { template: { startsClosed: true, startCoins: 9 } },
      'templates.Farm.startCoins',
      'costs 10',
    ],
    [
      'one whose items only multiply taps and costs',
      {
        template: { startsClosed: true, startCoins: 0 },
        items: [{ key: 'charm' }],
        modifiers: ['tapCoins', 'cost'].map((stat) => ({
          key: stat,
          stat,
          condition: 'item',
          item: 'charm',
          value: 0.5,
        })),
      },
      'templates.Farm.startCoins',
      'costs 10',
    ],
    [
      'a level with no station',
      { upgrades: [{ key: 'a', cost: 1, requiresLevel: 2 }], modifiers: twice('a') },
      'upgrades.a.station',
      'a level',
    ],
    ['count with nothing to count', counting(formula('count'), null), 'modifiers.m.value', 'reads count'],
    ['a count with no answer', counting(formula('sqrt(2.5 - count)')), 'modifiers.m.value', 'count is 3'],
  ])('%s stops play, at its cell', (_, tables, address, words) => {
    const project = farm(tables);
    expect(() => play(project, 'active', HOUR)).toThrow(expect.objectContaining({ place: { address } }));
    expect(listProblems(project).find((problem) => problem.startsWith(`error ${address}:`))).toContain(words);
  });

  test.each([
    [
      'a manual station with no manager',
      { stations: [generator('hen'), generator('cow', { manual: true })] },
      ['stations.cow.manual'],
    ],
    ['a manager for a station that needs none', MANAGER, ['modifiers.farmhand.stat']],
    [
      'players who cannot use a manager',
      { stations: [generator('hen', { manual: true })], ...MANAGER },
      ['policies.casual.buyer', 'policies.idle'],
    ],
    [
      'a level out of reach',
      { upgrades: [{ key: 'a', cost: 1, station: 'hen', requiresLevel: 2 }], modifiers: twice('a') },
      ['upgrades.a.requiresLevel'],
    ],
    ['a station that is not counted', counting(2), ['modifiers.m.perStation']],
  ])('%s is a warning', (_, tables, addresses) => {
    expect(listAddresses(farm(tables)).sort()).toEqual(addresses.map((address) => `warning ${address}`).sort());
  });
});

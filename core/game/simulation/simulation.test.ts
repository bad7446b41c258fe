import { describe, expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { simulateCampaign, simulateSlot } from './campaign.ts';
import { compareAttention } from './compare.ts';
import { listConcernedSlots } from './concerned-slots.ts';
import { simulateSpread } from './spread.ts';
import { traceSlot } from './trace.ts';

const HOUR = 3600;
const stand = (tables = {}, settings = {}) => new Resolver(buildProject({ ...LEMONADE_STAND, ...tables }, settings));

/** Sells half a dish a second at 6 for ever, with nothing to buy. */
const STALL = { templates: [{ key: 'Stand', maxLevel: 1 }], slots: [{ ...LEMONADE_STAND.slots[0], endless: true }] };
const stall = (tables = {}, settings = {}) => stand({ ...STALL, ...tables }, settings);
const play = (resolver, policy, stopSeconds?, seed?) => simulateSlot(resolver, 'first', policy, { stopSeconds, seed });

describe('one restaurant', () => {
  test('takes the sum of each level’s cost over the income before it', () => {
    // Level n + 1 costs 30 × 6 × 1.1^(n − 1), at an income of 3 × 1.08^(n − 1): a geometric series.
    const ratio = 1.1 / 1.08;
    const run = play(stand(), 'active');
    expect(run.seconds).toBeCloseTo((60 * (ratio ** 24 - 1)) / (ratio - 1), 8);
    expect(run.income).toBeCloseTo(3 * 1.08 ** 24, 10);
    expect(run).toMatchObject({
      purchases: 24,
      isComplete: true,
      longestWait: { address: 'stations.press.levelCost' },
    });
    expect(play(stand(), 'idle').seconds / run.seconds).toBeCloseTo(1.3, 10);
  });

  test('sales catch up with a doubled kitchen after 33.69 s', () => {
    const resolver = stall({}, { maxCookers: 2, cookerCostBase: 30 });
    const { purchases, samples } = traceSlot(resolver, 'first', 'active', { stopSeconds: 1000 });
    expect(purchases).toMatchObject([{ kind: 'cooker', seconds: 10, incomeBefore: 3, incomeAfter: 6 }]);
    expect(samples.find(({ income }) => income === 6).seconds - 10).toBeCloseTo(33.69, 2);
    expect(samples.find(({ bottleneck }) => bottleneck === 'traffic').income).toBeCloseTo(3 * 1.35, 10);
    expect(samples.at(-1).traffic).toBeCloseTo(1.35, 8);
    expect(play(stall({}, { maxCookers: 2, cookerCostBase: 30, traffic: false }), 'active', 11).income).toBe(6);
  });

  test('tips stop growing at the tap rate, and VIPs at their mean are 6.25% of the total', () => {
    expect(play(stall({}, { tipRate: 0.1 }), 'active', 1).takings).toBeCloseTo(3.3, 12);
    const quick = { dishes: [{ ...LEMONADE_STAND.dishes[0], cookSeconds: 0.1 }] };
    expect(play(stall(quick, { tipRate: 0.1 }), 'active', 1).takings).toBeCloseTo(60 + 2 * 6 * 0.1, 12);
    const { earnedFrom, earned } = play(stall({}, { vipPaySeconds: 8 }), 'active', HOUR);
    expect(earnedFrom.vips / earned).toBeCloseTo(0.0625, 12);
    expect(play(stall({}, { vipPaySeconds: 8, tipRate: 0.1 }), 'idle', 13).earned).toBeCloseTo(30, 12);
  });

  test('with a seed, VIPs pay in lumps that repeat for the seed and average out', () => {
    const vips = (seed) => play(stall({}, { vipPaySeconds: 8 }), 'active', 24 * HOUR, seed).earnedFrom.vips;
    expect(vips(1) % 24).toBe(0);
    expect(vips(1)).toBe(vips(1));
    expect(Math.abs(vips(1) / 24 - 720)).toBeLessThan(15);
    const { p10, p50, p90 } = simulateSpread(stand({}, { vipPaySeconds: 8 }), { policy: 'active', seed: 1 }, 40);
    expect(p10.seconds).toBeLessThan(p90.seconds);
    expect(p50.seconds / play(stand({}, { vipPaySeconds: 8 }), 'active').seconds).toBeCloseTo(1, 1);
  });

  test('a purchase that lowers income is bought only to complete the slot, and is flagged', () => {
    const dishes = [...LEMONADE_STAND.dishes, { key: 'water', price: 1, cookSeconds: 1, unlockCost: 5 }];
    const stations = [...LEMONADE_STAND.stations, { key: 'tap', template: 'Stand', dish: 'water' }];
    const modifiers = [{ key: 'snub', value: 0.1, condition: 'stationLevel', station: 'tap', level: 1 }];
    const run = play(stand({ dishes, stations, modifiers }, { stationRatio: 1 }), 'active');
    expect(run).toMatchObject({ isComplete: true, losses: [{ kind: 'open', address: 'stations.tap.openCost' }] });
  });
});

describe('visits and items', () => {
  const withItem = (item, modifier, usesPerDay = 1, policy = 'casual') => ({
    items: [{ key: 'it', ...item }],
    modifiers: [{ key: 'effect', condition: 'item', item: 'it', ...modifier }],
    policyItems: [{ key: 'own', policy, item: 'it', usesPerDay }],
  });

  test('time away pays unattended income up to 8 hours, or 24 with an item', () => {
    const { visits, run } = traceSlot(stall(), 'first', 'casual', { stopSeconds: 24 * HOUR });
    expect(visits.map(({ startSeconds }) => startSeconds / HOUR)).toEqual([0, 4.5, 10, 14, 24]);
    expect(visits[4].offlinePaid).toBeCloseTo((8 * HOUR * 3) / 1.3, 6);
    expect(visits[4].offlineDropped).toBeCloseTo(((2 * HOUR - 600) * 3) / 1.3, 6);
    expect(run.playSeconds).toBe(2400);
    const longer = play(stall(withItem({}, { stat: 'offlineCap', value: 3 })), 'casual', 24 * HOUR);
    expect(longer.earned).toBeCloseTo(2400 * 3 + ((24 * HOUR - 2400) * 3) / 1.3, 6);
  });

  test('a boost runs for its time, so often a day, and goes on while the player is away', () => {
    const always = stall(withItem({ durationSeconds: 300 }, { value: 2 }, 4, 'active'));
    expect(play(always, 'active', 48 * HOUR).earned).toBeCloseTo(3 * (48 * HOUR + 8 * 300), 6);
    const boosted = stall(withItem({ durationSeconds: HOUR }, { value: 2 }));
    const extra = play(boosted, 'casual', 24 * HOUR).earned - play(stall(), 'casual', 24 * HOUR).earned;
    expect(extra).toBeCloseTo(600 * 3 + (3000 * 3) / 1.3, 6);
  });

  test('fifty years of visits earn exactly as many days’ worth', () => {
    const days = 50 * 365;
    const { earned, playSeconds } = play(stall(), 'casual', days * 24 * HOUR);
    expect(earned / play(stall(), 'casual', 24 * HOUR).earned).toBeCloseTo(days, 4);
    expect(playSeconds).toBe(days * 2400);
  });
});

describe('a campaign', () => {
  const CHAIN = {
    cities: [{ key: 'Town' }, { key: 'Port' }],
    templates: [{ key: 'Stand' }, { key: 'Cart' }],
    dishes: [...LEMONADE_STAND.dishes, { key: 'pretzel', price: 9, cookSeconds: 2, unlockCost: 10 }],
    stations: [...LEMONADE_STAND.stations, { key: 'oven', template: 'Cart', dish: 'pretzel' }],
    slots: [
      { key: 'third', city: 'Port', template: 'Stand' },
      { key: 'first', city: 'Town', template: 'Stand' },
      { key: 'second', city: 'Town', template: 'Cart' },
    ],
  };
  const slotsOf = (resolver, options = {}) => simulateCampaign(resolver, { policy: 'active', ...options }).slots;

  test('goes in ID order, with prices by mult and costs by costMult, and stops on time', () => {
    const [first, , third] = slotsOf(stand(CHAIN));
    expect([first.id, third.id]).toEqual([1, 101]);
    expect(third.seconds / first.seconds).toBeCloseTo(1.1 ** 0.25, 10);
    expect(slotsOf(stand(CHAIN), { seconds: first.seconds + 1 })).toMatchObject([
      {},
      { isComplete: false, purchases: 0 },
    ]);
  });

  test('gear holds from its slot or its player level on, and an override in its slot alone', () => {
    const modifiers = [
      { key: 'hat', value: 2, condition: 'slotReached', slot: 'second' },
      { key: 'shoes', stat: 'speed', value: 3, condition: 'playerLevel', level: 3 },
    ];
    const overrides = [{ key: 'slow', slot: 'first', address: 'dishes.lemonade.cookSeconds', value: 10 }];
    const plain = slotsOf(stand(CHAIN));
    const changed = slotsOf(stand({ ...CHAIN, modifiers, overrides }));
    expect(changed.map(({ income }, at) => Number((income / plain[at].income).toFixed(9)))).toEqual([0.2, 2, 6]);
  });

  test('a casual player enters each slot at the clock that the last one left', () => {
    const [first, second] = slotsOf(stand(CHAIN), { policy: 'casual' });
    expect([first.seconds, first.playSeconds]).toEqual([4.5 * HOUR, 600]);
    expect(second.startSeconds + second.seconds).toBeCloseTo(10 * HOUR, 6);
  });

  test('an edit plays again only the slots that it changes, and slots share their template’s arrays', () => {
    const resolver = stand(CHAIN);
    const runs = () => ['first', 'second'].map((slot) => simulateSlot(resolver, slot, 'active'));
    const before = runs();
    resolver.update(
      patchRows(resolver.project, 'dishes', [
        ['pretzel', { price: 10 }],
        ['lemonade', { name: 'Fizz' }],
      ]),
    );
    expect(runs()[0]).toBe(before[0]);
    expect(runs()[1].income / before[1].income).toBeCloseTo(10 / 9, 12);
    const economy = compileSlot(resolver, 'third');
    expect(economy.template).toBe(compileSlot(resolver, 'first').template);
    expect(JSON.parse(JSON.stringify(economy))).toEqual(economy);
  });

  test('a row concerns the slots that it is used in', () => {
    const resolver = stand({ ...CHAIN, modifiers: [{ key: 'salt', value: 2, target: 'dish', dish: 'pretzel' }] });
    const concerned = (table, key) => listConcernedSlots(resolver, { table, key });
    expect(concerned('dishes', 'lemonade')).toEqual(['first', 'third']);
    expect(concerned('stations', 'oven')).toEqual(['second']);
    expect(concerned('modifiers', 'salt')).toEqual(['second']);
    expect(concerned('cities', 'Port')).toEqual(['third']);
    expect(concerned('settings', '')).toHaveLength(3);
  });

  test.each([30, 90, 500, 2500])(
    'two players who play alike are level after %i s, though takings rise in steps',
    (seconds) => {
      const resolver = stand({ ...CHAIN, policies: ['one', 'twin'].map((key) => ({ key, attended: true })) });
      expect(compareAttention(resolver, { policy: 'one', seconds }, 'twin').timeAhead).toBe(1);
    },
  );

  test('with nothing but the attended bonus, attending is 1.3 times ahead; heavy tips are warned of', () => {
    const even = compareAttention(stand(CHAIN), { policy: 'active' });
    for (const way of ['sameStall', 'endTakings', 'timeAhead']) expect(even[way]).toBeCloseTo(1.3, 9);
    expect(even.warning).toBeNull();
    const tipped = compareAttention(stall({}, { tipRate: 0.5 }), { policy: 'active' });
    expect(tipped).toMatchObject({ timeAhead: null, warning: { address: 'settings.sameStallMax' } });
    expect(tipped.sameStall).toBeCloseTo(1.95, 12);
  });
});

test('a classic clicker is built from tables alone', () => {
  // [key, coins a second, first cost, growth]. A generator is a station, and each one owned is a level.
  const generators = [
    ['cursor', 1, 4, 1.07],
    ['farm', 8, 900, 1.15],
    ['mine', 90, 700, 1.12],
  ];
  const milestone = (station, level, cells) => ({ key: station, condition: 'stationLevel', station, level, ...cells });
  const resolver = stand(
    {
      templates: [{ key: 'Stand', maxLevel: 30, stationRatio: 1, anyOrder: true }],
      dishes: generators.map(([key, price, unlockCost]) => ({ key, price, cookSeconds: 1, unlockCost })),
      stations: generators.map(([key, , , growth]) => ({
        key,
        template: 'Stand',
        dish: key,
        levelCost: formula(`dish.unlockCost * ${growth} ^ level`),
        levelPrice: formula('level'),
      })),
      modifiers: [
        milestone('cursor', 10, { stat: 'speed', value: 2, target: 'ownStation' }),
        milestone('mine', 20, { value: 3, target: 'dish', dish: 'farm' }),
        { key: 'everything', condition: 'everyStationLevel', level: 25, value: 5 },
      ],
    },
    { traffic: false, attendedBonus: 1 },
  );
  const { purchases, run } = traceSlot(resolver, 'first', 'idle');
  expect(purchases.filter(({ kind }) => kind === 'open').map(({ key }) => key)).toEqual(['mine', 'farm']);

  const owned = { cursor: 1, farm: 0, mine: 0 };
  const income = ({ cursor, farm, mine } = owned) =>
    (cursor * (cursor >= 10 ? 2 : 1) + farm * 8 * (mine >= 20 ? 3 : 1) + mine * 90) *
    (Math.min(cursor, farm, mine) >= 25 ? 5 : 1);
  let seconds = 0;
  for (const { key, incomeAfter } of purchases) {
    const [, , cost, growth] = generators.find(([name]) => name === key);
    seconds += (cost * growth ** owned[key]) / income();
    owned[key]++;
    expect(incomeAfter).toBeCloseTo(income(), 8);
  }
  expect(run.seconds).toBeCloseTo(seconds, 8);
  expect(run.income).toBeCloseTo(30 * (2 + 24 + 90) * 5, 8);
});

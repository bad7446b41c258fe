import { describe, expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { findEntryCarry, simulateCampaign, simulateSlot } from '../simulation/campaign.ts';
import { explainIncome } from '../simulation/explain.ts';
import { readLedger, readPerkLevels, totalCurrencies } from '../simulation/ledger.ts';
import { compilePlayer } from '../simulation/player.ts';
import { playSlot } from '../simulation/slot-run.ts';
import { traceSlot } from '../simulation/trace.ts';
import { measureTargets } from '../targets/targets.ts';
import { buildStall, DAILY_GEMS, DAY, HOUR, ROUTE } from './testing/stall.ts';

const play = (project, options = {}) => simulateCampaign(new Resolver(project), { policy: 'player', ...options });
const timesOf = ({ slots }, kind, key?) =>
  readLedger(slots).flatMap((entry) => (entry.kind === kind && (key ?? entry.key) === entry.key ? entry.seconds : []));
const gemsOf = ({ slots }) => totalCurrencies(slots).gems;
const gems = (key, trigger, amount, more = {}) => ({ key, trigger, currency: 'gems', amount, ...more });
const VIPS = { vipPaySeconds: 1, vipMinSeconds: 50, vipMaxSeconds: 150 };

test('10 gems a day buy a perk of 25 at 48 h and 96 h, and at 119 h 849,600 coins are earned', () => {
  const campaign = play(buildStall(DAILY_GEMS), { seconds: 119 * HOUR });
  expect(timesOf(campaign, 'perk')).toEqual([48 * HOUR, 96 * HOUR]);
  expect(campaign.earned).toBe(849_600);
  expect(gemsOf(campaign)).toEqual({ earned: 50, spent: 50, balance: 0 });
});

test('without that perk the gems pile up, and the coins stay at 1 a second', () => {
  const campaign = play(buildStall(DAILY_GEMS), { seconds: 119 * HOUR, withoutPerk: 'sign' });
  expect([campaign.earned, gemsOf(campaign).balance]).toEqual([119 * HOUR, 50]);
});

describe('rewards', () => {
  test('slots, cities and stars pay at their moments, narrowed to a slot or a city, by city index and level', () => {
    const campaign = play(
      buildStall({
        ...ROUTE,
        modifiers: [{ key: 'star', condition: 'stationLevel', level: 2, star: true, value: 1 }],
        rewards: [
          gems('slot', 'slotCompleted', formula('10 * playerLevel')),
          gems('city', 'cityCompleted', formula('100 * (cityIndex + 1)')),
          gems('star', 'star', 1, { city: 'Town' }),
          gems('once', 'slotCompleted', 7, { slot: 'b' }),
        ],
      }),
    );
    expect(readLedger(campaign.slots).map(({ seconds, address, amount }) => `${seconds} ${address} ${amount}`)).toEqual(
      [
        ...['100 rewards.star 1', '100 rewards.slot 10'],
        ...['200 rewards.star 1', '200 rewards.slot 20', '200 rewards.once 7', '200 rewards.city 100'],
        ...['300 rewards.slot 30', '300 rewards.city 200'],
      ],
    );
  });

  test('adverts and dollars come with each day, once, however many slots the day holds', () => {
    const rewards = [gems('day', 'day', 1), gems('advert', 'advert', 10), gems('dollar', 'dollar', 100)];
    const stations = [{ ...ROUTE.stations[0], levelCost: 10 * HOUR }];
    const campaign = play(buildStall({ ...ROUTE, stations, rewards }, {}, { advertsPerDay: 3, dollarsPerDay: 0.5 }));
    expect([...new Set(timesOf(campaign, 'currency'))]).toEqual([0, DAY]);
    expect(gemsOf(campaign).earned).toBe(2 * 81);
  });

  test('parts of a chest add up to whole ones', () => {
    const tables = { chests: [{ key: 'box' }], rewards: [{ key: 'pay', trigger: 'dollar', chest: 'box' }] };
    const campaign = play(buildStall(tables, {}, { dollarsPerDay: 0.4 }), { seconds: 5.5 * DAY });
    expect(timesOf(campaign, 'chest')).toEqual([2 * DAY, 4 * DAY]);
  });

  test('VIPs pay after each mean gap of attended time, which runs on from slot to slot', () => {
    const tables = { ...ROUTE, rewards: [gems('vip', 'vip', 1)] };
    const project = buildStall(tables, { vipPaySeconds: 1e-9, vipMinSeconds: 40, vipMaxSeconds: 100 });
    expect(timesOf(play(project), 'currency').map(Math.round)).toEqual([70, 140, 210, 280]);
    expect(gemsOf(play(project, { policy: 'idle' })).earned).toBe(0);
  });

  test('with a seed, VIPs pay as they are served', () => {
    const project = buildStall({ rewards: [gems('vip', 'vip', 1)] }, VIPS);
    const campaign = play(project, { seconds: 10_000, seed: 3 });
    expect(gemsOf(campaign).earned).toBe(campaign.end.earnedFrom.vips);
    expect(new Set(timesOf(campaign, 'currency').map((at) => at % 100)).size).toBeGreaterThan(50);
  });

  test('nothing behind a gate pays or can be bought until it opens', () => {
    const gated = (rewardGate, perkGate) =>
      play(
        buildStall({
          ...ROUTE,
          ...DAILY_GEMS,
          gates: [
            { key: 'second', playerLevel: 2 },
            { key: 'port', slot: 'c' },
          ],
          rewards: [gems('slot', 'slotCompleted', 25, { gate: rewardGate })],
          perks: [{ ...DAILY_GEMS.perks[0], gate: perkGate }],
        }),
      ).slots.map(({ seconds }) => seconds);
    expect(gated(null, null)).toEqual([100, 50, 25]);
    expect(gated('second', null)).toEqual([100, 100, 50]);
    expect(gated(null, 'port')).toEqual([100, 100, 25]);
  });
});

describe('spending', () => {
  const SHOP = {
    rewards: DAILY_GEMS.rewards,
    perks: Object.entries({ dear: 30, cheap: 10, twin: 10 }).map(([key, cost]) => ({ key, currency: 'gems', cost })),
    chests: [{ key: 'box', currency: 'gems', cost: 10 }],
    items: [{ key: 'hat', currency: 'gems', cost: 10 }],
  };
  const bought = (wishes, more = {}) =>
    readLedger(
      play(
        buildStall({
          ...SHOP,
          ...more,
          wishes: wishes.map((wish, at) => ({ key: `w${at}`, policy: 'player', ...wish })),
        }),
        {
          seconds: 9.5 * DAY,
        },
      ).slots,
    ).flatMap(({ seconds, kind, key }) => (kind === 'currency' ? [] : `${seconds / DAY} ${key}`));

  test('with no wish, the cheapest perk level is bought, ties by row, and never a chest or an item', () => {
    expect(bought([])).toEqual(['0 cheap', '1 twin', '4 dear']);
  });

  test('wishes are saved for in order, each up to its count', () => {
    expect(bought([{ perk: 'dear' }, { chest: 'box', upTo: 2 }, { item: 'hat' }])).toEqual([
      ...['2 dear', '3 box', '4 box', '5 hat', '6 cheap', '7 twin'],
    ]);
  });

  test('a wish behind a closed gate, or for an item that the policy owns, is passed over', () => {
    const more = {
      gates: [{ key: 'late', playerLevel: 9 }],
      chests: [{ ...SHOP.chests[0], gate: 'late' }],
      policyItems: [{ key: 'owned', policy: 'player', item: 'hat' }],
    };
    expect(bought([{ chest: 'box' }, { item: 'hat' }, { perk: 'twin' }], more)[0]).toBe('0 twin');
  });
});

describe('chests', () => {
  const open = (weights, chest = {}, options = {}) => {
    const drops = Object.entries(weights).map(([key, weight]) => {
      return { key, chest: 'box', weight, rare: key === 'r', currency: 'gems' };
    });
    const tables = {
      chests: [{ key: 'box', ...chest }],
      drops,
      rewards: [{ key: 'gift', trigger: 'day', chest: 'box' }],
    };
    const ledger = readLedger(play(buildStall(tables), { seconds: 1, ...options }).slots);
    return ledger.flatMap(({ address }) => address.split('drops.')[1] ?? []).join('');
  };

  test('with no seed each draw gives the drop furthest behind its share, ties by row', () => {
    expect(open({ a: 1, b: 2, z: 0, c: 1 }, { draws: 8 })).toBe('bacbbacb');
  });

  test('after pity draws with nothing rare, the next is rare', () => {
    expect(open({ a: 99, r: 1 }, { draws: 8, pity: 3 })).toBe('aaaraaar');
    const drawn = open({ a: 9, r: 1 }, { draws: 1000, pity: 5 }, { seed: 1 });
    expect(Math.max(...drawn.split('r').map((run) => run.length))).toBe(5);
  });

  test('with a seed they come by weight', () => {
    const drawn = open({ a: 3, b: 1 }, { draws: 1000 }, { seed: 1 });
    expect(Math.abs(drawn.replaceAll('a', '').length - 250)).toBeLessThan(45);
    expect(drawn).not.toBe(open({ a: 3, b: 1 }, { draws: 1000 }, { seed: 2 }));
  });

  test('a perk at its maximum turns into a currency', () => {
    const perks = [{ key: 'apron', maxLevel: 2, duplicateCurrency: 'gems', duplicateAmount: 5 }];
    const campaign = play(buildStall({ perks, rewards: [{ key: 'gift', trigger: 'day', perk: 'apron', amount: 5 }] }), {
      seconds: 1,
    });
    expect([readPerkLevels(campaign.slots).apron, gemsOf(campaign).balance]).toEqual([2, 15]);
  });
});

describe('boosts that are won', () => {
  const BOOST = {
    items: [{ key: 'rush', durationSeconds: 30 }],
    modifiers: [{ key: 'rushed', condition: 'item', item: 'rush', value: 2 }],
  };

  test('follow one another, and run on into the next slot', () => {
    const rewards = [{ key: 'gift', trigger: 'slotCompleted', slot: 'a', item: 'rush', amount: 2 }];
    expect(play(buildStall({ ...ROUTE, ...BOOST, rewards })).slots.map(({ seconds }) => seconds)).toEqual([
      100, 50, 90,
    ]);
  });

  test('follow the policy’s own use of the same boost', () => {
    const rewards = [{ key: 'gift', trigger: 'day', item: 'rush' }];
    const policyItems = [{ key: 'own', policy: 'player', item: 'rush' }];
    expect(play(buildStall({ ...BOOST, rewards, policyItems }), { seconds: 100 }).earned).toBe(160);
  });
});

describe('long waits', () => {
  test('days that are skipped still pay, and a perk is bought on its day', () => {
    const perks = [{ ...DAILY_GEMS.perks[0], cost: 4996 }];
    const visits = [{ key: 'visit', policy: 'player', startSeconds: 0, durationSeconds: 250 }];
    const rewards = [...DAILY_GEMS.rewards, gems('vip', 'vip', 4)];
    const settings = { ...VIPS, vipPaySeconds: 1e-12 };
    const campaign = play(buildStall({ ...DAILY_GEMS, perks, visits, rewards }, settings), { seconds: 3000 * DAY + 1 });
    // A day brings 10 gems and 2.5 VIPs, so 20 in all. 4,988 have come by the start of day 249, and 4,996 by its second VIP.
    expect(timesOf(campaign, 'perk').map((at) => Math.floor(at / DAY))).toEqual([249, 499]);
    expect(gemsOf(campaign)).toEqual({ earned: 60_010, spent: 9992, balance: 50_018 });
    expect(campaign.earned / DAY).toBeCloseTo(249 + 250 * 2 + 2501 * 4, 1);
    expect(new Set(timesOf(campaign, 'currency').map((at) => Math.floor(at / DAY))).size).toBe(3001);
  });

  test('a hopeless one ends with its address, though every VIP brings a chest', () => {
    const project = buildStall(
      {
        ...ROUTE,
        stations: [{ ...ROUTE.stations[0], levelCost: 1e30 }],
        chests: [{ key: 'box' }],
        drops: [{ key: 'some', chest: 'box', currency: 'gems' }],
        rewards: [{ key: 'gift', trigger: 'vip', chest: 'box' }],
      },
      VIPS,
    );
    expect(() => play(project)).toThrow(expect.objectContaining({ place: { address: 'stations.pot.levelCost' } }));
  });
});

describe('the carry', () => {
  const PAID = { ...ROUTE, ...DAILY_GEMS, rewards: [gems('slot', 'slotCompleted', 25)] };

  test('reaches traces, explanations and targets', () => {
    const target = (key, metric, more) => ({ key, metric, policy: 'player', min: 0, ...more });
    const targets = [
      target('time', 'seconds', { slot: 'c' }),
      target('balance', 'balance', { currency: 'gems' }),
      target('earned', 'currencyEarned', { currency: 'gems', city: 'Town' }),
      target('spent', 'currencySpent', { currency: 'gems', city: 'Port' }),
      target('level', 'perkLevel', { perk: 'sign', atSeconds: 120 }),
    ];
    const resolver = new Resolver(buildStall({ ...PAID, targets }));
    const carry = findEntryCarry(resolver, 'c', 'player');
    expect(traceSlot(resolver, 'c', 'player', carry).run).toEqual(simulateSlot(resolver, 'c', 'player', carry));
    expect(explainIncome(resolver, 'c', 'player', 1, carry).stations[0].priceFactors).toContainEqual(
      expect.objectContaining({ modifier: 'signed', value: 4 }),
    );
    expect(measureTargets(resolver).map(({ value }) => value)).toEqual([25, 25, 50, 0, 1]);
  });

  test('keeps a run through an edit to a reward that changes nothing which the slot reads', () => {
    const resolver = new Resolver(buildStall(PAID));
    const earnings = () => simulateCampaign(resolver, { policy: 'player' }).slots.map(({ earnedFrom }) => earnedFrom);
    const before = earnings();
    resolver.update(setCell(resolver.project, { table: 'rewards', key: 'slot', column: 'amount' }, 20));
    expect(earnings().map((each, at) => each === before[at])).toEqual([true, false, false]);
  });

  test('takes what is won beside the campaign, at its moment, into a later slot', () => {
    const resolver = new Resolver(buildStall({ ...PAID, rewards: [gems('prize', 'star', 25)] }));
    const standings = [];
    const sideline = {
      id: 'once',
      findNextStart: (after) => (after < 40 ? 40 : Infinity),
      begin(standing) {
        standings.push([standing.clockSeconds, standing.playerLevel]);
        return [{ clockSeconds: 160, reward: 'prize', cityIndex: 0, playerLevel: 1 }];
      },
    };
    const run = (slot, carry) =>
      playSlot(compileSlot(resolver, slot), compilePlayer(resolver, 'player'), { ...carry, sideline });
    const first = run('a', {});
    expect(run('b', { clockSeconds: first.seconds, wallet: first.wallet.end }).seconds).toBe(60 + 20);
    expect(standings).toEqual([[40, 1]]);
  });
});

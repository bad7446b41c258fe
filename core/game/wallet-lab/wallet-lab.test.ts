import { describe, expect, it } from 'vitest';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { keepAccounts } from './accounts.ts';
import { waitForDrops } from './drop-waits.ts';
import { traceJourney, weighHabits } from './paying.ts';
import { findPriceUnits, tracePerks, weighPerks } from './perk-worth.ts';
import { spanDays } from './play.ts';
import { publishOdds } from './published-odds.ts';
import { addChest, addGems, addPayers } from './starters.ts';

const DAY = 86_400;
const SYSTEMS = ['tycoon', 'wallets'];

// A coin a second towards one level that costs five days of them. Ten gems come each day, and 25 double the price.
const GAME = buildProject(
  {
    cities: [{ key: 'Town' }],
    templates: [{ key: 'Stand', maxLevel: 2, startCoins: 0 }],
    dishes: [{ key: 'tea', price: 1, cookSeconds: 1, unlockCost: 1 }],
    stations: [{ key: 'pot', template: 'Stand', dish: 'tea', maxCookers: 1, levelCost: 5 * DAY }],
    slots: [{ key: 'first', city: 'Town', template: 'Stand' }],
    currencies: [{ key: 'gems', name: 'Gems' }],
    rewards: [
      { key: 'daily', trigger: 'day', currency: 'gems', amount: 10 },
      { key: 'pack', trigger: 'dollar', currency: 'gems', amount: 15 },
    ],
    perks: [
      { key: 'double', currency: 'gems', cost: 25, maxLevel: 2 },
      { key: 'dear', currency: 'gems', cost: 1000 },
    ],
    modifiers: [{ key: 'double', stat: 'price', value: 2, target: 'all', condition: 'perk', perk: 'double' }],
  },
  { traffic: false, attendedBonus: 1 },
  SYSTEMS,
);

const add = (project, tables) =>
  Object.entries(tables).reduce((all, [table, rows]) => insertRows(all, table, rows), project);
const change = (project, table, key, cells) => patchRows(project, table, [[key, cells]]);

describe('a currency’s account', () => {
  it('has every source and sink of the tables, with what each gave or took day by day', () => {
    // The perk comes after two days, and the other three days' coins then take a day and a half.
    const { seconds, days, accounts } = keepAccounts(new Resolver(GAME), 'idle');
    expect([seconds, days]).toEqual([3.5 * DAY, 4]);
    expect(accounts).toEqual([
      {
        ...{ currency: 'gems', start: 0, earned: 40, spent: 25, balance: 15 },
        sources: [
          { address: 'rewards.daily', total: 40, daily: [10, 10, 10, 10] },
          { address: 'rewards.pack', total: 0, daily: [0, 0, 0, 0] },
        ],
        sinks: [
          { address: 'perks.double', total: 25, daily: [0, 0, 25, 0] },
          { address: 'perks.dear', total: 0, daily: [0, 0, 0, 0] },
        ],
        balances: [0, 1, 2, 3, 3.5].map((day, at) => [day * DAY, [10, 20, 5, 15, 15][at]]),
      },
    ]);
  });

  it('groups the days of a long game, and counts a chest’s drops as the chest', () => {
    const project = add(change(GAME, 'slots', 'first', { endless: true }), {
      chests: [{ key: 'box' }],
      drops: [{ key: 'few', chest: 'box', currency: 'gems', amount: 2 }],
      rewards: [{ key: 'dailyBox', trigger: 'day', chest: 'box' }],
    });
    const { periodDays, accounts } = keepAccounts(new Resolver(project), 'idle', 100.5 * DAY);
    expect(periodDays).toBe(2);
    expect(accounts[0].sources[1]).toEqual({ address: 'chests.box', total: 202, daily: new Array(51).fill(2) });
  });

  it.each([1, 7, 365])('has a daily gift once a day in the first %i days', (span) => {
    const resolver = new Resolver(change(GAME, 'slots', 'first', { endless: true }));
    for (const policy of ['idle', 'casual']) {
      const { days, accounts } = keepAccounts(resolver, policy, spanDays(span));
      expect([days, accounts[0].earned]).toEqual([span, 10 * span]);
    }
  });

  it('counts the day at whose first moment play ends', () => {
    const { days, accounts } = keepAccounts(new Resolver(GAME), 'idle', 2 * DAY);
    expect(accounts[0].earned / days).toBe(10);
  });

  it('says why a campaign cannot be played', () => {
    const { failure, seconds } = keepAccounts(new Resolver(change(GAME, 'perks', 'double', { cost: -1 })), 'idle');
    expect([failure?.place.address, seconds]).toEqual(['perks.double.cost', 0]);
  });
});

describe('a perk’s worth', () => {
  it('is how much sooner the campaign ends for it', () => {
    const resolver = new Resolver(GAME);
    expect(tracePerks(resolver, 'idle').perks).toEqual([
      { perk: 'double', levels: [[2 * DAY, 1]], spent: 25 },
      { perk: 'dear', levels: [], spent: 0 },
    ]);
    expect(weighPerks(resolver, { policy: 'idle' })).toEqual(new Map([['double', { seconds: 1.5 * DAY }]]));
  });

  it('is a loss where it puts off a better one', () => {
    // The trinket takes the first day's gems, so the doubling comes a day later and half a day is lost.
    const project = add(GAME, { perks: [{ key: 'trinket', currency: 'gems', cost: 10 }] });
    expect(weighPerks(new Resolver(project), { policy: 'idle' }).get('trinket')).toEqual({ seconds: -0.5 * DAY });
  });

  it('is also given for a round amount that no perk of its currency falls short of', () => {
    const resolver = new Resolver(
      add(GAME, { currencies: [{ key: 'dust' }], perks: [{ key: 'glow', currency: 'dust', cost: 1 }, { key: 'won' }] }),
    );
    const histories = Object.entries({ double: 25, dear: 1000, glow: 4e9, won: 0 }).map(([perk, spent]) => ({
      perk,
      spent,
    }));
    expect(Object.fromEntries(findPriceUnits(resolver, histories))).toEqual({ double: 10, dear: 10, glow: 1e9 });
  });

  it('is in coins where play has no end', () => {
    const gain = weighPerks(new Resolver(GAME), { policy: 'idle', seconds: 3 * DAY }).get('double');
    expect(gain.earnedTimes).toBeCloseTo(4 / 3, 12);
  });
});

describe('what paying buys', () => {
  it('is measured against the same player who does not pay', () => {
    // With 25 gems a day the price doubles at once and again after a day: two days' coins, then three at four a second.
    const resolver = new Resolver(change(GAME, 'policies', 'idle', { dollarsPerDay: 1 }));
    expect(traceJourney(resolver, 'idle')).toMatchObject({ seconds: 1.75 * DAY, arrivals: new Map([['Town', 0]]) });
    expect(weighHabits(resolver)).toEqual([
      { policy: 'idle', habit: 'dollarsPerDay', count: 2, lackingSeconds: 3.5 * DAY, gain: { seconds: 1.75 * DAY } },
    ]);
  });

  it('counts no dollar before the shop opens, and none for a player who cannot be played', () => {
    // The first slot ends in the fourth day, so the dollars of days 0 to 3 buy nothing.
    const project = add(
      change(change(GAME, 'policies', 'idle', { dollarsPerDay: 2 }), 'rewards', 'pack', { gate: 'shop' }),
      {
        slots: [{ key: 'second', city: 'Town', template: 'Stand', endless: true }],
        gates: [{ key: 'shop', slot: 'second' }],
      },
    );
    const countIn = (days) => weighHabits(new Resolver(project), spanDays(days))[0].count;
    expect([3, 4, 7].map(countIn)).toEqual([0, 0, 6]);
    const { sources } = keepAccounts(new Resolver(project), 'idle', spanDays(7)).accounts[0];
    expect(sources[0]).toMatchObject({ address: 'rewards.pack', total: 6 * 15 });
    expect(weighHabits(new Resolver(change(project, 'policies', 'idle', { advertsPerDay: 'many' })))).toEqual([]);
  });

  it('can start from copies of a player, who keep their visits', () => {
    const resolver = new Resolver(addPayers(GAME, 'casual', 'Casual', 'en'));
    const players = resolver.keys('policies').slice(-3);
    const read = (column) => players.map((key) => resolver.cell('policies', key, column).value);
    expect(read('name')).toEqual(['Casual', 'Casual, with adverts', 'Casual, paying']);
    expect([read('advertsPerDay'), read('dollarsPerDay')]).toEqual([
      [0, 5, 0],
      [0, 0, 1],
    ]);
    expect(players.map((key) => resolver.keys('visits', key).length)).toEqual([4, 4, 4]);
  });
});

describe('a chest', () => {
  const CHEST_GAME = add(change(GAME, 'slots', 'first', { endless: true }), {
    perks: [{ key: 'knife', name: 'Knife' }],
    chests: [{ key: 'box', name: 'Box' }],
    drops: [
      { key: 'few', chest: 'box', weight: 85, currency: 'gems', amount: 2 },
      { key: 'knife', chest: 'box', weight: 15, rare: true, perk: 'knife' },
    ],
    rewards: [{ key: 'dailyBox', trigger: 'day', chest: 'box' }],
  });
  const daysTo = (project, drop, days = 60) => {
    const { p10, p50, p90 } = waitForDrops(new Resolver(project), 'idle', days * DAY).waits.get(drop);
    return [p10, p50, p90].map((seconds) => seconds / DAY);
  };

  it('gives a drop after a geometric wait', () => {
    // 1 − 0.85^n passes a tenth, a half and nine tenths at the 1st, 5th and 15th chest, and the first comes on day 0.
    const [p10, p50, p90] = daysTo(CHEST_GAME, 'knife');
    expect([p10, p50]).toEqual([0, 4]);
    expect(Math.abs(p90 - 14)).toBeLessThanOrEqual(1);
  });

  it('ends the unlucky player’s wait with pity', () => {
    expect(daysTo(change(CHEST_GAME, 'chests', 'box', { pity: 6 }), 'knife')).toEqual([0, 4, 6]);
  });

  it('says that a wait is longer than was played', () => {
    expect(daysTo(CHEST_GAME, 'knife', 7.5)).toEqual([0, 4, Infinity]);
  });

  it('leaves a chest within it to each player’s luck', () => {
    const project = add(change(CHEST_GAME, 'drops', 'knife', { perk: undefined, givesChest: 'case' }), {
      chests: [{ key: 'case' }],
      drops: [{ key: 'inner', chest: 'case', perk: 'knife' }],
    });
    expect(daysTo(project, 'inner')).toEqual(daysTo(project, 'knife'));
    expect(daysTo(project, 'inner')[2]).toBeGreaterThan(10);
  });

  it('has odds to publish, with and without its guarantee', () => {
    const publish = (project) => publishOdds(new Resolver(project), 'box').map(({ en }) => en);
    expect(publish(CHEST_GAME)).toEqual(['Box: 1 draw, with these odds for each.', '2 × Gems: 85%', 'Knife: 15%']);
    // A run to a rare drop lasts 1.85 draws.
    expect(publish(change(CHEST_GAME, 'chests', 'box', { pity: 1 })).slice(1)).toEqual([
      '2 × Gems: 85% (45.95% with the guarantee)',
      'Knife (rare): 15% (54.05% with the guarantee)',
      'Guarantee: after 1 draw in a row with nothing rare, the next is rare.',
    ]);
  });
});

describe('the rows that an empty page offers', () => {
  it('shorten a small game, and bring no error', () => {
    const plain = buildProject(
      { ...LEMONADE_STAND, templates: [{ key: 'Stand', maxLevel: formula('50') }] },
      {},
      SYSTEMS,
    );
    const projects = [plain, addGems(plain, 'en'), addChest(addGems(plain, 'zh'), 'zh')];
    const [none, gems, chest] = projects.map(
      (each) => simulateCampaign(new Resolver(each), { policy: 'idle' }).seconds,
    );
    expect(gems).toBeLessThan(none);
    expect(chest).toBeLessThan(gems);
    expect(projects.flatMap(listProblems).filter((problem) => problem.startsWith('error'))).toEqual([]);
  });
});

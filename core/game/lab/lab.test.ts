import { describe, expect, it } from 'vitest';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { readCampaign } from '../progression/campaign.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { compareAttention } from '../simulation/compare.ts';
import { explainIncome } from '../simulation/explain.ts';
import { traceSlot } from '../simulation/trace.ts';
import { compareOverTime } from './attention.ts';
import { findSourceShare, reportCampaign } from './campaign-report.ts';
import { spreadCampaign, spreadSlot } from './chance.ts';
import { listPacingChanges } from './changes.ts';
import {
  countDown,
  findCalendarSeconds,
  listBottlenecks,
  listDishShares,
  MEASURES,
  readCurve,
  sampleCurve,
} from './curves.ts';
import { findFlags, findSecondsToExplain, flagLongestWait, flagWait, groupFlags } from './flags.ts';
import { summarisePurchases } from './names.ts';
import { findFinishSeconds, flagPeriod, listPeriods, measureHorizons, measurePeriods } from './periods.ts';
import { formatTimeOfDay, listVisits } from './visits.ts';

// A stand earns 3 × 1.08^n a second at level n + 1 and its next level costs 180 × 1.1^n, so these are its 24 waits.
const WAITS = Array.from({ length: 24 }, (_, n) => 60 * (1.1 / 1.08) ** n);
const STAND_SECONDS = WAITS.reduce((sum, wait) => sum + wait, 0);

const TWO_CITIES = buildProject({
  ...LEMONADE_STAND,
  cities: [
    { key: 'Town', mult: 1, costMult: 1 },
    { key: 'NewYork', name: 'New York', mult: 1, costMult: 1 },
  ],
  slots: [
    { key: 'first', city: 'Town', template: 'Stand' },
    { key: 'second', city: 'Town', template: 'Stand' },
    { key: 'third', city: 'NewYork', template: 'Stand' },
  ],
});
const nightMarket = readSample('night-market');
const market = new Resolver(nightMarket);
const [stall] = market.keys('slots');
const closeTo = (values) => values.map((value) => expect.closeTo(value, 5));

describe('a campaign’s report', () => {
  const resolver = new Resolver(TWO_CITIES);
  const campaign = readCampaign(resolver);
  const report = reportCampaign(resolver, 'active');

  it('gives the time by which each slot, city and round is done', () => {
    const finishes = (grouping) =>
      measurePeriods(
        report,
        listPeriods(campaign, grouping),
        (slots) => findFinishSeconds(slots, 'seconds') / STAND_SECONDS,
      ).flat();
    expect(finishes('slot')).toEqual(closeTo([1, 1, 2, 2, 3, 3]));
    expect(finishes('city')).toEqual(closeTo([1, 2, 2, 3]));
    expect(finishes('round')).toEqual(closeTo([1, 3]));
  });

  it('lines a baseline up by key when a slot has been put in', () => {
    const longer = new Resolver(insertRows(TWO_CITIES, 'slots', [{ key: 'new', city: 'Town', template: 'Stand' }], 1));
    const points = measurePeriods(report, listPeriods(readCampaign(longer), 'slot'), () => 1);
    expect(points.map(([place]) => place)).toEqual([1, 3, 4]);
  });

  it('has no star horizon where there are no stars', () => {
    const { star, city } = measureHorizons(report, campaign, 'playSeconds');
    expect(star).toEqual([]);
    expect(city.map(([, seconds]) => seconds / STAND_SECONDS)).toEqual(closeTo([2, 2, 1]));
  });

  it('keeps the slots before one that cannot be played, and says where the fault is', () => {
    const broken = reportCampaign(
      new Resolver(patchRows(TWO_CITIES, 'cities', [['NewYork', { mult: 'lots' }]])),
      'active',
    );
    expect(broken.slots.map(({ key }) => key)).toEqual(['first', 'second']);
    expect(broken.failure.place.address).toBe('cities.NewYork.mult');
  });

  it('shares takings out among their sources', () => {
    const { slots } = reportCampaign(market, 'active');
    expect(findSourceShare(slots, 'vips') / findSourceShare(slots, 'sales')).toBeCloseTo(8 / 120, 9);
    expect(findSourceShare(slots, 'offline')).toBe(0);
  });
});

describe('curves', () => {
  const trace = traceSlot(market, stall, 'casual');

  it.each(MEASURES)('of %s end where the simulator ends', (measure) => {
    expect(readCurve(trace, measure, 'seconds').at(-1)).toEqual([86_400, trace.run[measure]]);
  });

  it('follow one upgrade’s level', () => {
    expect(readCurve(trace, 'upgrade.staff', 'playSeconds').at(-1)).toEqual(closeTo([2400, trace.run.upgrades.staff]));
  });

  it('are read between points, after jumps and past the end', () => {
    const curve = [0, 10, 10, 20].map((time, at) => [time, [0, 5, 8, 8][at]]);
    expect(sampleCurve(curve, [0, 4, 10, 99])).toEqual([0, 2, 8, 8]);
    expect(sampleCurve(countDown([10, 10, 40]), [4, 10, 25])).toEqual(closeTo([6, 30, 15]));
  });

  it('place a moment of play in the calendar', () => {
    // Fifteen minutes of play is five minutes into the 12:30 visit, and the clock began at 08:00.
    expect(findCalendarSeconds(trace, 'playSeconds', 900)).toBeCloseTo(4.5 * 3600 + 300, 5);
  });

  it('share all the income among the dishes, and all the time among the bottlenecks', () => {
    const shares = [...listDishShares(trace, 'seconds').values()];
    expect(shares).toHaveLength(trace.run.dishes);
    for (const at of shares[0].keys()) expect(shares.reduce((sum, curve) => sum + curve[at][1], 0)).toBeCloseTo(1, 9);
    const stretches = listBottlenecks(trace, 'playSeconds');
    expect(stretches.reduce((sum, { from, to }) => sum + to - from, 0)).toBeCloseTo(2400, 5);
    expect(new Set(stretches.map(({ bottleneck }) => bottleneck))).toEqual(new Set(['kitchen', 'traffic']));
  });
});

describe('flags', () => {
  it('are the waits over the limit, gathered under the cell behind them', () => {
    const { run, purchases } = traceSlot(new Resolver(TWO_CITIES), 'first', 'active');
    const flags = findFlags('active', run, 85, purchases);
    expect(flags.map(({ size }) => size)).toEqual(closeTo(WAITS.filter((wait) => wait > 85)));
    expect(groupFlags(flags)).toMatchObject([
      { count: 5, worst: { address: 'stations.press.levelCost', purchase: { level: 25 } } },
    ]);
    expect(findFlags('active', run, 85)).toHaveLength(1);
    expect(findFlags('active', run, 100, purchases)).toEqual([]);
  });

  it('include a wait that had not ended', () => {
    const { run, purchases } = traceSlot(new Resolver(TWO_CITIES), 'first', 'active', { stopSeconds: 50 });
    expect(findFlags('active', run, 40, purchases)).toMatchObject([
      { kind: 'wall', size: 50, address: 'stations.press.levelCost' },
    ]);
  });

  it('include a purchase that lowers income', () => {
    const project = insertRows(TWO_CITIES, 'modifiers', [
      { key: 'slump', template: 'Stand', stat: 'price', value: 0.5, condition: 'stationLevel', level: 10 },
    ]);
    const { run, purchases } = traceSlot(new Resolver(project), 'first', 'active');
    expect(findFlags('active', run, 7200, purchases)).toMatchObject([
      { kind: 'loss', size: expect.closeTo(1 - 1.08 * 0.5, 9), purchase: { level: 10 } },
    ]);
  });
});

describe('visits', () => {
  it('run on from one slot into the next, and show what the cap drops', () => {
    const resolver = new Resolver(patchRows(TWO_CITIES, 'settings', [['', { offlineCapSeconds: 3600 }]]));
    const first = traceSlot(resolver, 'first', 'casual');
    const visits = listVisits([first, traceSlot(resolver, 'second', 'casual', { clockSeconds: first.run.seconds })]);
    expect(visits.map(({ calendarSeconds }) => formatTimeOfDay(calendarSeconds))).toEqual(['08:00', '12:30', '18:00']);
    expect(visits.map(({ slots }) => slots.map(({ key, isCompleted }) => `${key} ${isCompleted}`))).toEqual([
      ['first false'],
      ['first true', 'second false'],
      ['second true'],
    ]);
    // Nine levels fit in ten minutes. The stand then earns unattended for one hour of the 4h 20m away.
    const rate = (3 * 1.08 ** 9) / 1.3;
    expect([visits[1].offlinePaid, visits[1].offlineDropped]).toEqual(closeTo([rate * 3600, rate * 12_000]));
    expect(summarisePurchases(resolver, visits[0].slots[0].purchases)).toMatchObject([
      { text: { en: 'lemonade to level 10' } },
    ]);
  });
});

describe('seeded runs', () => {
  it('give percentiles of the runs that the same seeds give one by one', () => {
    const ends = Array.from(
      { length: 10 },
      (_, run) => simulateCampaign(market, { policy: 'active', seconds: 1800, seed: run + 1 }).earned,
    );
    ends.sort((a, b) => a - b);
    const spreads = spreadSlot(market, 'active', {
      slot: stall,
      stopSeconds: 1800,
      measure: 'earned',
      clock: 'seconds',
      runs: 10,
    });
    expect(spreads.at(-1)).toEqual([1800, { p10: ends[0], p50: ends[4], p90: ends[8] }]);
  });

  it('straddle the time that VIPs give at their mean', () => {
    const resolver = new Resolver(patchRows(TWO_CITIES, 'settings', [['', { vipPaySeconds: 8 }]]));
    const periods = listPeriods(readCampaign(resolver), 'round');
    const [[, { p10, p90 }]] = spreadCampaign(resolver, 'active', { periods, clock: 'seconds', runs: 40 }).taken;
    const mean = (3 * STAND_SECONDS) / (1 + 8 / 120);
    expect(p10).toBeLessThan(p90);
    for (const seconds of [p10, p90]) expect(Math.abs(seconds / mean - 1)).toBeLessThan(0.01);
  });
});

it('the attention check ends on the figures of a plain comparison', () => {
  const comparisons = compareOverTime(market, { slot: stall, active: 'active', idle: 'idle', stopSeconds: 1800 });
  expect(comparisons.at(-1)).toEqual({
    ...compareAttention(market, { policy: 'active', seconds: 1800 }),
    seconds: 1800,
  });
});

describe('the longest wait', () => {
  it('counts one that has not ended, and leads to its cost', () => {
    // The second wait is 61.1 s, and has run for 61 s.
    const { run } = traceSlot(new Resolver(TWO_CITIES), 'first', 'active', { stopSeconds: 121 });
    expect(run.longestWaitSeconds).toBeCloseTo(61, 9);
    expect(flagLongestWait('active', run)).toMatchObject({ purchase: undefined, address: 'stations.press.levelCost' });
  });

  it('of a city is in the slot that has it', () => {
    const resolver = new Resolver(
      buildProject({
        ...LEMONADE_STAND,
        templates: [{ key: 'Short', maxLevel: 3 }, ...LEMONADE_STAND.templates],
        stations: [{ key: 'jug', template: 'Short', dish: 'lemonade' }, ...LEMONADE_STAND.stations],
        slots: ['Short', 'Stand', 'Short'].map((template, at) => ({ key: `slot${at}`, city: 'Town', template })),
      }),
    );
    const reports = ['active', 'idle'].map((policy) => reportCampaign(resolver, policy));
    const [town] = listPeriods(readCampaign(resolver), 'city');
    expect(flagPeriod(reports, town)).toMatchObject({
      slot: 'slot1',
      policy: 'idle',
      size: expect.closeTo(1.3 * WAITS[23], 6),
    });
  });

  it('is explained, like any wait, by the purchase that ends it', () => {
    const resolver = new Resolver(TWO_CITIES);
    const { run, purchases } = traceSlot(resolver, 'first', 'active');
    const explained = purchases.map(
      (purchase) =>
        explainIncome(resolver, 'first', 'active', findSecondsToExplain(flagWait('active', run, purchase))).saving
          .level,
    );
    expect(explained).toEqual(WAITS.map((_, n) => n + 2));
  });
});

describe('changes since a baseline', () => {
  function tell(before, now, { policies = ['active'], wallSeconds = 7200, targets = [[], []] } = {}) {
    const pacing = (project, at) => ({
      reports: policies.map((policy) => reportCampaign(new Resolver(project), policy)),
      targets: targets[at],
      wallSeconds,
    });
    return listPacingChanges(new Resolver(now), pacing(now, 1), pacing(before, 0)).map(({ text }) => text.en);
  }
  const dearer = patchRows(TWO_CITIES, 'cities', [['NewYork', { costMult: 2 }]]);

  it('are none for an edit that no player meets', () => {
    expect(tell(TWO_CITIES, patchRows(TWO_CITIES, 'cities', [['Town', { name: 'Old Town' }]]))).toEqual([]);
  });

  it('name the city, the time and the player', () => {
    // A stand takes 1,793 s, and 1.3 times that unattended.
    expect(Math.round(STAND_SECONDS)).toBe(1793);
    expect(tell(TWO_CITIES, dearer, { policies: ['active', 'idle'] })).toEqual([
      'New York takes 29m 53s longer for Active.',
      'New York takes 38m 50s longer for Idle.',
      'In the changed slots, the longest wait for Active goes from 1m 32s to 3m 3s.',
      'In the changed slots, the longest wait for Idle goes from 1m 59s to 3m 58s.',
    ]);
  });

  it('say so when places cancel out', () => {
    const moved = patchRows(dearer, 'cities', [
      ['Town', { costMult: 0.4 }],
      ['NewYork', { costMult: 2.2 }],
    ]);
    expect(tell(TWO_CITIES, moved)[0]).toMatch(
      /^The whole campaign takes as long as before, although .+ takes 35m 51s/,
    );
  });

  it('tell of walls and targets', () => {
    const targets = [false, true].map((met) => [{ key: 'pace', name: 'Brisk', met }]);
    expect(tell(dearer, TWO_CITIES, { wallSeconds: 100, targets })).toEqual([
      'New York takes 29m 53s less for Active.',
      'The target “Brisk” is now met.',
      'In the changed slots, the longest wait for Active goes from 3m 3s to 1m 32s.',
      'Active meets a wall in 1 fewer slot.',
    ]);
  });

  describe('for a player who comes for an hour a day, and earns nothing away', () => {
    const daily = buildProject(
      {
        ...LEMONADE_STAND,
        cities: ['Town', 'Port', 'Hill'].map((key) => ({ key, mult: 1, costMult: key === 'Town' ? 1.5 : 1 })),
        slots: ['Town', 'Port', 'Hill'].map((city) => ({ key: `in${city}`, city, template: 'Stand' })),
        policies: [{ key: 'daily', name: 'Daily', attended: true }],
        visits: [{ key: 'noon', policy: 'daily', startSeconds: 43_200, durationSeconds: 3600 }],
      },
      { offlineCapSeconds: 0 },
    );
    const tellDaily = (now) => tell(daily, now, { policies: ['daily'] });

    it('lead with the total and the waits, and do not blame the cities that slid', () => {
      // Town saves half a stand's 1,793 s. That moves the night from Port to Hill, whose play is the same as ever.
      expect(tellDaily(patchRows(daily, 'cities', [['Town', { costMult: 1 }]]))).toEqual([
        'The whole campaign takes 14m 56s less for Daily.',
        'In the changed slots, the longest wait for Daily goes from 2m 17s to 1m 32s.',
        'Town takes 14m 56s less for Daily.',
        'Daily reaches 2 unchanged cities at another time of day, which on the whole changes nothing.',
      ]);
    });

    it('take a new schedule for a real change', () => {
      expect(tellDaily(patchRows(daily, 'visits', [['noon', { durationSeconds: 7200 }]]))).toEqual([
        'Port takes 23h less for Daily.',
      ]);
    });
  });

  it('do not pass a broken campaign off as a shorter one', () => {
    const broken = patchRows(TWO_CITIES, 'cities', [['NewYork', { mult: 'lots' }]]);
    expect(tell(TWO_CITIES, broken)).toEqual(['Active can no longer play to the end.']);
  });

  it('judge an endless stall by what it earns and when its dishes open', () => {
    const told = tell(nightMarket, patchRows(nightMarket, 'settings', [['', { firstUnlockCost: 5000 }]]));
    expect(told[0]).toMatch(/^After 1d, Active has earned \d+% less\.$/);
    expect(told).toContainEqual(expect.stringMatching(/^Scallion pancake opens .+ later for Active\.$/));
  });
});

import { describe, expect, it } from 'vitest';
import { findSpread } from '#core/base/math/percentile.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import { simulateCollection } from './collection.ts';
import { readPool } from './pool.ts';

const build = (items, settings = {}, drawMilestones = []) =>
  buildProject(
    { cosmetics: items.map((item, at) => ({ key: `item${at}`, rarity: 'common', ...item })), drawMilestones },
    settings,
    ['cosmetics'],
  );
const poolOf = (...parts) => readPool(new Resolver(build(...parts)));
const alike = (count, item = {}) => Array.from({ length: count }, () => item);

/** The chance of holding every item after so many draws, by inclusion and exclusion over the items missed. */
function chanceOfAll(odds, draws) {
  let chance = 0;
  for (let missed = 0; missed < 2 ** odds.length; missed++) {
    const chosen = odds.filter((_, at) => missed & (1 << at));
    chance += (-1) ** chosen.length * (1 - chosen.reduce((sum, each) => sum + each, 0)) ** draws;
  }
  return chance;
}

describe('odds', () => {
  it('are shares of the weights, which come from the rarity unless an item has its own', () => {
    const { items } = poolOf([{}, { rarity: 'rare' }, { weight: 7 }, { weight: 0 }]);
    expect(items.map(({ odds }) => odds)).toEqual([0.5, 0.15, 0.35, 0]);
    expect(items.map(({ pearlPrice }) => pearlPrice)).toEqual([10, 30, 10, 10]);
  });

  it('go on without an unfinished item, and give its address', () => {
    const { items, leftOut } = poolOf([{}, { weight: 'lots' }, {}]);
    expect(items.map(({ odds }) => odds)).toEqual([0.5, 0.5]);
    expect(leftOut.map(({ place }) => place.address)).toEqual(['cosmetics.item1.weight']);
  });
});

describe('days to finish', () => {
  it('take percentiles from values that occurred', () => {
    expect(findSpread([9, 2, 30, 4, 5, 6, 7, 8, 1, Infinity])).toEqual({ p10: 1, p50: 6, p90: 30 });
  });

  it.each([
    [false, 1],
    [true, 2],
  ])('follow the coupon collector’s exact distribution (adverts: %s)', (watchesAdverts, drawsPerDay) => {
    const pool = poolOf([8, 5, 3, 2, 1, 1].map((weight) => ({ weight, pearlPrice: 0 })));
    const odds = [0.4, 0.25, 0.15, 0.1, 0.05, 0.05];
    const { days, progress } = simulateCollection(pool, { watchesAdverts, runs: 8000 });
    for (const { day, finishedShare } of progress)
      expect(Math.abs(finishedShare - chanceOfAll(odds, day * drawsPerDay))).toBeLessThan(0.02);
    for (const [name, share] of Object.entries({ p10: 0.1, p50: 0.5, p90: 0.9 })) {
      let exact = 1;
      while (chanceOfAll(odds, exact * drawsPerDay) < share) exact++;
      expect(Math.abs(days[name] - exact)).toBeLessThanOrEqual(1);
    }
  });

  it('count pearls, adverts and milestones', () => {
    // The first draw is new; each of the next 10 gives 3 pearls, and 30 buy the other item. That is 11 draws.
    const items = [{ duplicatePearls: 3 }, { weight: 0, pearlPrice: 30 }];
    const finish = (watchesAdverts, milestones = []) =>
      simulateCollection(poolOf(items, {}, milestones), { watchesAdverts, runs: 5 }).days;
    expect(finish(false)).toEqual({ p10: 11, p50: 11, p90: 11 });
    expect(finish(true).p50).toBe(6);
    expect(finish(false, [{ key: 'gift', day: 2, draws: 4 }]).p50).toBe(7);
    expect(finish(false, [{ key: 'tooLate', day: 12, draws: 4 }]).p50).toBe(11);
  });

  it('are capped by pearls at what the worst luck can cost', () => {
    // Two even items: the second is drawn, or bought with the third duplicate on day 4.
    const { progress } = simulateCollection(poolOf(alike(2, { pearlPrice: 3 })), { watchesAdverts: false, runs: 8000 });
    expect(progress.map(({ finishedShare }) => finishedShare)).toEqual(
      [0, 0, 0.5, 0.75, 1].map((share) => expect.closeTo(share, 1.5)),
    );
  });

  it('show items coming one by one for a player who spends pearls as soon as they can', () => {
    const pool = poolOf([{}, ...alike(2, { weight: 0, pearlPrice: 2 })]);
    const owned = (spending) =>
      simulateCollection(pool, { watchesAdverts: false, spending, runs: 3 }).progress.map((day) => day.owned.p50);
    expect(owned('soon')).toEqual([0, 1, 1, 2, 2, 3]);
    expect(owned('last')).toEqual([0, 1, 1, 1, 1, 3]);
  });

  it('repeat for one seed and differ for another', () => {
    const play = (seed) => simulateCollection(poolOf(alike(12)), { watchesAdverts: true, runs: 50, seed });
    expect(play(4)).toEqual(play(4));
    expect(play(4)).not.toEqual(play(5));
  });

  it('end for a collection that cannot be finished', () => {
    const stuck = [{}, { weight: 0, pearlPrice: 0 }];
    const play = (settings) => simulateCollection(poolOf(stuck, settings), { watchesAdverts: false, runs: 10 });
    expect(play({})).toMatchObject({ days: { p10: Infinity }, lastDay: 3650 });
    expect(play({ freeDrawsPerDay: 100 }).lastDay).toBe(100);
    expect(play({ freeDrawsPerDay: 0 }).progress.at(-1)).toMatchObject({ finishedShare: 0, owned: { p90: 0 } });
  });
});

describe('checks', () => {
  it('pass an empty pool and a sound one', () => {
    expect(listProblems(build([]))).toEqual([]);
    expect(listProblems(build([{}, { weight: 0 }]))).toEqual([]);
  });

  it.each([
    [alike(2, { weight: 0 }), /^error cosmetics\.item0\.weight: Every weight is 0/],
    [[{}, { weight: -1 }], /^error cosmetics\.item1\.weight/],
    [[{}, { weight: 0, pearlPrice: 0 }], /^warning cosmetics\.item1\.weight: .*nobody can finish/],
    [[{ duplicatePearls: 0 }, { weight: 0 }], /^warning cosmetics\.item1\.weight: .*no duplicate gives pearls/],
    [[{ duplicatePearls: 11 }], /^warning cosmetics\.item0\.duplicatePearls: .*11 pearls, more than the 10/],
  ])('fault %j', (items, expected) => {
    expect(listProblems(build(items))).toEqual([expect.stringMatching(expected)]);
  });
});

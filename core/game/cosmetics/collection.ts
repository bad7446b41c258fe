import { findSpread, type Spread } from '#core/base/math/percentile.ts';
import { createRandom } from '#core/base/math/random.ts';
import { pickByWeight, sumWeights } from '#core/runtime/draws.ts';
import type { Pool, PoolItem } from './pool.ts';

/** `last`: keep pearls until they buy all that is missing. `soon`: buy the rarest missing item once they cover it. */
export type Spending = 'last' | 'soon';

export interface CollectionOptions {
  readonly watchesAdverts: boolean;
  readonly spending?: Spending;
  readonly runs?: number;
  readonly seed?: number;
}

export interface Collection {
  /** The day, from 1, on which the last item comes. Infinity is later than `lastDay`, or never. */
  readonly days: Spread;
  /** The last day that was played. */
  readonly lastDay: number;
  /** Day by day until the last player finishes; a long wait is sampled. */
  readonly progress: readonly { day: number; finishedShare: number; owned: Spread }[];
}

export const COLLECTION_RUNS = 1000;

// Play stops at whichever comes first, so that a pool which cannot be finished still gets a prompt answer.
const MAX_DAYS = 3650;
const MAX_DRAWS = 10_000;
const MAX_SAMPLES = 200;

/** The number of draws on each day, from the first. */
function scheduleDraws(pool: Pool, watchesAdverts: boolean): number[] {
  const daily = pool.freeDrawsPerDay + (watchesAdverts ? pool.advertDrawsPerDay : 0);
  const schedule = new Array<number>(MAX_DAYS).fill(daily);
  for (const { day, draws } of pool.milestones)
    if (day <= MAX_DAYS) schedule[day - 1] = (schedule[day - 1] ?? 0) + draws;
  let total = 0;
  const last = schedule.findIndex((draws) => {
    total += draws;
    return total >= MAX_DRAWS;
  });
  return last < 0 ? schedule : schedule.slice(0, last + 1);
}

/** One player's draws. `items` come rarest first. Gives the day on which each next item came. */
function collect(items: readonly PoolItem[], schedule: readonly number[], spending: Spending, draw: () => number) {
  const isOwned = new Uint8Array(items.length);
  const gainDays: number[] = [];
  let pearls = 0;
  let priceOfMissing = items.reduce((sum, { pearlPrice }) => sum + pearlPrice, 0);
  let missingUnsold = items.filter(({ pearlPrice }) => pearlPrice === 0).length;
  let wanted = 0;

  const gain = (at: number, day: number) => {
    const { pearlPrice } = items[at] as PoolItem;
    isOwned[at] = 1;
    gainDays.push(day);
    priceOfMissing -= pearlPrice;
    if (pearlPrice === 0) missingUnsold--;
  };

  for (let day = 1; day <= schedule.length && gainDays.length < items.length; day++) {
    for (let left = schedule[day - 1] as number; left > 0; left--) {
      const at = draw();
      if (isOwned[at]) pearls += (items[at] as PoolItem).duplicatePearls;
      else gain(at, day);
    }
    if (spending === 'last' && (missingUnsold > 0 || pearls < priceOfMissing)) continue;
    for (; wanted < items.length; wanted++) {
      const { pearlPrice } = items[wanted] as PoolItem;
      if (isOwned[wanted] || pearlPrice === 0) continue;
      if (pearls < pearlPrice) break;
      pearls -= pearlPrice;
      gain(wanted, day);
    }
  }
  return gainDays;
}

/** Plays many players who come every day. Each keeps their luck whatever the options, so two results compare fairly. */
export function simulateCollection(
  pool: Pool,
  { watchesAdverts, spending = 'last', runs = COLLECTION_RUNS, seed = 1 }: CollectionOptions,
): Collection {
  const items = [...pool.items].sort((a, b) => a.odds - b.odds);
  const schedule = scheduleDraws(pool, watchesAdverts);
  const totals = sumWeights(items.map(({ odds }) => odds));
  const players = Array.from({ length: runs }, (_, run) => {
    const random = createRandom(seed, run);
    return collect(items, schedule, spending, () => pickByWeight(totals, random()));
  });
  const finishDays = players.map((gainDays) => (gainDays.length < items.length ? Infinity : (gainDays.at(-1) ?? 0)));

  const end = Math.min(schedule.length, Math.max(...finishDays));
  const samples = Math.min(end, MAX_SAMPLES);
  const owned = new Array<number>(runs).fill(0);
  const progress = Array.from({ length: samples + 1 }, (_, sample) => {
    const day = sample && Math.round((sample * end) / samples);
    for (const [run, gainDays] of players.entries()) {
      let count = owned[run] as number;
      while ((gainDays[count] ?? Infinity) <= day) count++;
      owned[run] = count;
    }
    return { day, finishedShare: finishDays.filter((each) => each <= day).length / runs, owned: findSpread(owned) };
  });
  return { days: findSpread(finishDays), lastDay: schedule.length, progress };
}

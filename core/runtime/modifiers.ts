import type { Condition, Counter, ModifierEconomy, SlotEconomy } from './economy.ts';

/** Perk levels and balances, by key. One that is missing is 0. It is replaced, and never changed in place. */
export interface Wealth {
  readonly perks: Readonly<Record<string, number>>;
  readonly balances: Readonly<Record<string, number>>;
}

export const NO_WEALTH: Wealth = { perks: {}, balances: {} };

export function readWealth(counts: Wealth['perks'], key: string): number {
  return Object.hasOwn(counts, key) ? (counts[key] as number) : 0;
}

/** All that a condition can ask about. A closed station has level 0 and no cookers. */
export interface Holdings {
  readonly economy: SlotEconomy;
  readonly stations: readonly { readonly level: number; readonly cookers: number }[];
  readonly upgradeLevels: readonly number[];
  readonly items: readonly string[];
  readonly wealth: Wealth;
}

function countCookers(group: readonly number[], { stations }: Holdings): number {
  let cookers = 0;
  for (const index of group) cookers += stations[index]?.cookers ?? 0;
  return cookers;
}

function isMet({ kind, threshold, groups, item }: Condition, holdings: Holdings): boolean {
  switch (kind) {
    case 'everyStationLevel':
      for (const { level } of holdings.stations) if (level < threshold) return false;
      return true;
    case 'groupsOpen': {
      let open = 0;
      for (const group of groups) if (countCookers(group, holdings) > 0) open++;
      return open >= threshold;
    }
    case 'groupCookers':
      for (const group of groups) if (countCookers(group, holdings) >= threshold) return true;
      return false;
    case 'slotReached':
      return (holdings.economy.reachedId ?? holdings.economy.id) >= threshold;
    case 'playerLevel':
      return holdings.economy.playerLevel >= threshold;
    case 'item':
      return holdings.items.includes(item);
    default:
      return true;
  }
}

/** How many times a modifier holds: an upgrade's or a perk's once for each level, and any other once or not at all. */
export function countHolds({ condition, totals }: ModifierEconomy, holdings: Holdings): number {
  // Stars and upgrades are most of all modifiers, so they are settled here, where the call can be inlined.
  if (condition.kind === 'stationLevel')
    return (holdings.stations[condition.subject]?.level ?? 0) >= condition.threshold ? 1 : 0;
  if (condition.kind === 'upgrade') return holdings.upgradeLevels[condition.subject] ?? 0;
  if (condition.kind === 'perk') return Math.min(readWealth(holdings.wealth.perks, condition.item), totals.length);
  return isMet(condition, holdings) ? 1 : 0;
}

/** What `count` stands for in a counter's value. */
export function readCount({ station, currency }: Counter, holdings: Holdings): number {
  return station >= 0 ? (holdings.stations[station]?.level ?? 0) : readWealth(holdings.wealth.balances, currency);
}

/** What the modifiers in force do to one stat, in one place. */
export class Bonus {
  added = 0;
  multiplied = 1;
}

/** Stands for every stat that no modifier feeds, and never changes. */
const NO_BONUS = new Bonus();

/** The bonuses of one station, or of the whole slot. The wiring puts in those that it feeds. */
export class Bonuses {
  /** Rises whenever one of them may have changed. */
  revision = 0;
  price = NO_BONUS;
  speed = NO_BONUS;
  cookers = NO_BONUS;
  cost = NO_BONUS;
  tipRate = NO_BONUS;
  queuePlaces = NO_BONUS;
  offlineCap = NO_BONUS;
  tapCoins = NO_BONUS;
  tapShare = NO_BONUS;
  automated = NO_BONUS;
}

/** A stat is (its base + all that is added) × all that multiplies it, and never less than 0. */
export function applyBonus(base: number, whole: Bonus, own?: Bonus): number {
  const sum = base + whole.added + (own ? own.added : 0);
  return sum > 0 ? sum * whole.multiplied * (own ? own.multiplied : 1) : 0;
}

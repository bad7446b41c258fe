import { type Condition, type ModifierEconomy, type SlotEconomy, STATS, type Stat } from './economy.ts';

/** All that a condition can ask about. A closed station has level 0 and no cookers. */
export interface Holdings {
  readonly economy: SlotEconomy;
  readonly stations: readonly { readonly level: number; readonly cookers: number }[];
  readonly upgradeLevels: readonly number[];
  readonly items: readonly string[];
}

function countCookers(group: readonly number[], { stations }: Holdings): number {
  let cookers = 0;
  for (const index of group) cookers += stations[index]?.cookers ?? 0;
  return cookers;
}

function isMet({ kind, subject, threshold, groups, item }: Condition, holdings: Holdings): boolean {
  switch (kind) {
    case 'stationLevel':
      return (holdings.stations[subject]?.level ?? 0) >= threshold;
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
      return holdings.economy.id >= threshold;
    case 'playerLevel':
      return holdings.economy.playerLevel >= threshold;
    case 'item':
      return holdings.items.includes(item);
    default:
      return true;
  }
}

/** How many times a modifier holds: an upgrade's once for each level, and any other once or not at all. */
export function countHolds({ condition }: ModifierEconomy, holdings: Holdings): number {
  if (condition.kind === 'upgrade') return holdings.upgradeLevels[condition.subject] ?? 0;
  return isMet(condition, holdings) ? 1 : 0;
}

/** What the modifiers in force come to, for each stat: one place for the whole slot, then one for each station. */
export class Bonuses {
  private readonly places: number;
  private readonly added: Float64Array;
  private readonly multiplied: Float64Array;

  constructor(stationCount: number) {
    this.places = stationCount + 1;
    this.added = new Float64Array(STATS.length * this.places);
    this.multiplied = new Float64Array(STATS.length * this.places);
  }

  gather(holdings: Holdings): void {
    this.added.fill(0);
    this.multiplied.fill(1);
    for (const modifier of holdings.economy.template.modifiers) {
      const times = countHolds(modifier, holdings);
      if (times === 0) continue;
      const amount = modifier.totals[times - 1] as number;
      const whole = this.placeOf(modifier.stat);
      if (modifier.stations === null) this.include(whole, modifier, amount);
      else for (const station of modifier.stations) this.include(whole + 1 + station, modifier, amount);
    }
  }

  /** A stat is (its base + all that is added) × all that multiplies it, and never less than 0. */
  apply(stat: Stat, base: number, station: number | null): number {
    const whole = this.placeOf(stat);
    let sum = base + (this.added[whole] as number);
    let product = this.multiplied[whole] as number;
    if (station !== null) {
      sum += this.added[whole + 1 + station] as number;
      product *= this.multiplied[whole + 1 + station] as number;
    }
    return sum > 0 ? sum * product : 0;
  }

  private placeOf(stat: Stat): number {
    let at = 0;
    while (STATS[at] !== stat) at++;
    return at * this.places;
  }

  private include(place: number, { operation }: ModifierEconomy, amount: number): void {
    if (operation === 'add') this.added[place] = (this.added[place] as number) + amount;
    else this.multiplied[place] = (this.multiplied[place] as number) * amount;
  }
}

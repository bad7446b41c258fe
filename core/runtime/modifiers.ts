import type { Condition, ModifierEconomy, SlotEconomy } from './economy.ts';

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
  // Stars and upgrades are most of all modifiers, so they are settled here, where the call can be inlined.
  if (condition.kind === 'stationLevel')
    return (holdings.stations[condition.subject]?.level ?? 0) >= condition.threshold ? 1 : 0;
  if (condition.kind === 'upgrade') return holdings.upgradeLevels[condition.subject] ?? 0;
  return isMet(condition, holdings) ? 1 : 0;
}

/** A modifier in one restaurant: how many times it holds there, and the bonuses that it feeds. */
interface Wire {
  readonly modifier: ModifierEconomy;
  readonly bonuses: Bonus[];
  times: number;
}

/** What the modifiers in force do to one stat, in one place. */
class Bonus {
  added = 0;
  multiplied = 1;
  readonly wires: Wire[] = [];

  /** Always from scratch and in row order, so the result does not depend on the order of purchases. */
  total(): void {
    this.added = 0;
    this.multiplied = 1;
    for (const { modifier, times } of this.wires) {
      if (times === 0) continue;
      const amount = modifier.totals[times - 1] as number;
      if (modifier.operation === 'add') this.added += amount;
      else this.multiplied *= amount;
    }
  }
}

/** The bonuses of one station, or of the whole slot. */
export class Bonuses {
  readonly price = new Bonus();
  readonly speed = new Bonus();
  readonly cookers = new Bonus();
  readonly cost = new Bonus();
  readonly tipRate = new Bonus();
  readonly queuePlaces = new Bonus();
  readonly offlineCap = new Bonus();
}

/** A stat is (its base + all that is added) × all that multiplies it, and never less than 0. */
export function applyBonus(base: number, whole: Bonus, own?: Bonus): number {
  const sum = base + whole.added + (own ? own.added : 0);
  return sum > 0 ? sum * whole.multiplied * (own ? own.multiplied : 1) : 0;
}

/** Keeps a restaurant's bonuses in step with its holdings. Only those whose modifiers have changed are totalled again. */
export class BonusWiring {
  private readonly wires: Wire[] = [];

  constructor(modifiers: readonly ModifierEconomy[], whole: Bonuses, stations: readonly { bonuses: Bonuses }[]) {
    for (const modifier of modifiers) {
      const wire: Wire = { modifier, bonuses: [], times: 0 };
      if (modifier.stations === null) wire.bonuses.push(whole[modifier.stat]);
      else for (const index of modifier.stations) wire.bonuses.push((stations[index]?.bonuses ?? whole)[modifier.stat]);
      for (const bonus of wire.bonuses) bonus.wires.push(wire);
      this.wires.push(wire);
    }
  }

  gather(holdings: Holdings): void {
    const { wires } = this;
    for (let at = 0; at < wires.length; at++) {
      const wire = wires[at] as Wire;
      const times = countHolds(wire.modifier, holdings);
      if (times === wire.times) continue;
      wire.times = times;
      for (const bonus of wire.bonuses) bonus.total();
    }
  }
}

import type { Condition, ModifierEconomy, SlotEconomy, TemplateEconomy } from './economy.ts';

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

/**
 * Keeps a restaurant's bonuses in step with its holdings. Only the conditions that ask about something that has changed
 * are tested again, and only the bonuses whose modifiers have changed are totalled again.
 */
export class BonusWiring {
  private readonly wires: Wire[] = [];
  /** What each station and upgrade was at the last look, and the wires that depend on it. */
  private readonly levels: Watch[];
  private readonly cookers: Watch[];
  private readonly upgrades: Watch[];
  private items: readonly string[] | undefined;

  constructor(template: TemplateEconomy, whole: Bonuses, stations: readonly { bonuses: Bonuses }[]) {
    this.levels = stations.map(() => new Watch());
    this.cookers = stations.map(() => new Watch());
    this.upgrades = template.upgrades.map(() => new Watch());
    for (const modifier of template.modifiers) {
      const wire: Wire = { modifier, bonuses: [], times: 0 };
      if (modifier.stations === null) wire.bonuses.push(whole[modifier.stat]);
      else for (const index of modifier.stations) wire.bonuses.push((stations[index]?.bonuses ?? whole)[modifier.stat]);
      for (const bonus of wire.bonuses) bonus.wires.push(wire);
      this.wires.push(wire);
      const { kind, subject, groups } = modifier.condition;
      if (kind === 'stationLevel') this.levels[subject]?.wires.push(wire);
      else if (kind === 'upgrade') this.upgrades[subject]?.wires.push(wire);
      else if (kind === 'everyStationLevel') for (const watch of this.levels) watch.wires.push(wire);
      else for (const index of groups.flat()) this.cookers[index]?.wires.push(wire);
    }
  }

  /** The modifiers whose conditions ask about a station's level, in row order. */
  listOnLevelOf(station: number): readonly { readonly modifier: ModifierEconomy }[] {
    return (this.levels[station] as Watch).wires;
  }

  gather(holdings: Holdings): void {
    const { stations, upgradeLevels, items } = holdings;
    if (items !== this.items) retest(this.wires, holdings);
    this.items = items;
    for (let index = 0; index < stations.length; index++) {
      const { level, cookers } = stations[index] as Holdings['stations'][number];
      (this.levels[index] as Watch).see(level, holdings);
      (this.cookers[index] as Watch).see(cookers, holdings);
    }
    for (let index = 0; index < upgradeLevels.length; index++)
      (this.upgrades[index] as Watch).see(upgradeLevels[index] as number, holdings);
  }
}

class Watch {
  readonly wires: Wire[] = [];
  private count = 0;

  see(count: number, holdings: Holdings): void {
    if (count !== this.count) retest(this.wires, holdings);
    this.count = count;
  }
}

function retest(wires: readonly Wire[], holdings: Holdings): void {
  for (let at = 0; at < wires.length; at++) {
    const wire = wires[at] as Wire;
    const times = countHolds(wire.modifier, holdings);
    if (times === wire.times) continue;
    wire.times = times;
    for (const bonus of wire.bonuses) bonus.total();
  }
}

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
  readonly threshold: number;
  readonly bonuses: Bonus[];
  /** Its place among the terms of each. */
  readonly places: number[];
  times: number;
}

/** What the modifiers in force do to one stat, in one place. */
class Bonus {
  added = 0;
  multiplied = 1;
  isStale = false;
  /** By modifier, in row order: what it adds, or else 0, and what it multiplies by, or else 1. */
  readonly terms: number[] = [];
  private readonly owner: Bonuses;

  constructor(owner: Bonuses) {
    this.owner = owner;
  }

  /** Always from scratch and in row order, so the result does not depend on the order of purchases. */
  total(): void {
    const { terms } = this;
    let added = 0;
    let multiplied = 1;
    for (let at = 0; at < terms.length; at += 2) {
      added += terms[at] as number;
      multiplied *= terms[at + 1] as number;
    }
    this.added = added;
    this.multiplied = multiplied;
    this.isStale = false;
    this.owner.revision++;
  }
}

/** The bonuses of one station, or of the whole slot. */
export class Bonuses {
  /** Rises whenever one of them may have changed. */
  revision = 0;
  readonly price = new Bonus(this);
  readonly speed = new Bonus(this);
  readonly cookers = new Bonus(this);
  readonly cost = new Bonus(this);
  readonly tipRate = new Bonus(this);
  readonly queuePlaces = new Bonus(this);
  readonly offlineCap = new Bonus(this);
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
  /** Three for each station (its level, its cookers and whether it is open), then one for each upgrade. */
  private readonly watches: Wire[][];
  /** What the stations' were at the last look. */
  private readonly seen: Float64Array;
  /** A game may change its list of items in place, so these are tested at every look. */
  private readonly itemWires: Wire[] = [];
  private readonly stale: Bonus[] = [];
  private hasLooked = false;
  private hadItems = false;

  constructor(template: TemplateEconomy, whole: Bonuses, stations: readonly { bonuses: Bonuses }[]) {
    this.seen = new Float64Array(3 * stations.length);
    this.watches = [];
    for (let at = 0; at < this.seen.length + template.upgrades.length; at++) this.watches.push([]);
    for (const modifier of template.modifiers) {
      const wire: Wire = { modifier, threshold: modifier.condition.threshold, bonuses: [], places: [], times: 0 };
      if (modifier.stations === null) wire.bonuses.push(whole[modifier.stat]);
      else for (const index of modifier.stations) wire.bonuses.push((stations[index]?.bonuses ?? whole)[modifier.stat]);
      for (const bonus of wire.bonuses)
        wire.places.push(bonus.terms.push(0, 1) - (modifier.operation === 'add' ? 2 : 1));
      this.wires.push(wire);
      const { kind, subject, groups } = modifier.condition;
      if (kind === 'stationLevel') this.watches[3 * subject]?.push(wire);
      else if (kind === 'upgrade') this.watches[3 * stations.length + subject]?.push(wire);
      else if (kind === 'item') this.itemWires.push(wire);
      else if (kind === 'everyStationLevel') for (const index of stations.keys()) this.watches[3 * index]?.push(wire);
      else for (const index of groups.flat()) this.watches[3 * index + (kind === 'groupsOpen' ? 2 : 1)]?.push(wire);
    }
  }

  /** The modifiers whose conditions ask about a station's level, in row order. */
  listOnLevelOf(station: number): readonly { readonly modifier: ModifierEconomy }[] {
    return this.watches[3 * station] as Wire[];
  }

  gather(holdings: Holdings): void {
    const { stations, items } = holdings;
    const { seen } = this;
    if (!this.hasLooked) this.retest(this.wires, holdings);
    else if (this.hadItems || items.length > 0) this.retest(this.itemWires, holdings);
    this.hasLooked = true;
    this.hadItems = items.length > 0;
    let at = 0;
    for (let index = 0; index < stations.length; index++, at += 3) {
      const { level, cookers } = stations[index] as Holdings['stations'][number];
      if (level !== seen[at]) this.seeLevel(at, level, holdings);
      if (cookers === seen[at + 1]) continue;
      this.see(at + 1, cookers, holdings);
      if (Math.sign(cookers) !== seen[at + 2]) this.see(at + 2, Math.sign(cookers), holdings);
    }
    while (this.stale.length > 0) (this.stale.pop() as Bonus).total();
  }

  /** Upgrades can be thousands, so `gather` does not look through them. Call this for each one that changes. */
  seeUpgrade(index: number, holdings: Holdings): void {
    this.retest(this.watches[this.seen.length + index] as Wire[], holdings);
  }

  /** Only a threshold that the level has crossed can be answered otherwise. */
  private seeLevel(watch: number, level: number, holdings: Holdings): void {
    const low = Math.min(level, this.seen[watch] as number);
    const high = Math.max(level, this.seen[watch] as number);
    this.seen[watch] = level;
    for (const wire of this.watches[watch] as Wire[])
      if (wire.threshold > low && wire.threshold <= high) this.feed(wire, countHolds(wire.modifier, holdings));
  }

  private see(watch: number, count: number, holdings: Holdings): void {
    this.seen[watch] = count;
    this.retest(this.watches[watch] as Wire[], holdings);
  }

  private retest(wires: readonly Wire[], holdings: Holdings): void {
    for (const wire of wires) this.feed(wire, countHolds(wire.modifier, holdings));
  }

  private feed(wire: Wire, times: number): void {
    if (times === wire.times) return;
    const { modifier, bonuses, places } = wire;
    const amount = times > 0 ? (modifier.totals[times - 1] as number) : modifier.operation === 'add' ? 0 : 1;
    wire.times = times;
    for (let at = 0; at < bonuses.length; at++) {
      const bonus = bonuses[at] as Bonus;
      bonus.terms[places[at] as number] = amount;
      if (!bonus.isStale) this.stale.push(bonus);
      bonus.isStale = true;
    }
  }
}

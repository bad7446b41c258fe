import type { ModifierEconomy, Stat, TemplateEconomy } from './economy.ts';

/** One stat in one place that modifiers feed. */
export interface Outlet {
  /** Its place in `outlets`. */
  readonly id: number;
  /** -1 for the whole slot. */
  readonly station: number;
  readonly stat: Stat;
  /** Where its terms lie among all. Each modifier has two, in row order: what it adds, and what it multiplies by. */
  start: number;
  termCount: number;
  readonly wires: Wire[];
}

/** A modifier, with the terms that it feeds. */
export interface Wire {
  /** Its place in `wires`. */
  readonly id: number;
  readonly modifier: ModifierEconomy;
  readonly threshold: number;
  readonly ends: readonly { readonly outlet: Outlet; readonly term: number }[];
}

/** The modifiers that ask about one station. */
export interface StationWatch {
  /** By threshold, and then in row order. */
  readonly level: Wire[];
  readonly cookers: Wire[];
  readonly opening: Wire[];
  /** Those that count its level. */
  readonly counted: Wire[];
}

/** What each of a template's modifiers asks about, and what it feeds. All its restaurants share one. */
export class Circuit {
  readonly wires: Wire[] = [];
  readonly onStations: readonly StationWatch[];
  readonly onUpgrades: readonly Wire[][];
  readonly onItems: Wire[] = [];
  readonly onWealth: Wire[] = [];
  /** The keys of the perks and the currencies that it reads, sorted. */
  readonly perks: string[] = [];
  readonly currencies: string[] = [];
  readonly outlets: Outlet[] = [];
  /** The terms while no modifier holds: each adds 0 and multiplies by 1. */
  readonly blankTerms: Float64Array;
  private readonly outletsByName = new Map<string, Outlet>();

  constructor({ stations, upgrades, modifiers }: TemplateEconomy) {
    this.onStations = Array.from(stations, () => ({ level: [], cookers: [], opening: [], counted: [] }));
    this.onUpgrades = Array.from(upgrades, () => []);
    for (const modifier of modifiers) {
      const ends = Array.from(modifier.stations ?? [-1], (station) => {
        const outlet = this.findOutlet(station, modifier.stat);
        outlet.termCount += 2;
        return { outlet, term: outlet.termCount - (modifier.operation === 'add' ? 2 : 1) };
      });
      this.connect({ id: this.wires.length, modifier, threshold: modifier.condition.threshold, ends });
    }
    for (const { level } of this.onStations) level.sort((a, b) => a.threshold - b.threshold);
    this.perks.sort();
    this.currencies.sort();
    let count = 0;
    for (const outlet of this.outlets) {
      outlet.start = count;
      count += outlet.termCount;
    }
    this.blankTerms = new Float64Array(count);
    for (let at = 1; at < count; at += 2) this.blankTerms[at] = 1;
  }

  private findOutlet(station: number, stat: Stat): Outlet {
    const name = `${station} ${stat}`;
    let outlet = this.outletsByName.get(name);
    if (!outlet) {
      outlet = { id: this.outlets.length, station, stat, start: 0, termCount: 0, wires: [] };
      this.outletsByName.set(name, outlet);
      this.outlets.push(outlet);
    }
    return outlet;
  }

  private connect(wire: Wire): void {
    const { condition, counter } = wire.modifier;
    const { kind, subject, groups, item } = condition;
    this.wires.push(wire);
    for (const { outlet } of wire.ends) outlet.wires.push(wire);
    if (counter && counter.station >= 0) this.onStations[counter.station]?.counted.push(wire);
    else if (counter) this.watchWealth(wire, this.currencies, counter.currency);

    if (kind === 'stationLevel') this.onStations[subject]?.level.push(wire);
    else if (kind === 'upgrade') this.onUpgrades[subject]?.push(wire);
    else if (kind === 'item') this.onItems.push(wire);
    else if (kind === 'perk') this.watchWealth(wire, this.perks, item);
    else if (kind === 'everyStationLevel') for (const { level } of this.onStations) level.push(wire);
    else
      for (const index of groups.flat())
        this.onStations[index]?.[kind === 'groupsOpen' ? 'opening' : 'cookers'].push(wire);
  }

  private watchWealth(wire: Wire, keys: string[], key: string): void {
    if (this.onWealth.at(-1) !== wire) this.onWealth.push(wire);
    if (!keys.includes(key)) keys.push(key);
  }
}

const circuits = new WeakMap<TemplateEconomy, Circuit>();

export function recallCircuit(template: TemplateEconomy): Circuit {
  const circuit = circuits.get(template) ?? new Circuit(template);
  circuits.set(template, circuit);
  return circuit;
}

import type { ModifierEconomy, Stat, TemplateEconomy } from './economy.ts';

/** One stat in one place that modifiers feed. */
export interface Outlet {
  /** -1 for the whole slot. */
  readonly station: number;
  readonly stat: Stat;
  /** Where its terms lie among all. Each modifier has two, in row order: what it adds, and what it multiplies by. */
  start: number;
  termCount: number;
}

/** A modifier, with the terms that it feeds. */
export interface Wire {
  /** Its place in `wires`. */
  readonly id: number;
  readonly modifier: ModifierEconomy;
  readonly threshold: number;
  readonly ends: readonly { readonly outlet: Outlet; readonly term: number }[];
}

/** The modifiers whose conditions ask about one station. */
export interface StationWatch {
  /** By threshold, and then in row order. */
  readonly level: Wire[];
  readonly cookers: Wire[];
  readonly opening: Wire[];
}

/** What each of a template's modifiers asks about, and what it feeds. All its restaurants share one. */
export class Circuit {
  readonly wires: Wire[] = [];
  readonly onStations: readonly StationWatch[];
  readonly onUpgrades: readonly Wire[][];
  readonly onItems: Wire[] = [];
  /** The terms while no modifier holds: each adds 0 and multiplies by 1. */
  readonly blankTerms: Float64Array;
  private readonly outlets = new Map<string, Outlet>();

  constructor({ stations, upgrades, modifiers }: TemplateEconomy) {
    this.onStations = Array.from(stations, () => ({ level: [], cookers: [], opening: [] }));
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
    let count = 0;
    for (const outlet of this.outlets.values()) {
      outlet.start = count;
      count += outlet.termCount;
    }
    this.blankTerms = new Float64Array(count);
    for (let at = 1; at < count; at += 2) this.blankTerms[at] = 1;
  }

  private findOutlet(station: number, stat: Stat): Outlet {
    const name = `${station} ${stat}`;
    const outlet = this.outlets.get(name) ?? { station, stat, start: 0, termCount: 0 };
    this.outlets.set(name, outlet);
    return outlet;
  }

  private connect(wire: Wire): void {
    const { kind, subject, groups } = wire.modifier.condition;
    this.wires.push(wire);
    if (kind === 'stationLevel') this.onStations[subject]?.level.push(wire);
    else if (kind === 'upgrade') this.onUpgrades[subject]?.push(wire);
    else if (kind === 'item') this.onItems.push(wire);
    else if (kind === 'everyStationLevel') for (const { level } of this.onStations) level.push(wire);
    else
      for (const index of groups.flat())
        this.onStations[index]?.[kind === 'groupsOpen' ? 'opening' : 'cookers'].push(wire);
  }
}

const circuits = new WeakMap<TemplateEconomy, Circuit>();

export function recallCircuit(template: TemplateEconomy): Circuit {
  const circuit = circuits.get(template) ?? new Circuit(template);
  circuits.set(template, circuit);
  return circuit;
}

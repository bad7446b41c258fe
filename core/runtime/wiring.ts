import { type Circuit, type Outlet, recallCircuit, type StationWatch, type Wire } from './circuit.ts';
import type { TemplateEconomy } from './economy.ts';
import { type Bonuses, countHolds, type Holdings } from './modifiers.ts';

/** How a station stood at the last look. */
interface Sighting {
  readonly watch: StationWatch;
  level: number;
  cookers: number;
  /** How many of the thresholds on its level it had reached. */
  reached: number;
}

/**
 * Keeps a restaurant's bonuses in step with its holdings. Only the conditions that ask about something that has changed
 * are tested again, and only the bonuses whose modifiers have changed are totalled again.
 */
export class BonusWiring {
  readonly circuit: Circuit;
  private readonly whole: Bonuses;
  private readonly stations: readonly { bonuses: Bonuses }[];
  /** By wire: how many times it holds. */
  private readonly times: number[];
  private readonly terms: Float64Array;
  private readonly seen: readonly Sighting[];
  private readonly stale: Outlet[] = [];
  private hasLooked = false;
  private hadItems = false;

  constructor(template: TemplateEconomy, whole: Bonuses, stations: readonly { bonuses: Bonuses }[]) {
    this.circuit = recallCircuit(template);
    this.whole = whole;
    this.stations = stations;
    this.times = new Array(this.circuit.wires.length).fill(0);
    this.terms = this.circuit.blankTerms.slice();
    this.seen = Array.from(this.circuit.onStations, (watch) => ({ watch, level: 0, cookers: 0, reached: 0 }));
  }

  gather(holdings: Holdings): void {
    const { stations, items } = holdings;
    // A game may change its list of items in place, so those are tested at every look.
    if (!this.hasLooked) this.retest(this.circuit.wires, holdings);
    else if (this.hadItems || items.length > 0) this.retest(this.circuit.onItems, holdings);
    this.hasLooked = true;
    this.hadItems = items.length > 0;
    for (let index = 0; index < stations.length; index++) {
      const { level, cookers } = stations[index] as Holdings['stations'][number];
      const seen = this.seen[index] as Sighting;
      if (level !== seen.level) this.seeLevel(seen, level, holdings);
      if (cookers !== seen.cookers) this.seeCookers(seen, cookers, holdings);
    }
    while (this.stale.length > 0) this.total(this.stale.pop() as Outlet);
  }

  /** Upgrades can be thousands, so `gather` does not look through them. Call this for each one that changes. */
  seeUpgrade(index: number, holdings: Holdings): void {
    this.retest(this.circuit.onUpgrades[index] as Wire[], holdings);
  }

  /** Only a threshold that the level has crossed can be answered otherwise. */
  private seeLevel(seen: Sighting, level: number, holdings: Holdings): void {
    const wires = seen.watch.level;
    const before = seen.reached;
    let reached = before;
    while (reached < wires.length && (wires[reached] as Wire).threshold <= level) reached++;
    while (reached > 0 && (wires[reached - 1] as Wire).threshold > level) reached--;
    seen.level = level;
    seen.reached = reached;
    for (let at = Math.min(before, reached); at < Math.max(before, reached); at++)
      this.feed(wires[at] as Wire, holdings);
  }

  private seeCookers(seen: Sighting, cookers: number, holdings: Holdings): void {
    this.retest(seen.watch.cookers, holdings);
    if (cookers === 0 || seen.cookers === 0) this.retest(seen.watch.opening, holdings);
    seen.cookers = cookers;
  }

  private retest(wires: readonly Wire[], holdings: Holdings): void {
    for (let at = 0; at < wires.length; at++) this.feed(wires[at] as Wire, holdings);
  }

  private feed({ id, modifier, ends }: Wire, holdings: Holdings): void {
    const times = countHolds(modifier, holdings);
    if (times === this.times[id]) return;
    this.times[id] = times;
    const amount = times > 0 ? (modifier.totals[times - 1] as number) : modifier.operation === 'add' ? 0 : 1;
    for (const { outlet, term } of ends) {
      this.terms[outlet.start + term] = amount;
      if (!this.stale.includes(outlet)) this.stale.push(outlet);
    }
  }

  /** Always from scratch and in row order, so the result does not depend on the order of purchases. */
  private total({ station, stat, start, termCount }: Outlet): void {
    const { terms } = this;
    let added = 0;
    let multiplied = 1;
    for (let at = start; at < start + termCount; at += 2) {
      added += terms[at] as number;
      multiplied *= terms[at + 1] as number;
    }
    const owner = station < 0 ? this.whole : (this.stations[station]?.bonuses ?? this.whole);
    const bonus = owner[stat];
    bonus.added = added;
    bonus.multiplied = multiplied;
    owner.revision++;
  }
}

import { type Circuit, type Outlet, recallCircuit, type StationWatch, type Wire } from './circuit.ts';
import { COUNTER_INPUTS, type Counter, type ModifierEconomy, type TemplateEconomy } from './economy.ts';
import { compileExpression } from './expression.ts';
import { Bonus, type Bonuses, countHolds, type Holdings, NO_WEALTH, readCount } from './modifiers.ts';
import type { Operations } from './operations.ts';

/** How a station stood at the last look. */
interface Sighting {
  readonly watch: StationWatch;
  level: number;
  cookers: number;
  /** How many of the thresholds on its level it had reached. */
  reached: number;
}

const findNeutral = ({ operation }: ModifierEconomy) => (operation === 'add' ? 0 : 1);

/**
 * Keeps a restaurant's bonuses in step with its holdings. Only the conditions that ask about something that has changed
 * are tested again, and only the bonuses whose modifiers have changed are totalled again.
 */
export class BonusWiring {
  readonly circuit: Circuit;
  /** The counters that have no sound answer as things stand. They do nothing meanwhile. */
  readonly faults: Wire[] = [];
  /** Rises when a modifier comes to less than it did, or a counter's condition changes. The planner reads it. */
  upsets = 0;
  private readonly operations: Operations;
  private readonly rules = new Map<number, (...inputs: number[]) => number>();
  /** By outlet. */
  private readonly fed: { readonly owner: Bonuses; readonly bonus: Bonus }[] = [];
  /** By wire: how many times it holds. */
  private readonly times: number[];
  private readonly terms: Float64Array;
  private readonly seen: readonly Sighting[];
  private readonly stale: Outlet[] = [];
  private hasLooked = false;
  private hadItems = false;
  private seenWealth = NO_WEALTH;

  constructor(
    template: TemplateEconomy,
    whole: Bonuses,
    stations: readonly { bonuses: Bonuses }[],
    operations: Operations,
  ) {
    this.circuit = recallCircuit(template);
    this.operations = operations;
    for (const { station, stat } of this.circuit.outlets) {
      const owner = (station < 0 ? undefined : stations[station]?.bonuses) ?? whole;
      owner[stat] = new Bonus();
      this.fed.push({ owner, bonus: owner[stat] });
    }
    this.times = new Array(this.circuit.wires.length).fill(0);
    this.terms = this.circuit.blankTerms.slice();
    this.seen = Array.from(this.circuit.onStations, (watch) => ({ watch, level: 0, cookers: 0, reached: 0 }));
  }

  gather(holdings: Holdings): void {
    const { stations, items, wealth } = holdings;
    // A game may change its list of items in place, so those are tested at every look.
    if (!this.hasLooked) this.retest(this.circuit.wires, holdings);
    else if (this.hadItems || items.length > 0) this.retest(this.circuit.onItems, holdings);
    if (wealth !== this.seenWealth) this.retest(this.circuit.onWealth, holdings);
    this.seenWealth = wealth;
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

  /** The modifiers that hold, in row order. */
  listInForce(): Wire[] {
    return this.circuit.wires.filter(({ id }) => (this.times[id] as number) > 0);
  }

  /** How many times a modifier held at the last look. */
  readTimes({ id }: Wire): number {
    return this.times[id] as number;
  }

  /** What a modifier adds, or multiplies by, as of the last look. */
  readAmount({ ends }: Wire): number {
    const { outlet, term } = ends[0] as Wire['ends'][number];
    return this.terms[outlet.start + term] as number;
  }

  /** How many of a station's `level` wires it had reached at the last look. */
  countReached(station: number): number {
    return (this.seen[station] as Sighting).reached;
  }

  /** What a modifier comes to when it holds so many times. NaN if a counter has no sound answer. */
  findAmount(wire: Wire, times: number, holdings: Holdings): number {
    const { modifier } = wire;
    if (times === 0) return findNeutral(modifier);
    return modifier.counter === null
      ? (modifier.totals[times - 1] as number)
      : this.count(wire, modifier.counter, times, holdings);
  }

  private count({ id, modifier }: Wire, counter: Counter, times: number, holdings: Holdings): number {
    let run = this.rules.get(id);
    if (!run) {
      run = compileExpression(counter.value, COUNTER_INPUTS, this.operations);
      this.rules.set(id, run);
    }
    const count = readCount(counter, holdings);
    let total = findNeutral(modifier);
    for (let level = counter.station >= 0 ? times : 1; level <= times; level++) {
      const value = run(level, count);
      if (modifier.operation === 'add') total += value;
      else total = value >= 0 ? total * value : Number.NaN;
    }
    return Number.isFinite(total) ? total : Number.NaN;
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
    this.retest(seen.watch.counted, holdings);
  }

  private seeCookers(seen: Sighting, cookers: number, holdings: Holdings): void {
    this.retest(seen.watch.cookers, holdings);
    if (cookers === 0 || seen.cookers === 0) this.retest(seen.watch.opening, holdings);
    seen.cookers = cookers;
  }

  private retest(wires: readonly Wire[], holdings: Holdings): void {
    for (let at = 0; at < wires.length; at++) this.feed(wires[at] as Wire, holdings);
  }

  private feed(wire: Wire, holdings: Holdings): void {
    const { id, modifier, ends } = wire;
    const times = countHolds(modifier, holdings);
    if (times === this.times[id] && (times === 0 || modifier.counter === null)) return;
    const isNewCounter = modifier.counter !== null && times !== this.times[id];
    this.times[id] = times;
    let amount = this.findAmount(wire, times, holdings);
    if (modifier.counter !== null) amount = this.sift(wire, amount);
    if (isNewCounter || amount < this.readAmount(wire)) this.upsets++;
    for (const { outlet, term } of ends) {
      this.terms[outlet.start + term] = amount;
      if (!this.stale.includes(outlet)) this.stale.push(outlet);
    }
  }

  /** Keeps NaN out of the bonuses, from where it would reach a player's coins. */
  private sift(wire: Wire, amount: number): number {
    const at = this.faults.indexOf(wire);
    if (at >= 0) this.faults.splice(at, 1);
    if (!Number.isNaN(amount)) return amount;
    this.faults.push(wire);
    return findNeutral(wire.modifier);
  }

  /** Always from scratch and in row order, so the result does not depend on the order of purchases. */
  private total({ id, start, termCount }: Outlet): void {
    const { terms } = this;
    let added = 0;
    let multiplied = 1;
    for (let at = start; at < start + termCount; at += 2) {
      added += terms[at] as number;
      multiplied *= terms[at + 1] as number;
    }
    const { owner, bonus } = this.fed[id] as BonusWiring['fed'][number];
    bonus.added = added;
    bonus.multiplied = multiplied;
    owner.revision++;
  }
}

import type { Outlet, StationWatch, Wire } from '#core/runtime/circuit.ts';
import { type Bonus, countHolds } from '#core/runtime/modifiers.ts';
import { type Restaurant, Station } from '#core/runtime/restaurant.ts';
import type { Taste } from '../chooser.ts';
import { type Bundle, EVERY_STATION, markStation } from './bundle.ts';
import type { Candidate } from './candidate.ts';
import { recallLadders } from './ladders.ts';
import { Marks } from './marks.ts';
import { MeanTakings } from './mean-takings.ts';

/**
 * Tries a bundle on the restaurant itself, and takes it back. Only the modifiers that the bundle can change are asked
 * again, and only the stations that they reach are rated again, so its time does not grow with the size of the game.
 */
export class WhatIf {
  /** Of the restaurant as it stands. */
  private readonly now: MeanTakings;
  private readonly after: MeanTakings;
  private readonly restaurant: Restaurant;
  private readonly standIn: Station;
  /** By outlet: its bonus, and what that added and multiplied by before the trial. */
  private readonly bonuses: readonly Bonus[];
  private readonly added: Float64Array;
  private readonly multiplied: Float64Array;
  /** By wire, for those that were asked. */
  private readonly amounts: Float64Array;
  /** By wire: it can do nothing for this player. */
  private readonly isIdle: Uint8Array;
  /** By station, for those of the bundle. */
  private readonly levels: Int32Array;
  private readonly wires: Marks;
  private readonly outlets: Marks;
  private readonly stations: Marks;
  private reads = 0;
  private readonly mayBeSteady: boolean;
  private readonly hasCarrying: boolean;
  private isSteady = false;
  private hasLaggard = false;

  constructor(restaurant: Restaurant, taste: Taste, now: MeanTakings) {
    const { economy, stations, wiring } = restaurant;
    const { outlets, wires } = wiring.circuit;
    this.restaurant = restaurant;
    this.now = now;
    this.mayBeSteady = recallLadders(economy.template).every(({ isRising }) => isRising);
    this.hasCarrying = economy.carrySeconds.some((seconds) => seconds > 0);
    this.after = new MeanTakings(economy, taste);
    this.standIn = new Station(restaurant.stationAt(0).economy, restaurant.stationAt(0).milestones);
    this.bonuses = Array.from(outlets, ({ station, stat }) => (stations[station] ?? restaurant).bonuses[stat]);
    this.added = new Float64Array(outlets.length);
    this.multiplied = new Float64Array(outlets.length);
    this.amounts = new Float64Array(wires.length);
    const idleStats = now.listIdleStats();
    this.isIdle = new Uint8Array(wires.length);
    for (const { id, modifier } of wires) this.isIdle[id] = Number(idleStats.includes(modifier.stat));
    this.levels = new Int32Array(stations.length);
    this.wires = new Marks(wires.length);
    this.outlets = new Marks(outlets.length);
    this.stations = new Marks(stations.length);
  }

  /** Writes what it would gain in the candidate. */
  tryOut(bundle: Bundle, candidate: Candidate): void {
    this.wires.count = this.outlets.count = this.stations.count = 0;
    this.reads = bundle.reads;
    this.hasLaggard = false;
    this.isSteady = this.mayBeSteady && !this.now.followsRate && bundle.cooker < 0;
    this.own(bundle);
    this.askModifiers(bundle);
    this.weigh(candidate);
    this.takeBack(bundle);
    candidate.reads = this.reads;
    candidate.isSteady = this.isSteady && !(this.hasLaggard && bundle.stationCount > 1);
  }

  private own(bundle: Bundle): void {
    const { restaurant } = this;
    for (let at = 0; at < bundle.stationCount; at++) {
      const index = bundle.stations[at] as number;
      const station = restaurant.stationAt(index);
      this.levels[index] = station.level;
      if (station.level === 0) station.cookers = 1;
      station.level = bundle.levels[index] as number;
      this.stations.add(index);
    }
    for (let at = 0; at < bundle.upgradeCount; at++)
      (restaurant.upgradeLevels[bundle.upgrades[at] as number] as number)++;
    if (bundle.cooker < 0) return;
    restaurant.stationAt(bundle.cooker).cookers++;
    this.stations.add(bundle.cooker);
  }

  private takeBack(bundle: Bundle): void {
    const { restaurant, outlets } = this;
    for (let at = 0; at < bundle.stationCount; at++) {
      const index = bundle.stations[at] as number;
      const station = restaurant.stationAt(index);
      station.level = this.levels[index] as number;
      if (station.level === 0) station.cookers = 0;
    }
    for (let at = 0; at < bundle.upgradeCount; at++)
      (restaurant.upgradeLevels[bundle.upgrades[at] as number] as number)--;
    if (bundle.cooker >= 0) restaurant.stationAt(bundle.cooker).cookers--;
    for (let at = 0; at < outlets.count; at++) {
      const id = outlets.list[at] as number;
      const bonus = this.bonuses[id] as Bonus;
      bonus.added = this.added[id] as number;
      bonus.multiplied = this.multiplied[id] as number;
    }
  }

  private askModifiers(bundle: Bundle): void {
    const { wiring } = this.restaurant;
    const { onStations, onUpgrades } = wiring.circuit;
    for (let at = 0; at < bundle.stationCount; at++) {
      const index = bundle.stations[at] as number;
      const { level, counted, opening, cookers } = onStations[index] as StationWatch;
      for (let next = wiring.countReached(index); next < level.length; next++) {
        const wire = level[next] as Wire;
        if (wire.threshold > (bundle.levels[index] as number)) break;
        this.ask(wire);
      }
      this.askAll(counted);
      if (this.levels[index] !== 0) continue;
      this.askAll(opening);
      this.askAll(cookers);
    }
    for (let at = 0; at < bundle.upgradeCount; at++) this.askAll(onUpgrades[bundle.upgrades[at] as number] as Wire[]);
    if (bundle.cooker >= 0) this.askAll((onStations[bundle.cooker] as StationWatch).cookers);
  }

  private askAll(wires: readonly Wire[]): void {
    for (let at = 0; at < wires.length; at++) this.ask(wires[at] as Wire);
  }

  private ask(wire: Wire): void {
    const { restaurant } = this;
    const { wiring } = restaurant;
    const { modifier, id, ends } = wire;
    const { condition, counter, stat } = modifier;
    if (this.isIdle[id] === 1) return;
    if (condition.kind === 'everyStationLevel' && this.findLaggard(condition.threshold)) return;
    if (condition.kind === 'stationLevel') this.reads |= markStation(condition.subject);
    const times = countHolds(modifier, restaurant);
    if (times === 0 || !this.wires.add(id)) return;
    if (counter !== null && counter.station >= 0) this.reads |= markStation(counter.station);
    const before = wiring.readAmount(wire);
    const isProduct = modifier.operation === 'multiply' && before > 0;
    const scales = stat === 'price' || stat === 'cookers' || (stat === 'speed' && !this.hasCarrying);
    if (!(isProduct && scales) || (counter !== null && times !== wiring.readTimes(wire))) this.isSteady = false;
    const found = wiring.findAmount(wire, times, restaurant);
    const amount = Number.isNaN(found) ? before : found;
    this.amounts[id] = amount;
    if (amount === before) return;
    for (let at = 0; at < ends.length; at++) {
      const { outlet } = ends[at] as Wire['ends'][number];
      const bonus = this.bonuses[outlet.id] as Bonus;
      if (this.outlets.add(outlet.id)) {
        this.added[outlet.id] = bonus.added;
        this.multiplied[outlet.id] = bonus.multiplied;
      }
      if (modifier.operation === 'add') bonus.added += amount - before;
      else bonus.multiplied = before > 0 ? bonus.multiplied * (amount / before) : this.multiplyAfresh(outlet);
    }
  }

  /** Whether a station is below a level. It alone then settles that not all have reached it. */
  private findLaggard(level: number): boolean {
    const { stations } = this.restaurant;
    for (let index = stations.length - 1; index >= 0; index--) {
      if ((stations[index] as Station).level >= level) continue;
      this.reads |= markStation(index);
      this.hasLaggard = true;
      return true;
    }
    return false;
  }

  /** A factor of 0 cannot be divided out. */
  private multiplyAfresh({ wires }: Outlet): number {
    let product = 1;
    for (const wire of wires) {
      if (wire.modifier.operation === 'add') continue;
      product *= this.wires.has(wire.id) ? (this.amounts[wire.id] as number) : this.restaurant.wiring.readAmount(wire);
    }
    return product;
  }

  private weigh(gain: Candidate): void {
    const { restaurant, outlets, stations, standIn, now } = this;
    let priceFactor = 1;
    let changesTakings = now.followsRate;
    for (let at = 0; at < outlets.count; at++) {
      const id = outlets.list[at] as number;
      const { station, stat } = restaurant.wiring.circuit.outlets[id] as Outlet;
      const bonus = this.bonuses[id] as Bonus;
      const before = this.multiplied[id] as number;
      if (station >= 0) stations.add(station);
      else if (stat === 'price' && bonus.added === this.added[id] && before > 0) {
        // The commonest bonus of the whole slot scales every station alike, so none need be rated for it.
        priceFactor = bonus.multiplied / before;
        bonus.multiplied = before;
      } else if (stat === 'price' || stat === 'speed' || stat === 'cookers' || stat === 'automated')
        for (let index = 0; index < restaurant.stations.length; index++) stations.add(index);
      else changesTakings = true;
    }

    let rate = 0;
    let autoRate = 0;
    let value = 0;
    let autoValue = 0;
    gain.shareCount = 0;
    for (let at = 0; at < stations.count; at++) {
      const index = stations.list[at] as number;
      const station = restaurant.stationAt(index);
      this.reads |= markStation(index);
      if (station.level === 0) continue;
      restaurant.rate(index, standIn);
      const before = station.rate * station.basePrice * station.levelPrice;
      const after = standIn.rate * standIn.basePrice * (station.economy.levelPrices[station.level - 1] as number);
      rate += standIn.rate - station.rate;
      value += after - before;
      if (!(before > 0 && after >= before)) this.isSteady = false;
      gain.stations[gain.shareCount] = index;
      gain.shares[gain.shareCount++] = (after - before) / before;
      autoRate += (standIn.isAutomated ? standIn.rate : 0) - (station.isAutomated ? station.rate : 0);
      autoValue += (standIn.isAutomated ? after : 0) - (station.isAutomated ? before : 0);
    }

    const mean = changesTakings ? this.after : now;
    if (changesTakings) mean.measure(restaurant, restaurant.kitchenRate + rate, restaurant.autoRate + autoRate);
    if (mean.followsRate && !now.followsRate) this.reads = EVERY_STATION;
    if (priceFactor < 1) this.isSteady = false;
    gain.priceFactor = priceFactor;
    gain.perValue = mean.perValue * priceFactor - now.perValue;
    gain.perAutoValue = mean.perAutoValue * priceFactor - now.perAutoValue;
    gain.flat = priceFactor * (mean.perValue * value + mean.perAutoValue * autoValue) + (mean.flat - now.flat);
  }
}

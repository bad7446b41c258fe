import type { Purchase, PurchaseKind, UpgradeEconomy } from '#core/runtime/economy.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { type Choice, type Goal, NEGLIGIBLE } from '../chooser.ts';
import { type Ladder, recallLadders } from './ladders.ts';

// A set of stations is a mask of bits. Past 31 stations some share a bit, which only means more work.
export const EVERY_STATION = -1;

/** The last bit stands for the upgrades that have no station. */
export function markStation(station: number | null): number {
  return station === null ? 1 << 31 : 1 << (station % 31);
}

const KINDS: readonly PurchaseKind[] = ['open', 'level', 'cooker', 'upgrade'];

/** A purchase that can be written over. */
export class Part implements Choice {
  kind: PurchaseKind = 'open';
  index = 0;
  id = 0;
  cost = 0;

  takeLevel(index: number, restaurant: Restaurant): this {
    this.id = restaurant.stations.length + index;
    this.kind = 'level';
    this.index = index;
    this.cost = restaurant.stationAt(index).levelCost;
    return this;
  }

  /** Becomes the purchase with this place in `listPurchases`. */
  take(id: number, restaurant: Restaurant): this {
    const width = restaurant.stations.length;
    const row = Math.min(Math.floor(id / width), KINDS.length - 1);
    this.id = id;
    this.kind = KINDS[row] as PurchaseKind;
    this.index = id - row * width;
    this.cost = restaurant.costOf(this);
    return this;
  }
}

/** What is still to be bought for a goal. One is filled again and again, so that weighing thousands allocates nothing. */
export class Bundle {
  /** The first `stationCount` are to be raised, each to its entry in `levels`. */
  readonly stations: Int32Array;
  stationCount = 0;
  readonly levels: Int32Array;
  /** The first `upgradeCount` are to be bought once more. */
  readonly upgrades: Int32Array;
  upgradeCount = 0;
  /** The station that is to get a cooker, or -1. */
  cooker = -1;
  /** The stations on which all this and its cost depend. */
  reads = 0;
  private isPossible = true;
  private readonly restaurant: Restaurant;
  private readonly ladders: readonly Ladder[];
  private readonly part = new Part();

  constructor(restaurant: Restaurant) {
    this.restaurant = restaurant;
    this.ladders = recallLadders(restaurant.economy.template);
    this.stations = new Int32Array(restaurant.stations.length);
    this.levels = this.stations.slice();
    this.upgrades = new Int32Array(restaurant.upgradeLevels.length);
  }

  /** False if the goal is met, or never can be. */
  fill({ kind, index, count }: Goal): boolean {
    const { restaurant } = this;
    while (this.stationCount > 0) this.levels[this.stations[--this.stationCount] as number] = 0;
    this.upgradeCount = 0;
    this.cooker = -1;
    this.reads = 0;
    this.isPossible = true;
    if (kind === 'level') this.raise(index, count);
    else if (kind === 'shared') for (let at = 0; at < this.levels.length; at++) this.raise(at, count);
    else if (kind === 'upgrade') this.addUpgrade(index, count);
    else {
      const { level, cookers, economy } = restaurant.stationAt(index);
      this.reads = markStation(index);
      if (level > 0 && cookers < count && count <= economy.maxCookers) this.cooker = index;
    }
    return this.isPossible && (this.stationCount > 0 || this.upgradeCount > 0 || this.cooker >= 0);
  }

  /** At today's prices. */
  findCost(): number {
    const { restaurant } = this;
    const width = this.levels.length;
    let cost = this.cooker < 0 ? 0 : this.price(2 * width + this.cooker);
    for (let at = 0; at < this.upgradeCount; at++) cost += restaurant.costOfUpgrade(this.upgrades[at] as number);
    for (let at = 0; at < this.stationCount; at++) {
      const index = this.stations[at] as number;
      const { level, economy, costFactor } = restaurant.stationAt(index);
      const { spent } = this.ladders[index] as Ladder;
      // The first part is taken as it is, since a difference of two sums may lose it.
      const first = level === 0 ? economy.openCost : (economy.levelCosts[level - 1] as number);
      cost += (first + ((spent[this.levels[index] as number] as number) - (spent[level + 1] as number))) * costFactor;
    }
    return cost;
  }

  /** The id of the cheapest part that is on offer. Ties go by id. */
  findCheapest(): number {
    const { restaurant, part } = this;
    const width = this.levels.length;
    if (this.cooker >= 0) return 2 * width + this.cooker;
    let [cheapest, least] = [-1, 0];
    for (let at = 0; at < this.stationCount + this.upgradeCount; at++) {
      const index = this.stations[at] as number;
      const id =
        at < this.stationCount
          ? index + (restaurant.stationAt(index).level > 0 ? width : 0)
          : 3 * width + (this.upgrades[at - this.stationCount] as number);
      const cost = this.price(id);
      const beats = cheapest < 0 || cost < least * (id < cheapest ? 1 + NEGLIGIBLE : 1 - NEGLIGIBLE);
      if (!(beats && restaurant.canBuy(part as Purchase))) continue;
      cheapest = id;
      least = cost;
    }
    return cheapest;
  }

  private price(id: number): number {
    return this.part.take(id, this.restaurant).cost;
  }

  private raise(index: number, level: number): void {
    const { restaurant, levels } = this;
    const station = restaurant.stationAt(index);
    this.reads |= markStation(index);
    if (station.level >= level || (levels[index] as number) >= level) return;
    if (level > station.economy.maxLevel) this.isPossible = false;
    if (levels[index] === 0) this.stations[this.stationCount++] = index;
    levels[index] = level;
    if (station.level === 0 && index > 0 && !restaurant.economy.template.anyOrder) this.raise(index - 1, 1);
  }

  private addUpgrade(first: number, firstCount: number): void {
    const { economy, upgradeLevels } = this.restaurant;
    for (let index = first, count = firstCount; index >= 0; count = 1) {
      const { station, requiresLevel, requiresUpgrade, costs } = economy.template.upgrades[index] as UpgradeEconomy;
      this.reads |= markStation(station);
      if ((upgradeLevels[index] as number) >= count) return;
      if (count > costs.length) this.isPossible = false;
      this.upgrades[this.upgradeCount++] = index;
      if (station !== null) this.raise(station, requiresLevel);
      index = requiresUpgrade;
    }
  }
}

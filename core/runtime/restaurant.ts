import type { Purchase, SlotEconomy, StationEconomy, TemplateEconomy, UpgradeEconomy } from './economy.ts';
import { applyBonus, Bonuses, type Holdings, NO_WEALTH, type Wealth } from './modifiers.ts';
import { NATIVE_OPERATIONS } from './operations.ts';
import { BonusWiring } from './wiring.ts';

/** Ten tenths add up to a hair under 1. */
export const FULLY_AUTOMATED = 1 - 1e-9;

/** One station as it stands. Only its restaurant changes it. */
export class Station {
  readonly economy: StationEconomy;
  /** 0 while closed. */
  level = 0;
  /** Those owned, before modifiers. */
  cookers = 0;
  /** What the level multiplies the price by. */
  levelPrice = 0;
  /** A dish's price, before the level. */
  basePrice = 0;
  /** Cooking and carrying one dish. */
  cycleSeconds = 0;
  /** Dishes a second. */
  rate = 0;
  /** The city's cost multiplier, with the cost modifiers. */
  costFactor = 1;
  /** It works with nobody attending. */
  isAutomated = true;
  readonly bonuses = new Bonuses();
  /** The bonuses' revision and the cookers (-1 if closed) for which the five figures above hold. */
  ratedAt = -1;
  ratedCookers = -1;
  /** Marks the levels that do more than raise the price. */
  readonly milestones: Uint8Array;

  constructor(economy: StationEconomy, milestones: Uint8Array) {
    this.milestones = milestones;
    this.economy = economy;
  }

  get price(): number {
    return this.basePrice * this.levelPrice;
  }

  /** Of the next level. */
  get levelCost(): number {
    return (this.economy.levelCosts[this.level - 1] as number) * this.costFactor;
  }
}

const milestones = new WeakMap<TemplateEconomy, readonly Uint8Array[]>();

/** For each station, marks the levels that do more than raise its price. */
function markMilestones(template: TemplateEconomy): readonly Uint8Array[] {
  let marks = milestones.get(template);
  if (!marks) {
    marks = template.stations.map(({ maxLevel }, index) => {
      const levels = new Uint8Array(maxLevel + 1);
      levels[1] = levels[maxLevel] = 1;
      for (const { station, requiresLevel } of template.upgrades) if (station === index) levels[requiresLevel] = 1;
      for (const { condition, counter } of template.modifiers) {
        if (counter !== null && counter.station === index) return levels.fill(1);
        const { kind, subject, threshold } = condition;
        if (kind === 'everyStationLevel' || (kind === 'stationLevel' && subject === index)) levels[threshold] = 1;
      }
      return levels;
    });
    milestones.set(template, marks);
  }
  return marks;
}

/** What a player owns in one slot, what can be bought next, and what it all comes to. It knows nothing of coins or time. */
export class Restaurant implements Holdings {
  readonly economy: SlotEconomy;
  readonly stations: readonly Station[];
  readonly upgradeLevels: number[];
  /** Those of the whole slot. Each station has its own as well. */
  readonly bonuses = new Bonuses();
  /** The shop items owned and the boosts running. Change them with `useItems`. */
  items: readonly string[];
  /** Change it with `useWealth`. */
  wealth: Wealth;
  totalCookers = 0;
  /** Dishes a second from all stations, with the player there. */
  kitchenRate = 0;
  /** What those dishes are worth, a second. */
  kitchenValue = 0;
  /** The same two, without the stations that stop when nobody attends. */
  autoRate = 0;
  autoValue = 0;
  tipRate = 0;
  tapCoins = 0;
  tapShare = 0;
  /** Every station is open and maxed. An endless slot is never complete. */
  isComplete = false;
  /** Rises with every change but that of a level which only raises a price. */
  revision = 0;
  readonly wiring: BonusWiring;
  /** Each station's part of `kitchenValue`. */
  private readonly values: Float64Array;
  private readonly carrySeconds: Float64Array;
  private isAllAutomated = true;

  /** A slot as it starts: the first station open at level 1, with one cooker, unless it starts closed. */
  constructor(economy: SlotEconomy, items: readonly string[] = [], wealth = NO_WEALTH, operations = NATIVE_OPERATIONS) {
    const { template } = economy;
    this.economy = economy;
    this.items = items;
    this.wealth = wealth;
    const marks = markMilestones(template);
    // What `map` gives changes its inner kind once it is compiled, and all that reads it must then be compiled again.
    this.stations = Array.from(template.stations, (station, index) => new Station(station, marks[index] as Uint8Array));
    this.upgradeLevels = Array.from(template.upgrades, () => 0);
    this.values = new Float64Array(this.stations.length);
    this.carrySeconds = new Float64Array(economy.carrySeconds);
    this.wiring = new BonusWiring(template, this.bonuses, this.stations, operations);
    if (template.startsClosed) this.recompute();
    else this.buy({ kind: 'open', index: 0 });
  }

  get queuePlaces(): number {
    return Math.floor(applyBonus(this.economy.settings.queuePlaces, this.bonuses.queuePlaces));
  }

  get offlineCapSeconds(): number {
    return applyBonus(this.economy.settings.offlineCapSeconds, this.bonuses.offlineCap);
  }

  /** Whether it is on offer, whatever it costs. */
  canBuy({ kind, index }: Purchase): boolean {
    if (kind === 'upgrade') {
      const upgrade = this.economy.template.upgrades[index];
      if (!upgrade || (this.upgradeLevels[index] as number) >= upgrade.costs.length) return false;
      if (upgrade.requiresUpgrade >= 0 && this.upgradeLevels[upgrade.requiresUpgrade] === 0) return false;
      return upgrade.station === null || this.stationAt(upgrade.station).level >= upgrade.requiresLevel;
    }
    const station = this.stations[index];
    if (!station) return false;
    if (station.level === 0)
      return kind === 'open' && (this.economy.template.anyOrder || index === 0 || this.stationAt(index - 1).level > 0);
    if (kind === 'level') return station.level < station.economy.maxLevel;
    return kind === 'cooker' && station.cookers < station.economy.maxCookers;
  }

  /** The cost of something on offer. */
  costOf({ kind, index }: Purchase): number {
    if (kind === 'upgrade') return this.costOfUpgrade(index);
    if (kind === 'level') return this.stationAt(index).levelCost;
    const { economy, cookers, costFactor } = this.stationAt(index);
    if (kind === 'open') return economy.openCost * costFactor;
    const costs = economy.cookerCosts[economy.cookerCosts.length > 1 ? cookers - 1 : 0] as readonly number[];
    return (costs[costs.length > 1 ? this.totalCookers - 1 : 0] as number) * costFactor;
  }

  costOfUpgrade(index: number): number {
    const { station, costs } = this.economy.template.upgrades[index] as UpgradeEconomy;
    return (costs[this.upgradeLevels[index] as number] as number) * this.findCostFactor(station);
  }

  /** What a station's costs are multiplied by, or with null those of the upgrades that have none. */
  findCostFactor(station: number | null): number {
    return station === null
      ? this.economy.costMult * applyBonus(1, this.bonuses.cost)
      : this.stationAt(station).costFactor;
  }

  /** Whether a station's next level does nothing but raise its price. */
  isNextLevelPlain(index: number): boolean {
    const { milestones, level } = this.stationAt(index);
    return milestones[level + 1] === 0;
  }

  /** Takes something on offer. Paying is the caller's business. */
  buy({ kind, index }: Purchase): void {
    if (kind === 'upgrade') {
      this.setUpgradeLevel(index, (this.upgradeLevels[index] as number) + 1);
      this.recompute();
      return;
    }
    if (kind === 'level' && this.isNextLevelPlain(index)) {
      this.buyPlainLevel(index);
      return;
    }
    const station = this.stationAt(index);
    if (kind !== 'cooker') station.level++;
    if (kind !== 'level') station.cookers++;
    this.recompute();
  }

  /** Takes a level for which `isNextLevelPlain` holds. */
  buyPlainLevel(index: number): void {
    const station = this.stationAt(index);
    station.levelPrice = station.economy.levelPrices[station.level++] as number;
    this.values[index] = station.rate * station.basePrice * station.levelPrice;
    this.sumValue();
  }

  useItems(items: readonly string[]): void {
    this.items = items;
    this.recompute();
  }

  useWealth(wealth: Wealth): void {
    this.wealth = wealth;
    this.recompute();
  }

  /** Takes on what another restaurant of the same slot owns, or what a save says. Given no wealth, it keeps its own. */
  restore(holdings: Omit<Holdings, 'economy' | 'wealth'> & { readonly wealth?: Wealth }): void {
    this.wealth = holdings.wealth ?? this.wealth;
    this.copyStations(holdings);
    for (let index = 0; index < this.upgradeLevels.length; index++)
      this.setUpgradeLevel(index, holdings.upgradeLevels[index] ?? 0);
    this.useItems(holdings.items);
  }

  stationAt(index: number): Station {
    return this.stations[index] as Station;
  }

  /** This and the next leave the figures as they were, until `recompute`. */
  copyStations({ stations }: Pick<Holdings, 'stations'>): void {
    for (let index = 0; index < this.stations.length; index++) {
      const station = this.stationAt(index);
      station.level = stations[index]?.level ?? 0;
      station.cookers = stations[index]?.cookers ?? 0;
    }
  }

  setUpgradeLevel(index: number, level: number): void {
    if (this.upgradeLevels[index] === level) return;
    this.upgradeLevels[index] = level;
    this.wiring.seeUpgrade(index, this);
  }

  recompute(): void {
    const { bonuses, economy, stations } = this;
    this.wiring.gather(this);
    this.totalCookers = 0;
    this.kitchenRate = 0;
    this.autoRate = 0;
    this.isAllAutomated = true;
    this.isComplete = !economy.endless;
    for (let index = 0; index < stations.length; index++) {
      const station = stations[index] as Station;
      const { level, cookers } = station;
      const revision = bonuses.revision + station.bonuses.revision;
      if (revision !== station.ratedAt || (level === 0 ? -1 : cookers) !== station.ratedCookers) {
        station.ratedAt = revision;
        station.ratedCookers = level === 0 ? -1 : cookers;
        this.rate(index, station);
      }
      station.levelPrice = level === 0 ? 0 : (station.economy.levelPrices[level - 1] as number);
      this.values[index] = station.rate * station.basePrice * station.levelPrice;
      if (level < station.economy.maxLevel) this.isComplete = false;
      if (level === 0) continue;
      this.totalCookers += cookers;
      this.kitchenRate += station.rate;
      if (station.isAutomated) this.autoRate += station.rate;
      else this.isAllAutomated = false;
    }
    this.tipRate = applyBonus(economy.settings.tipRate, bonuses.tipRate);
    this.tapCoins = applyBonus(economy.template.tapCoins, bonuses.tapCoins);
    this.tapShare = applyBonus(economy.template.tapShare, bonuses.tapShare);
    this.sumValue();
    this.revision++;
  }

  /** Works a station's figures out from its cookers and the bonuses, and writes them in it or in a stand-in. */
  rate(index: number, into: Station): void {
    const { bonuses, economy } = this;
    const station = this.stationAt(index);
    const { dishPrice, scale, cookSeconds, manual } = station.economy;
    const own = station.bonuses;
    into.costFactor = economy.costMult * applyBonus(1, bonuses.cost, own.cost);
    into.isAutomated = !manual || applyBonus(0, bonuses.automated, own.automated) >= FULLY_AUTOMATED;
    if (station.level === 0) {
      into.basePrice = into.rate = 0;
      return;
    }
    into.basePrice = dishPrice * scale * applyBonus(1, bonuses.price, own.price) * economy.mult;
    into.cycleSeconds = cookSeconds / applyBonus(1, bonuses.speed, own.speed) + (this.carrySeconds[index] as number);
    into.rate = applyBonus(station.cookers, bonuses.cookers, own.cookers) / into.cycleSeconds;
  }

  private sumValue(): void {
    let value = 0;
    for (let index = 0; index < this.values.length; index++) value += this.values[index] as number;
    this.kitchenValue = value;
    if (!this.isAllAutomated) {
      value = 0;
      for (let index = 0; index < this.values.length; index++)
        if (this.stationAt(index).isAutomated) value += this.values[index] as number;
    }
    this.autoValue = value;
  }
}

/** All that a slot ever offers, in the order that settles ties: openings, levels, cookers, upgrades. */
export function listPurchases({ stations, upgrades }: TemplateEconomy): Purchase[] {
  const purchases: Purchase[] = [];
  for (const kind of ['open', 'level', 'cooker', 'upgrade'] as const)
    for (const index of (kind === 'upgrade' ? upgrades : stations).keys()) purchases.push({ kind, index });
  return purchases;
}

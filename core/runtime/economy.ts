// A slot's economy as plain JSON, with every formula already worked out. Stations and upgrades go by their index.
import type { Expression } from './expression.ts';

export interface StationEconomy {
  readonly key: string;
  readonly dish: string;
  readonly dishPrice: number;
  /** Multiplies the dish's price at this station. */
  readonly scale: number;
  readonly cookSeconds: number;
  /** In an endless slot, it stops short of a level that would cost more than 1e300. */
  readonly maxLevel: number;
  readonly maxCookers: number;
  /** It works only while the player attends, until its stat `automated` reaches 1. */
  readonly manual: boolean;
  readonly openCost: number;
  /** `[level - 1]` is the cost of going from that level to the next. */
  readonly levelCosts: readonly number[];
  /** `[level - 1]` multiplies the price at that level. */
  readonly levelPrices: readonly number[];
  /** `[cookers here - 1][cookers in the slot - 1]`. A count that does not matter has a single entry. */
  readonly cookerCosts: readonly (readonly number[])[];
}

export interface UpgradeEconomy {
  readonly key: string;
  /** The station that must be open first. */
  readonly station: number | null;
  /** The level that its station must have. */
  readonly requiresLevel: number;
  /** The upgrade that must have been bought, or -1. */
  readonly requiresUpgrade: number;
  /** `[levels bought]` is the cost of the next. Its length is the maximum level. */
  readonly costs: readonly number[];
}

export type Stat =
  | 'price'
  | 'speed'
  | 'cookers'
  | 'cost'
  | 'tipRate'
  | 'queuePlaces'
  | 'offlineCap'
  | 'tapCoins'
  | 'tapShare'
  | 'automated';

/**
 * When a modifier holds. Every kind has every field, since one shape keeps the simulator's inner loop fast.
 *
 * - `stationLevel`: station `subject` has reached `threshold`. `everyStationLevel`: all have.
 * - `upgrade`: once for each level of upgrade `subject`.
 * - `groupsOpen`: `threshold` of the `groups` have an open station. `groupCookers`: one has `threshold` cookers.
 * - `slotReached`, `playerLevel`: the slot's ID, or the player's level, is at least `threshold`.
 * - `item`: the player owns `item`, or is using it.
 * - `perk`: once for each level of the perk whose key is `item`.
 */
export interface Condition {
  readonly kind:
    | 'always'
    | 'stationLevel'
    | 'everyStationLevel'
    | 'upgrade'
    | 'groupsOpen'
    | 'groupCookers'
    | 'slotReached'
    | 'playerLevel'
    | 'item'
    | 'perk';
  readonly subject: number;
  readonly threshold: number;
  /** The stations of each dish, or of each category. */
  readonly groups: readonly (readonly number[])[];
  readonly item: string;
}

export const COUNTER_INPUTS: readonly string[] = ['level', 'count'];

/** A value that follows a station's level or a balance. Those are too many to list, so it stays a formula. */
export interface Counter {
  /** `count` is this station's level, and the value applies once, with `level` the times that the condition holds. */
  readonly station: number;
  /** Or, if `station` is -1, `count` is this currency's balance, and the value applies for each `level` up to those times. */
  readonly currency: string;
  readonly value: Expression;
}

/** A row of `modifiers` as it acts in one template. A row that each station earns for itself gives one of these each. */
export interface ModifierEconomy {
  readonly key: string;
  readonly stat: Stat;
  readonly operation: 'multiply' | 'add';
  /** `[times - 1]` is what it comes to when it holds that many times. With a counter, only its length matters. */
  readonly totals: readonly number[];
  readonly counter: Counter | null;
  /** The stations that it changes, or null for the whole slot. */
  readonly stations: readonly number[] | null;
  readonly condition: Condition;
  readonly star: boolean;
}

/** What the slots of one template share. */
export interface TemplateEconomy {
  readonly key: string;
  readonly startCoins: number;
  readonly anyOrder: boolean;
  readonly startsClosed: boolean;
  /** The bases of the two stats. */
  readonly tapCoins: number;
  readonly tapShare: number;
  readonly stations: readonly StationEconomy[];
  readonly upgrades: readonly UpgradeEconomy[];
  readonly modifiers: readonly ModifierEconomy[];
}

/** What every slot shares. The names are those of the project's settings. */
export interface EconomySettings {
  readonly traffic: boolean;
  readonly trafficFactor: number;
  readonly trafficSeconds: number;
  readonly queuePlaces: number;
  readonly attendedBonus: number;
  readonly tipRate: number;
  readonly vipPaySeconds: number;
  readonly vipMinSeconds: number;
  readonly vipMaxSeconds: number;
  readonly offlineCapSeconds: number;
}

export interface SlotEconomy {
  readonly key: string;
  readonly id: number;
  readonly city: string;
  readonly layout: string | null;
  readonly endless: boolean;
  /** The player's level while in this slot. */
  readonly playerLevel: number;
  /** In an event, the ID of the campaign's slot that the player has reached. */
  readonly reachedId?: number;
  readonly mult: number;
  readonly costMult: number;
  /** By station. */
  readonly carrySeconds: readonly number[];
  /** Customers a second, or null for no limit. */
  readonly seatLimit: number | null;
  readonly template: TemplateEconomy;
  readonly settings: EconomySettings;
}

export type PurchaseKind = 'open' | 'level' | 'cooker' | 'upgrade';

export interface Purchase {
  readonly kind: PurchaseKind;
  /** The station, or the upgrade. */
  readonly index: number;
}

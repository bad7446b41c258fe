// What a game has beyond its slots, as plain JSON. Everything goes by its key.
import type { Expression } from './expression.ts';

export type GiftKind = 'currency' | 'perk' | 'item' | 'chest';

export interface Gift {
  readonly kind: GiftKind;
  readonly key: string;
  /** Over `cityIndex` and `playerLevel`. */
  readonly amount: Expression;
}

export interface RewardEconomy {
  readonly key: string;
  readonly trigger: string;
  readonly slot: string | null;
  readonly city: string | null;
  readonly gate: string | null;
  readonly gift: Gift;
}

export interface PerkEconomy {
  readonly key: string;
  /** Null if it can only be won. */
  readonly currency: string | null;
  /** `[levels owned]` is the cost of the next. */
  readonly costs: readonly number[];
  readonly maxLevel: number;
  readonly gate: string | null;
  readonly duplicateCurrency: string | null;
  readonly duplicateAmount: number;
}

export interface DropEconomy {
  readonly key: string;
  readonly weight: number;
  readonly rare: boolean;
  readonly gift: Gift;
}

export interface ChestEconomy {
  readonly key: string;
  readonly currency: string | null;
  readonly cost: number | null;
  readonly draws: number;
  readonly pity: number | null;
  readonly gate: string | null;
  readonly drops: readonly DropEconomy[];
}

export interface ItemEconomy {
  readonly key: string;
  readonly currency: string | null;
  readonly cost: number | null;
  /** Null if it is owned for good. */
  readonly durationSeconds: number | null;
}

export interface GateEconomy {
  readonly key: string;
  readonly slotId: number | null;
  readonly playerLevel: number | null;
}

export interface ResetEconomy {
  readonly key: string;
  readonly currency: string;
  /** Over `lifeEarned` and `lifetimeEarned`. */
  readonly gain: Expression;
  readonly cumulative: boolean;
  readonly scope: 'slot' | 'campaign';
  readonly gate: string | null;
}

export interface WalletEconomy {
  readonly currencies: readonly { readonly key: string; readonly start: number }[];
  readonly rewards: readonly RewardEconomy[];
  readonly perks: readonly PerkEconomy[];
  readonly chests: readonly ChestEconomy[];
  readonly items: readonly ItemEconomy[];
  readonly gates: readonly GateEconomy[];
  readonly resets: readonly ResetEconomy[];
}

/** Numbers by key. A key that is missing stands for 0. */
export type Counts = Readonly<Record<string, number>>;

/** What a wallet holds, as plain JSON. */
export interface WalletState {
  /** By currency. One that is missing has its `start`. */
  readonly balances: Counts;
  /** Levels, by perk. */
  readonly perks: Counts;
  /** How many of each item have come, bought or won. */
  readonly items: Counts;
  /** The seconds that each running boost has left. */
  readonly boosts: Counts;
  /** By chest, the draws since the last rare one. */
  readonly pity: Counts;
  /** By drop, how often it has come. */
  readonly drops: Counts;
  /** By reward, and by drop, the part of a perk, an item or a chest that is not yet a whole one. */
  readonly rewardParts: Counts;
  readonly dropParts: Counts;
  /** By reset, all that it has paid. */
  readonly resetsPaid: Counts;
  /** Coins, since the last reset and in all. They are counted only in a game that has resets. */
  readonly lifeEarned: number;
  readonly lifetimeEarned: number;
  /** The furthest that the player has come, by which gates open. A reset lowers neither. */
  readonly topSlotId: number;
  readonly topPlayerLevel: number;
}

/** One thing that changed in a wallet. */
export interface WalletChange {
  /** The row that gave it or took it. */
  readonly table: 'rewards' | 'drops' | 'perks' | 'chests' | 'items' | 'resets';
  readonly row: string;
  readonly kind: GiftKind;
  /** Of the currency, the perk, the item or the chest. */
  readonly key: string;
  /** Less than 0 for a currency that is spent. */
  readonly amount: number;
}

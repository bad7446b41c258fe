import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import type { Attention } from '#core/runtime/income.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';

/** All about a player that decides what they buy. */
export interface Taste extends Attention {
  readonly buyer: 'payback' | 'cheapest' | 'planner';
  /** The parts of a day, from the start of its first visit. Only the planner reads them. */
  readonly laterDays: readonly { readonly endSeconds: number; readonly isPresent: boolean }[];
}

/** A gain under this share of takings is no gain. Scores closer than this are a tie, whatever the rounding. */
export const NEGLIGIBLE = 1e-9;

/** What is to be saved for. */
export interface Choice extends Purchase {
  /** Its place in `listPurchases`. */
  readonly id: number;
  readonly cost: number;
}

/** To own `count` of something, with all that it requires. `shared` is a level for every station. */
export interface Goal {
  readonly kind: 'level' | 'shared' | 'cooker' | 'upgrade';
  readonly index: number;
  readonly count: number;
}

/** Picks what to save for in one restaurant, on steady figures. A pick may be written over by the next. */
export interface Chooser {
  readonly restaurant: Restaurant;
  /** What the last pick is a part of. */
  readonly goal: Goal | undefined;
  /** Nothing, if nothing is worth buying. */
  pick(): Choice | undefined;
  /** Call this after a level that only raises a price, and the next after any other purchase. */
  seePlainLevel(bought: Choice): void;
  seePurchase(bought: Choice): void;
  /** Call it after any other change. Gives the purchase with this id at its present cost. */
  resume(id: number, goal: Goal | undefined): Choice | undefined;
}

/** Where a slot has no end, nobody needs what costs more than the largest amount. Elsewhere it is an error. */
export function isOutOfReach({ endless }: SlotEconomy, cost: number): boolean {
  return endless && cost > MAX_AMOUNT;
}

/** How many purchases an order or a plan works out beyond those that are read. */
export const STEPS_AHEAD = 64;

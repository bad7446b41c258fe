import type { SlotEconomy } from '../runtime/economy.ts';
import { findRates, UNATTENDED } from '../runtime/income.ts';
import type { Player } from './player.ts';
import { type PurchaseRecord, recordPurchase } from './purchases.ts';
import { type PlayOptions, SlotPlay } from './slot-play.ts';
import { type Earnings, sumEarnings } from './till.ts';

/** How a slot went, and how it stood at the end. */
export interface SlotRun {
  readonly key: string;
  readonly id: number;
  readonly city: string;
  /** How long it took by the clock, time away included. */
  readonly seconds: number;
  /** The part of that spent in the game. */
  readonly playSeconds: number;
  readonly isComplete: boolean;
  readonly income: number;
  readonly takings: number;
  /** Steady takings with this player there ÷ those of the same restaurant unattended. */
  readonly sameStall: number;
  readonly earned: number;
  readonly earnedFrom: Readonly<Earnings>;
  readonly purchases: number;
  readonly cookers: number;
  readonly dishes: number;
  readonly stars: number;
  /** Levels, by key. */
  readonly upgrades: Readonly<Record<string, number>>;
  /** The purchase that took the most play time to save for. */
  readonly longestWait: PurchaseRecord | null;
  /** The play time that had gone into saving for the next purchase when play stopped. */
  readonly waitingSeconds: number;
  /** The purchases that lowered income. */
  readonly losses: readonly PurchaseRecord[];
}

export function summarisePlay(play: SlotPlay): SlotRun {
  const { restaurant, till, seconds, playSeconds, purchases, stars, longestWait } = play;
  const { key, id, city, template } = restaurant.economy;
  const { income, takings } = play.findRatesAt(seconds);
  const open = restaurant.stations.filter(({ level }) => level > 0);
  return {
    key,
    id,
    city,
    seconds,
    playSeconds,
    isComplete: restaurant.isComplete,
    income,
    takings,
    sameStall: till.steadyTakings / findRates(restaurant, UNATTENDED).takings,
    earned: sumEarnings(till.earned),
    earnedFrom: till.earned,
    purchases,
    cookers: restaurant.totalCookers,
    dishes: new Set(open.map(({ economy }) => economy.dish)).size,
    stars,
    upgrades: Object.fromEntries(template.upgrades.map((each, at) => [each.key, restaurant.upgradeLevels[at] ?? 0])),
    longestWait: longestWait ? recordPurchase(template, longestWait) : null,
    waitingSeconds: play.waitingSeconds,
    losses: play.losses.map((bought) => recordPurchase(template, bought)),
  };
}

/** Plays a compiled slot, with nothing cached. Throws a Failure with an address if its economy breaks down. */
export function playSlot(economy: SlotEconomy, player: Player, options: PlayOptions = {}): SlotRun {
  const play = new SlotPlay(economy, player, options);
  play.run();
  return summarisePlay(play);
}

import { toObject } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { findRates, UNATTENDED } from '#core/runtime/income.ts';
import { findAddressInSlot } from '../economy/compile-slot.ts';
import type { CarryChange } from './carry.ts';
import type { WalletRun } from './ledger.ts';
import type { Player } from './player.ts';
import { locatePurchase, type PurchaseRecord, recordPurchase } from './purchases.ts';
import { type PlayOptions, SlotPlay } from './slot-play.ts';
import { type Earnings, sumEarnings } from './till.ts';

/** How a slot went, and how it stood at the end. */
export interface SlotRun extends CarryChange {
  readonly key: string;
  readonly id: number;
  readonly city: string;
  /** How long it took by the clock, time away included. */
  readonly seconds: number;
  /** The part of that spent in the game. */
  readonly playSeconds: number;
  readonly isComplete: boolean;
  readonly income: number;
  /** With the player in the game, and traffic caught up. */
  readonly steadyIncome: number;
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
  /** The most play time spent saving for anything, counting a wait that had not ended. */
  readonly longestWaitSeconds: number;
  /** Of the purchases made, the one that took the most play time to save for. */
  readonly longestWait: PurchaseRecord | null;
  /** The play time that had gone into saving for the next purchase when play stopped. */
  readonly waitingSeconds: number;
  /** The cell behind that purchase's cost. */
  readonly waitingAddress: string | null;
  /** The purchases that lowered income. */
  readonly losses: readonly PurchaseRecord[];
  /** Missing in a project without wallets, and for a slot that is played aside. */
  readonly wallet?: WalletRun;
}

export function summarisePlay(play: SlotPlay): SlotRun {
  const { follower, till, seconds, playSeconds, purchases, stars, waitingSeconds } = play;
  const longestWait = purchases > 0 ? play.receipts.longestWait : undefined;
  const { savingFor, stations } = follower;
  const { key, id, city, template } = follower.economy;
  const { income, takings } = play.findRatesAt(seconds);
  const open = template.stations.filter((_, at) => stations[at]?.level);
  return {
    key,
    id,
    city,
    seconds,
    playSeconds,
    isComplete: follower.stage.isComplete,
    income,
    steadyIncome: till.steadyIncome,
    takings,
    sameStall: till.steadyTakings / findRates(follower, UNATTENDED).takings,
    earned: sumEarnings(till.earned),
    earnedFrom: till.earned,
    purchases,
    cookers: stations.reduce((sum, { cookers }) => sum + cookers, 0),
    dishes: new Set(open.map(({ dish }) => dish)).size,
    stars,
    upgrades: toObject(template.upgrades.map((each, at) => [each.key, follower.upgradeLevels[at] ?? 0])),
    longestWaitSeconds: Math.max(longestWait?.waitSeconds ?? 0, waitingSeconds),
    longestWait: longestWait ? recordPurchase(template, longestWait) : null,
    waitingSeconds,
    waitingAddress: savingFor ? locatePurchase(template, savingFor).address : null,
    losses: play.receipts.losses.map((bought) => recordPurchase(template, bought)),
    wallet: play.purse?.finish(sumEarnings(till.earned)),
  };
}

/** Points a run's waits and losses at its slot's own overrides, where it has some. */
export function locateCosts<Run extends SlotRun>(resolver: Resolver, run: Run): Run {
  const find = (address: string) => findAddressInSlot(resolver, run.key, address);
  const locate = (purchase: PurchaseRecord) => ({ ...purchase, address: find(purchase.address) });
  return {
    ...run,
    longestWait: run.longestWait && locate(run.longestWait),
    waitingAddress: run.waitingAddress && find(run.waitingAddress),
    losses: run.losses.map(locate),
  };
}

/** The run in which the player waits longest. Of equals, it is the first. */
export function findWorstWait<Run extends SlotRun>(runs: readonly Run[]): Run | undefined {
  return runs.reduce<Run | undefined>(
    (worst, run) => (worst && worst.longestWaitSeconds >= run.longestWaitSeconds ? worst : run),
    undefined,
  );
}

export function findLongestWaitSeconds(runs: readonly SlotRun[]): number {
  return findWorstWait(runs)?.longestWaitSeconds ?? 0;
}

/** Plays a compiled slot, whether or not it has been played before. Throws a Failure with an address if its economy breaks down. */
export function playSlot(economy: SlotEconomy, player: Player, options: PlayOptions = {}): SlotRun {
  const play = new SlotPlay(economy, player, options);
  play.run();
  return summarisePlay(play);
}

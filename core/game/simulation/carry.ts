import type { Entrant } from '#core/runtime/event-rules.ts';
import type { Counts, WalletState } from '#core/runtime/wallet-economy.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { followsClock, type Player } from './player.ts';
import type { Grant } from './sideline.ts';

/** A wallet, and what its simulated owner remembers. */
export interface WalletCarry extends WalletState {
  /** How many of each chest and item the player has bought, by its address. */
  readonly bought: Counts;
  /** The time until the next day's rewards. */
  readonly dailySeconds: number;
  /** The attended time since the last VIP, where they come at their mean. */
  readonly vipSeconds: number;
  /** The time since the last reset. It is counted only in a game that has resets. */
  readonly lifeSeconds: number;
  readonly lives: number;
  /** How many of the latest, in a row, were shorter than a second. */
  readonly instantLives: number;
  /** What has been won beside the campaign and is not yet due, soonest first. */
  readonly grants: readonly Grant[];
  /** When, on the clock, something last began beside the campaign, or -1. */
  readonly sidelineSeconds: number;
}

/** All that a player takes from one slot to the next. It is plain data, and has no coins: those stay in their slot. */
export interface Carry {
  /** The time that earlier slots took. */
  readonly clockSeconds: number;
  /** Missing at the start of play, and in a project without wallets. */
  readonly wallet?: WalletCarry;
  /** In an event, how far the player had come at its start. */
  readonly entrant?: Entrant;
}

/** What a run did to the carry. It holds its length and not the clock, so one run serves every day alike. */
export interface CarryChange {
  readonly seconds: number;
  /** Missing in a project without wallets. */
  readonly wallet?: { readonly end: WalletCarry };
}

export const FIRST_CARRY: Carry = { clockSeconds: 0 };

/** Whether a slot's outcome can depend on the slots before it. */
export function readsCarry(player: Player): boolean {
  return player.means !== undefined || followsClock(player);
}

/** The clock without the days that cannot be told apart. */
export function narrowClock(clockSeconds: number, readsTimeOfDay: boolean): number {
  const clock = readsTimeOfDay ? clockSeconds : 0;
  return clock < DAY_SECONDS ? clock : DAY_SECONDS + (clock % DAY_SECONDS);
}

/** The carry with all left out that cannot change how a slot goes. A slot is played from this, and kept under it. */
export function narrowCarry({ clockSeconds = 0, wallet }: Partial<Carry>, player: Player, readsDate = false): Carry {
  if (!player.means) return { clockSeconds: narrowClock(clockSeconds, followsClock(player)) };
  const readsTimeOfDay = followsClock(player) || player.means.hasTimedRewards;
  return { clockSeconds: readsDate ? clockSeconds : narrowClock(clockSeconds, readsTimeOfDay), wallet };
}

/** The carry with which a player leaves a slot. */
export function advanceCarry(carry: Carry, { seconds, wallet }: CarryChange): Carry {
  const clockSeconds = carry.clockSeconds + seconds;
  return wallet ? { clockSeconds, wallet: wallet.end } : { ...carry, clockSeconds };
}

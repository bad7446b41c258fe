import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { followsClock, type Player } from './player.ts';

/** All that a player takes from one slot to the next. It is plain data, and has no coins: those stay in their slot. */
export interface Carry {
  /** The time that earlier slots took. */
  readonly clockSeconds: number;
}

/** What a run did to the carry. It holds changes and no totals, so one run serves every carry that reads alike. */
export interface CarryChange {
  readonly seconds: number;
}

export const FIRST_CARRY: Carry = { clockSeconds: 0 };

/** The carry with all left out that cannot change how a slot goes. A slot is played from this, and kept under it. */
export function narrowCarry({ clockSeconds = 0 }: Partial<Carry>, player: Player): Carry {
  const clock = followsClock(player) ? clockSeconds : 0;
  return { clockSeconds: clock < DAY_SECONDS ? clock : DAY_SECONDS + (clock % DAY_SECONDS) };
}

/** The carry with which a player leaves a slot. */
export function advanceCarry(carry: Carry, change: CarryChange): Carry {
  return { clockSeconds: carry.clockSeconds + change.seconds };
}

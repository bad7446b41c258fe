import { type Prize, readEvents } from './event-pack.ts';
import { type Entrant, type EventEconomy, isGateOpen, isRungReached, paysInEvent } from './event-rules.ts';
import { type Pack, readRow } from './pack.ts';
import type { SlotRow } from './slot-economy.ts';
import type { Counts, GateEconomy } from './wallet-economy.ts';

/** What a save holds of an occurrence, besides its restaurant. */
export interface ClimbState {
  /** The player at its start. The three lists are empty unless the event's `perksApply`. */
  readonly entrant: Entrant & { readonly perks: Counts; readonly balances: Counts; readonly items: Counts };
  readonly stars: number;
  /** The keys of those that have paid, in that order. */
  readonly rungs: readonly string[];
}

/** Pays a row of `rewards` into the campaign's wallet. */
export type Pay = (reward: string, times: number, at: { cityIndex: number; playerLevel: number }) => void;

/** One player's way up the ladder of one occurrence. Its restaurants are the business of a `Game`, which tells it of them. */
export class Climb {
  readonly event: EventEconomy;
  readonly entrant: ClimbState['entrant'];
  readonly rungs: string[];
  stars: number;
  slotsCompleted = 0;
  /** Past the deadline, nothing more is won. */
  isOver = false;
  private slot: SlotRow | undefined;
  private readonly pack: Pack;
  private readonly pay: Pay;
  private readonly prizes: readonly Prize[];

  constructor(pack: Pack, event: EventEconomy, { entrant, stars, rungs }: ClimbState, pay: Pay) {
    this.pack = pack;
    this.event = event;
    this.entrant = entrant;
    this.stars = stars;
    this.rungs = [...rungs];
    this.pay = pay;
    this.prizes = readEvents(pack).prizes.filter(({ gate }) => this.isOpen(gate));
  }

  save(): ClimbState {
    return { entrant: this.entrant, stars: this.stars, rungs: [...this.rungs] };
  }

  /** Whether a gate was open at the start. */
  isOpen(gate: string | null): boolean {
    return gate === null || isGateOpen(readRow<GateEconomy>(this.pack, 'tables/gates', gate), this.entrant);
  }

  /** Says where the player is. */
  stand(slot: SlotRow, isComplete: boolean): void {
    this.slot = slot;
    this.slotsCompleted = this.event.slots.indexOf(slot.key) + Number(isComplete);
  }

  /** Pays the rewards of a trigger that name where the player is. */
  trigger(trigger: string, times: number, rung: string | null = null): void {
    if (this.isOver || !this.slot || times === 0) return;
    if (trigger === 'star') this.stars += times;
    const { key: slot, city } = this.slot;
    const at = { cityIndex: this.pack.row('cities', city).index as number, playerLevel: this.entrant.playerLevel };
    for (const prize of this.prizes)
      if (paysInEvent(prize, { trigger, rung, slot, city })) this.pay(prize.key, times, at);
  }

  /** Pays each rung that has been reached and has not yet paid, in row order. */
  claimRungs(): void {
    for (const rung of this.event.rungs) {
      if (this.isOver || this.rungs.includes(rung.key) || !isRungReached(rung, this.slotsCompleted, this.stars))
        continue;
      this.rungs.push(rung.key);
      this.trigger('rung', 1, rung.key);
    }
  }
}

import type { SlotEconomy } from './economy.ts';
import {
  type Entrant,
  type EventEconomy,
  findNextStart,
  findRunningStart,
  isRungReached,
  placeInEvent,
} from './event-rules.ts';
import { findRates, UNATTENDED } from './income.ts';
import { Restaurant } from './restaurant.ts';

/** The given half of a row of `vectors/events`. */
export interface EventCase extends Entrant {
  readonly event: string;
  readonly clockSeconds: number;
  readonly slotsCompleted: number;
  readonly stars: number;
}

/** The expected half. `first` is the event's first slot. */
export function solveEvent(
  event: EventEconomy,
  first: SlotEconomy,
  given: EventCase,
  open = (economy: SlotEconomy) => new Restaurant(economy),
) {
  const next = findNextStart(event, given.clockSeconds);
  return {
    startSeconds: findRunningStart(event, given.clockSeconds) ?? -1,
    nextStartSeconds: Number.isFinite(next) ? next : -1,
    reached: event.rungs.map((rung) => Number(isRungReached(rung, given.slotsCompleted, given.stars))),
    startIncome: findRates(open(placeInEvent(first, given)), UNATTENDED).income,
  };
}

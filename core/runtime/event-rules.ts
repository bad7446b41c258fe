// The rules of events, which the simulator and games share. Times are on the player's clock, from the start of play.
import type { SlotEconomy } from './economy.ts';
import type { GateEconomy } from './wallet-economy.ts';

const DAY_SECONDS = 86_400;

export interface Schedule {
  readonly firstDay: number;
  /** Null if it runs once. */
  readonly everyDays: number | null;
  readonly durationSeconds: number;
}

export interface RungEconomy {
  readonly key: string;
  /** One of the two is null. */
  readonly slots: number | null;
  readonly stars: number | null;
}

export interface EventEconomy extends Schedule {
  readonly key: string;
  readonly gate: string | null;
  readonly perksApply: boolean;
  /** In play order. */
  readonly slots: readonly string[];
  readonly rungs: readonly RungEconomy[];
}

/** How far a player had come in the campaign when an occurrence started. */
export interface Entrant {
  readonly slotId: number;
  readonly playerLevel: number;
}

/** The first start after a moment, or Infinity. */
export function findNextStart({ firstDay, everyDays }: Schedule, afterSeconds: number): number {
  const day = Math.floor(afterSeconds / DAY_SECONDS);
  if (day < firstDay) return firstDay * DAY_SECONDS;
  if (everyDays === null) return Number.POSITIVE_INFINITY;
  return (firstDay + (Math.floor((day - firstDay) / everyDays) + 1) * everyDays) * DAY_SECONDS;
}

/** The start of the occurrence that runs at a moment, if one does. It is over at its deadline. */
export function findRunningStart(
  { firstDay, everyDays, durationSeconds }: Schedule,
  seconds: number,
): number | undefined {
  const day = Math.floor(seconds / DAY_SECONDS);
  if (day < firstDay) return undefined;
  const start = (everyDays === null ? firstDay : day - ((day - firstDay) % everyDays)) * DAY_SECONDS;
  return seconds < start + durationSeconds ? start : undefined;
}

export function isRungReached({ slots, stars }: RungEconomy, slotsCompleted: number, starsWon: number): boolean {
  return slots !== null ? slotsCompleted >= slots : stars !== null && starsWon >= stars;
}

export function isGateOpen(gate: Omit<GateEconomy, 'key'>, { slotId, playerLevel }: Entrant): boolean {
  return gate.slotId !== null ? slotId >= gate.slotId : gate.playerLevel !== null && playerLevel >= gate.playerLevel;
}

/** An event's slot as one entrant finds it: with their level, and the gear that the campaign has given them. */
export function placeInEvent(economy: SlotEconomy, { slotId, playerLevel }: Entrant): SlotEconomy {
  return { ...economy, playerLevel, reachedId: slotId };
}

/** Something that happens in an event, or the cells by which a reward waits for it. */
export interface Occasion {
  readonly trigger: string;
  readonly rung: string | null;
  readonly slot: string | null;
  readonly city: string | null;
}

/** In an event, a reward pays only if it names a rung, a slot or a city, and all that it names is so. */
export function paysInEvent({ trigger, rung, slot, city }: Occasion, occasion: Occasion): boolean {
  return (
    trigger === occasion.trigger &&
    (rung ?? slot ?? city) !== null &&
    (rung === null || rung === occasion.rung) &&
    (slot === null || slot === occasion.slot) &&
    (city === null || city === occasion.city)
  );
}

import type { ClimbState } from './event-climb.ts';
import { listRoute, readEvents } from './event-pack.ts';
import type { EventEconomy } from './event-rules.ts';
import { followKey, followSlotId, type Migration } from './migrations.ts';
import type { Pack } from './pack.ts';
import {
  type FieldChecks,
  isAmount,
  isCounts,
  isKeys,
  migrateSlot,
  requireFields,
  SLOT_CHECKS,
  type SlotProgress,
} from './slot-progress.ts';
import type { Counts } from './wallet-economy.ts';

/** What a save holds of one event. */
export interface EventState {
  /** Of the last occurrence that the player met. */
  readonly startSeconds: number;
  /** Null if that is over, or its gate was not open. */
  readonly play: (SlotProgress & ClimbState) | null;
}

export type EventStates = Readonly<Record<string, EventState>>;

const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isAmounts = (value: unknown) => isRecord(value) && Object.values(value as object).every(isAmount);

const STATE_CHECKS: FieldChecks = { startSeconds: isAmount, play: (play) => play === null || isRecord(play) };
const PLAY_CHECKS: FieldChecks = { ...SLOT_CHECKS, stars: (stars) => isCounts([stars]), rungs: isKeys };
const ENTRANT_CHECKS: FieldChecks = {
  slotId: Number.isInteger,
  playerLevel: Number.isFinite,
  perks: isCounts,
  balances: isAmounts,
  items: isAmounts,
};

function migratePlay(
  pack: Pack,
  steps: readonly Migration[],
  event: EventEconomy,
  play: NonNullable<EventState['play']>,
): EventState['play'] {
  const route = listRoute(pack, event);
  const slot = migrateSlot(steps, play);
  if (!route[0]) return null;
  const follow = (table: string, counts: Counts) =>
    Object.fromEntries(Object.entries(counts).map(([key, count]) => [followKey(steps, table, key), count]));
  const { slotId, playerLevel, perks, balances, items } = play.entrant;
  return {
    ...(route.some(({ id }) => id === slot.slotId)
      ? slot
      : { slotId: route[0].id, coins: null, levels: {}, cookers: {}, upgrades: {} }),
    entrant: {
      slotId: followSlotId(steps, slotId).id,
      playerLevel,
      perks: follow('perks', perks),
      balances: follow('currencies', balances),
      items: follow('items', items),
    },
    stars: play.stars,
    rungs: play.rungs
      .map((rung) => followKey(steps, 'rungs', rung))
      .filter((key) => event.rungs.some((rung) => rung.key === key)),
  };
}

/** What an event or a rung that is gone had is dropped. */
export function migrateEvents(pack: Pack, steps: readonly Migration[], eventState: EventStates): EventStates {
  requireFields({ eventState }, { eventState: isRecord });
  const states = Object.entries(eventState).flatMap(([oldKey, state]): [string, EventState][] => {
    requireFields(state, STATE_CHECKS, `eventState.${oldKey}.`);
    const { startSeconds, play } = state;
    if (play) {
      requireFields(play, PLAY_CHECKS, `eventState.${oldKey}.play.`);
      requireFields(play.entrant, ENTRANT_CHECKS, `eventState.${oldKey}.play.entrant.`);
    }
    const event = readEvents(pack).events.find(({ key }) => key === followKey(steps, 'events', oldKey));
    return event ? [[event.key, { startSeconds, play: play && migratePlay(pack, steps, event, play) }]] : [];
  });
  return Object.fromEntries(states);
}

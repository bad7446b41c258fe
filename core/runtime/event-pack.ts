import type { EventEconomy, Occasion, RungEconomy } from './event-rules.ts';
import { type Pack, readRow, readRows } from './pack.ts';
import type { SlotRow } from './slot-economy.ts';
import { hasWallet } from './wallet-pack.ts';

/** A row of `rewards`, as an event asks about it. */
export interface Prize extends Occasion {
  readonly key: string;
  readonly gate: string | null;
}

export interface PackEvents {
  readonly events: readonly EventEconomy[];
  /** The slots that are in no event, in play order. */
  readonly campaign: readonly SlotRow[];
  readonly prizes: readonly Prize[];
}

const known = new WeakMap<Pack, PackEvents>();

function joinEvents(pack: Pack): PackEvents {
  // A table of a designer's own may be called `events`, so only those that this file lists count.
  const events = readRows<Pick<EventEconomy, 'key' | 'slots'>>(pack, 'economy/events').map(({ key, slots }) => ({
    ...readRow<EventEconomy>(pack, 'tables/events', key),
    slots,
    rungs: readRows<RungEconomy & { event: string }>(pack, 'tables/rungs').filter(({ event }) => event === key),
  }));
  const taken = new Set(events.flatMap(({ slots }) => slots));
  return {
    events,
    campaign: readRows<SlotRow>(pack, 'tables/slots').filter(({ key }) => !taken.has(key)),
    prizes: events.length > 0 && hasWallet(pack) ? readRows<Prize>(pack, 'tables/rewards') : [],
  };
}

/** A pack's events in the very form that the simulator plays. There are none in a game without the system. */
export function readEvents(pack: Pack): PackEvents {
  if (!known.has(pack)) known.set(pack, joinEvents(pack));
  return known.get(pack) as PackEvents;
}

/** The slots of an event, or else of the campaign, in play order. */
export function listRoute(pack: Pack, event?: EventEconomy): readonly SlotRow[] {
  return event ? event.slots.map((key) => readRow<SlotRow>(pack, 'tables/slots', key)) : readEvents(pack).campaign;
}

export function hasEvents(pack: Pack): boolean {
  return readEvents(pack).events.length > 0;
}

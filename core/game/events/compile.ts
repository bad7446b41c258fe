import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { EventEconomy } from '#core/runtime/event-rules.ts';
import { events, rungs } from '../progression/event-tables.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { messages } from './messages.ts';

/** An event as plain data. A rung that is still being filled in is left out. Throws a Failure with an address. */
export function compileEvent(resolver: Resolver, key: string): EventEconomy {
  return resolver.steadyMemo(`event ${key}`, () => {
    const { firstDay, everyDays, durationSeconds, gate, perksApply } = resolver.requireRow(events, key);
    const ladder = resolver
      .rows(rungs, key)
      .flatMap(({ key, slots, stars }) => ((slots === null) === (stars === null) ? [] : { key, slots, stars }));
    const slots = listSlotsInPlayOrder(resolver, key);
    return { key, firstDay, everyDays, durationSeconds, gate, perksApply, slots, rungs: ladder };
  });
}

/** The same, of one that has something to play. */
export function requireEvent(resolver: Resolver, key: string): EventEconomy {
  const event = compileEvent(resolver, key);
  if (event.slots.length === 0) throw new Failure(messages.noSlots, { address: addressOf(events.name, key) });
  return event;
}

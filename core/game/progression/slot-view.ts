import { type CellAddress, isCellAddress, parseAddress } from '#core/engine/project/address.ts';
import type { Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { events } from './event-tables.ts';
import { cities, overrides, slots } from './tables.ts';

/** The tables whose cells a slot may override. */
const OVERRIDABLE_TABLES: ReadonlySet<string> = new Set(['templates', 'stations', 'dishes', 'upgrades', 'modifiers']);

/** The cell that an override's address names, if it is one that can be overridden. */
export function findOverriddenCell(resolver: Resolver, written: string): CellAddress | undefined {
  const address = parseAddress(written);
  if (!isCellAddress(address) || !OVERRIDABLE_TABLES.has(address.table)) return undefined;
  const table = resolver.schema.tables.get(address.table);
  const column = table?.columns.get(address.column);
  const isOpen = column && !column.derived && column.name !== table?.parent;
  return isOpen && resolver.cell(address.table, address.key, address.column) ? address : undefined;
}

/**
 * The project as one slot sees it: with its overrides in their cells, and all that depends on them following. For a
 * slot with none this is the resolver itself.
 */
export function viewFromSlot(resolver: Resolver, slot: string): Resolver {
  if (resolver.rows(overrides, slot).length === 0) return resolver;
  return resolver.overlay(`slot ${slot}`, () =>
    resolver.rows(overrides, slot).flatMap(({ address, value }): [CellAddress, Json][] => {
      const cell = findOverriddenCell(resolver, address);
      return cell ? [[cell, value]] : [];
    }),
  );
}

/** The keys of the events. There are none while the system is off, whatever tables a designer has made. */
export function listEvents(resolver: Resolver): string[] {
  return resolver.schema.tables.get(cities.name)?.parent ? [...new Set(resolver.keys(events.name))] : [];
}

/** The keys of the campaign's cities, or of one event's, in play order. */
export function listCities(resolver: Resolver, event = ''): string[] {
  return resolver.keys(cities.name, event);
}

/** The keys of the campaign's slots, or of one event's: city by city, and by position within each. */
export function listSlotsInPlayOrder(resolver: Resolver, event = ''): readonly string[] {
  return resolver.memo(`slots in play order ${event}`, () =>
    [...new Set(listCities(resolver, event))].flatMap((city) => resolver.keys(slots.name, city)),
  );
}

/** The campaign's slots and then each event's. Slots of no city are left out. */
export function listEverySlot(resolver: Resolver): readonly string[] {
  return resolver.memo('every slot', () =>
    ['', ...listEvents(resolver)].flatMap((event) => listSlotsInPlayOrder(resolver, event)),
  );
}

/** The event that a slot is played in. A slot of the campaign has none. */
export function findEventOf(resolver: Resolver, slot: string): string | undefined {
  const eventsBySlot = resolver.memo('events by slot', () => {
    const pairs = listEvents(resolver).flatMap((event) =>
      listSlotsInPlayOrder(resolver, event).map((key) => [key, event] as const),
    );
    return new Map(pairs);
  });
  return eventsBySlot.get(slot);
}

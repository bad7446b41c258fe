import { type CellAddress, isCellAddress, parseAddress } from '#core/engine/project/address.ts';
import type { Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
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

/** The keys of the slots in play order: city by city, and by position within each. Slots of no city are left out. */
export function listSlotsInPlayOrder(resolver: Resolver): readonly string[] {
  return resolver.memo('slots in play order', () =>
    [...new Set(resolver.keys(cities.name))].flatMap((city) => resolver.keys(slots.name, city)),
  );
}

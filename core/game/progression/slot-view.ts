import { setCells } from '#core/engine/edits/rows.ts';
import { type CellAddress, isCellAddress, parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Json, type Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { cities, overrides, slots } from './tables.ts';

/** The tables whose cells a slot may override. */
export const OVERRIDABLE_TABLES: ReadonlySet<string> = new Set([
  'templates',
  'stations',
  'dishes',
  'upgrades',
  'modifiers',
]);

/** The cell that an override's address names, if it is one that can be overridden. */
export function findOverriddenCell(resolver: Resolver, written: string): CellAddress | undefined {
  const address = parseAddress(written);
  if (!isCellAddress(address) || !OVERRIDABLE_TABLES.has(address.table)) return undefined;
  const table = resolver.schema.tables.get(address.table);
  const column = table?.columns.get(address.column);
  const isOpen = column && !column.derived && column.name !== table?.parent;
  return isOpen && findRow(resolver.project, address.table, address.key) ? address : undefined;
}

/** Each slot's view, and the project that it was last brought up to. */
const views = new WeakMap<Resolver, Map<string, { project: Project; view: Resolver }>>();

/**
 * The project as one slot sees it: with its overrides in their cells, and all that depends on them following. For a
 * slot with none this is the resolver itself. Otherwise what is read through it is no dependency of the resolver's
 * memos, so call this outside them, and keep memos on the resolver that it gives.
 */
export function viewFromSlot(resolver: Resolver, slot: string): Resolver {
  const rows = resolver.rows(overrides, slot);
  if (rows.length === 0) return resolver;
  const bySlot = views.get(resolver) ?? new Map<string, { project: Project; view: Resolver }>();
  const known = bySlot.get(slot);
  if (known?.project === resolver.project) return known.view;
  const cells = rows.flatMap(({ address, value }): [CellAddress, Json][] => {
    const cell = findOverriddenCell(resolver, address);
    return cell ? [[cell, value]] : [];
  });
  const overridden = setCells(resolver.project, cells);
  const view = known?.view ?? new Resolver(overridden);
  view.update(overridden);
  views.set(resolver, bySlot.set(slot, { project: resolver.project, view }));
  return view;
}

/** The keys of the slots in play order: city by city, and by position within each. Slots of no city are left out. */
export function listSlotsInPlayOrder(resolver: Resolver): readonly string[] {
  return resolver.memo('slots in play order', () =>
    [...new Set(resolver.keys(cities.name))].flatMap((city) => resolver.keys(slots.name, city)),
  );
}

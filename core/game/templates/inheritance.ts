import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { type Json, type Row, rowsOf } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { stations } from '../economy/tables.ts';
import { viewFromSlot } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';

export interface InheritedValue {
  readonly at: CellAddress;
  readonly column: Column;
  /** A value that `follows` is inherited, but comes out differently because of an override elsewhere. */
  readonly state: 'inherited' | 'overridden' | 'follows';
  /** The override as it is stored. */
  readonly own: Json | undefined;
}

export interface InheritedRow {
  readonly table: string;
  readonly key: string;
  readonly values: readonly InheritedValue[];
}

/** The rows that a slot's restaurant is made of: each station is followed by its dish, and shared rows come last. */
function listRows(view: Resolver, template: string): (readonly [table: string, key: string])[] {
  const served = new Set<string>();
  const kitchen = view.keys(stations.name, template).flatMap((station) => {
    const dish = view.value(stations, station, 'dish');
    const isNew = dish !== undefined && !served.has(dish) && served.add(dish);
    return [['stations', station] as const, ...(isNew ? [['dishes', dish] as const] : [])];
  });
  const owned = [template, ''].flatMap((parent) =>
    ['upgrades', 'modifiers'].flatMap((table) => view.keys(table, parent).map((key) => [table, key] as const)),
  );
  return [['templates', template], ...kitchen, ...owned];
}

/** Every value that a slot gets from its template, and the overrides that name none of them. */
export function compareSlot(resolver: Resolver, slot: string): { groups: InheritedRow[]; strays: Row[] } {
  const view = viewFromSlot(resolver, slot);
  const template = resolver.value(slots, slot, 'template');
  const rows = rowsOf(resolver.project, 'overrides').filter((row) => row.slot === slot);
  const overrides = new Map(rows.map((row) => [row.address, row]));
  const placed = new Set<Row | undefined>();
  const groups = (template === undefined ? [] : listRows(view, template)).map(([table, key]): InheritedRow => {
    const { columns, parent } = resolver.schema.tables.get(table) ?? {};
    const values = [...(columns?.values() ?? [])].flatMap((column): InheritedValue[] => {
      if (column.derived || column.name === parent) return [];
      const at = { table, key, column: column.name };
      const override = overrides.get(formatAddress(at));
      placed.add(override);
      const [inherited, here] = [resolver, view].map((each) => each.cell(table, key, column.name)?.value);
      // Most of a modifier's columns serve other conditions than its own.
      if (table === 'modifiers' && here === null && !override) return [];
      const isSame = view === resolver || JSON.stringify(inherited) === JSON.stringify(here);
      return [{ at, column, own: override?.value, state: override ? 'overridden' : isSame ? 'inherited' : 'follows' }];
    });
    return { table, key, values };
  });
  return { groups, strays: rows.filter((row) => !placed.has(row)) };
}

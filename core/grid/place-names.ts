import { type Address, isSingleTable, parseAddress } from '../project/address.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Text } from '../text/text.ts';
import { nameOfRow } from './row-names.ts';

function readCell(resolver: Resolver, table: string, key: string, column = ''): string | undefined {
  const cell = resolver.cell(table, key, column);
  const value = cell?.fault ? undefined : cell?.value;
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? String(value) : undefined;
}

/** A row among its siblings: by its name, a station by its dish, and a point by where it is. */
export function nameInParent(resolver: Resolver, table: string, key: string): string {
  const read = (column: string) => readCell(resolver, table, key, column);
  const dish = table === 'stations' ? read('dish') : undefined;
  if (dish !== undefined) return nameOfRow(resolver, 'dishes', dish);
  const [x, y] = resolver.schema.tables.get(table)?.parent ? [read('x'), read('y')] : [];
  return read('name') ?? (x !== undefined && y !== undefined ? `(${x}, ${y})` : key);
}

/**
 * What tells a row from all others, for people: "Bistro · New York · ID 105". A key cannot, since it keeps the name
 * that the row was made with, and nor can a name alone, since one restaurant stands in many cities.
 */
export function describeRow(resolver: Resolver, table: string, key: string): string {
  const { parent, columns } = resolver.schema.tables.get(table) ?? {};
  const [parentTable, parentKey] = [columns?.get(parent ?? '')?.target, readCell(resolver, table, key, parent)];
  const id = table === 'slots' ? readCell(resolver, table, key, 'id') : undefined;
  const overridden = parseAddress((table === 'overrides' && readCell(resolver, table, key, 'address')) || '');
  const parts = [
    overridden.key ? nameInParent(resolver, overridden.table, overridden.key) : nameInParent(resolver, table, key),
    parentTable && parentKey && (parentTable === 'slots' ? describeRow : nameOfRow)(resolver, parentTable, parentKey),
    id && `ID ${id}`,
  ];
  return [...new Set(parts.filter(Boolean))].join(' · ');
}

/** An address for people: "Dishes › Lemonade › Price". What the project lacks stays as it is written. */
export function describePlace(resolver: Resolver, address: Address | string): Text {
  const { table, key, column } = typeof address === 'string' ? parseAddress(address) : address;
  const described = resolver.schema.tables.get(table);
  const row = key === undefined || isSingleTable(table) ? undefined : describeRow(resolver, table, key);
  const parts = [described?.label ?? table, row, described?.columns.get(column ?? '')?.label ?? column];
  const say = (language: keyof Text) =>
    parts.flatMap((part) => (typeof part === 'object' ? part[language] : part || [])).join(' › ');
  return { en: say('en'), zh: say('zh') };
}

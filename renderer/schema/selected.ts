import { type Address, parseAddress } from '#core/project/address.ts';
import type { Column, Table } from '#core/schema/descriptor.ts';
import { getLocation } from '../state/location.ts';
import { getResolver } from '../state/project.ts';

export function getSelectedAddress(): Address {
  const { selection, table } = getLocation();
  return parseAddress(selection ?? table ?? '');
}

export function findSelectedTable(): Table | undefined {
  return getResolver().schema.tables.get(getSelectedAddress().table);
}

export function findSelectedColumn(): { table: Table; column: Column } | undefined {
  const table = findSelectedTable();
  const column = table?.columns.get(getSelectedAddress().column ?? '');
  return table && column && { table, column };
}

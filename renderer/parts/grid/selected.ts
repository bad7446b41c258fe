import { type Address, parseAddress } from '#core/engine/project/address.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { getGridSelection } from './active-grid.ts';

export function getSelectedAddress(): Address {
  const { selection, table } = getLocation();
  return parseAddress(selection ?? table ?? '');
}

export function findSelectedTable(): Table | undefined {
  return getResolver().schema.tables.get(getSelectedAddress().table);
}

export function findSelectedColumn(): { table: Table; column: Column } | undefined {
  const table = findSelectedTable();
  const column = table?.columns.get(getSelectedAddress().column ?? findGridColumn(table) ?? '');
  return table && column && { table, column };
}

/** A table with no rows has no cell to select, but its grid still has an active column. */
function findGridColumn({ name }: Table): string | undefined {
  const selection = getGridSelection();
  return selection?.table === name && getSelectedAddress().key === undefined ? selection.column : undefined;
}

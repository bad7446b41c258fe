import { setCell } from '#core/engine/edits/rows.ts';
import { type Address, type CellAddress, isCellAddress } from '#core/engine/project/address.ts';
import { indexKeys, type Json, storedCell } from '#core/engine/project/project.ts';
import { findHomeOf } from '#core/engine/references/site.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { readEntry, writeEntry } from '#core/engine/typing/typed-text.ts';
import { plainValueOf } from '#core/tools/grid/display.ts';
import { withRowUnit } from '#core/tools/grid/row-units.ts';
import { KEY_COLUMN, readCell } from '#core/tools/grid/sheet.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { renameRow } from '../references/rename-row.tsx';
import { messages } from './messages.ts';

/** One cell, as a field outside the grid shows it. */
export interface CellState {
  readonly address: CellAddress;
  readonly column: Column;
  /** The column that decides how text is read: for an override's value, that of the cell which it overrides. */
  readonly format: Column;
  readonly cell: Cell;
  readonly stored: Json | undefined;
  /** The text to edit: the cell's own value or formula, else what stands in their place. */
  readonly text: string;
}

export function readCellState(resolver: Resolver, address: Address | undefined): CellState | undefined {
  if (!address || !isCellAddress(address)) return undefined;
  const { tables } = resolver.schema;
  const rows = resolver.storedRows(address.table);
  const index = indexKeys(rows).get(address.key) ?? -1;
  const row = rows[index];
  const column = address.column === 'key' ? KEY_COLUMN : tables.get(address.table)?.columns.get(address.column);
  if (!row || !column) return undefined;
  const home = findHomeOf(resolver, address);
  const homeColumn = tables.get(home.table)?.columns.get(home.column ?? '') ?? column;
  const format = column.type === 'raw' ? homeColumn : withRowUnit(resolver, address.table, column, row);
  const cell = readCell(resolver, address.table, index, column);
  const stored = storedCell(row, column.name) ?? undefined;
  const inherited = cell.formula === undefined ? plainValueOf(cell) : { formula: cell.formula };
  return { address, column, format, cell, stored, text: writeEntry(format, stored ?? inherited) };
}

/** Sets a cell in one undo step, if it is still there. `undefined` clears it. */
export function storeCell(address: CellAddress, value: Json | undefined): void {
  if (!readCellState(getResolver(), address)) return;
  edit(messages.editCell({ address: describePlace(getResolver(), address) }), (project) =>
    setCell(project, address, value),
  ).catch(reportError);
}

export function typeIntoCell({ address, format }: CellState, typed: string): void {
  if (address.column === 'key') renameRow(address.table, address.key, typed.trim());
  else storeCell(address, /^[=＝]\s*$/.test(typed) ? undefined : readEntry(format, typed, getResolver()));
}

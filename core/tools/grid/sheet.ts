import type { CellAddress } from '#core/engine/project/address.ts';
import { formula, type Json, type JsonObject, type Row, storedCell } from '#core/engine/project/project.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { writeEntry } from '#core/engine/typing/typed-text.ts';
import { plainValueOf } from './display.ts';
import { BLANK_CELL, findLinkedStored, type Link, readLinked } from './links.ts';
import { messages } from './messages.ts';
import { withRowUnit } from './row-units.ts';

export interface SheetColumn extends Column {
  /** Gives the value of a column that the table itself does not have, such as a statistic. */
  readonly read?: (row: Row) => Json | undefined;
  readonly link?: Link;
}

/** A table as one grid shows it: some of its columns and some of its rows, in the order on screen. */
export interface Sheet {
  readonly resolver: Resolver;
  readonly table: string;
  readonly columns: readonly SheetColumn[];
  /** For each row on screen, its index in the table. Every edit goes through this, so it lands on the row seen. */
  readonly order: readonly number[];
  /** What a new row starts with, such as its parent. */
  readonly seed?: JsonObject;
}

/** A cell by its place on screen. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

export const KEY_COLUMN: SheetColumn = {
  name: 'key',
  type: 'text',
  label: messages.key,
  description: messages.keyDescription,
  required: true,
  unique: true,
};

/** A resolver that also knows some rows which are in no table, for a grid whose columns are all linked. */
export function withListedRows(resolver: Resolver, table: string, rows: readonly Row[]): Resolver {
  const storedRows = (name: string) => (name === table ? rows : resolver.storedRows(name));
  return Object.assign(Object.create(resolver), { storedRows });
}

export function readCell(resolver: Resolver, table: string, index: number, column: SheetColumn): Cell {
  const row = resolver.storedRows(table)[index];
  if (!row) return BLANK_CELL;
  if (column.read) return { value: column.read(row) ?? null, source: 'derived' };
  if (column.link) return readLinked(resolver, column.link, row);
  if (column.name === 'key') return { value: row.key, source: 'value' };
  return resolver.cellAt(table, index, column.name) ?? BLANK_CELL;
}

export function rowAt({ resolver, table, order }: Sheet, row: number): Row | undefined {
  return resolver.storedRows(table)[order[row] ?? -1];
}

/** A cell's column, with the unit that it has in that row. */
export function columnAt(sheet: Sheet, point: Point): SheetColumn | undefined {
  const column = sheet.columns[point.column];
  return column && withRowUnit(sheet.resolver, sheet.table, column, rowAt(sheet, point.row) ?? sheet.seed);
}

export function cellAt({ resolver, table, order, columns }: Sheet, point: Point): Cell {
  const column = columns[point.column];
  return column ? readCell(resolver, table, order[point.row] ?? -1, column) : BLANK_CELL;
}

export function storedAt(sheet: Sheet, point: Point): Json | undefined {
  const [row, column] = [rowAt(sheet, point.row), sheet.columns[point.column]];
  if (row && column?.link) return findLinkedStored(sheet.resolver, column.link, row);
  return row && column && !column.read ? (storedCell(row, column.name) ?? undefined) : undefined;
}

/** The cell of the project that a cell on screen shows. */
export function locateCell({ resolver, table }: Sheet, row: Row, column: SheetColumn): CellAddress {
  return column.link?.locate(resolver.project, row) ?? { table, key: row.key, column: column.name };
}

export function isWritable(column: SheetColumn): boolean {
  return !column.derived && !column.read;
}

/**
 * What an editor opens with: the cell's own value or formula, else its column's formula or default. Text that a
 * column works out, such as a name from a key, is more often reworded than recalculated, so it opens as text.
 */
export function textToEdit(sheet: Sheet, point: Point): string {
  const column = columnAt(sheet, point);
  if (!column) return '';
  const cell = cellAt(sheet, point);
  const inherited = cell.formula === undefined || column.type === 'text' ? plainValueOf(cell) : formula(cell.formula);
  const isEmptyList = Array.isArray(inherited) && inherited.length === 0;
  return writeEntry(column, storedAt(sheet, point) ?? (isEmptyList ? undefined : inherited));
}

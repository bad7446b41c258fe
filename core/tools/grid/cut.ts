import { patchRowsAt } from '#core/engine/edits/rows.ts';
import { isSameJson, type Json, type Project, type Row, storedCell } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Pasted } from './clipboard.ts';
import { findLinkedStored, type Link, writeLinked } from './links.ts';
import { type Selection, selectedColumns, selectedRows } from './selection.ts';
import { isWritable, type Point, rowAt, type Sheet, storedAt, withListedRows } from './sheet.ts';

/** Cells that are waiting for a paste to move them. */
export interface Cut {
  readonly table: string;
  readonly cells: readonly CutCell[];
}

interface CutCell {
  readonly index: number;
  readonly key: string;
  readonly column: string;
  readonly link?: Link;
  readonly stored: Json;
  /** Its place in the block. */
  readonly offset: Point;
}

/** Keys are left alone: a row cannot be without one. */
export function markCut(sheet: Sheet, selection: Selection): Cut {
  const columns = selectedColumns(selection);
  const cells = selectedRows(selection).flatMap((row, down) =>
    columns.flatMap((column, across): CutCell[] => {
      const [index, key, name] = [sheet.order[row], rowAt(sheet, row)?.key, sheet.columns[column]?.name];
      const stored = storedAt(sheet, { row, column });
      if (index === undefined || key === undefined || stored === undefined || !name || name === 'key') return [];
      return [
        { index, key, column: name, link: sheet.columns[column]?.link, stored, offset: { row: down, column: across } },
      ];
    }),
  );
  return { table: sheet.table, cells };
}

/** Pastes, and clears the cut cells. One that finds no room, or has changed since it was cut, stays where it is. */
export function pasteCut(sheet: Sheet, cut: Cut, paste: (into: Sheet) => Pasted): Pasted {
  const { area } = paste(sheet);
  const lands = ({ offset }: CutCell) => {
    const column = sheet.columns[area.left + offset.column];
    return area.top + offset.row <= area.bottom && !!column && isWritable(column) && column.name !== 'key';
  };
  // Clearing comes first, so that a block can be moved onto part of itself.
  const cleared = clearCut(sheet.resolver, cut.table, cut.cells.filter(lands));
  const { table, resolver: before } = sheet;
  const after = new Resolver(cleared);
  const resolver = before.schema.tables.has(table) ? after : withListedRows(after, table, before.storedRows(table));
  return paste({ ...sheet, resolver });
}

function clearCut(resolver: Resolver, table: string, cells: readonly CutCell[]): Project {
  const { project } = resolver;
  const rows = resolver.storedRows(table);
  const unchanged = cells.filter(({ index, key, column, link, stored }) => {
    const row = rows[index];
    return (
      row?.key === key && isSameJson(link ? findLinkedStored(resolver, link, row) : storedCell(row, column), stored)
    );
  });
  const own = unchanged
    .filter(({ link }) => !link)
    .map(({ index, column }) => [index, { [column]: undefined }] as const);
  return unchanged.reduce(
    (edited, { index, link }) => (link ? writeLinked(edited, link, rows[index] as Row, undefined) : edited),
    patchRowsAt(project, table, own),
  );
}

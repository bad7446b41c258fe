import { setCell } from '#core/engine/edits/rows.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import { findRow, formula, type Json, type Project, type Row, storedCell } from '#core/engine/project/project.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';

/** Makes a column of a grid stand for a cell of another row, such as the price of a station's dish. */
export interface Link {
  /** The cell behind it, where problems and notes are, and in whose row a formula is read. */
  locate(project: Project, row: Row): CellAddress | undefined;
  /** For a column that shows a part of that cell, or says it in other words. */
  read?(resolver: Resolver, row: Row): Cell;
  /** For such a column, and for one that makes the other row when there is none. `undefined` clears. */
  write?(project: Project, row: Row, value: Json | undefined): Project;
}

export const BLANK_CELL: Cell = { value: null, source: 'blank' };

export function readLinked(resolver: Resolver, link: Link, row: Row): Cell {
  if (link.read) return link.read(resolver, row);
  const at = link.locate(resolver.project, row);
  const cell = (at && resolver.cell(at.table, at.key, at.column)) ?? BLANK_CELL;
  // A rule that reads none of its inputs is shown as the number that it is.
  return isRule(cell.value) && typeof cell.value.expression === 'number'
    ? { ...cell, value: cell.value.expression }
    : cell;
}

export function findLinkedStored(resolver: Resolver, link: Link, row: Row): Json | undefined {
  if (link.read) {
    const cell = link.read(resolver, row);
    if (cell.source === 'formula') return formula(cell.formula ?? '');
    return cell.source === 'value' ? (cell.value as Json) : undefined;
  }
  const at = link.locate(resolver.project, row);
  return at && (storedCell(findRow(resolver.project, at.table, at.key) ?? {}, at.column) ?? undefined);
}

export function writeLinked(project: Project, link: Link, row: Row, value: Json | undefined): Project {
  if (link.write) return link.write(project, row, value);
  const at = link.locate(project, row);
  return at ? setCell(project, at, value) : project;
}

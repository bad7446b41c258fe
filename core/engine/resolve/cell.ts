import type { CellFault } from '../formula/fault.ts';
import { isFormula, type Json, type Row, storedCell } from '../project/project.ts';
import type { Column, Rule } from '../schema/descriptor.ts';

/** Where a cell's value comes from. */
export type CellSource = 'value' | 'formula' | 'columnFormula' | 'derived' | 'blank';

export interface Cell {
  /** What it comes to. With a fault this is the bad value, or null if there is none. */
  readonly value: Json | Rule;
  readonly source: CellSource;
  /** The text of the cell's or the column's formula. */
  readonly formula?: string;
  readonly fault?: CellFault;
}

const BLANK = { source: 'blank', formula: undefined } as const;
const VALUE = { source: 'value', formula: undefined } as const;

/** Says where a cell's value will come from, without working it out. */
export function traceSource(row: Row, column: Column): { source: CellSource; formula?: string } {
  const stored = storedCell(row, column.name) ?? null;
  if (column.derived) return { source: 'derived', formula: column.formula };
  if (stored === null)
    return column.formula === undefined ? BLANK : { source: 'columnFormula', formula: column.formula };
  return isFormula(stored) && column.type !== 'raw' ? { source: 'formula', formula: stored.formula } : VALUE;
}

/** Whether the cell holds something of its own in place of its column's formula. */
export function overridesColumn(cell: Cell, column: Column): boolean {
  return column.formula !== undefined && (cell.source === 'value' || cell.source === 'formula');
}

import type { Area } from '../excel/areas.ts';
import type { SourceBook } from '../excel/source-book.ts';
import { isBroken, numberCell, type Sheet, type Workbook } from './workbook.ts';

export function measureSheet({ name, rows }: Sheet): Area {
  const right = rows.reduce((most, row) => Math.max(most, row?.length ?? 0), 0) - 1;
  return { sheet: name, top: 0, left: 0, bottom: rows.length - 1, right };
}

/** A workbook as its formulas see it: a time is a number of days, and not 1:30:00. */
export function toSourceBook({ sheets, names = [], tables = [] }: Workbook): SourceBook {
  const byName = new Map(sheets.map((sheet) => [sheet.name, sheet]));
  return {
    extents: sheets.map(measureSheet),
    formulas: sheets.flatMap(({ formulas = [] }) => formulas),
    names,
    tables,
    valueAt({ sheet: name, row, column }) {
      const sheet = byName.get(name);
      const cell = sheet?.rows[row]?.[column];
      if (typeof cell === 'string') return sheet?.formatted?.get(numberCell(row, column))?.saved ?? cell;
      return isBroken(cell) ? ('error' in cell ? cell.error : '#N/A') : cell;
    },
  };
}

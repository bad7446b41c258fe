import type { Area } from '../../excel/areas.ts';
import type { Header } from '../header.ts';
import { columnLetters, type Merge, type Sheet, type SheetCell } from '../workbook.ts';

export function turnArea<A extends Merge>(area: A): A {
  return { ...area, top: area.left, left: area.top, bottom: area.right, right: area.bottom };
}

export function holds({ top, left, bottom, right }: Merge, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function overlaps(a: Area, b: Area): boolean {
  return a.sheet === b.sheet && a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** The sheet with only one area's cells, which keep their places. Sideways, rows and columns change places. */
export function cutSheet(sheet: Sheet, area: Merge, isSideways = false): Sheet {
  const rows: SheetCell[][] = [];
  for (let row = area.top; row <= Math.min(area.bottom, sheet.rows.length - 1); row++) {
    const cells = sheet.rows[row] ?? [];
    for (let column = area.left; column <= Math.min(area.right, cells.length - 1); column++) {
      if (cells[column] === undefined) continue;
      const line = rows[isSideways ? column : row] ?? [];
      rows[isSideways ? column : row] = line;
      line[isSideways ? row : column] = cells[column];
    }
  }
  const merges = sheet.merges.filter(({ top, left }) => holds(area, top, left));
  return { ...sheet, rows, merges: isSideways ? merges.map(turnArea) : merges, isSideways };
}

/** The sheet with other words in one row. That may be row -1, which lies above the first and moves no other. */
export function withRow(sheet: Sheet, row: number, cells: readonly SheetCell[]): Sheet {
  return { ...sheet, rows: Object.assign(sheet.rows.slice(), { [row]: cells }) };
}

export function headerAt(namesRow: number): Header {
  return { namesRow, labelRows: [], firstDataRow: namesRow + 1, hasMarkers: false };
}

/** Gives a sheet that starts with its data a header, which names the columns after their letters. */
export function addHeader(sheet: Sheet): { sheet: Sheet; header: Header } {
  const names: SheetCell[] = [];
  for (const row of sheet.rows)
    row?.forEach((cell, column) => {
      if (cell !== undefined && cell !== '') names[column] ??= `column${columnLetters(column)}`;
    });
  const above = sheet.rows.findIndex((row) => row !== undefined) - 1;
  return { sheet: withRow(sheet, above, names), header: headerAt(above) };
}

/** A cell of a workbook. Rows and columns count from 0. */
export interface Spot {
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells, with both ends included. */
export interface Area {
  readonly sheet: string;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const EXCEL_ROWS = 1_048_576;
export const EXCEL_COLUMNS = 16_384;

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function parseColumnLetters(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export function cellName(row: number, column: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

export function nameSpot({ sheet, row, column }: Spot): string {
  return `${sheet}!${cellName(row, column)}`;
}

export function nameArea({ sheet, top, left, bottom, right }: Area): string {
  return `${sheet}!${cellName(top, left)}:${cellName(bottom, right)}`;
}

/** Reads `A3:F20` or `C7`, in any case and with or without `$`. */
export function parseArea(written: string): Omit<Area, 'sheet'> | undefined {
  const [, first, from, last = first, to = from] =
    /^\$?([A-Z]{1,3})\$?([1-9]\d{0,6})(?::\$?([A-Z]{1,3})\$?([1-9]\d{0,6}))?$/i.exec(written.trim()) ?? [];
  if (!first || !last) return undefined;
  const [rows, columns] = [[from, to].map((row) => Number(row) - 1), [first, last].map(parseColumnLetters)];
  return { top: Math.min(...rows), left: Math.min(...columns), bottom: Math.max(...rows), right: Math.max(...columns) };
}

export const heightOf = ({ top, bottom }: Area) => bottom - top + 1;
export const widthOf = ({ left, right }: Area) => right - left + 1;

export function* listSpots({ sheet, top, left, bottom, right }: Area): Iterable<Spot> {
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) yield { sheet, row, column };
}

import { cellName, EXCEL_COLUMNS } from '../excel/areas.ts';
import type { DefinedName, ExcelFormula, ExcelTable } from '../excel/source-book.ts';

export { cellName, columnLetters } from '../excel/areas.ts';

/** An Excel error such as #VALUE!, or a formula that was saved without its result. Neither is a blank. */
export type BrokenCell = { readonly error: string } | { readonly unsavedFormula: string };

/** `undefined` is a blank. */
export type SheetCell = string | number | boolean | BrokenCell | undefined;
export type SheetRow = readonly SheetCell[];

/** Rows and columns count from 0, and both ends are included. */
export interface Merge {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A number whose format says more of it. A `time` counts days, and a `code` is 007 or a long ID. */
export interface FormattedNumber {
  readonly kind: 'time' | 'date' | 'code' | 'percent';
  readonly saved: number;
}

export interface Sheet {
  readonly name: string;
  /** By row number less one. Rows that the file leaves out are missing. */
  readonly rows: readonly (SheetRow | undefined)[];
  readonly merges: readonly Merge[];
  readonly isHidden?: boolean;
  /** It was turned: `rows` and `merges` have the file's columns as rows. `formulas` and `formatted` lie as in the file. */
  readonly isSideways?: boolean;
  /** Row by row. `rows` has what they came to. */
  readonly formulas?: readonly ExcelFormula[];
  /** By `numberCell`. But for percentages, `rows` has these as text. */
  readonly formatted?: ReadonlyMap<number, FormattedNumber>;
  /** By `numberCell`, how the numbers of sixteen digits or more in `rows` were written, in case they are IDs. */
  readonly longDigits?: ReadonlyMap<number, string>;
}

/** An xlsx file, or a text file as one sheet that has the file's name. */
export interface Workbook {
  readonly file: string;
  readonly sheets: readonly Sheet[];
  readonly names?: readonly DefinedName[];
  readonly tables?: readonly ExcelTable[];
  readonly text?: { readonly encoding: string; readonly delimiter: string };
  /** What a text file has in quotation marks with a space at either end, which is therefore meant. */
  readonly spacedTexts?: ReadonlySet<string>;
}

export const MEGABYTE = 1024 * 1024;
export const LIMITS = {
  fileBytes: 50 * MEGABYTE,
  unpackedBytes: 300 * MEGABYTE,
  rows: 200_000,
  columns: 2000,
  cells: 10_000_000,
  /** How far down a header is looked for. These rows are allowed besides `rows`. */
  headerRows: 100,
} as const;

export function isBroken(cell: SheetCell): cell is BrokenCell {
  return typeof cell === 'object';
}

/** What a cell says, without the spaces and invisible marks around it. */
export function wordsOf(cell: SheetCell): string {
  if (isBroken(cell)) return 'error' in cell ? cell.error : `=${cell.unsavedFormula}`;
  const written = cell === undefined ? '' : String(cell);
  return (written.includes('\u200b') ? written.replace(/^\u200b+|\u200b$/g, '') : written).trim();
}

export function isFilled(cell: SheetCell): boolean {
  return wordsOf(cell) !== '';
}

/** One number for a cell, by which to look it up. */
export function numberCell(row: number, column: number): number {
  return row * EXCEL_COLUMNS + column;
}

export function formatAt({ formatted, isSideways }: Sheet, row: number, column: number) {
  return formatted?.get(isSideways ? numberCell(column, row) : numberCell(row, column))?.kind;
}

/** A cell as Excel writes it: C7, or Dishes!C7 in a file that can have several sheets. */
export function placeName(workbook: Workbook, sheet: Sheet, row: number, column: number): string {
  return `${workbook.text ? '' : `${sheet.name}!`}${sheet.isSideways ? cellName(column, Math.max(0, row)) : cellName(Math.max(0, row), column)}`;
}

/** The file's name without its folder and extension. */
export function stemOf(file: string): string {
  return file.replace(/^.*[/\\]/, '').replace(/\.[^.]*$/, '');
}

/** Two headers that fold alike name the same column: "Cook seconds", "cook_seconds" and "cookSeconds". */
export function foldName(words: string): string {
  return words
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

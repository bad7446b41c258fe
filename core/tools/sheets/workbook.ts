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

export interface Sheet {
  readonly name: string;
  /** By row number less one. Rows that the file leaves out are missing. */
  readonly rows: readonly (SheetRow | undefined)[];
  readonly merges: readonly Merge[];
  readonly isHidden?: boolean;
}

/** An xlsx file, or a text file as one sheet that has the file's name. */
export interface Workbook {
  readonly file: string;
  readonly sheets: readonly Sheet[];
  readonly text?: { readonly encoding: string; readonly delimiter: string };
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

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function cellName(row: number, column: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

/** A cell as Excel writes it: C7, or Dishes!C7 in a file that can have several sheets. */
export function placeName(workbook: Workbook, sheet: Sheet, row: number, column: number): string {
  return `${workbook.text ? '' : `${sheet.name}!`}${cellName(row, column)}`;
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

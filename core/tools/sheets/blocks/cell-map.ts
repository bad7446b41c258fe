import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { type Area, parseColumnLetters } from '../../excel/areas.ts';
import type { ExcelFormula } from '../../excel/source-book.ts';
import { formatAt, isFilled, numberCell, type Sheet, wordsOf } from '../workbook.ts';

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** A sheet's cells while its blocks are being found. Those that a block has taken count as blank. */
export class CellMap {
  readonly sheet: Sheet;
  private readonly free: (Uint8Array | undefined)[];
  private formulas: Map<number, ExcelFormula> | undefined;
  private firstRow = 0;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.free = sheet.rows.map((row) => {
      const marks = new Uint8Array(row?.length ?? 0);
      row?.forEach((cell, column) => {
        marks[column] = Number(typeof cell === 'number' || isFilled(cell));
      });
      return marks;
    });
  }

  has(row: number, column: number): boolean {
    return this.free[row]?.[column] === 1;
  }

  wordsAt(row: number, column: number): string {
    return wordsOf(this.sheet.rows[row]?.[column]);
  }

  /** Text, and not a number, a time or a truth value that is written as text. */
  isWord(row: number, column: number): boolean {
    const cell = this.sheet.rows[row]?.[column];
    if (!this.has(row, column) || typeof cell !== 'string') return false;
    if (this.formatAt(row, column) || /^(true|false)$/i.test(cell)) return false;
    return !/\p{N}/u.test(cell) || !(isNumberLike(cell) || isNumberLike(cell, 'seconds'));
  }

  isValue(row: number, column: number): boolean {
    return this.has(row, column) && !this.isWord(row, column);
  }

  formatAt(row: number, column: number) {
    return formatAt(this.sheet, row, column);
  }

  formulaAt(row: number, column: number): ExcelFormula | undefined {
    this.formulas ??= new Map(this.sheet.formulas?.map((each) => [numberCell(each.row, each.column), each]));
    return this.formulas.get(numberCell(row, column));
  }

  /** The same for every cell that one formula was filled into, and for values of one kind. */
  shapeAt(row: number, column: number): string {
    const formula = this.formulaAt(row, column);
    if (!formula) return this.formatAt(row, column) ?? (this.isWord(row, column) ? 'word' : 'value');
    const from = formula.origin ?? formula;
    return formula.text.replace(/(\$?)\b([A-Z]{1,3})(\$?)(\d+)\b(?!\()/g, (_, fixesColumn, letters, fixesRow, digits) =>
      [
        fixesColumn ? letters : parseColumnLetters(letters) - from.column,
        fixesRow ? `$${digits}` : digits - from.row,
      ].join(),
    );
  }

  /** The columns in which a row of an area has something. */
  filledIn({ left, right }: Pick<Area, 'left' | 'right'>, row: number): number[] {
    const [marks, columns] = [this.free[row] ?? [], [] as number[]];
    for (let column = left; column <= right && column < marks.length; column++) if (marks[column]) columns.push(column);
    return columns;
  }

  take({ top, left, bottom, right }: Area): void {
    for (let row = top; row <= bottom && row < this.free.length; row++) this.free[row]?.fill(0, left, right + 1);
  }

  /** The rectangle around the first cell that is left. */
  nextRegion(): Area | undefined {
    for (; this.firstRow < this.free.length; this.firstRow++) {
      const column = this.free[this.firstRow]?.indexOf(1) ?? -1;
      if (column >= 0) return this.regionAt(this.firstRow, column);
    }
    return undefined;
  }

  /** From a cell down and to both sides, as far as blank rows and columns. */
  regionAt(top: number, column: number): Area {
    let [left, bottom, right] = [column, top, column];
    const isUsed = (at: number) => {
      for (let row = top; row <= bottom; row++) if (this.has(row, at)) return true;
      return false;
    };
    for (let width = 0; width !== right - left + 1; ) {
      width = right - left + 1;
      while (this.free[bottom + 1]?.subarray(left, right + 1).includes(1)) bottom++;
      while (isUsed(left - 1)) left--;
      while (isUsed(right + 1)) right++;
    }
    return { sheet: this.sheet.name, top, left, bottom, right };
  }
}

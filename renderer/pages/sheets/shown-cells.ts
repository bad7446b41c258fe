import { roundToDigits } from '#core/base/math/round.ts';
import { type Area, columnLetters, listSpots, nameSpot, parseColumnLetters } from '#core/tools/excel/areas.ts';
import type { ExcelFormula } from '#core/tools/excel/source-book.ts';
import { formatAt, isFilled, type Workbook, wordsOf } from '#core/tools/sheets/workbook.ts';

export interface ShownCell {
  readonly words: string;
  readonly isNumber: boolean;
  /** Text with a blank to its right runs on over it. */
  readonly spills: boolean;
  readonly formula?: string;
}

/** By `nameSpot`. */
export type ShownCells = ReadonlyMap<string, ShownCell>;

/** Cells this far out of view come too, so that a short scroll shows no blanks. */
const MARGIN = { rows: 40, columns: 6 };
const SHOWN = { digits: 8, characters: 200 };

/** Quoted text and bracketed names come first, so that what looks like a cell inside them is passed over. */
const REFERENCE = /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\p{L}\p{N}_.])(\$?)([A-Z]{1,3})(\$?)(\d+)(?![\p{L}\p{N}_(!])/gu;

/** A filled-down formula is saved once, as its first cell has it. This gives it as Excel shows it in its own. */
function showFormula({ text, row, column, origin = { row, column } }: ExcelFormula): string {
  const shift = (whole: string, fixesColumn: string, letters: string | undefined, fixesRow: string, number: string) =>
    letters === undefined
      ? whole
      : fixesColumn +
        columnLetters(parseColumnLetters(letters) + (fixesColumn ? 0 : column - origin.column)) +
        fixesRow +
        (Number(number) + (fixesRow ? 0 : row - origin.row));
  return `=${text.replace(REFERENCE, shift)}`;
}

function showNumber(value: number): string {
  return Math.abs(value) >= 1e11
    ? value.toExponential(3)
    : String(Number.isInteger(value) ? value : roundToDigits(value, SHOWN.digits));
}

/** What the sheet shows in and around an area. */
export function showCells({ sheets }: Workbook, area: Area): ShownCells {
  const cells = new Map<string, ShownCell>();
  const sheet = sheets.find(({ name }) => name === area.sheet);
  if (!sheet) return cells;
  const [top, bottom] = [Math.max(0, area.top - MARGIN.rows), area.bottom + MARGIN.rows];
  const [left, right] = [Math.max(0, area.left - MARGIN.columns), area.right + MARGIN.columns];
  const formulas = new Map(
    sheet.formulas?.filter(({ row }) => row >= top && row <= bottom).map((each) => [nameSpot(each), each]),
  );
  for (const spot of listSpots({ sheet: sheet.name, top, left, bottom, right })) {
    const line = sheet.rows[spot.row];
    const [cell, formula] = [line?.[spot.column], formulas.get(nameSpot(spot))];
    if (cell === undefined && !formula) continue;
    const isNumber = typeof cell === 'number';
    const isPercent = formatAt(sheet, spot.row, spot.column) === 'percent';
    cells.set(nameSpot(spot), {
      words: isNumber
        ? isPercent
          ? `${showNumber(cell * 100)}%`
          : showNumber(cell)
        : wordsOf(cell).replace(/\s+/g, ' ').slice(0, SHOWN.characters),
      isNumber,
      spills: !isNumber && [1, 2, 3].every((step) => !isFilled(line?.[spot.column + step])),
      formula: formula && showFormula(formula),
    });
  }
  return cells;
}

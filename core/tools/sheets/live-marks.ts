import { roundToDigits } from '#core/base/math/round.ts';
import { sha256 } from '#core/runtime/sha256.ts';
import { Locator, readConstant } from '../excel/locate.ts';
import { type ExcelNode, parseExcel, Untranslatable } from '../excel/parse-excel.ts';
import type { ExcelFormula } from '../excel/source-book.ts';
import type { Origin } from './origin.ts';
import type { Shown } from './shown.ts';
import { toSourceBook } from './to-source-book.ts';
import { numberCell, type Sheet, type SheetCell, type Workbook } from './workbook.ts';

const MARK_CHARACTERS = 12;

/** A sheet's rows by their keys and its columns by their headings, which stay the same when they are moved. */
function nameLines({ rows }: Sheet, exportedRows: number) {
  const header = rows.findIndex((row) => row?.includes('key'));
  const headings = rows[header] ?? [];
  const turns = new Map<SheetCell, number>();
  const keys = rows.map((row) => {
    const key = row?.[headings.indexOf('key')];
    return [key, turns.set(key, (turns.get(key) ?? 0) + 1).get(key)];
  });
  const last = Math.min(
    header + exportedRows,
    rows.findLastIndex((row) => row?.length),
  );
  return {
    columns: (left: number, right: number) => [headings[left], headings[right]],
    rows: (top: number, bottom: number, isRange = false) =>
      isRange && top === header + 1 && bottom >= last ? 'all' : [keys[top], keys[bottom]],
  };
}

/**
 * Gives a short mark for what a formula says and where it stands. It is the same however a spreadsheet program spells
 * the formula, and wherever rows and columns have been put in.
 */
function createMarker(workbook: Workbook, tables: Origin['tables']): (formula: ExcelFormula) => string {
  const book = toSourceBook(workbook);
  const countRows = (name: string) => tables.find(({ sheet }) => sheet === name)?.rows.length ?? 0;
  const lines = new Map(workbook.sheets.map((sheet) => [sheet.name, nameLines(sheet, countRows(sheet.name))]));
  return (formula) => {
    const locator = new Locator(book, formula);
    const describe = (node: ExcelNode): unknown => {
      if (node.kind === 'binary') return [node.op, describe(node.left), describe(node.right)];
      if (node.kind === 'unary') return [node.op, describe(node.operand)];
      // LibreOffice saves TRUE as TRUE(), and numbers with 15 digits.
      const number = readConstant(node);
      if (number !== undefined) return roundToDigits(number, 14);
      if (node.kind === 'call') return [node.name, ...node.args.map(describe)];
      const reach = node.kind === 'reference' && locator.locate(node);
      if (!reach) return node;
      const { sheet, top, left, bottom, right } = reach;
      return [sheet, lines.get(sheet)?.columns(left, right), lines.get(sheet)?.rows(top, bottom, bottom > top)];
    };
    const { sheet, row, column, text } = formula;
    const place = [sheet, lines.get(sheet)?.columns(column, column), lines.get(sheet)?.rows(row, row)];
    try {
      return sha256(JSON.stringify([place, describe(parseExcel(text))])).slice(0, MARK_CHARACTERS);
    } catch (thrown) {
      if (thrown instanceof Untranslatable) return '';
      throw thrown;
    }
  };
}

/** For the record of an export: what each live formula came to, under its mark. */
export function markFormulas(workbook: Workbook, tables: Origin['tables']): Record<string, Shown> {
  const mark = createMarker(workbook, tables);
  return Object.fromEntries(
    workbook.sheets
      .flatMap(({ rows, formulas = [] }) =>
        formulas.map((formula) => [mark(formula), (rows[formula.row]?.[formula.column] ?? null) as Shown]),
      )
      .filter(([made]) => made !== ''),
  );
}

/**
 * Nobody has edited a cell that still has the formula it was exported with, whatever that comes to by now. So this
 * gives the workbook with the exported value in its place, and with only the formulas that people wrote.
 */
export function forgetLiveFormulas(workbook: Workbook, origin: Origin | undefined): Workbook {
  if (!origin?.live) return workbook;
  const [mark, exported] = [createMarker(workbook, origin.tables), new Map(Object.entries(origin.live))];
  const sheets = workbook.sheets.map((sheet): Sheet => {
    if (!sheet.formulas?.length) return sheet;
    const [rows, formatted] = [sheet.rows.map((row) => row && [...row]), new Map(sheet.formatted)];
    const formulas = sheet.formulas.filter((formula) => {
      const [shown, row] = [exported.get(mark(formula)), rows[formula.row]];
      if (shown === undefined) return true;
      if (row) row[formula.column] = shown ?? undefined;
      formatted.delete(numberCell(formula.row, formula.column));
      return false;
    });
    return { ...sheet, rows, formulas, formatted };
  });
  return { ...workbook, sheets };
}

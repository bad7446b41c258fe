import { isSingleTable } from '#core/engine/project/address.ts';
import { isFormula, type Json, type Row, storedCell } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { type DecimalMark, findDecimalMarks, readAsShortScale } from '#core/engine/typing/sheet-numbers.ts';
import { BLANK } from '../excel/code.ts';
import { applyFactor, isBareNumber } from './heading-units.ts';
import { messages } from './messages.ts';
import type { FormulaOptions } from './placed.ts';
import { findSettingFactor } from './read-settings.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { isShortenedFrom, type Shown } from './shown.ts';
import { holdsNumbers, isAsWritten, isSameValue, readValue, Unreadable, type ValueContext } from './values.ts';
import { isFilled, placeName, type Workbook, wordsOf } from './workbook.ts';

export interface CellOptions {
  readonly decimalMark?: DecimalMark;
  /** A cell that cannot be read leaves the project's as it is, instead of stopping the import. */
  readonly skipsUnreadable?: boolean;
}

/** A cell as the project had it when the sheet was made or, failing that, as it has it now. */
export interface BaseCell {
  readonly row: Row;
  readonly shown: Shown;
}

/** Gives what to store for the sheet's cell at `row` and `at`, or nothing if it changes nothing. */
export type CellReader = (
  row: number,
  at: number,
  column: Column,
  base?: BaseCell,
) => { value: Json | undefined } | undefined;

function isGap(row: Row, column: Column): boolean {
  const stored = storedCell(row, column.name);
  return column.formula !== undefined && (stored === 0 || (isFormula(stored) && stored.formula === BLANK.text));
}

const onlyOf = (marks: ReadonlySet<DecimalMark>) => (marks.size === 1 ? [...marks][0] : undefined);

/** The decimal mark is told by the column's other numbers, then by the sheet's, then by the kind of file. */
function createMarkFinder(resolver: Resolver, workbook: Workbook, { sheet, table, columns, dataRows }: Reading) {
  const marksByColumn = new Map(
    columns.flatMap(({ index, target }) => {
      const column = resolver.schema.tables.get(table)?.columns.get(target ?? '');
      if (!target || (column && !holdsNumbers(column))) return [];
      const cells = dataRows.map((row) => sheet.rows[row]?.[index]);
      return [[index, findDecimalMarks(cells, column?.unit)] as const];
    }),
  );
  const ofSheet = new Set([...marksByColumn.values()].flatMap((marks) => [...marks]));
  return (at: number, written: string): DecimalMark | undefined => {
    const ofColumn = marksByColumn.get(at);
    if (ofColumn?.size) return onlyOf(ofColumn);
    const delimiter = workbook.text?.delimiter;
    // Unless the file is of the kind that goes with decimal commas, another column's 1,2 may well be a list.
    if (ofSheet.size > 0)
      return delimiter === ';' || delimiter === '\t' || !ofSheet.has(',') ? onlyOf(ofSheet) : undefined;
    return delimiter === ',' || (delimiter !== ';' && !written.includes(',')) ? '.' : undefined;
  };
}

export function createCellReader(
  resolver: Resolver,
  workbook: Workbook,
  reading: Reading,
  { decimalMark, skipsUnreadable, keepsSpaces, keepsFormulas }: CellOptions & FormulaOptions & { keepsSpaces: boolean },
  remarks: Remarks,
): CellReader {
  const { sheet } = reading;
  let findMark: ReturnType<typeof createMarkFinder> | undefined;
  const asExported: ValueContext = { resolver, keepsSpaces, markFor: () => '.' };
  const factors = new Map(reading.columns.map(({ index, factor }) => [index, factor]));
  const isSettings = isSingleTable(reading.table);
  return (row, at, column, base) => {
    const cell = sheet.rows[row]?.[at];
    const headed = isSettings ? findSettingFactor(reading, row, at, column) : factors.get(at);
    const factor = headed && isBareNumber(cell) ? headed : undefined;
    const isSpaced =
      column.type === 'text' && workbook.spacedTexts?.has(cell as string) === true && wordsOf(cell) !== '';
    if (base && !factor && isAsWritten(cell, base.shown, keepsSpaces || isSpaced)) return undefined;
    // A gap in Excel's filled formula counts as nothing there. Cleared, it would get the column's formula.
    if (base && keepsFormulas && !keepsSpaces && !isFilled(cell) && isGap(base.row, column)) return undefined;
    const markFor = (written: string) => {
      if (decimalMark) return decimalMark;
      findMark ??= createMarkFinder(resolver, workbook, reading);
      return findMark(at, written);
    };
    const read = readValue(column, cell, { resolver, keepsSpaces: keepsSpaces || isSpaced, markFor });
    const value = factor && typeof read === 'number' ? applyFactor(read, factor) : read;
    const place = () => placeName(workbook, sheet, row, at);
    if (value instanceof Unreadable) {
      if (skipsUnreadable || column.derived) remarks.noteCell(place(), value.reason);
      else remarks.fault(place(), value.reason, messages.orSkip);
      return undefined;
    }
    if (factor && isSettings) remarks.noteCell(place(), messages.scaled({ column: column.name, factor }));
    if (base) {
      const stored = storedCell(base.row, column.name);
      const was = readValue(column, base.shown ?? undefined, asExported);
      const isWorkedOut = stored === undefined || isFormula(stored);
      // A long ID is exported as text, so no spreadsheet has rounded it.
      const isOtherId =
        column.type === 'integer' && Number.isSafeInteger(was) && Number.isSafeInteger(value) && was !== value;
      if (!(was instanceof Unreadable) && !isOtherId && isSameValue(was, value, isWorkedOut)) return undefined;
      const written = typeof cell === 'string' ? cell : '';
      if (typeof was === 'number' && typeof value === 'number' && isShortenedFrom(was, value, written, isWorkedOut)) {
        remarks.noteCell(place(), messages.shortened({ written, exact: String(was) }));
        return undefined;
      }
      // Excel has read the text 007 as the number 7.
      if (column.type === 'text' && typeof cell === 'number' && Number(base.shown ?? Number.NaN) === cell)
        return undefined;
    }
    if (column.derived) {
      if (base && value !== undefined) remarks.noteCell(place(), messages.derived({ column: column.name }));
      return undefined;
    }
    if (holdsNumbers(column) && typeof value === 'string')
      remarks.noteCell(place(), messages.notNumber({ written: wordsOf(cell).slice(0, 60) }));
    if (column.unit === 'amount' && typeof value === 'number' && typeof cell === 'string') {
      const other = readAsShortScale(cell.trim(), '.') ?? readAsShortScale(cell.trim(), ',');
      if (other)
        remarks.noteCell(
          place(),
          messages.twoScales({ written: cell, value: String(value), other: other.toExponential() }),
        );
    }
    return { value };
  };
}

import { isFormula, type Json, type JsonObject } from '#core/engine/project/project.ts';
import { readTypedText, writeTypedText } from '#core/engine/typing/typed-text.ts';
import { parseBlock } from './clipboard-text.ts';
import { plainValueOf } from './display.ts';
import { createNumberCleaner } from './pasted-numbers.ts';
import { appendRows } from './row-edits.ts';
import { withRowUnit } from './row-units.ts';
import { type Area, type Selection, selectedColumns, selectedRows, span } from './selection.ts';
import { cellAt, isWritable, type Point, rowAt, type Sheet, type SheetColumn, storedAt } from './sheet.ts';
import { applyWrites, type Outcome, type RenameRows, type Write } from './writes.ts';

export interface BlockCell {
  /** The value, as other programs get it. */
  readonly text: string;
  /** The value is wanted for itself, even in place of a formula that comes to the same. */
  readonly isFinal?: boolean;
  /** Known only of a cell copied here: where it stood and what it held, which may be a formula or nothing. */
  readonly origin?: { readonly table: string; readonly column: string; readonly stored: Json | undefined };
}

export type Block = readonly (readonly BlockCell[])[];

function exportText(column: SheetColumn, value: Json): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (Array.isArray(value) && value.length === 0) return '';
  const text = isFormula(value) && column.type === 'rule' ? value.formula : writeTypedText(column, value);
  // A spreadsheet would run text that starts like one of its formulas.
  return typeof value === 'string' && /^[-+@]/.test(text) ? `'${text}` : text;
}

export function copyCell(sheet: Sheet, point: Point): BlockCell {
  const column = sheet.columns[point.column] as SheetColumn;
  return {
    text: exportText(column, plainValueOf(cellAt(sheet, point))),
    origin: { table: sheet.table, column: column.name, stored: storedAt(sheet, point) },
  };
}

/** Several areas close up into one block, as they do in Excel. */
export function copyBlock(sheet: Sheet, selection: Selection): Block {
  const columns = selectedColumns(selection);
  return selectedRows(selection).map((row) => columns.map((column) => copyCell(sheet, { row, column })));
}

export function readBlock(clipboard: string): Block {
  return parseBlock(clipboard).map((line) => line.map((text) => ({ text })));
}

/** In its own column a cell arrives as it was, following the column's formula if it did. A formula goes anywhere. */
export function valueToPaste(sheet: Sheet, column: SheetColumn, { text, origin }: BlockCell): Json | undefined {
  const isSameColumn = origin?.table === sheet.table && origin.column === column.name;
  return origin && (isSameColumn || isFormula(origin.stored))
    ? origin.stored
    : readTypedText(column, text, sheet.resolver);
}

export interface Pasted extends Outcome {
  readonly area: Area;
  /** How many of the block's columns lay past the last one of the sheet. */
  readonly lostColumns: number;
  /** How many of its rows did, where rows cannot be added. */
  readonly lostRows: number;
  readonly addedRows: number;
}

function dropHeadings(block: Block, columns: readonly SheetColumn[]): Block {
  const isHeading = (column: SheetColumn, at: number) => {
    const words = block[0]?.[at]?.text.trim().toLowerCase();
    return [column.name, column.label.en, column.label.zh].some((heading) => heading.toLowerCase() === words);
  };
  return block.length > 1 && !block[0]?.[0]?.origin && columns.every(isHeading) ? block.slice(1) : block;
}

/** A spreadsheet hands numbers back with 15 digits at most. */
function isShownAs(sheet: Sheet, point: Point, pasted: string): boolean {
  const value = cellAt(sheet, point)?.value;
  const shown = copyCell(sheet, point).text;
  if (pasted === shown) return true;
  const number = typeof value === 'number' ? value : Number(shown);
  return pasted !== '' && shown !== '' && Math.abs(Number(pasted) - number) <= Math.abs(number) * 1e-14;
}

/** Pastes at the top left of `target`, repeating a block that fits it a whole number of times, and adding rows. */
export function pasteBlock(
  sheet: Sheet,
  target: Area,
  copied: Block,
  renameRows: RenameRows,
  canAddRows = true,
): Pasted {
  const { top, left } = target;
  const width = copied[0]?.length ?? 0;
  const columns = sheet.columns.slice(left, left + width);
  const block = dropHeadings(copied, columns);
  const cleanNumber = createNumberCleaner(block, columns);
  const repeat = (selected: number, size: number) => (selected % size === 0 ? selected : size);
  const wantedRight = left + repeat(target.right - left + 1, width) - 1;
  const right = Math.min(wantedRight, sheet.columns.length - 1);
  const wantedBottom = top + repeat(target.bottom - top + 1, block.length) - 1;
  const bottom = canAddRows ? wantedBottom : Math.min(wantedBottom, sheet.order.length - 1);

  const { schema } = sheet.resolver;
  const hasRowUnits = !!schema.tables.get(sheet.table)?.findUnit || sheet.columns.some(({ type }) => type === 'raw');
  const writes: Write[] = [];
  const drafts: JsonObject[] = [];
  for (let row = top; row <= bottom; row++) {
    const line = block[(row - top) % block.length] ?? [];
    const readLine = (inRow: JsonObject | undefined) =>
      span(left, right).map((column) => {
        const described = withRowUnit(sheet.resolver, sheet.table, sheet.columns[column] as SheetColumn, inRow);
        const at = (column - left) % width;
        const cell = cleanNumber(line[at] as BlockCell, at, described);
        return { row, column, described, cell, value: valueToPaste(sheet, described, cell) };
      });
    const before = rowAt(sheet, row) ?? sheet.seed;
    const first = readLine(before);
    // The line may bring the very cell that decides a unit, such as a target's metric.
    const cells = hasRowUnits
      ? readLine({ ...before, ...Object.fromEntries(first.map(({ described, value }) => [described.name, value])) })
      : first;
    const key = rowAt(sheet, row)?.key;
    if (key === undefined) {
      const writable = cells.filter(({ described }) => isWritable(described));
      drafts.push(Object.fromEntries(writable.map(({ described, value }) => [described.name, value])));
      continue;
    }
    // A row back from a spreadsheet has values where it had formulas. Those that nobody changed there stay formulas.
    const isComingBack = cells.some(({ described, cell }) => described.name === 'key' && cell.text === key);
    for (const write of cells) {
      const isUntouched =
        isComingBack && !write.cell.origin && !write.cell.isFinal && isShownAs(sheet, write, write.cell.text);
      if (!isUntouched) writes.push(write);
    }
  }
  const { project, keptKeys } = applyWrites(sheet, writes, renameRows);
  return {
    project: drafts.length > 0 ? appendRows(sheet, project, drafts) : project,
    keptKeys,
    area: { top, left, bottom, right },
    lostColumns: wantedRight - right,
    lostRows: wantedBottom - bottom,
    addedRows: drafts.length,
  };
}

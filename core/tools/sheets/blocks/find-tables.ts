import { type Area, columnLetters, heightOf, widthOf } from '../../excel/areas.ts';
import { foldName } from '../workbook.ts';
import type { Block } from './block.ts';
import { type CellMap, range } from './cell-map.ts';

export type Shape = Omit<Block, 'name'>;

/** How many rows or columns of a region show what it is. */
const SAMPLED = 60;
/** A title or a line of constants fills less of a table's width than this. */
const LEAST_SHARE = 0.6;
const MOST_BLANK_ROWS = 5;
const MOST_BLANK_COLUMNS = 2;
/** Two short tables of one height may lie side by side by chance. */
const LEAST_ROWS_ALIKE = 9;
export const TOTAL = /^(((grand |sub-?)?totals?|sum|average|avg)\b|合计|总计|小计|平均)/i;
const STEP = /^(level|lvl?|tier|rank|stage|wave|day|等级|关卡)$/i;

const sampleRows = ({ top, bottom }: Area) => range(top, Math.min(bottom, top + SAMPLED));

export function isWordRow(cells: CellMap, area: Area, row: number): boolean {
  const filled = cells.filledIn(area, row);
  return filled.length > 0 && filled.every((column) => cells.isWord(row, column));
}

function findLastRecord(cells: CellMap, area: Area): number {
  return area.bottom > area.top + 1 && isTotalRow(cells, area, area.bottom) ? area.bottom - 1 : area.bottom;
}

/** The rows of totals that close a table. They are no block, though a cell of theirs that is read is a setting. */
export function findTotals(cells: CellMap, area: Area): Area[] {
  const isWithin = (row: number) => !cells.has(row, area.left - 1) && !cells.has(row, area.right + 1);
  const rows = range(area.bottom + 1, area.bottom + 3).filter((row) => isWithin(row) && isTotalRow(cells, area, row));
  return rows.map((row) => ({ ...area, top: row, bottom: row }));
}

/** Across spacer columns: labels reach their values, and a table reaches its further columns. */
export function widen(cells: CellMap, start: Area): Area {
  let area = start;
  for (let column = area.right + 2; column <= area.right + 1 + MOST_BLANK_COLUMNS; column++) {
    const { top, left } = area;
    const bottom = findLastRecord(cells, area);
    const row = range(top, Math.min(bottom, top + 2)).find((at) => cells.has(at, column));
    if (row === undefined) continue;
    const next = cells.regionAt(row, column);
    if (findLastRecord(cells, next) !== bottom || next.left !== column || !cells.isValue(bottom, column)) break;
    const isLabelled = widthOf(area) === 1 && cells.isWord(bottom, left);
    const isRestarted = sampleRows(next).some(
      (at) => cells.isWord(at, column) && cells.wordsAt(at, column) === cells.wordsAt(at, left),
    );
    const isAlike = heightOf(area) >= LEAST_ROWS_ALIKE || widthOf(next) === 1 || cells.formulaAt(bottom, column);
    if (!isLabelled && (isRestarted || !isAlike || heightOf(area) < 3)) break;
    area = { ...area, right: next.right };
    column = area.right + 1;
  }
  return area;
}

/** Whether a row of words heads other columns than those above it: it has words where they have values. */
function startsTable(cells: CellMap, area: Area, header: number, row: number, above: number): boolean {
  if (!isWordRow(cells, area, row)) return false;
  const filled = cells.filledIn(area, row);
  const isRepeat = filled.every((at) => foldName(cells.wordsAt(row, at)) === foldName(cells.wordsAt(header, at)));
  const headings = filled.filter((at) => cells.isValue(above, at) && cells.isValue(row + 1, at));
  const isDistinct = new Set(filled.map((at) => cells.wordsAt(row, at))).size > Math.min(2, filled.length - 1);
  return !isRepeat && isDistinct && headings.length > 1;
}

/** It adds up the column above it, or says that it does. */
export function isTotalRow(cells: CellMap, area: Area, row: number): boolean {
  const filled = cells.filledIn(area, row);
  const addsUp = (column: number) => {
    const own = columnLetters(column);
    const pattern = new RegExp(String.raw`^(SUM|AVERAGE|SUBTOTAL|MAX|MIN)\((\d+,)?\$?${own}\$?\d+:\$?${own}\$?\d+\)$`);
    return (
      pattern.test(cells.formulaAt(row, column)?.text ?? '') && !/^(SUM|MAX|MIN)\(/.test(cells.shapeAt(row - 1, column))
    );
  };
  const lead = cells.wordsAt(row, filled[0] ?? -1);
  return filled.some(addsUp) || (TOTAL.test(lead) && lead.replace(TOTAL, '').length < 2);
}

/** The last row of a table, past blank rows for as long as what follows them is more of the same. */
function findBottom(cells: CellMap, area: Area): number {
  const { top, left, right } = area;
  const least = Math.max(Math.min(3, widthOf(area)), cells.filledIn(area, top).length * LEAST_SHARE);
  let last = top;
  for (let row = top + 1, hasGap = false; row <= last + MOST_BLANK_ROWS + 1 || row <= area.bottom; row++) {
    const filled = cells.filledIn(area, row);
    hasGap ||= filled.length === 0;
    if (filled.length === 0 || (last > top && isTotalRow(cells, area, row))) continue;
    // A section's title, or a note: the rows after it tell which.
    if (filled.length === 1 && right > left && isWordRow(cells, area, row)) {
      if (!hasGap && filled[0] === left && !isSentence(cells.wordsAt(row, left))) last = row;
      continue;
    }
    if (startsTable(cells, area, top, row, last)) break;
    if (row > area.bottom && (cells.has(row, left - 1) || cells.has(row, right + 1))) break;
    if (hasGap) {
      const differs = (at: number) => cells.has(last, at) && cells.isWord(last, at) !== cells.isWord(row, at);
      const isRepeat = filled.every((at) => cells.wordsAt(row, at) === cells.wordsAt(top, at));
      const isFirst = last === top && isWordRow(cells, area, top);
      const isSparse = filled.length < Math.min(least, cells.filledIn(area, last).length);
      // Under a header alone may come a few more headings, but a full row of them is another table's.
      const isHeadings = isFirst && isWordRow(cells, area, row);
      if (isHeadings ? !isSparse : isSparse || (!isFirst && (isRepeat || filled.some(differs)))) break;
    }
    [last, hasGap] = [row, false];
  }
  return last;
}

export function isSentence(words: string): boolean {
  return /[:：。]|\S\s+\S+\s+\S+\s+\S|^[-=*(#]|\.$/.test(words);
}

/** Labels down the side, and each row of one kind or one formula where the columns are not. */
function liesSideways(cells: CellMap, area: Area): boolean {
  const { top, left, right } = area;
  const rows = sampleRows(area).slice(1);
  if (widthOf(area) < 3 || !rows.every((row) => cells.isWord(row, left))) return false;
  if (STEP.test(cells.wordsAt(top, left)) && cells.isValue(top, left + 1)) return true;
  const columns = range(left + 1, Math.min(right, left + SAMPLED));
  const measureChange = (down: number, across: number) => {
    const changes = rows.flatMap((row) =>
      columns
        .filter((at) => row + down <= area.bottom && at + across <= right)
        .filter((at) => cells.has(row, at) && cells.has(row + down, at + across))
        .map((at) => cells.shapeAt(row, at) !== cells.shapeAt(row + down, at + across)),
    );
    return changes.filter(Boolean).length / Math.max(1, changes.length);
  };
  const down = measureChange(1, 0);
  return down >= 0.25 && measureChange(0, 1) < down / 2;
}

/** Numbers along the top that head their columns, as in a table of level against count. */
function hasNumericHeadings(cells: CellMap, area: Area): boolean {
  const { top, left } = area;
  if (!cells.has(top, left)) return true;
  if (!cells.isWord(top, left)) return false;
  const isReadFromBelow = new RegExp(String.raw`[A-Z]\$${top + 1}\b`).test(
    cells.formulaAt(top + 1, left + 1)?.text ?? '',
  );
  return cells.isValue(top + 1, left) || isReadFromBelow || /[\\/×]/.test(cells.wordsAt(top, left));
}

/** The first row of a region that heads a table, with any row of group headings above it. */
function findHeaderRow(cells: CellMap, region: Area): number | undefined {
  const rows = sampleRows(region);
  const counts = rows.map((row) => cells.filledIn(region, row).length);
  const lower = counts.slice(Math.floor(counts.length / 2)).sort((a, b) => a - b);
  const least = Math.max(Math.min(2, widthOf(region)), (lower[Math.floor(lower.length / 2)] ?? 0) * LEAST_SHARE);
  const at = rows.findIndex((row, turn) => {
    const [first = 0, ...rest] = cells.filledIn(region, row);
    const isLast = row === region.bottom && turn > 0;
    if ((counts[turn] ?? 0) < least || isLast || /[:：]$/.test(cells.wordsAt(row, first))) return false;
    const values = rest.filter((column) => cells.isValue(row, column)).length;
    // Some headings may be numbers, but a name before each number makes a line of constants.
    const isPairs = rest.every((column) => cells.isWord(row, column) || cells.isWord(row, column - 1));
    if (cells.isWord(row, first) && (values === 0 || (!isPairs && cells.isValue(row + 1, first)))) return true;
    return turn <= 1 && values === rest.length && values > 1 && hasNumericHeadings(cells, { ...region, top: row });
  });
  const row = rows[at];
  if (row === undefined) return undefined;
  const above = at > 0 && isWordRow(cells, region, row - 1) ? cells.filledIn(region, row - 1) : [];
  return above.length > 1 && !/[:：]$/.test(cells.wordsAt(row - 1, above[0] ?? 0)) ? row - 1 : row;
}

/** Without the columns that only what lay above or below it filled. */
function narrow(cells: CellMap, area: Area): Area {
  const isUsed = (column: number) => range(area.top, area.bottom).some((row) => cells.has(row, column));
  let { left, right } = area;
  while (left < right && !isUsed(left)) left++;
  while (left < right && !isUsed(right)) right--;
  return { ...area, left, right };
}

/** The table in a region, if it has one. What lies above the table's header is left for later. */
export function findTable(cells: CellMap, region: Area): Shape | undefined {
  if (heightOf(region) === 1 && widthOf(region) === 1) return undefined;
  const header = findHeaderRow(cells, region);
  const top = header ?? region.top;
  const below = header === undefined ? region : narrow(cells, { ...region, top });
  const area = narrow(cells, { ...below, bottom: findBottom(cells, below) });
  const rows = sampleRows(area);
  if (heightOf(area) < 2) return undefined;
  if (widthOf(area) === 1) {
    const isProse = rows.some((row) => cells.isWord(row, area.left) && isSentence(cells.wordsAt(row, area.left)));
    if (isProse || heightOf(area) < 3) return undefined;
  }
  if (liesSideways(cells, area)) return { area, kind: 'table', isSideways: true };
  if (header !== undefined) return { area, kind: 'table' };
  const isSeries = (row: number) =>
    cells.isWord(row, area.left) && range(area.left + 1, area.right).every((at) => cells.isValue(row, at));
  // A few labels, each before a long run of numbers, are the header.
  if (widthOf(area) > 2 * heightOf(area) && rows.every(isSeries)) return { area, kind: 'table', isSideways: true };
  // With no header, only rows that are alike make a table.
  const describe = (row: number) => cells.filledIn(area, row).map((at) => (cells.isWord(row, at) ? -1 - at : at));
  const first = describe(top);
  const isPairs = first.every((mark, at) => mark < 0 === (at % 2 === 0));
  const alike = rows.filter((row) => describe(row).join() === first.join());
  return !isPairs && alike.length >= Math.max(2, rows.length * LEAST_SHARE)
    ? { area, kind: 'table', hasNoHeader: true }
    : undefined;
}

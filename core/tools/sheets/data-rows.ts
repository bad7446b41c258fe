import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import type { Header } from './header.ts';
import { foldName, isBroken, isFilled, type Sheet, type SheetCell, type SheetRow, wordsOf } from './workbook.ts';

const TOTAL = /^((grand |sub)?totals?|sum|合计|总计|小计)[:：]?$/i;

/** Words over numbers and nothing else, as in "coins, seconds". */
function isUnitsRow(row: SheetRow, below: SheetRow = []): boolean {
  return row.every((cell, column) => !isFilled(cell) || (!isNumberLike(cell) && isNumberLike(below[column])));
}

/** What is left of unticked boxes and of formulas that were filled down past the last row. */
const isLeftover = (cell: SheetCell) => isBroken(cell) || /^(false|0)?$/i.test(wordsOf(cell));

/** Lone words that head a run of fuller rows, set off by a blank row or by being written unlike the keys. */
function findSectionTitles({ rows }: Sheet, filled: readonly number[], column: number): Set<number> {
  const isLone = (at: number) =>
    rows[at]?.findLastIndex(isFilled) === column && rows[at].findIndex(isFilled) === column;
  const hasCells = (at: number) => rows[at]?.some(isFilled) === true;
  const wordsAt = (at: number) => wordsOf(rows[at]?.[column]);
  const heads = filled.filter((at) => isLone(at) && hasCells(at + 1) && !isLone(at + 1) && !isNumberLike(wordsAt(at)));
  if (heads.length === 0) return new Set();
  const isKeyLike = (at: number) => /^[a-z\d]/.test(wordsAt(at));
  const standsOut = heads.length > 1 && filled.every((at) => isLone(at) || isKeyLike(at));
  const isSetOff = (at: number) => at !== filled[0] && !hasCells(at - 1);
  const hasGaps = heads.length > 1 && heads.some(isSetOff);
  return new Set(
    heads.filter((at) => (hasGaps && (isSetOff(at) || at === filled[0])) || (standsOut && !isKeyLike(at))),
  );
}

/** Sorts the rows under a header into data and remarks: comments, units, section titles, totals, the header again. */
export function sortRows(
  sheet: Sheet,
  header: Header,
  isKey: (words: string) => boolean,
): { dataRows: number[]; remarkRows: number[] } {
  const names = sheet.rows[header.namesRow] ?? [];
  const width = names.filter(isFilled).length;
  const firstColumn = header.hasMarkers ? 0 : Math.max(0, names.findIndex(isFilled));
  const filled: number[] = [];
  for (let at = header.firstDataRow; at < sheet.rows.length; at++) {
    const row = sheet.rows[at];
    if (row?.some((cell, column) => isFilled(cell) && (column > 0 || !header.hasMarkers))) filled.push(at);
  }
  const leadOf = (row: SheetRow) => row.slice(0, firstColumn + 1).find(isFilled);
  // Where every row starts with #, as colours and ranks do, it marks no comment.
  const isHashData = filled.every((at) => /^#[^#\s]/.test(wordsOf(leadOf(sheet.rows[at] ?? []))));
  const banners = new Set(
    sheet.merges.filter(({ left, right }) => left <= firstColumn && right > firstColumn).map(({ top }) => top),
  );
  const foldedNames = names.map((cell) => foldName(wordsOf(cell)));
  const titles = findSectionTitles(sheet, width > 1 ? filled : [], firstColumn);
  const lastUsed = filled.findLast(
    (at) => leadOf(sheet.rows[at] ?? []) !== undefined || !sheet.rows[at]?.every(isLeftover),
  );

  const isRemark = (at: number) => {
    const row = sheet.rows[at] ?? [];
    const lead = leadOf(row);
    const words = wordsOf(lead);
    if (isBroken(lead) || isKey(words)) return false;
    if (titles.has(at) || at > (lastUsed ?? at)) return true;
    if (at === filled[0] && lead === undefined && isUnitsRow(row, sheet.rows[filled[1] ?? -1])) return true;
    if (/^(\/\/|```)/.test(words) || (words.startsWith('#') && !isHashData)) return true;
    if (TOTAL.test(words) && at >= (filled.at(-2) ?? 0)) return true;
    if (width > 1 && foldedNames.every((name, column) => name === foldName(wordsOf(row[column])))) return true;
    const isSentence = /[:：。]|\S\s+\S+\s+\S|^[-=*(]/.test(words);
    return width > 1 && (banners.has(at) || isSentence) && row.filter(isFilled).length === 1;
  };
  const remarks = new Set(filled.filter(isRemark));
  return { dataRows: filled.filter((at) => !remarks.has(at)), remarkRows: [...remarks] };
}

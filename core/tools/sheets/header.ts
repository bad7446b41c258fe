import { Failure } from '#core/base/text/failure.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { isTypeWord } from './infer.ts';
import { messages } from './messages.ts';
import { foldName, isFilled, LIMITS, type Sheet, type SheetCell, type SheetRow, wordsOf } from './workbook.ts';

/** Rows count from 0. */
export interface Header {
  readonly namesRow: number;
  /** The other rows of the header that hold words, such as labels. */
  readonly labelRows: readonly number[];
  readonly typesRow?: number;
  readonly firstDataRow: number;
  /** Column A holds Luban's markers and no data. */
  readonly hasMarkers: boolean;
}

export interface HeaderHints {
  readonly namesRow?: number;
  /** Whether the table has a column, or a row, that goes by these words. */
  isColumn(words: string): boolean;
  isKey(words: string): boolean;
}

const MARKER = /^##(var|type|group|comment|desc|column|row|\+)?(#.*)?$/i;
/** A name for a program, perhaps with a suffix for one: Tier@Tiers, cost:int, drops[]. */
const CODE_NAME = /^\w+([@#:|]\w+|\[\d*\])?$/;
const MAX_HEADER_DEPTH = 4;
const SAMPLED_ROWS = 50;
/** A title or a line of remarks fills less of the table's width than this. */
const LEAST_HEADER_SHARE = 0.6;

const filledOf = (row: SheetRow | undefined) => (row ?? []).filter(isFilled);
const isQuantity = (cell: SheetCell) => typeof cell !== 'string' || isNumberLike(cell) || isNumberLike(cell, 'seconds');
const isRemark = (row: SheetRow | undefined) => /^(#|\/\/)/.test(wordsOf(filledOf(row)[0]));

function listFilledRows({ rows }: Sheet, from: number, most: number): number[] {
  const found: number[] = [];
  for (let at = from; at < rows.length && found.length < most; at++) if (rows[at]?.some(isFilled)) found.push(at);
  return found;
}

function findMarkedHeader(sheet: Sheet, filled: readonly number[], chosen?: number): Header | undefined {
  const markerAt = (row: number) => wordsOf(sheet.rows[row]?.[0]).toLowerCase();
  const start = filled.findIndex((row) => MARKER.test(markerAt(row)));
  // After a full row, ## only comments a row out.
  if (start < 0 || filled.slice(0, start).some((row) => filledOf(sheet.rows[row]).length > 1)) return undefined;
  const end = filled.findIndex((row, at) => at > start && !markerAt(row).startsWith('##'));
  const marked = filled.slice(start, end < 0 ? undefined : end).filter((row) => filledOf(sheet.rows[row]).length > 1);
  if (!sheet.isSideways && markerAt(filled[start] ?? 0).includes('column') && !sheet.isSideways)
    throw new Failure(messages.sideways({ sheet: sheet.name }));
  const named = marked.find((row) => markerAt(row).startsWith('##var') && isFilled(sheet.rows[row]?.[1]));
  const namesRow = chosen ?? named ?? marked[0];
  if (namesRow === undefined) return undefined;
  return {
    namesRow,
    labelRows: marked.filter((row) => row !== namesRow && !/type|group/.test(markerAt(row))),
    typesRow: marked.find((row) => markerAt(row) === '##type'),
    firstDataRow: Math.max(namesRow, ...marked) + 1,
    hasMarkers: true,
  };
}

/** A grid of words whose header lacks only its first cell. Over numbers, the second row would be the header. */
function hasBlankCorner({ rows }: Sheet, places: readonly number[]): boolean {
  const [upper = [], lower = [], next = []] = places.map((at) => rows[at]);
  const corner = lower.findIndex(isFilled);
  return (
    filledOf(upper).length > 1 &&
    lower.every((cell, column) => isFilled(upper[column]) === (isFilled(cell) && column !== corner)) &&
    !/^(key|id|name|键|主键|编号|名称)$/i.test(wordsOf(lower[corner])) &&
    !filledOf(next).some(isQuantity) &&
    !isTypesRow(next)
  );
}

function findTopRow(sheet: Sheet, filled: readonly number[], hints: HeaderHints): number {
  const cells = filled.map((row) => filledOf(sheet.rows[row]));
  const matches = cells.map((row) => new Set(row.map(wordsOf).filter(hints.isColumn)).size);
  const most = Math.max(...matches);
  if (most > 1) return filled[matches.indexOf(most)] ?? 0;
  // The lower rows are surely data, however many titles there are.
  const widths = cells.slice(Math.floor(cells.length / 2)).map((row) => row.length);
  const usualWidth = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 1;
  const isWide = (row: readonly SheetCell[]) =>
    row.length >= Math.max(usualWidth * LEAST_HEADER_SHARE, Math.min(usualWidth, 2));
  const isCandidate = (row: readonly SheetCell[]) => isWide(row) && !/[:：]$/.test(wordsOf(row[0]));
  const top = cells.findIndex((row, at) => {
    const below = cells[at + 1] ?? [];
    const yields = isRemark(row) || (row.length < below.length && !hasBlankCorner(sheet, filled.slice(at, at + 3)));
    const isAboveHeader = yields && isWide(below) && !below.some(isQuantity) && !isTypesRow(below);
    return isCandidate(row) && (!isAboveHeader || (!isRemark(row) && hasSubHeadings(sheet, filled[at] ?? 0)));
  });
  return filled[Math.max(0, top)] ?? 0;
}

function isTypesRow(row: SheetRow | undefined): boolean {
  const words = filledOf(row).map(wordsOf);
  // "string, String" is a key and its translation.
  if (new Set(words).size > 1 && new Set(words.map((each) => each.toLowerCase())).size === 1) return false;
  return words.length > 0 && words.filter(isTypeWord).length > words.length * 0.7;
}

/** Whether the next row names the parts of this row's group headings, and has nothing new under its first heading. */
function hasSubHeadings(sheet: Sheet, row: number): boolean {
  const [next = -1, after = -1] = listFilledRows(sheet, row + 1, 2);
  const [upper = [], lower = []] = [sheet.rows[row], sheet.rows[next]];
  const first = upper.findIndex(isFilled);
  // Past a blank row, this may be a title. It is a header if only it names the first column of the data.
  if (next > row + 1 && (isFilled(lower[first]) || !isFilled(sheet.rows[after]?.[first]))) return false;
  const fillsGap = lower.some((cell, column) => column > first && isFilled(cell) && !isFilled(upper[column]));
  return fillsGap && !filledOf(lower).some(isQuantity) && (!isFilled(lower[first]) || lower[first] === upper[first]);
}

/** Whether a row under the header is more header. In doubt it is data, where it shows, and is not lost. */
function continuesHeader(sheet: Sheet, top: number, at: number, hints: HeaderHints): boolean {
  const [upper = [], row = []] = [sheet.rows[top], sheet.rows[at]];
  const words = filledOf(row).map(wordsOf);
  if (filledOf(row).some(isQuantity) || hints.isKey(words[0] ?? '')) return false;
  if (isTypesRow(row) || (at === listFilledRows(sheet, top + 1, 1)[0] && hasSubHeadings(sheet, top))) return true;
  if (words.length < 2) return false;
  const below = listFilledRows(sheet, at + 1, SAMPLED_ROWS).map((each) => sheet.rows[each] ?? []);
  if (isTypesRow(below[0]) || words.filter(hints.isColumn).length > words.length / 2) return true;
  const echoes = row.some(
    (cell, column) => isFilled(cell) && foldName(wordsOf(cell)) === foldName(wordsOf(upper[column])),
  );
  const overNumbers = row.filter((cell, column) => {
    const values = below.map((each) => each[column]).filter(isFilled);
    const isWord = /^[^\d]*\p{L}[^\d]*$/u.test(wordsOf(cell)) && !/^(n\/?a|tbd|none|null|nan|无)$/i.test(wordsOf(cell));
    return isWord && values.filter(isQuantity).length > values.length / 2;
  });
  const isTranslation =
    [upper, row].filter((each) => filledOf(each).every((cell) => CODE_NAME.test(wordsOf(cell)))).length === 1;
  const sitsOnNumericKey = overNumbers[0] !== undefined && wordsOf(overNumbers[0]) === words[0];
  return overNumbers.length > 0 && (echoes || (isTranslation && (overNumbers.length > 1 || sitsOnNumericKey)));
}

/** Code names are written like cookSeconds or need_exp, and labels are not. */
function scoreAsNames(row: SheetRow | undefined, hints: HeaderHints): number {
  const scoreOf = (words: string) =>
    Number(/^[a-z_]\w*$/.test(words)) + Number(CODE_NAME.test(words)) + 3 * Number(hints.isColumn(words));
  return filledOf(row).reduce<number>((sum, cell) => sum + scoreOf(wordsOf(cell)), 0);
}

/** Nothing, for an empty sheet. */
export function findHeader(sheet: Sheet, hints: HeaderHints): Header | undefined {
  const filled = listFilledRows(sheet, 0, LIMITS.headerRows);
  if (filled.length === 0) return undefined;
  const marked = findMarkedHeader(sheet, filled, hints.namesRow);
  if (marked) return marked;

  const top = hints.namesRow ?? findTopRow(sheet, filled, hints);
  const rows = [top];
  for (const next of listFilledRows(sheet, top + 1, MAX_HEADER_DEPTH)) {
    if (!continuesHeader(sheet, top, next, hints)) break;
    rows.push(next);
  }
  const typesRow = rows.slice(1).find((row) => isTypesRow(sheet.rows[row]));
  const worded = rows.filter((row) => row !== typesRow);
  const scores = worded.map((row) => scoreAsNames(sheet.rows[row], hints));
  const isSettled = hints.namesRow !== undefined || hasSubHeadings(sheet, top);
  const namesRow = isSettled ? top : (worded[scores.indexOf(Math.max(...scores))] ?? top);
  return {
    namesRow,
    labelRows: worded.filter((row) => row !== namesRow),
    typesRow,
    firstDataRow: Math.max(...rows) + 1,
    hasMarkers: false,
  };
}

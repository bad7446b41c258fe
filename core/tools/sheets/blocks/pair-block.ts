import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { isValidName } from '#core/engine/project/address.ts';
import { type Project, rowsOf, withRows } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { nameSpot } from '../../excel/areas.ts';
import type { ImportOptions } from '../plan-import.ts';
import { nameFromLabel } from '../read-settings.ts';
import { type Pairing, readSheet } from '../reading.ts';
import { isFilled, type Sheet, type SheetCell, wordsOf } from '../workbook.ts';
import type { Block } from './block.ts';
import { CellMap, range } from './cell-map.ts';
import { cutSheet, headerAt, holds, turnArea, withRow } from './cut-sheet.ts';
import { isTotalRow, isWordRow } from './find-tables.ts';
import { requireCells } from './frame-sheet.ts';

export interface PairedBlock {
  readonly pair: Pairing;
  readonly options: ImportOptions;
}

export interface SettingNames {
  /** By `nameSpot`, the defined names of single cells. */
  readonly cellNames: ReadonlyMap<string, string>;
  /** The names of the import's tables, and of the settings that earlier blocks gave. */
  readonly taken: ReadonlySet<string>;
}

function withCell(sheet: Sheet, row: number, column: number, cell: SheetCell): Sheet {
  return withRow(sheet, row, Object.assign([...(sheet.rows[row] ?? [])], { [column]: cell }));
}

export function pairSettings(whole: Sheet, block: Block, { cellNames, taken }: SettingNames): PairedBlock {
  const { area, isSideways, hasNoHeader, name, corrections } = block;
  let sheet = requireCells(cutSheet(whole, area, isSideways), area);
  const { top, left, bottom, right } = isSideways ? turnArea(area) : area;
  // A value that stands alone has its block's name for a label.
  const isBare = left === right;
  for (const row of isBare ? range(top, Math.min(bottom, sheet.rows.length - 1)) : [])
    sheet = withCell(sheet, row, left + 1, name || whole.name);
  const nameAt = (line: number, field: number) => {
    const [row, column] = isSideways ? [field, line] : [line, field];
    return (top === bottom && name) || cellNames.get(nameSpot({ sheet: whole.name, row, column }));
  };
  const settings = { nameAt, taken, columns: isBare ? ([left + 1, left] as const) : undefined };
  const headerRow = hasNoHeader === false ? top + 1 : undefined;
  return { pair: { sheet, table: 'settings', settings }, options: { hasNoHeader, headerRow, ...corrections } };
}

/** "Lemonade" over "Cost" and "Income", then "Pizza" over the same: each heading gets its group's words. */
function joinGroups(sheet: Sheet, top: number): Sheet | undefined {
  const [groups = [], headings = []] = [sheet.rows[top], sheet.rows[top + 1]];
  const words = headings.filter(isFilled).map(wordsOf);
  if (groups.filter(isFilled).length >= words.length || new Set(words).size === words.length) return undefined;
  let group: SheetCell;
  const joined = Array.from(headings, (heading, column) => {
    group = isFilled(heading) ? (groups[column] ?? group) : undefined;
    const isMerged = sheet.merges.some((merge) => holds(merge, top, column));
    const isShared = words.indexOf(wordsOf(heading)) !== words.lastIndexOf(wordsOf(heading));
    const isGrouped = isMerged || isShared || isFilled(groups[column]);
    return group === undefined || group === heading || !isGrouped ? heading : `${wordsOf(group)} ${wordsOf(heading)}`;
  });
  return withRow(sheet, top + 1, joined);
}

/** Whether the rows go by number: they have no keys of their own, and the table has none but numbers either. */
function needsNumbers(project: Project, pair: Pairing, options: ImportOptions): boolean {
  const { table, sheet } = pair;
  if (options.key !== undefined || !rowsOf(project, table).every(({ key }) => /^\d+$/.test(key))) return false;
  const reading = catchFailure(() => readSheet(withRows(project, table, []), pair, options));
  if (reading instanceof Failure) return false;
  const { keyColumn, dataRows } = reading;
  if (keyColumn === undefined) return true;
  const keys = dataRows.map((row) => sheet.rows[row]?.[keyColumn]);
  const isSound = keys.every(isFilled) && new Set(keys.map(wordsOf)).size === keys.length;
  // What a formula works out changes with the constants, unless it only counts.
  const counts = keys.every(
    (key, at) => typeof key !== 'number' || key === Number(keys[0]) + at * (Number(keys[1]) - Number(keys[0])),
  );
  const lines = new Set(dataRows);
  const isWorkedOut = sheet.formulas?.some(({ row, column }) =>
    sheet.isSideways ? row === keyColumn && lines.has(column) : column === keyColumn && lines.has(row),
  );
  const known = schemaOf(project).tables.get(table);
  return (!isSound && (!known || known.custom === true)) || (!counts && isWorkedOut === true);
}

/** "My menu" is the label of the table myMenu. */
export const nameTable = ({ name }: Block) => (isValidName(name) ? name : nameFromLabel(name) || name);

export function pairTable(project: Project, whole: Sheet, block: Block, given: ImportOptions): PairedBlock {
  const { area, isSideways, hasNoHeader, corrections = {} } = block;
  const name = nameTable(block);
  const table = [...schemaOf(project).tables.keys()].find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  const sheet = requireCells(cutSheet(whole, area, isSideways), area);
  const top = sheet.rows.findIndex((row) => row?.some(isFilled));
  const cells = new CellMap(isSideways ? { ...sheet, formulas: [] } : sheet);
  const upright = isSideways ? turnArea(area) : area;
  const isTotal = (row: number) =>
    typeof sheet.rows[row]?.[upright.left] !== 'number' && isTotalRow(cells, upright, row);
  const label = name === block.name ? undefined : block.name.trim();
  let pair: Pairing = { sheet, table, label, isRemark: isTotal };
  let options: ImportOptions = { hasNoHeader, readsFormats: true, ...corrections };
  if (!hasNoHeader && corrections.headerRow === undefined) {
    const isDeep = isWordRow(cells, upright, top) && isWordRow(cells, upright, top + 1);
    const joined = isDeep ? joinGroups(sheet, top) : undefined;
    if (joined) pair = { ...pair, sheet: joined, header: headerAt(top + 1) };
    else if (!isDeep) options = { ...options, headerRow: top + 1 };
    // The corner over a column of names is often left blank.
    if (!isDeep && !cells.has(top, upright.left) && cells.isWord(top + 1, upright.left))
      pair = { ...pair, sheet: withCell(sheet, top, upright.left, 'name') };
    // Over the rows' numbers, which formulas may read, this sign marks no comment.
    if (!isDeep && cells.wordsAt(top, upright.left) === '#' && cells.isValue(top + 1, upright.left))
      pair = { ...pair, sheet: withCell(sheet, top, upright.left, 'number') };
  }
  const numbersRows = corrections.numbersRows ?? needsNumbers(project, pair, { ...given, ...options });
  return { pair, options: { ...options, numbersRows } };
}

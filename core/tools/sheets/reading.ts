import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { hintAt } from '#core/engine/formula/fault.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { indexFormerKeys } from '#core/engine/project/identity.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import { objectToTableName } from '#core/engine/references/names.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { addHeader } from './blocks/cut-sheet.ts';
import { isCodeHeading, withLongIds } from './codes.ts';
import { sortRows } from './data-rows.ts';
import { findHeader, type Header, type HeaderHints } from './header.ts';
import { nameFromWords, readHeadings } from './headings.ts';
import {
  createColumnFinder,
  type MappedColumn,
  type MappingOptions,
  mapColumns,
  NEW_COLUMN,
  VALUE_COLUMN,
} from './mapping.ts';
import { messages } from './messages.ts';
import { ORIGIN_SHEET, readOrigin } from './origin.ts';
import { isSettingsHeader, nameSettings, readPairs, type SettingHints, type SettingRow } from './read-settings.ts';
import {
  columnLetters,
  foldName,
  formatAt,
  isFilled,
  LIMITS,
  type Sheet,
  stemOf,
  type Workbook,
  wordsOf,
} from './workbook.ts';

/** The designer's corrections. Whatever is not given is guessed. Rows count from 1, as they do in Excel. */
export interface ReadingOptions extends MappingOptions {
  readonly sheet?: string;
  readonly table?: string;
  readonly headerRow?: number;
  readonly firstRow?: number;
  /** The first row is data. The columns are named after their letters. */
  readonly hasNoHeader?: boolean;
  /** The keys are 1, 2, 3 and so on, and rows match by their places. */
  readonly numbersRows?: boolean;
  /** No row and no setting is added. */
  readonly updatesOnly?: boolean;
  /** A new column of cells that are formatted as percentages is one of percentages. */
  readonly readsFormats?: boolean;
}

/** Which sheet goes into which table, and how. */
export interface Reading {
  readonly sheet: Sheet;
  readonly table: string;
  readonly header: Header;
  readonly dataRows: readonly number[];
  readonly remarkRows: readonly number[];
  readonly columns: readonly MappedColumn[];
  readonly keyColumn: number | undefined;
  /** Of names and values, the setting that each row means. */
  readonly settings?: ReadonlyMap<number, SettingRow>;
}

export interface Pairing {
  readonly sheet: Sheet;
  readonly table: string;
  /** For a table that is yet to be made. */
  readonly label?: string;
  /** The rest is known of a block, and guessed for a whole sheet. */
  readonly header?: Header;
  readonly settings?: SettingHints;
  isRemark?(row: number): boolean;
}

/** A sheet with less than this share of the largest one's cells is taken for a cover or a legend. */
const LEAST_SHEET_SHARE = 0.1;

export function listSheets({ sheets }: Workbook): Sheet[] {
  return sheets.filter(({ name, rows }) => name !== ORIGIN_SHEET && rows.some((row) => row?.some(isFilled)));
}

function createHints(project: Project, table: string, namesRow?: number): HeaderHints {
  const findColumn = createColumnFinder(schemaOf(project).tables.get(table));
  const keys = indexKeys(rowsOf(project, table));
  return { namesRow, isColumn: (words) => findColumn(words) !== undefined, isKey: (words) => keys.has(words) };
}

export function findTable(project: Project, words: string): string | undefined {
  const { tables } = schemaOf(project);
  if (tables.has(words)) return words;
  const renamed = indexFormerKeys(rowsOf(project, 'tables')).get(words);
  if (renamed !== undefined) return renamed;
  const folded = foldName(words);
  const all = [...tables.values()];
  const found =
    all.find(({ name }) => foldName(name) === folded) ??
    all.find(({ label }) => [label.en, label.zh].map(foldName).includes(folded));
  return found?.name;
}

/** How many of a sheet's headings are columns of the table, and how many of its first rows have one of its keys. */
export function measureFit(project: Project, sheet: Sheet, table: string) {
  const hints = createHints(project, table);
  const header = catchFailure(() => findHeader(sheet, hints));
  if (!header || header instanceof Failure) return { headings: 0, columns: 0, keys: 0 };
  const headings = (sheet.rows[header.namesRow] ?? []).filter(isFilled).map(wordsOf);
  const rows = sheet.rows.slice(header.firstDataRow, header.firstDataRow + LIMITS.headerRows);
  const keys = rows.filter((row) => row?.slice(0, 2).some((cell) => hints.isKey(wordsOf(cell)))).length;
  return { headings: headings.length, columns: headings.filter(hints.isColumn).length, keys };
}

function pickBest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const best = Math.max(0, ...scores);
  return best > 0 ? items[scores.indexOf(best)] : undefined;
}

function guessSheet(project: Project, sheets: readonly Sheet[], table: string | undefined): Sheet | undefined {
  if (sheets.length === 1) return sheets[0];
  const fitting = pickBest(sheets, (sheet) => {
    const { columns } = measureFit(project, sheet, table ?? '');
    return columns > 1 ? columns : 0;
  });
  const sizes = sheets.map(({ rows }) =>
    rows.reduce((sum, row = []) => sum + Math.max(0, row.filter(isFilled).length - 1), 0),
  );
  return fitting ?? sheets[sizes.findIndex((size) => size >= Math.max(...sizes) * LEAST_SHEET_SHARE)];
}

export function wordsForSheet(workbook: Workbook, sheet: Sheet): string {
  return /^(sheet|tabelle|feuil|hoja|工作表) ?\d*$/i.test(sheet.name) ? stemOf(workbook.file) : sheet.name;
}

function guessTable(project: Project, workbook: Workbook, sheet: Sheet): string {
  const words = wordsForSheet(workbook, sheet);
  const stem = nameFromWords(words) || 'imported';
  const known =
    findTable(project, words) ??
    findTable(project, stemOf(workbook.file)) ??
    pickBest([...schemaOf(project).tables.keys()], (table) => {
      const { headings, columns, keys } = measureFit(project, sheet, table);
      return columns > 1 && columns > headings / 2 && keys > 0 ? columns * LIMITS.headerRows + keys : 0;
    });
  let name = stem;
  for (let turn = 2; !known && objectToTableName(project, name); turn++) name = `${stem}_${turn}`;
  return known ?? name;
}

/** Every sheet that was exported from a table or is named after one. Failing that, the likeliest sheet. */
export function pairSheets(
  project: Project,
  workbook: Workbook,
  options: ReadingOptions,
  origin = readOrigin(workbook),
): Pairing[] {
  const sheets = listSheets(workbook);
  const exported = new Map(origin?.tables.map(({ sheet, table }) => [sheet, table]));
  const tableOf = ({ name }: Sheet) =>
    exported.get(name) ?? (exported.size > 0 || sheets.length > 1 ? findFitting(name) : undefined);
  const findFitting = (name: string) => {
    const [table, sheet] = [findTable(project, name), sheets.find((each) => each.name === name)];
    // A sheet of remarks may well be called "Notes".
    return table && sheet && measureFit(project, sheet, table).columns > 1 ? table : undefined;
  };
  const table =
    options.table === undefined
      ? undefined
      : ([...schemaOf(project).tables.keys()].find((name) => name.toLowerCase() === options.table?.toLowerCase()) ??
        options.table);

  if (options.sheet !== undefined) {
    const wanted = options.sheet;
    const sheet =
      sheets.find(({ name }) => name === wanted) ??
      sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
      sheets.find((each) => each === workbook.sheets[Number(wanted) - 1]);
    const names = sheets.map(({ name }) => name);
    if (!sheet)
      throw new Failure(messages.noSuchSheet({ sheet: wanted, known: names.join(', '), hint: hintAt(wanted, names) }));
    return [{ sheet, table: table ?? tableOf(sheet) ?? guessTable(project, workbook, sheet) }];
  }
  const visible = sheets.some(({ isHidden }) => !isHidden) ? sheets.filter(({ isHidden }) => !isHidden) : sheets;
  const named = visible.flatMap((sheet) => {
    const own = tableOf(sheet) ?? (foldName(sheet.name) === foldName(table ?? '?') ? table : undefined);
    return own !== undefined && own === (table ?? own) ? [{ sheet, table: own }] : [];
  });
  if (named.length > 0) return named.filter((pair, at) => named.findIndex((each) => each.table === pair.table) === at);
  const sheet = guessSheet(project, visible, table);
  if (!sheet) throw new Failure(messages.empty, { file: workbook.file });
  return [{ sheet, table: table ?? guessTable(project, workbook, sheet) }];
}

function readColumns(project: Project, pair: Pairing, options: ReadingOptions): Reading {
  const { sheet, table, header: given, isRemark } = { ...pair, ...(options.hasNoHeader && addHeader(pair.sheet)) };
  const hints = createHints(project, table, options.headerRow === undefined ? undefined : options.headerRow - 1);
  const found = given ?? findHeader(sheet, hints);
  if (!found || !sheet.rows[found.namesRow]?.some(isFilled))
    throw new Failure(messages.blankHeader({ row: options.headerRow ?? 1, sheet: sheet.name }));
  const firstDataRow = options.firstRow === undefined ? found.firstDataRow : options.firstRow - 1;
  if (firstDataRow <= found.namesRow) throw new Failure(messages.dataAboveHeader({ row: found.namesRow + 1 }));
  const header = { ...found, firstDataRow, labelRows: found.labelRows.filter((row) => row < firstDataRow) };
  const sorted = sortRows(sheet, header, hints.isKey);
  const totals = new Set(isRemark && sorted.dataRows.filter(isRemark));
  const dataRows = sorted.dataRows.filter((row) => !totals.has(row));
  const remarkRows = [...sorted.remarkRows, ...totals].sort((a, b) => a - b);
  if (dataRows.length > LIMITS.rows) throw new Failure(messages.tooManyRows({ sheet: sheet.name, limit: LIMITS.rows }));
  const cellsOf = (column: number) => dataRows.map((row) => sheet.rows[row]?.[column]);
  const headings = readHeadings(sheet, header, dataRows);
  let mapped = mapColumns(project, table, headings, cellsOf, options);
  const ids = headings.filter(
    ({ index, words }) => (index === mapped.keyColumn && !options.numbersRows) || isCodeHeading(words),
  );
  const written = withLongIds(
    pair.sheet,
    ids.map(({ index }) => index),
  );
  if (written !== pair.sheet) return readColumns(project, { ...pair, sheet: written }, options);
  const keys = options.numbersRows ? mapped.columns.find(({ target }) => target === 'key') : undefined;
  if (keys) {
    // No column may be called `key`, so what that one holds goes by its letter.
    const letters = columnLetters(keys.index);
    const isKnown = schemaOf(project).tables.get(table)?.columns.has(`key_${letters}`);
    const mapping = { ...options.mapping, [letters]: isKnown ? `key_${letters}` : NEW_COLUMN };
    mapped = mapColumns(project, table, headings, cellsOf, { ...options, mapping });
  }
  const columns = mapped.columns.map((column): MappedColumn => {
    const { index, definition, isChosen } = column;
    // A cell that shows 250% holds 2.5 already, whatever its heading says.
    if (column.factor && dataRows.some((row) => formatAt(sheet, row, index) === 'percent'))
      return { ...column, factor: undefined };
    const isPercent = (row: number) =>
      typeof sheet.rows[row]?.[index] !== 'number' || formatAt(sheet, row, index) === 'percent';
    const isPlain = !isChosen && !definition?.unit && (definition?.type === 'number' || definition?.type === 'integer');
    return options.readsFormats &&
      isPlain &&
      dataRows.some((row) => formatAt(sheet, row, index) === 'percent') &&
      dataRows.every(isPercent)
      ? { ...column, definition: { ...definition, type: 'number', unit: 'percent' } }
      : column;
  });
  return {
    sheet,
    table,
    header,
    dataRows,
    remarkRows,
    columns,
    keyColumn: options.numbersRows ? undefined : mapped.keyColumn,
  };
}

function readSettings(project: Project, pair: Pairing, options: ReadingOptions): Reading {
  const name = (reading: Reading) => ({ ...reading, settings: nameSettings(project, reading, options, pair.settings) });
  const isPairs = pair.settings !== undefined || options.hasNoHeader;
  const headed = isPairs ? undefined : readColumns(project, pair, options);
  if (headed?.keyColumn !== undefined && headed.columns.some(({ target }) => target === VALUE_COLUMN))
    return name(headed);
  const pairs = readPairs(pair, options);
  if (!pairs) return headed ?? readColumns(project, pair, options);
  const named = name(pairs);
  // With no header, only a first row that names a setting shows that the sheet is one of settings.
  const isSure =
    isSettingsHeader(pairs.sheet.rows[pairs.header.namesRow] ?? []) || named.settings.has(pairs.dataRows[0] ?? -1);
  return !headed || isSure ? named : headed;
}

export function readSheet(project: Project, pair: Pairing, options: ReadingOptions): Reading {
  return (isSingleTable(pair.table) ? readSettings : readColumns)(project, pair, options);
}

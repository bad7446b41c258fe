import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { hintAt } from '#core/engine/formula/fault.ts';
import { indexFormerKeys } from '#core/engine/project/identity.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import { objectToTableName } from '#core/engine/references/names.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { sortRows } from './data-rows.ts';
import { findHeader, type Header, type HeaderHints } from './header.ts';
import { nameFromWords, readHeadings } from './headings.ts';
import { createColumnFinder, type MappedColumn, type MappingOptions, mapColumns } from './mapping.ts';
import { messages } from './messages.ts';
import { ORIGIN_SHEET, readOrigin } from './origin.ts';
import { foldName, isFilled, LIMITS, type Sheet, stemOf, type Workbook, wordsOf } from './workbook.ts';

/** The designer's corrections. Whatever is not given is guessed. Rows count from 1, as they do in Excel. */
export interface ReadingOptions extends MappingOptions {
  readonly sheet?: string;
  readonly table?: string;
  readonly headerRow?: number;
  readonly firstRow?: number;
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
}

export interface Pairing {
  readonly sheet: Sheet;
  readonly table: string;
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

function findTable(project: Project, words: string): string | undefined {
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
function measureFit(project: Project, sheet: Sheet, table: string) {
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

function guessTable(project: Project, workbook: Workbook, sheet: Sheet): string {
  const isUnnamed = /^(sheet|tabelle|feuil|hoja|工作表) ?\d*$/i.test(sheet.name);
  const words = isUnnamed ? stemOf(workbook.file) : sheet.name;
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

export function readSheet(project: Project, { sheet, table }: Pairing, options: ReadingOptions): Reading {
  const hints = createHints(project, table, options.headerRow === undefined ? undefined : options.headerRow - 1);
  const found = findHeader(sheet, hints);
  if (!found || !sheet.rows[found.namesRow]?.some(isFilled))
    throw new Failure(messages.blankHeader({ row: options.headerRow ?? 1, sheet: sheet.name }));
  const firstDataRow = options.firstRow === undefined ? found.firstDataRow : options.firstRow - 1;
  if (firstDataRow <= found.namesRow) throw new Failure(messages.dataAboveHeader({ row: found.namesRow + 1 }));
  const header = { ...found, firstDataRow, labelRows: found.labelRows.filter((row) => row < firstDataRow) };
  const { dataRows, remarkRows } = sortRows(sheet, header, hints.isKey);
  if (dataRows.length > LIMITS.rows) throw new Failure(messages.tooManyRows({ sheet: sheet.name, limit: LIMITS.rows }));
  const cellsOf = (column: number) => dataRows.map((row) => sheet.rows[row]?.[column]);
  const mapped = mapColumns(project, table, readHeadings(sheet, header, dataRows), cellsOf, options);
  return { sheet, table, header, dataRows, remarkRows, ...mapped };
}

import { strToU8 } from 'fflate';
import { Failure } from '#core/base/text/failure.ts';
import type { Language } from '#core/base/text/text.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { TAG_FIELD } from '#core/engine/project/identity.ts';
import type { Row } from '#core/engine/project/project.ts';
import { traceSource } from '#core/engine/resolve/cell.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { messages as liveMessages } from '../excel/live/messages.ts';
import { writeCsv } from '../host/write-csv.ts';
import { zipTexts } from '../host/zip.ts';
import { type LiveReport, writeLiveFormulas } from './live-formulas.ts';
import { markFormulas } from './live-marks.ts';
import { VALUE_COLUMN } from './mapping.ts';
import { messages } from './messages.ts';
import { nameOfProject, ORIGIN_SHEET, type Origin, type TableOrigin, writeOrigin } from './origin.ts';
import { hashImports } from './rounds.ts';
import { showCell } from './shown.ts';
import { LIMITS } from './workbook.ts';
import { type OutSheet, writeXlsx } from './write-xlsx.ts';

/** A zip holds one CSV file for each table. */
export const EXPORT_FORMATS = ['xlsx', 'csv', 'tsv', 'zip'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions {
  readonly format: ExportFormat;
  /** With none, every table that has rows, and the designer's own. */
  readonly table?: string;
  readonly language: Language;
  /** A workbook's cells get Excel's formulas, wherever ours have an equal. */
  readonly hasFormulas?: boolean;
}

const MAX_SHEET_NAME = 31;

function listTables(resolver: Resolver, only: string | undefined): Table[] {
  const { tables } = resolver.schema;
  if (only !== undefined) return [tables.get(resolver.requireAddress(only).table) as Table];
  return [...tables.values()].filter(({ name, custom }) => custom || resolver.storedRows(name).length > 0);
}

function createSheetNamer(): (table: string) => string {
  // Excel keeps "History" for itself.
  const taken = new Set(['history', ORIGIN_SHEET]);
  return (table) => {
    let name = table.slice(0, MAX_SHEET_NAME);
    for (let turn = 2; taken.has(name.toLowerCase()); turn++) name = `${table.slice(0, MAX_SHEET_NAME - 5)} ${turn}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

function recordTable(resolver: Resolver, { name, columns }: Table, sheet: string): TableOrigin {
  const rows = [...resolver.storedRows(name)];
  if (rows.length > LIMITS.rows)
    throw new Failure(messages.tooManyRows({ sheet: name, limit: LIMITS.rows }), { address: name });
  const shown = rows.map((_, index) => [...columns.values()].map((column) => showCell(resolver, name, index, column)));
  return { table: name, sheet, rows, columns: [...columns.keys()], shown };
}

function recordTargets(resolver: Resolver, tables: readonly string[]): Origin['targets'] {
  const columns = tables.flatMap((table) => [...(resolver.schema.tables.get(table)?.columns.values() ?? [])]);
  const targets = new Set(
    columns.flatMap(({ target }) => (target === undefined || tables.includes(target) ? [] : target)),
  );
  const identify = ({ key, formerKeys, [TAG_FIELD]: tag }: Row) => ({ key, formerKeys, [TAG_FIELD]: tag });
  return targets.size > 0
    ? [...targets].map((table) => ({ table, rows: resolver.storedRows(table).map(identify) }))
    : undefined;
}

function layOut(table: Table, { sheet: name, rows, shown }: TableOrigin, language: Language): OutSheet {
  const columns = [...table.columns.values()];
  const describe = ({ label, description }: Column) =>
    [label[language], description[language]].filter(Boolean).join(language === 'zh' ? '：' : ': ');
  const isWorkedOut = (row: number, at: number) => {
    const column = columns[at];
    return column !== undefined && traceSource(rows[row] as Row, column).source !== 'value';
  };
  const key = { help: messages.keyHelp[language], isText: true };
  if (isSingleTable(table.name)) {
    return {
      name,
      columns: [key, {}, {}],
      rows: [
        ['key', VALUE_COLUMN, '# note'],
        ...columns.map((column, at) => [column.name, shown[0]?.[at] ?? null, describe(column)]),
      ],
      isWorkedOut: (row, column) => column === 1 && isWorkedOut(0, row),
    };
  }
  return {
    name,
    columns: [
      key,
      ...columns.map((column) => ({
        help: describe(column),
        choices: column.type === 'enum' ? column.choices?.map(({ value }) => value) : undefined,
        isText: !['number', 'integer', 'boolean'].includes(column.type),
      })),
    ],
    rows: [['key', ...table.columns.keys()], ...rows.map((row, at) => [row.key, ...(shown[at] ?? [])])],
    isWorkedOut: (row, column) => isWorkedOut(row, column - 1),
  };
}

const toCells = ({ rows }: OutSheet) => rows.map((row) => row.map((cell) => cell ?? undefined));

function recordTables(resolver: Resolver, only: string | undefined): TableOrigin[] {
  const nameSheet = createSheetNamer();
  return listTables(resolver, only).map((each) => recordTable(resolver, each, nameSheet(each.name)));
}

/** Says which formulas a workbook would have live, without making it. */
export function previewLiveFormulas(resolver: Resolver, table: string | undefined): LiveReport {
  return writeLiveFormulas(resolver, recordTables(resolver, table)).report;
}

export function exportSheets(
  resolver: Resolver,
  { format, table, language, hasFormulas }: ExportOptions,
): { bytes: Uint8Array; tables: string[]; formulas?: LiveReport } {
  if (hasFormulas && format !== 'xlsx') throw new Failure(liveMessages.needsWorkbook);
  if (table === undefined && (format === 'csv' || format === 'tsv')) throw new Failure(messages.csvNeedsTable);
  const records = recordTables(resolver, table);
  const tables = records.map((record) => record.table);
  const live = hasFormulas ? writeLiveFormulas(resolver, records) : undefined;
  const sheets = records.map((record, at) => ({
    ...layOut(resolver.schema.tables.get(record.table) as Table, record, language),
    formulas: live?.formulas[at],
  }));
  if (format === 'xlsx') {
    const toRead = (sheet: OutSheet) => ({ ...sheet, rows: toCells(sheet), merges: [] });
    const pieces = writeOrigin({
      version: 1,
      project: nameOfProject(resolver.project),
      imports: hashImports(resolver.project),
      targets: recordTargets(resolver, tables),
      live: live && markFormulas({ file: '', sheets: sheets.map(toRead) }, records),
      tables: records,
    });
    const hidden = { name: ORIGIN_SHEET, rows: pieces.map((piece) => [piece]), columns: [], isHidden: true };
    return { tables, bytes: writeXlsx([...sheets, hidden]), formulas: live?.report };
  }
  const files = sheets.map(
    (sheet, at) => [`${tables[at]}.csv`, writeCsv(toCells(sheet), format === 'tsv' ? '\t' : ',')] as const,
  );
  return { tables, bytes: format === 'zip' ? zipTexts(files) : strToU8(files[0]?.[1] ?? '') };
}

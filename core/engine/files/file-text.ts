import { isSingleTable } from '../project/address.ts';
import { failAtPath, parseJson, printInline } from '../project/json-text.ts';
import { isJsonObject, type Json, type JsonObject, type Row, SINGLE_KEY, storedCell } from '../project/project.ts';
import type { Schema } from '../systems/schema.ts';
import { type FileRows, listSplitTables, PROJECT_FILE, SETTINGS_FILE, TABLES_FOLDER } from './file-layout.ts';
import { messages } from './messages.ts';

/** The version of the project format that this release writes. */
export const PROJECT_FORMAT_VERSION = 1;

export interface FileContent {
  readonly rows: FileRows;
  /** Top-level fields that are not rows. They are written back as they came. */
  readonly extras: JsonObject;
}

/** Reads one of a project's files. Throws a Failure with the line and column of whatever is wrong. */
export function parseFile(path: string, text: string): FileContent {
  const source = text.replace(/^\uFEFF/, '');
  const json = parseJson(path, source);
  if (!isJsonObject(json)) throw failAtPath(path, source, [], messages.objectExpected);

  if (path === PROJECT_FILE || path === SETTINGS_FILE) {
    if (path === PROJECT_FILE) checkVersion(source, json.formatVersion);
    const cells = Object.entries(json).filter(([name]) => path !== PROJECT_FILE || name !== 'formatVersion');
    const row: Row = { ...Object.fromEntries(cells), key: SINGLE_KEY };
    return { rows: new Map([[path === PROJECT_FILE ? 'project' : 'settings', [row]]]), extras: { key: json.key } };
  }

  const readRows = (field: string): readonly Row[] => {
    const rows = storedCell(json, field);
    if (!Array.isArray(rows))
      throw failAtPath(path, source, rows === undefined ? [] : [field], messages.rowsExpected({ name: field }));
    const bad = rows.findIndex((row) => !isJsonObject(row) || typeof row.key !== 'string');
    if (bad >= 0)
      throw failAtPath(
        path,
        source,
        [field, bad],
        isJsonObject(rows[bad]) ? messages.keyExpected : messages.objectExpected,
      );
    return rows;
  };
  const omit = (fields: readonly string[]) =>
    Object.fromEntries(Object.entries(json).filter(([name]) => !fields.includes(name)));
  const [folder, name = ''] = path.replace(/\.json$/, '').split('/');
  if (folder === TABLES_FOLDER) return { rows: new Map([[name, readRows('rows')]]), extras: omit(['rows']) };

  const tables = listSplitTables().filter((table) => table.folder === folder && Object.hasOwn(json, table.name));
  const rows = new Map(
    tables.map((table) => [table.name, readRows(table.name).map((row) => ({ [table.parent]: name, ...row }))]),
  );
  return { rows, extras: omit([...rows.keys()]) };
}

function checkVersion(source: string, version: Json | undefined): void {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw failAtPath(PROJECT_FILE, source, ['formatVersion'], messages.badVersion);
  }
  if (version > PROJECT_FORMAT_VERSION) {
    throw failAtPath(
      PROJECT_FILE,
      source,
      ['formatVersion'],
      messages.tooNew({ found: version, known: PROJECT_FORMAT_VERSION }),
    );
  }
}

/** The key, the table's columns in their order, then any other field: the same whatever order they were set in. */
function orderFields(row: Row, columns: ReadonlyMap<string, unknown> | undefined): [string, Json | undefined][] {
  const others = Object.keys(row).filter((name) => name !== 'key' && !columns?.has(name));
  return ['key', ...(columns?.keys() ?? []), ...others].map((name) => [name, storedCell(row, name)]);
}

/** Prints rows in the order of `orderFields`. The names that all rows share are quoted once. */
function createRowPrinter(columns: ReadonlyMap<string, unknown> | undefined, implied?: string): (row: Row) => string {
  const named = (name: string) => ({ name, start: `, ${JSON.stringify(name)}: ` });
  const shared = [...(columns?.keys() ?? [])].filter((name) => name !== implied).map(named);
  const isOther = (name: string) => name !== 'key' && name !== implied && !columns?.has(name);
  return (row) => {
    const others = Object.keys(row).filter(isOther);
    const parts = ['    { "key": ', printInline(row.key)];
    for (const { name, start } of others.length > 0 ? [...shared, ...others.map(named)] : shared) {
      const value = storedCell(row, name);
      if (value !== undefined) parts.push(start, printInline(value));
    }
    return `${parts.join('')} }`;
  };
}

/** Writes one of a project's files: one line for each row or setting, so that changing a cell changes one line. */
export function printFile(path: string, { rows, extras }: FileContent, schema: Schema): string {
  const members: string[] = [];
  const add = (name: string, value: Json | undefined) => {
    if (value !== undefined) members.push(`${JSON.stringify(name)}: ${printInline(value)}`);
  };
  if (path === PROJECT_FILE) add('formatVersion', PROJECT_FORMAT_VERSION);
  const isTableFile = path.startsWith(`${TABLES_FOLDER}/`);
  if (isTableFile && rows.size === 0) add('rows', []);
  for (const [table, tableRows] of rows) {
    const columns = schema.tables.get(table)?.columns;
    if (isSingleTable(table)) {
      for (const [name, value] of orderFields(tableRows[0] as Row, columns).slice(1)) add(name, value);
      continue;
    }
    const implied = isTableFile ? undefined : listSplitTables().find(({ name }) => name === table)?.parent;
    const lines = tableRows.map(createRowPrinter(columns, implied));
    members.push(`${JSON.stringify(isTableFile ? 'rows' : table)}: [\n${lines.join(',\n')}\n  ]`);
  }
  for (const [name, value] of Object.entries(extras)) add(name, value);
  return members.length === 0 ? '{}\n' : `{\n  ${members.join(',\n  ')}\n}\n`;
}

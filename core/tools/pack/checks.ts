import { utf8ToBytes } from '@noble/hashes/utils.js';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import { isFormula, SINGLE_KEY, storedCell } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { MAX_FILE_BYTES, MAX_FOLDER_BYTES, MEGABYTE } from '../host/limits.ts';
import { messages } from './messages.ts';
import { listRowsByFile, printPackFile } from './pack-rows.ts';
import { fileOfTable, listShippedTables } from './shape.ts';

/** With its comma, as in `-0.0000012345678901234567,`. */
const MOST_BYTES_PER_NUMBER = 26;
/** As in `\u001f`. */
const MOST_BYTES_PER_CHARACTER = 6;
/** What JSON holds in one byte a character. */
const PLAIN_TEXT = /^[\w .-]*$/;
/** For the manifest, the schema and the loaders. */
const SPARE_BYTES = MEGABYTE;

/** A size that a value's JSON cannot exceed, which is far quicker to find than the size itself. */
function boundBytes(value: unknown): number {
  if (typeof value === 'string') return (PLAIN_TEXT.test(value) ? 1 : MOST_BYTES_PER_CHARACTER) * value.length + 3;
  if (typeof value !== 'object' || value === null) return MOST_BYTES_PER_NUMBER;
  let bytes = MOST_BYTES_PER_NUMBER;
  if (Array.isArray(value))
    for (const item of value) bytes += typeof item === 'number' ? MOST_BYTES_PER_NUMBER : boundBytes(item);
  else for (const name in value) bytes += boundBytes(name) + boundBytes(value[name as keyof object]);
  return bytes;
}

/** The same for a table of nothing but plain values, from its rows as stored. Infinite for any other table. */
function boundPlainTable(resolver: Resolver, { name, columns }: Table): number {
  const rows = resolver.storedRows(name);
  let bytes = MOST_BYTES_PER_NUMBER;
  for (const column of columns.values()) {
    if (column.type === 'rule' || column.derived || column.formula !== undefined) return Number.POSITIVE_INFINITY;
    bytes += rows.length * (boundBytes(column.name) + (column.default === undefined ? 0 : boundBytes(column.default)));
    for (const row of rows) {
      const stored = storedCell(row, column.name);
      if (isFormula(stored)) return Number.POSITIVE_INFINITY;
      bytes += boundBytes(stored);
    }
  }
  for (const { key, formerKeys } of rows)
    bytes += formerKeys ? boundBytes({ key, formerKeys }) : MOST_BYTES_PER_NUMBER + boundBytes(key);
  return bytes;
}

/** Row by row, since a file far past the limit is more than one string can hold. */
function countBytes(name: string, rows: readonly object[]): number {
  const frameBytes = printPackFile(name, []).length;
  return rows.reduce((bytes, row) => bytes + utf8ToBytes(JSON.stringify(row)).length + ',\n'.length, frameBytes);
}

const describeSize = (bytes: number, limit: number) => ({
  megabytes: Math.ceil(bytes / MEGABYTE),
  limit: limit / MEGABYTE,
});

/** Works out all that export would write, by the same code, so that a project without errors is sure to export. */
export function* checkPack(resolver: Resolver): Iterable<Problem> {
  const listFiles = (leftOut?: ReadonlySet<string>) =>
    [...listRowsByFile(resolver, undefined, leftOut)].map(([name, rows]) => ({ name, rows, bound: boundBytes(rows) }));
  // Sound plain values cannot fail to ship, so a table of them is worked out only if its size is in doubt.
  const plain = listShippedTables(resolver.schema)
    .map((table) => ({ table, bound: boundPlainTable(resolver, table) }))
    .filter(({ bound }) => bound <= MAX_FILE_BYTES);
  const others = listFiles(new Set(plain.map(({ table }) => table.name)));
  const mayOverflow = [...plain, ...others].reduce((bytes, { bound }) => bytes + bound, SPARE_BYTES) > MAX_FOLDER_BYTES;
  const files = mayOverflow ? listFiles() : others;
  let total = SPARE_BYTES;
  for (const { name, rows, bound } of files) {
    if (!mayOverflow && bound <= MAX_FILE_BYTES) continue;
    const bytes = countBytes(name, rows);
    total += bytes;
    if (bytes <= MAX_FILE_BYTES) continue;
    const table = [...resolver.schema.tables.keys()].find((each) => each === name || fileOfTable(each) === name);
    yield error(table ?? 'project', messages.fileTooLarge({ name, ...describeSize(bytes, MAX_FILE_BYTES) }));
  }
  if (total > MAX_FOLDER_BYTES) yield error('project', messages.packTooLarge(describeSize(total, MAX_FOLDER_BYTES)));
}

/** Only a warning, because `--out` can name another folder. */
export function* checkPackFolder(resolver: Resolver): Iterable<Problem> {
  const written = resolver.value(projectTable, SINGLE_KEY, 'exportFolder');
  if (!written || /^[/\\]/.test(written)) return;
  const path = written.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  if (['', ...listProjectFolders()].includes(path.join('/').toLowerCase()))
    yield warning('project.exportFolder', messages.folderIsProject);
}

import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { TAG_FIELD } from '#core/engine/project/identity.ts';
import { listSystems } from '#core/engine/systems/catalog.ts';
import { type PackRow, readRows } from '#core/runtime/pack.ts';
import { loaderShapeSchema } from '../pack/loader-shape.ts';
import { hashText } from '../pack/manifest.ts';
import { MIGRATIONS } from '../pack/migrations-file.ts';
import { checkPackFile, createListedPack, type ListedPack } from '../pack/open-pack.ts';
import { fileOfTable, OVERRIDES } from '../pack/shape.ts';
import { joinSides } from './join-sides.ts';
import { messages } from './messages.ts';
import { isFollowedTable, listSaveShares } from './saved-system.ts';
import { SHIPPED_FILE } from './shipped-file.ts';

const FORMAT_VERSION = 1;
const header = z.object({ formatVersion: z.int() });
const record = z.object({
  release: z.string(),
  checksum: z.string(),
  files: z.record(z.string(), z.unknown()),
  /** Set while only one side's pack of the release has been recorded. */
  side: z.string().optional(),
  loaders: z.array(loaderShapeSchema).optional(),
});

const pick = (row: PackRow, columns: readonly (string | undefined)[]) =>
  Object.fromEntries(Object.entries(row).filter(([column, value]) => columns.includes(column) && value !== null));

function listColumns(table: string, kind: 'maximums' | 'compared'): string[] {
  return listSaveShares().flatMap(
    (share) => share[kind]?.flatMap(([name, column]) => (name === table ? column : [])) ?? [],
  );
}

/** What tells a row, what names it for people, and what its risks are found from. */
function summarizeTable(pack: ListedPack, table: string): object[] {
  const { parent, namedAfter, idColumn } =
    listSystems()
      .flatMap(({ tables }) => tables)
      .find(({ name }) => name === table) ?? {};
  const columns = [
    ...['key', 'formerKeys', TAG_FIELD, 'name', parent, namedAfter, idColumn],
    ...listColumns(table, 'maximums'),
    ...listColumns(table, 'compared'),
  ];
  return pack.rows(table).map((row) => pick(row, columns));
}

function summarizeOverrides(pack: ListedPack): object[] {
  return readRows(pack, OVERRIDES).flatMap(({ slot, ...lists }) => {
    const capped = Object.entries(lists).flatMap(([table, rows]) => {
      const columns = listColumns(table, 'maximums');
      const kept = columns.length > 0 ? (rows as PackRow[]).map((row) => pick(row, ['key', ...columns])) : [];
      return kept.length > 0 ? [[table, kept]] : [];
    });
    return capped.length > 0 ? { slot, ...Object.fromEntries(capped) } : [];
  });
}

/** Git may merge the lines of two records into one that never shipped, and this shows it. */
const sumUp = (release: string, files: object) => hashText(JSON.stringify([release, files])).slice(0, 16);

/** All that a later export needs of a pack, one row to a line. */
export function printShippedRecord(shipped: ListedPack, last?: ListedPack): string {
  const pack = joinSides(shipped, last);
  const files: [string, readonly object[]][] = [
    [MIGRATIONS, readRows(pack, MIGRATIONS)],
    [OVERRIDES, summarizeOverrides(pack)],
    ...pack.tables
      .filter(isFollowedTable)
      .map((table): [string, object[]] => [fileOfTable(table), summarizeTable(pack, table)]),
  ];
  const printList = (rows: readonly object[]) =>
    rows.length === 0 ? '[]' : `[${rows.map((row) => `\n      ${JSON.stringify(row)}`).join(',')}\n    ]`;
  const loaders = pack.shapes.map(
    ({ files: shapes, ...rest }) =>
      `\n    ${JSON.stringify({ ...rest, files: [] }).replace('[]', () => printList(shapes))}`,
  );
  return `{
  "formatVersion": ${FORMAT_VERSION},
  "release": "${pack.release}",${pack.side ? `\n  "side": "${pack.side}",` : ''}
  "checksum": "${sumUp(pack.release, Object.fromEntries(files))}",
  "files": {
${files.map(([name, rows]) => `    ${JSON.stringify(name)}: ${printList(rows)}`).join(',\n')}
  },
  "loaders": [${loaders.join(',')}
  ]
}
`;
}

export function parseShippedRecord(text: string): ListedPack {
  let reason = messages.badRecord;
  try {
    const json: unknown = JSON.parse(text);
    if (header.parse(json).formatVersion > FORMAT_VERSION) reason = messages.newerRecord;
    else {
      const { release, checksum, files, side, loaders } = record.parse(json);
      const parsed = Object.entries(files).map(([name, rows]) => [name, checkPackFile(name, { rows })] as const);
      if (checksum === sumUp(release, files))
        return createListedPack(release, new Map(parsed), { side, shapes: loaders });
    }
  } catch {
    // Whatever is wrong with it, the way out is the same.
  }
  throw new Failure(reason, { file: SHIPPED_FILE });
}

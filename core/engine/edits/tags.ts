import { isSingleTable } from '../project/address.ts';
import {
  findNewKeys,
  hasPast,
  isRecord,
  listAllKeys,
  makeTag,
  pairRows,
  TAG_FIELD,
  tagOf,
} from '../project/identity.ts';
import { type JsonObject, type Project, type Row, rowsOf } from '../project/project.ts';
import { findChange } from './change.ts';
import { createTableFinder } from './row-finder.ts';
import { patchRowsAt } from './rows.ts';

const findRowsWithPast = createTableFinder(hasPast);
const claimed = new WeakMap<readonly Row[], ReadonlyMap<string, readonly Row[]>>();

/** By key, the tagged or renamed rows that have it or have had it. */
export function indexClaims(project: Project, table: string): ReadonlyMap<string, readonly Row[]> {
  const rows = rowsOf(project, table);
  const known = claimed.get(rows);
  if (known) return known;
  const claims = new Map<string, Row[]>();
  for (const row of findRowsWithPast(table, rows).map((index) => rows[index] as Row))
    for (const key of listAllKeys(row)) if (!claims.get(key)?.push(row)) claims.set(key, [row]);
  claimed.set(rows, claims);
  return claims;
}

export interface Tagging {
  /** From 0 to 1, and new for each edit. The core has no randomness of its own. */
  readonly entropy: number;
  /** The rows come from a sheet or a map, whose keys say which they are. Only a reused key is tagged. */
  readonly isByKey?: boolean;
}

/** Tags the rows that an edit made, copies among them. */
export function tagNewRows(before: Project, after: Project, { entropy, isByKey }: Tagging): Project {
  const stamp = Math.floor(entropy * 36 ** 6).toString(36);
  const renamedTables = new Set(findNewKeys(rowsOf(before, 'tables'), rowsOf(after, 'tables')).values());
  return findChange(before, after).reduce((tagged, [table, splices]) => {
    if (isSingleTable(table) || isRecord(table) || renamedTables.has(table)) return tagged;
    if (isByKey && indexClaims(before, table).size + indexClaims(after, table).size === 0) return tagged;
    const [removed, inserted] = [splices.flatMap((each) => each.removed), splices.flatMap((each) => each.inserted)];
    const places = splices.flatMap(({ at, inserted }) => inserted.map((_, offset) => at + offset));
    const patches = pairRows(removed, inserted).flatMap((source, at): [number, JsonObject][] => {
      const row = inserted[at] as Row;
      const tag = source === undefined ? makeTag(row.key, stamp) : tagOf(removed[source] as Row);
      const isShared = (key: string) =>
        indexClaims(after, table)
          .get(key)
          ?.some((other) => other !== row);
      if (source === undefined ? isByKey && !listAllKeys(row).some(isShared) : tagOf(row) || !tag) return [];
      return [[places[at] as number, { [TAG_FIELD]: tag }]];
    });
    return patches.length > 0 ? patchRowsAt(tagged, table, patches) : tagged;
  }, after);
}

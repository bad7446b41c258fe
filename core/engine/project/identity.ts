import { MARKS_FIELD } from './marks.ts';
import { indexKeys, type Row } from './project.ts';

// The one rule by which a row is known in every version of a project, whatever its key is there: by its tag, and
// with no tag by its first key. docs/project-format.md gives the reasons.

/** Holds `KEY.STAMP` in a row that was tagged when it was made, or a first key that `formerKeys` cannot tell. */
export const TAG_FIELD = '$id';

/** Holds the identities of the rows that a row's cells point at, where their keys alone would leave a doubt. */
export const LINKS_FIELD = '$links';

/** Holds what late workbooks said when they were last imported. No table of a designer's can have this name. */
export const IMPORTS_TABLE = 'workbook-imports';

/** Holds the keys of deleted rows, each after its table's name. */
export const REMOVED_TABLE = 'removed-keys';

/** In a project that shows a variant, holds which one, and what the base has in its cells. */
export const VIEW_TABLE = 'variant-view';

/** Whether a list of rows is one of the project's own records, which no grid, check or diff shows. */
export function isRecord(table: string): boolean {
  return table === IMPORTS_TABLE || table === REMOVED_TABLE || table === VIEW_TABLE;
}

/** A field that no column describes and no designer types. */
export function isBookkeeping(field: string): boolean {
  return [TAG_FIELD, LINKS_FIELD, MARKS_FIELD].includes(field) || field === 'formerKeys' || field === '$formerNames';
}

export function listFormerKeys({ formerKeys }: Row): string[] {
  return Array.isArray(formerKeys) ? formerKeys.filter((key) => typeof key === 'string') : [];
}

export function tagOf(row: Row): string | undefined {
  const tag = row[TAG_FIELD];
  return typeof tag === 'string' ? tag : undefined;
}

/** No key has a dot, so no tag is a key. */
export function makeTag(key: string, stamp: string): string {
  return `${key}.${stamp}`;
}

/** Whether there is more to know of a row than its key. */
export function hasPast(row: Row): boolean {
  return row[TAG_FIELD] !== undefined || row.formerKeys !== undefined;
}

/** Of a row on its own. `identifyRows` also tells apart two untagged rows with one first key. */
export function identityOf(row: Row): string {
  return tagOf(row) ?? listFormerKeys(row)[0] ?? row.key;
}

export function firstKeyOf(identity: string): string {
  return identity.replace(/\.[^.]*$/, '');
}

/** From the keys that rows once had, and none has now, to those that they have. */
export function indexFormerKeys(rows: readonly Row[]): Map<string, string> {
  const pairs = rows.filter(hasPast).flatMap((row) => listFormerKeys(row).map((former) => [former, row.key] as const));
  return new Map(pairs.filter(([former]) => !indexKeys(rows).has(former)));
}

/** Every key that a row is known to have had, the present one too. */
export function listAllKeys(row: Row): string[] {
  return [...new Set([firstKeyOf(identityOf(row)), ...listFormerKeys(row), row.key])];
}

/** What each row of a table is known by. Only a line that was copied by hand shares its identity with another. */
export function identifyRows(rows: readonly Row[]): string[] {
  const taken = new Set(rows.filter(hasPast).map(identityOf));
  // An untagged row under the first key of a renamed one came later.
  return rows.map((row) => (hasPast(row) ? identityOf(row) : taken.has(row.key) ? makeTag(row.key, '') : row.key));
}

/** For each row of `after`, its place in `before`, or nothing if it is new. */
export function pairRows(before: readonly Row[], after: readonly Row[]): (number | undefined)[] {
  const sources = Array<number | undefined>(after.length).fill(undefined);
  let [unpaired, waiting] = [[...before.keys()], [...after.keys()]];
  type ListNames = (row: Row, index: number) => readonly string[];
  const pairBy = (listOld: ListNames, listNew: ListNames) => {
    if (unpaired.length === 0 || waiting.length === 0) return;
    const places = new Map<string, number[]>();
    for (const at of unpaired)
      for (const name of listOld(before[at] as Row, at)) if (!places.get(name)?.push(at)) places.set(name, [at]);
    const paired = new Set<number | undefined>();
    waiting = waiting.filter((at) => {
      for (const name of listNew(after[at] as Row, at))
        sources[at] ??= places.get(name)?.find((place) => !paired.has(place));
      paired.add(sources[at]);
      return sources[at] === undefined;
    });
    unpaired = unpaired.filter((at) => !paired.has(at));
  };
  const [old, now] = [identifyRows(before), identifyRows(after)];
  const withKey = (ids: readonly string[]): ListNames => {
    return ({ key }, at) => [ids[at] === key ? key : `${ids[at]}=${key}`];
  };
  const renamedKeys = new Set(before.filter(hasPast).map((row) => `${identityOf(row)}=${row.key}`));
  const mayBeRenamed = (row: Row) => listAllKeys(row).some((key) => renamedKeys.has(`${identityOf(row)}=${key}`));
  // The key tells an original from a copy of its line.
  pairBy(withKey(old), withKey(now));
  // An untagged row that came after a renamed one stays itself when that one is deleted.
  pairBy(
    (row) => (hasPast(row) ? [] : [row.key]),
    (row, at) => (tagOf(row) === undefined && !mayBeRenamed(row) ? [now[at] as string] : []),
  );
  pairBy(
    (_, at) => [old[at] as string],
    (_, at) => [now[at] as string],
  );
  // A row that is written afresh, by hand or from a sheet, has only its key to go by.
  pairBy(
    ({ key }) => [key],
    (row) => (hasPast(row) ? [] : [row.key]),
  );
  // With no tag, a row that went back to an earlier key has lost its first from `formerKeys`.
  const listUntagged: ListNames = (row) => (tagOf(row) === undefined ? listAllKeys(row).reverse() : []);
  pairBy(listUntagged, listUntagged);
  return sources;
}

/** From the key in `before` to the key in `after`, for each row whose key differs. */
export function findNewKeys(before: readonly Row[], after: readonly Row[]): Map<string, string> {
  const newKeys = new Map<string, string>();
  if (before === after || !(before.some(hasPast) || after.some(hasPast))) return newKeys;
  for (const [at, source] of pairRows(before, after).entries()) {
    const [old, { key }] = [before[source ?? -1], after[at] as Row];
    if (old && old.key !== key) newKeys.set(old.key, key);
  }
  return newKeys;
}

/** A row as people are shown it. */
export function hideTags(row: Row): Row {
  const { [TAG_FIELD]: tag, [LINKS_FIELD]: pins, ...shown } = row;
  return tag === undefined && pins === undefined ? row : (shown as Row);
}

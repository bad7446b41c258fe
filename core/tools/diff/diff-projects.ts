import { addressOf, isSingleTable } from '#core/engine/project/address.ts';
import { groupFamilies, parentKeyOf } from '#core/engine/project/families.ts';
import { hideTags, isBookkeeping, isRecord, pairRows } from '#core/engine/project/identity.ts';
import {
  isSameJson,
  type Json,
  type Project,
  type Row,
  rowsOf,
  SINGLE_KEY,
  storedCell,
} from '#core/engine/project/project.ts';
import { findSchemaRenames, moveFields, moveTables } from '#core/engine/references/renames.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { findUnmoved } from './find-unmoved.ts';

/**
 * One authored difference. Null is nothing there, and the address uses the row's newer key.
 *
 * - `changed`: a cell, with its stored values.
 * - `added`, `removed`: a row, with the whole row as `to` or `from`.
 * - `renamed`: the row's `key`.
 * - `moved`: the row's `position`, counted from 1 among its parent's rows.
 */
export interface Difference {
  readonly kind: 'changed' | 'added' | 'removed' | 'renamed' | 'moved';
  readonly address: string;
  readonly from: Json;
  readonly to: Json;
}

function* diffCells(table: string, before: Row, after: Row): Iterable<Difference> {
  const isRenamed = before.key !== after.key;
  if (isRenamed)
    yield { kind: 'renamed', address: addressOf(table, after.key, 'key'), from: before.key, to: after.key };
  for (const column of new Set([...Object.keys(after), ...Object.keys(before)])) {
    if (column === 'key' || (isBookkeeping(column) && (isRenamed || column !== 'formerKeys'))) continue;
    const [from, to] = [storedCell(before, column) ?? null, storedCell(after, column) ?? null];
    if (!isSameJson(from, to)) yield { kind: 'changed', address: addressOf(table, after.key, column), from, to };
  }
}

/** The rows of `after` that changed places with their siblings. `sources` has each one's index in `before`. */
function findMoved(
  before: readonly Row[],
  after: readonly Row[],
  sources: readonly (number | undefined)[],
  parent = '',
) {
  const moved = new Set<number>();
  for (const [key, family] of groupFamilies(after, parent).byParent) {
    const stayed = family.filter((at) => {
      const old = before[sources[at] ?? -1];
      return old && parentKeyOf(old, parent) === key;
    });
    const unmoved = findUnmoved(stayed.map((at) => sources[at] as number));
    for (const [rank, at] of stayed.entries()) if (!unmoved.has(rank)) moved.add(at);
  }
  return moved;
}

function describeAdded(table: string, row: Row): Difference {
  return { kind: 'added', address: addressOf(table, row.key), from: null, to: hideTags(row) };
}

function* diffRows(table: string, before: readonly Row[], after: readonly Row[], parent = ''): Iterable<Difference> {
  const sources = pairRows(before, after);
  const moved = findMoved(before, after, sources, parent);
  const findPosition = (rows: readonly Row[], at: number) => (groupFamilies(rows, parent).ranks[at] ?? at) + 1;

  for (const [at, row] of after.entries()) {
    const source = sources[at] ?? -1;
    const old = before[source];
    if (!old) yield describeAdded(table, row);
    else if (old !== row) yield* diffCells(table, old, row);
    if (moved.has(at)) {
      const address = addressOf(table, row.key, 'position');
      yield { kind: 'moved', address, from: findPosition(before, source), to: findPosition(after, at) };
    }
  }
  const kept = new Set(sources);
  for (const [at, row] of before.entries())
    if (!kept.has(at)) yield { kind: 'removed', address: addressOf(table, row.key), from: hideTags(row), to: null };
}

/** What a designer did to get from one project to the other. */
export function diffProjects(original: Project, after: Project): Difference[] {
  // A renamed table or column is one change, and not one in each row.
  const renames = findSchemaRenames(original, after);
  const before = moveFields(moveTables(original, renames.tables), renames.columns);
  const tables = new Map([...schemaOf(before).tables, ...schemaOf(after).tables]);
  const intents = [...tables.values()].flatMap(({ name, statesIntent }) => (statesIntent ? name : []));
  const names = new Set([...intents, ...tables.keys(), ...after.tables.keys(), ...before.tables.keys()]);
  return [...names].flatMap((name) => {
    const [old, now] = [rowsOf(before, name), rowsOf(after, name)];
    if (old === now || isRecord(name)) return [];
    if (isSingleTable(name)) return [...diffCells(name, old[0] ?? { key: SINGLE_KEY }, now[0] ?? { key: SINGLE_KEY })];
    if (old.length === 0) return now.map((row) => describeAdded(name, row));
    return [...diffRows(name, old, now, tables.get(name)?.parent)];
  });
}

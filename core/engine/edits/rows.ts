import { type CellAddress, isSingleTable } from '../project/address.ts';
import {
  indexKeys,
  isSameJson,
  type Json,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  SINGLE_KEY,
  shareKeyIndex,
  storedCell,
  withRows,
} from '../project/project.ts';

// Each of these takes a project and gives another, or the same one if nothing changed. None of them validates:
// a bad value is kept, and the checks flag it.

/** `undefined` clears a cell, which brings back its column's formula or default. */
export function patchRow(row: Row, cells: JsonObject): Row {
  const changed = Object.entries(cells).filter(([column, value]) => !isSameJson(storedCell(row, column), value));
  if (changed.length === 0) return row;
  const entries = Object.entries({ ...row, ...Object.fromEntries(changed) });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Row;
}

/** Patches rows by their places, which also reaches rows whose key is a duplicate. */
export function patchRowsAt(
  project: Project,
  table: string,
  patches: Iterable<readonly [index: number, cells: JsonObject]>,
): Project {
  const stored = rowsOf(project, table);
  const rows = stored.length === 0 && isSingleTable(table) ? [{ key: SINGLE_KEY }] : stored.slice();
  let hasChanged = false;
  let keepsKeys = rows.length === stored.length;
  for (const [index, cells] of patches) {
    const row = rows[index];
    if (!row) throw new RangeError(`${table} has no row at ${index}.`);
    const patched = patchRow(row, cells);
    hasChanged ||= patched !== row;
    keepsKeys &&= patched.key === row.key;
    rows[index] = patched;
  }
  if (keepsKeys) shareKeyIndex(stored, rows);
  return hasChanged ? withRows(project, table, rows) : project;
}

/** Patches rows by key. */
export function patchRows(
  project: Project,
  table: string,
  patches: Iterable<readonly [key: string, cells: JsonObject]>,
): Project {
  const index = indexKeys(rowsOf(project, table));
  const placed = [...patches].map(([key, cells]) => {
    const at = isSingleTable(table) ? 0 : index.get(key);
    if (at === undefined) throw new RangeError(`${table} has no row "${key}".`);
    return [at, cells] as const;
  });
  return patchRowsAt(project, table, placed);
}

export function setCell(project: Project, { table, key, column }: CellAddress, value: Json | undefined): Project {
  return patchRows(project, table, [[key, { [column]: value }]]);
}

export function setCells(project: Project, cells: Iterable<readonly [CellAddress, Json | undefined]>): Project {
  const byTable = new Map<string, [string, JsonObject][]>();
  for (const [{ table, key, column }, value] of cells) {
    const patches = byTable.get(table) ?? [];
    byTable.set(table, patches);
    patches.push([key, { [column]: value }]);
  }
  return [...byTable].reduce((edited, [table, patches]) => patchRows(edited, table, patches), project);
}

/** Inserts before the row now at `at`; by default, at the end. */
export function insertRows(
  project: Project,
  table: string,
  added: readonly Row[],
  at = Number.POSITIVE_INFINITY,
): Project {
  const rows = rowsOf(project, table);
  return added.length === 0 ? project : withRows(project, table, rows.slice(0, at).concat(added, rows.slice(at)));
}

/** Removes rows and nothing else: whatever refers to them is left dangling. */
export function removeRows(project: Project, table: string, isRemoved: (row: Row, index: number) => boolean): Project {
  const rows = rowsOf(project, table);
  const kept = rows.filter((row, index) => !isRemoved(row, index));
  return kept.length === rows.length ? project : withRows(project, table, kept);
}

/** The same by their places, without a look at the rows before the first or after the last. */
export function removeRowsAt(project: Project, table: string, indexes: ReadonlySet<number>): Project {
  const rows = rowsOf(project, table);
  const sorted = [...indexes].filter((index) => rows[index]).sort((a, b) => a - b);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (first === undefined || last === undefined) return project;
  const between = rows.slice(first, last).filter((_, offset) => !indexes.has(first + offset));
  return withRows(project, table, rows.slice(0, first).concat(between, rows.slice(last + 1)));
}

/** Moves rows, in their present order, to just before the row now at `before`. */
export function moveRows(project: Project, table: string, indexes: Iterable<number>, before: number): Project {
  const rows = rowsOf(project, table);
  const moving = new Set(indexes);
  const moved = [
    ...rows.filter((_, index) => index < before && !moving.has(index)),
    ...rows.filter((_, index) => moving.has(index)),
    ...rows.filter((_, index) => index >= before && !moving.has(index)),
  ];
  return moved.every((row, index) => row === rows[index]) ? project : withRows(project, table, moved);
}

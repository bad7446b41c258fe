import { KeyIndex } from './key-index.ts';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [name: string]: Json | undefined;
}

/** A row as the designer wrote it. Cells may hold anything: they are typed only once resolved. */
export interface Row extends JsonObject {
  readonly key: string;
}

/**
 * All that a designer has authored, as flat tables. It never changes: an edit makes a new project that shares
 * every row it left alone, so identity tells what changed.
 */
export interface Project {
  readonly tables: ReadonlyMap<string, readonly Row[]>;
}

/** A stored formula. It is an object so that text which starts with "=" stays text. */
export type Formula = { readonly formula: string };

/** The key of the one row of `project` and of `settings`. */
export const SINGLE_KEY = '';

const NO_ROWS: readonly Row[] = [];

export function rowsOf(project: Project, table: string): readonly Row[] {
  return project.tables.get(table) ?? NO_ROWS;
}

export function withRows(project: Project, table: string, rows: readonly Row[]): Project {
  if (rows === rowsOf(project, table)) return project;
  carryKeyIndex(rowsOf(project, table), rows);
  const tables = new Map(project.tables);
  if (rows.length > 0) tables.set(table, rows);
  else tables.delete(table);
  return { tables };
}

/** Reads a stored cell. Going through here keeps a column called `constructor` from finding JavaScript's. */
export function storedCell(row: JsonObject, column: string): Json | undefined {
  return Object.hasOwn(row, column) ? row[column] : undefined;
}

/** `Object.fromEntries`, which is several times slower, and is here run for every row of a long table. */
export function toObject<T = Json | undefined>(fields: readonly (readonly [string, T])[]): Record<string, T> {
  const object: Record<string, T> = {};
  for (const [name, value] of fields) {
    // Assigning this one would set the object's prototype.
    if (name === '__proto__') return Object.fromEntries(fields);
    object[name] = value;
  }
  return object;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isFormula(value: unknown): value is Formula {
  return isJsonObject(value) && typeof value.formula === 'string';
}

export function formula(source: string): Formula {
  return { formula: source };
}

/** Not `deepEqual` of fast-equals, which tells `undefined` from a missing cell, and misreads a column called `constructor`. */
export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !isSameJson(a[at], b[at])) return false;
    return true;
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  return (
    Object.keys(a).every((name) => isSameJson(a[name], storedCell(b, name))) &&
    Object.keys(b).every((name) => b[name] === undefined || Object.hasOwn(a, name))
  );
}

const keyIndexes = new WeakMap<readonly Row[], KeyIndex>();

/** Where each key is. Of two rows with one key, the first answers to it. */
export function indexKeys(rows: readonly Row[]): KeyIndex {
  const known = keyIndexes.get(rows);
  if (known) return known;
  const index = KeyIndex.build(rows);
  keyIndexes.set(rows, index);
  return index;
}

/** Tells that two lists of rows have the same keys in the same order, so that one index serves both. */
export function shareKeyIndex(from: readonly Row[], to: readonly Row[]): void {
  const known = keyIndexes.get(from);
  if (known) keyIndexes.set(to, known);
}

/** Tells that one list of rows was made from another, which spares indexing most of it. */
function carryKeyIndex(from: readonly Row[], to: readonly Row[]): void {
  const derived = keyIndexes.has(to) ? undefined : keyIndexes.get(from)?.derive(to);
  if (derived) keyIndexes.set(to, derived);
}

export function findRow(project: Project, table: string, key: string): Row | undefined {
  const rows = rowsOf(project, table);
  return rows[indexKeys(rows).get(key) ?? -1];
}

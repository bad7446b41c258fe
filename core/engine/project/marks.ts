import { isJsonObject, type Json, type JsonObject, type Row } from './project.ts';

export type Side = 'ours' | 'theirs';

/** The field in which a row keeps its unsettled conflicts. No column can have this name. */
export const MARKS_FIELD = '$conflicts';

export type ConflictMark =
  /** Their value for a cell, whose own value is ours. */
  | { readonly column: string; readonly theirs?: Json; readonly pins?: JsonObject }
  /** The side that removed a row which the other changed. */
  | { readonly removedBy: Side }
  /** The key that their row had, and a different row of ours has. */
  | { readonly wantedKey: string };

function isMark(value: unknown): value is ConflictMark {
  if (!isJsonObject(value)) return false;
  if ('wantedKey' in value) return typeof value.wantedKey === 'string';
  if (!('column' in value)) return value.removedBy === 'ours' || value.removedBy === 'theirs';
  return typeof value.column === 'string' && (value.column !== 'key' || typeof value.theirs === 'string');
}

export function readMarks(row: Row): ConflictMark[] {
  const marks = row[MARKS_FIELD];
  return Array.isArray(marks) ? marks.filter(isMark) : [];
}

export function addMarks(row: Row, marks: readonly ConflictMark[]): Row {
  return marks.length === 0 ? row : { ...row, [MARKS_FIELD]: [...readMarks(row), ...marks] };
}

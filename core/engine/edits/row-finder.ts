import type { Row } from '../project/project.ts';
import { findSplices } from './change.ts';

/** Gives the places of the rows that pass a test, in order. */
export type RowFinder = (rows: readonly Row[], passes: (row: Row, index: number) => boolean) => readonly number[];

/**
 * For a question that is put to a long table after every edit. Only the rows that differ from those it was last given
 * are tested, so the test must be the same each time and depend on nothing but the row.
 */
export function createRowFinder(): RowFinder {
  let known: readonly Row[] = [];
  let places: readonly number[] = [];
  return (rows, passes) => {
    const splices = findSplices(known, rows);
    if (splices.length === 0) return places;
    const found: number[] = [];
    let [next, shift] = [0, 0];
    for (const { at, removed, inserted } of splices) {
      for (; next < places.length && (places[next] as number) < at + removed.length; next++)
        if ((places[next] as number) < at) found.push((places[next] as number) + shift);
      for (let offset = 0; offset < inserted.length; offset++)
        if (passes(inserted[offset] as Row, at + shift + offset)) found.push(at + shift + offset);
      shift += inserted.length - removed.length;
    }
    for (; next < places.length; next++) found.push((places[next] as number) + shift);
    [known, places] = [rows, found];
    return places;
  };
}

/** A finder for each table, all with one test. */
export function createTableFinder(
  passes: (row: Row) => boolean,
): (table: string, rows: readonly Row[]) => readonly number[] {
  const finders = new Map<string, RowFinder>();
  return (table, rows) => {
    const find = finders.get(table) ?? createRowFinder();
    finders.set(table, find);
    return find(rows, passes);
  };
}

import { type Project, type Row, rowsOf, withRows } from '../project/project.ts';
import { countSame, countSameEnds } from '../project/same-items.ts';

/** At index `at` of the table as it was, some rows give way to others. */
export interface Splice {
  readonly at: number;
  readonly removed: readonly Row[];
  readonly inserted: readonly Row[];
}

/** The difference between two projects: each changed table with its splices, in order. It is plain, invertible data. */
export type Change = readonly (readonly [table: string, splices: readonly Splice[]])[];

/** Rows are compared by identity, so this is quick however large the tables are. */
export function findChange(before: Project, after: Project): Change {
  const names = new Set([...before.tables.keys(), ...after.tables.keys()]);
  return [...names]
    .map((table) => [table, findSplices(rowsOf(before, table), rowsOf(after, table))] as const)
    .filter(([, splices]) => splices.length > 0);
}

/** History, each worker and the window all ask about the same edit. */
const compared = new WeakMap<readonly Row[], WeakMap<readonly Row[], readonly Splice[]>>();

export function findSplices(old: readonly Row[], now: readonly Row[]): readonly Splice[] {
  if (old === now) return [];
  const known = compared.get(old) ?? new WeakMap<readonly Row[], readonly Splice[]>();
  const splices = known.get(now) ?? compareRows(old, now);
  compared.set(old, known.set(now, splices));
  return splices;
}

function compareRows(old: readonly Row[], now: readonly Row[]): Splice[] {
  if (old.length !== now.length) {
    const { head, tail } = countSameEnds(old, now);
    return [{ at: head, removed: old.slice(head, old.length - tail), inserted: now.slice(head, now.length - tail) }];
  }
  const splices: Splice[] = [];
  for (let index = countSame(old, 0, now, 0); index < old.length; index += countSame(old, index, now, index)) {
    const at = index;
    while (index < old.length && old[index] !== now[index]) index++;
    splices.push({ at, removed: old.slice(at, index), inserted: now.slice(at, index) });
  }
  return splices;
}

export function applyChange(project: Project, change: Change): Project {
  return change.reduce((edited, [table, splices]) => {
    let rows = rowsOf(edited, table).slice();
    for (const { at, removed, inserted } of splices) {
      if (removed.length === inserted.length) for (const [offset, row] of inserted.entries()) rows[at + offset] = row;
      else rows = rows.slice(0, at).concat(inserted, rows.slice(at + removed.length));
    }
    return withRows(edited, table, rows);
  }, project);
}

/** A table has either one splice, or several that keep their lengths, so no `at` shifts. */
export function invertChange(change: Change): Change {
  return change.map(([table, splices]) => [
    table,
    splices.map(({ at, removed, inserted }) => ({ at, removed: inserted, inserted: removed })),
  ]);
}

import { type Project, type Row, rowsOf, withRows } from '../project/project.ts';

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

function findSplices(old: readonly Row[], now: readonly Row[]): Splice[] {
  if (old === now) return [];
  if (old.length !== now.length) {
    const shorter = Math.min(old.length, now.length);
    let head = 0;
    while (head < shorter && old[head] === now[head]) head++;
    let tail = 0;
    while (tail < shorter - head && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
    return [{ at: head, removed: old.slice(head, old.length - tail), inserted: now.slice(head, now.length - tail) }];
  }
  const splices: Splice[] = [];
  for (let index = 0; index < old.length; index++) {
    const at = index;
    while (index < old.length && old[index] !== now[index]) index++;
    if (index > at) splices.push({ at, removed: old.slice(at, index), inserted: now.slice(at, index) });
  }
  return splices;
}

export function applyChange(project: Project, change: Change): Project {
  return change.reduce((edited, [table, splices]) => {
    const old = rowsOf(edited, table);
    const rows: Row[] = [];
    let next = 0;
    for (const { at, removed, inserted } of splices) {
      while (next < at) rows.push(old[next++] as Row);
      for (const row of inserted) rows.push(row);
      next += removed.length;
    }
    return withRows(edited, table, rows.concat(old.slice(next)));
  }, project);
}

/** A table has either one splice, or several that keep their lengths, so no `at` shifts. */
export function invertChange(change: Change): Change {
  return change.map(([table, splices]) => [
    table,
    splices.map(({ at, removed, inserted }) => ({ at, removed: inserted, inserted: removed })),
  ]);
}

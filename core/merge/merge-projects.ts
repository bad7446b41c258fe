import { addressOf } from '../project/address.ts';
import { isSameJson, type Json, type Project, type Row, rowsOf, storedCell, withRows } from '../project/project.ts';

export type Side = 'ours' | 'theirs';

/** A cell that both sides changed, or a row that one changed and the other removed. Undefined is nothing there. */
export interface Conflict {
  readonly address: string;
  readonly ours: Json | undefined;
  readonly theirs: Json | undefined;
}

export interface Merge {
  readonly project: Project;
  readonly conflicts: readonly Conflict[];
}

type Settle = (conflict: Conflict) => Json | undefined;
type RowsById = ReadonlyMap<string, Row>;

/** Rows that share a key are an error, but none may be lost, so each is told apart by its turn. */
function identifyRows(rows: readonly Row[]): RowsById {
  const turns = new Map<string, number>();
  return new Map(
    rows.map((row) => {
      const turn = turns.get(row.key) ?? 0;
      turns.set(row.key, turn + 1);
      return [`${turn} ${row.key}`, row];
    }),
  );
}

function mergeValue<T extends Json | undefined>(base: T, ours: T, theirs: T, whenBothChanged: () => T): T {
  if (isSameJson(base, theirs) || isSameJson(ours, theirs)) return ours;
  return isSameJson(base, ours) ? theirs : whenBothChanged();
}

function mergeCells(table: string, base: Row | undefined, ours: Row, theirs: Row, settle: Settle): Row {
  const cells = [...new Set([...Object.keys(ours), ...Object.keys(theirs)])].map((column) => {
    const cell = { ours: storedCell(ours, column), theirs: storedCell(theirs, column) };
    const conflict = () => settle({ address: addressOf(table, ours.key, column), ...cell });
    return [column, mergeValue(base && storedCell(base, column), cell.ours, cell.theirs, conflict)];
  });
  return Object.fromEntries(cells.filter(([, value]) => value !== undefined));
}

/** The order of the side that moved rows (ours, if both did), with the other's new rows after their neighbours. */
function mergeOrder(base: RowsById, ours: RowsById, theirs: RowsById): string[] {
  const keptOrder = [...base.keys()].filter((id) => ours.has(id));
  const hasMoved = [...ours.keys()].filter((id) => base.has(id)).some((id, at) => id !== keptOrder[at]);
  const [leader, follower] = hasMoved ? [ours, theirs] : [theirs, ours];
  const extrasAfter = new Map<string, string[]>([['', []]]);
  let anchor = '';
  for (const id of follower.keys()) {
    if (leader.has(id)) extrasAfter.set(id, []);
    else extrasAfter.get(anchor)?.push(id);
    if (leader.has(id)) anchor = id;
  }
  return ['', ...leader.keys()].flatMap((id) => [id, ...(extrasAfter.get(id) ?? [])]).slice(1);
}

function mergeRows(table: string, sides: readonly [RowsById, RowsById, RowsById], settle: Settle): Row[] {
  return mergeOrder(...sides).flatMap((id) => {
    const [base, ours, theirs] = sides.map((rows) => rows.get(id));
    const merged = mergeValue(base, ours, theirs, () =>
      ours && theirs
        ? mergeCells(table, base, ours, theirs, settle)
        : (settle({ address: addressOf(table, base?.key), ours, theirs }) as Row | undefined),
    );
    return merged ?? [];
  });
}

/**
 * Brings what `theirs` changed since `base` into `ours`, by row and cell. A row that comes out as ours keeps its
 * identity, so the result is a small edit of `ours`. `choose` settles each conflict; all are listed either way.
 */
export function mergeProjects(
  base: Project,
  ours: Project,
  theirs: Project,
  choose: (conflict: Conflict) => Side = () => 'ours',
): Merge {
  const conflicts: Conflict[] = [];
  const settle: Settle = (conflict) => {
    conflicts.push(conflict);
    return conflict[choose(conflict)];
  };
  let project = ours;
  for (const table of new Set([...base.tables.keys(), ...theirs.tables.keys()])) {
    if (isSameJson(rowsOf(base, table), rowsOf(theirs, table))) continue;
    const identify = (side: Project) => identifyRows(rowsOf(side, table));
    const rows = mergeRows(table, [identify(base), identify(ours), identify(theirs)], settle);
    if (!isSameJson(rows, rowsOf(ours, table))) project = withRows(project, table, rows);
  }
  return { project, conflicts };
}

/** `wanted`, but made of `project`'s own rows wherever they are the same, so that going there is a small edit. */
export function reuseRows(project: Project, wanted: Project): Project {
  return mergeProjects(project, project, wanted).project;
}

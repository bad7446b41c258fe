import { addressOf } from '#core/engine/project/address.ts';
import { addMarks, type ConflictMark, MARKS_FIELD, type Side } from '#core/engine/project/marks.ts';
import {
  isSameJson,
  type Json,
  type Project,
  type Row,
  rowsOf,
  storedCell,
  withRows,
} from '#core/engine/project/project.ts';
import { findRenames, findUnmoved, identifyRows, type RowsById } from '../diff/pair-rows.ts';

export type { Side };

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

/** `both` puts the choice off: the row stays, with our value in its cell and theirs in a mark. */
type Choose = (conflict: Conflict) => Side | 'both';

/** Bookkeeping lists, to which both sides may add. */
const SHARED_LISTS: readonly string[] = ['formerKeys', MARKS_FIELD];

function mergeValue<T extends Json | undefined>(base: T, ours: T, theirs: T, whenBothChanged: () => T): T {
  if (isSameJson(base, theirs) || isSameJson(ours, theirs)) return ours;
  return isSameJson(base, ours) ? theirs : whenBothChanged();
}

function mergeSharedList(...sides: (Json | undefined)[]): Json | undefined {
  const [base = [], ours = [], theirs = []] = sides.map((side): readonly Json[] => (Array.isArray(side) ? side : []));
  const has = (list: readonly Json[], item: Json) => list.some((other) => isSameJson(other, item));
  const merged = [
    ...ours.filter((item) => has(theirs, item) || !has(base, item)),
    ...theirs.filter((item) => !has(ours, item) && !has(base, item)),
  ];
  return merged.length > 0 ? merged : undefined;
}

/** The leader's order, with whatever else the follower has placed after its neighbour there. */
function interleave(leader: readonly string[], follower: Iterable<string>): string[] {
  const first: string[] = [];
  const runs = new Map(leader.map((id) => [id, [id]]));
  let run = first;
  for (const id of follower) {
    if (!runs.has(id)) run.push(id);
    run = runs.get(id) ?? run;
  }
  return [first, ...runs.values()].flat();
}

function mergeCells(table: string, base: Row | undefined, ours: Row, theirs: Row, choose: Choose): Row {
  const marks: ConflictMark[] = [];
  const key = ours.key === base?.key ? theirs.key : ours.key;
  const cells = interleave(Object.keys(ours), Object.keys(theirs)).map((column) => {
    const old = base && storedCell(base, column);
    const cell = { ours: storedCell(ours, column), theirs: storedCell(theirs, column) };
    const settle = () => {
      if (SHARED_LISTS.includes(column)) return mergeSharedList(old, cell.ours, cell.theirs);
      const side = choose({ address: addressOf(table, key, column), ...cell });
      if (side === 'both') marks.push({ column, theirs: cell.theirs });
      return side === 'theirs' ? cell.theirs : cell.ours;
    };
    return [column, mergeValue(old, cell.ours, cell.theirs, settle)];
  });
  return addMarks(Object.fromEntries(cells.filter(([, value]) => value !== undefined)), marks);
}

function findMoved(base: RowsById, side: RowsById): Set<string> {
  const places = new Map([...base.keys()].map((id, at) => [id, at]));
  const kept = [...side.keys()].filter((id) => places.has(id));
  const unmoved = findUnmoved(kept.map((id) => places.get(id) as number));
  return new Set(kept.filter((_, at) => !unmoved.has(at)));
}

/** Both sides' moves and new rows. A row that both moved goes where we put it. */
function mergeOrder(base: RowsById, ours: RowsById, theirs: RowsById): string[] {
  const [ourMoves, theirMoves] = [findMoved(base, ours), findMoved(base, theirs)];
  if (ourMoves.size === 0) return interleave([...theirs.keys()], ours.keys());
  const staying = [...ours.keys()].filter((id) => ourMoves.has(id) || !theirMoves.has(id));
  return interleave(staying, theirs.keys());
}

function mergeRows(table: string, sides: readonly [RowsById, RowsById, RowsById], choose: Choose): Row[] {
  return mergeOrder(...sides).flatMap((id) => {
    const [base, ours, theirs] = sides.map((rows) => rows.get(id));
    const merged = mergeValue(base, ours, theirs, () => {
      if (ours && theirs) return mergeCells(table, base, ours, theirs, choose);
      const survivor = (ours ?? theirs) as Row;
      const side = choose({ address: addressOf(table, survivor.key), ours, theirs });
      return side === 'both' ? addMarks(survivor, [{ removedBy: ours ? 'theirs' : 'ours' }]) : { ours, theirs }[side];
    });
    return merged ?? [];
  });
}

/**
 * Brings what `theirs` changed since `base` into `ours`, by row and cell, following renamed rows. A row that comes
 * out as ours keeps its identity, so the result is a small edit of `ours`. `choose` settles each conflict; all are
 * listed either way.
 */
export function mergeProjects(base: Project, ours: Project, theirs: Project, choose: Choose = () => 'ours'): Merge {
  const conflicts: Conflict[] = [];
  const listAndChoose: Choose = (conflict) => {
    conflicts.push(conflict);
    return choose(conflict);
  };
  let project = ours;
  for (const table of new Set([...base.tables.keys(), ...theirs.tables.keys()])) {
    const old = rowsOf(base, table);
    if (isSameJson(old, rowsOf(theirs, table))) continue;
    if (old.length === 0 && rowsOf(ours, table).length === 0) {
      project = withRows(project, table, rowsOf(theirs, table));
      continue;
    }
    const identify = (side: Project) => identifyRows(rowsOf(side, table), findRenames(old, rowsOf(side, table)));
    const rows = mergeRows(table, [identifyRows(old), identify(ours), identify(theirs)], listAndChoose);
    if (!isSameJson(rows, rowsOf(ours, table))) project = withRows(project, table, rows);
  }
  return { project, conflicts };
}

/** `wanted`, but made of `project`'s own rows wherever they are the same, so that going there is a small edit. */
export function reuseRows(project: Project, wanted: Project): Project {
  return mergeProjects(project, project, wanted).project;
}

import { isSingleTable } from '#core/engine/project/address.ts';
import { identifyRows, isBookkeeping, LINKS_FIELD, pairRows, tagOf } from '#core/engine/project/identity.ts';
import { isSameJson, type Row, storedCell } from '#core/engine/project/project.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';

/** Something of the base, of ours and of theirs. */
export type Three<T> = readonly [base: T, ours: T, theirs: T];

export function mapThree<T, U>([base, ours, theirs]: Three<T>, map: (item: T, side: 0 | 1 | 2) => U): Three<U> {
  return [map(base, 0), map(ours, 1), map(theirs, 2)];
}

/** One row, by its place in each version that has it. */
export interface Match {
  readonly places: [base?: number, ours?: number, theirs?: number];
}

/** Whether nobody chose the key: it is numbered after its table, or named after its parent or its subject. */
export function hasAutomaticKey(name: string, table: Table | undefined, row: Row): boolean {
  if (table?.isAttachment || table?.folder || row.key.match(/^(.*)_\d+$/)?.[1] === name) return true;
  return table?.parent !== undefined && row.key.startsWith(`${row[table.parent]}_`);
}

function haveSameCells(a: Row, b: Row, fields = Object.keys({ ...a, ...b })): boolean {
  return fields.every((field) => isBookkeeping(field) || isSameJson(storedCell(a, field), storedCell(b, field)));
}

/** Whether what each side added under one key is one row. */
function isOneRow(name: string, table: Table | undefined, ours: Row, theirs: Row): boolean {
  // A table or a column is what its name says, and a note or an override is what it is on.
  if (name === 'tables' || isSingleTable(name)) return true;
  if (name === 'columns') return haveSameCells(ours, theirs, ['table', 'name']);
  if (table?.isAttachment) {
    const subject = [...table.columns.values()].filter(({ type }) => type === 'address' || type === 'reference');
    const fields = subject.map((column) => column.name);
    return haveSameCells(ours, theirs, fields) && isSameJson(ours[LINKS_FIELD], theirs[LINKS_FIELD]);
  }
  const areMadeApart = tagOf(ours) !== tagOf(theirs) && hasAutomaticKey(name, table, theirs);
  return !areMadeApart && haveSameCells(ours, theirs);
}

/** For each version of a table, its rows in order. A row that several have is the same object in each. */
export function matchVersions(name: string, table: Table | undefined, rows: Three<readonly Row[]>): Three<Match[]> {
  const [base, ours, theirs] = rows;
  const old = base.map((_, at): Match => ({ places: [at] }));
  const follow = (side: readonly Row[]) =>
    side === base ? old : pairRows(base, side).map((source) => old[source ?? -1]);
  const place = (match: Match | undefined = { places: [] }, side: 1 | 2, at: number) => {
    match.places[side] = at;
    return match;
  };
  const mine = follow(ours).map((match, at) => place(match, 1, at));

  // Both may have a row that the base lacks, as after a cherry-pick.
  const added = mine.filter(({ places }) => places[0] === undefined);
  const rowOf = ({ places }: Match) => ours[places[1] as number] as Row;
  const group = (nameOf: (match: Match) => string | undefined) => {
    const groups = new Map<string | undefined, Match[]>();
    for (const match of added) if (!groups.get(nameOf(match))?.push(match)) groups.set(nameOf(match), [match]);
    return groups;
  };
  const [ourIds, theirIds] = added.length > 0 ? [identifyRows(ours), identifyRows(theirs)] : [];
  const [byIdentity, byKey] = [group(({ places }) => ourIds?.[places[1] as number]), group((each) => rowOf(each).key)];
  const findTwin = (row: Row, at: number) => {
    const isFree = ({ places }: Match) => places[2] === undefined;
    const isSame = (match: Match) =>
      tagOf(row) !== undefined ||
      (rowOf(match).key !== row.key && haveSameCells({ ...rowOf(match), key: row.key }, row));
    return (
      byIdentity.get(theirIds?.[at])?.find((match) => isFree(match) && isSame(match)) ??
      byKey.get(row.key)?.find((match) => isFree(match) && isOneRow(name, table, rowOf(match), row))
    );
  };
  return [old, mine, follow(theirs).map((match, at) => place(match ?? findTwin(theirs[at] as Row, at), 2, at))];
}

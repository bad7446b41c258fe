import { patchRow } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { isRecord, LINKS_FIELD, listFormerKeys, TAG_FIELD } from '#core/engine/project/identity.ts';
import { addMarks, type ConflictMark, MARKS_FIELD } from '#core/engine/project/marks.ts';
import { isSameJson, type Json, type Row, storedCell } from '#core/engine/project/project.ts';
import { readPins } from '#core/engine/references/pins.ts';
import { findUnmoved } from '../diff/find-unmoved.ts';
import type { Agreement } from './agree-on-keys.ts';
import type { Choose } from './conflict.ts';
import type { Match, Three } from './match-versions.ts';

export interface RowOptions {
  readonly choose: Choose;
  /** The rows that cells point at may be in other files, so only their pins tell whether two cells mean the same. */
  readonly isOneFile?: boolean;
}

/** Bookkeeping lists, to which both sides may add. */
const SHARED_LISTS: readonly string[] = ['formerKeys', '$formerNames', MARKS_FIELD];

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
function interleave<T>(leader: readonly T[], follower: Iterable<T>): T[] {
  const first: T[] = [];
  const runs = new Map(leader.map((id) => [id, [id]]));
  let run = first;
  for (const id of follower) {
    if (!runs.has(id)) run.push(id);
    run = runs.get(id) ?? run;
  }
  return [first, ...runs.values()].flat() as T[];
}

function mergeCells(table: string, base: Row | undefined, ours: Row, theirs: Row, options: RowOptions): Row {
  const marks: ConflictMark[] = [];
  const pins: [string, Json][] = [];
  const cells = interleave(Object.keys(ours), Object.keys(theirs)).map((column) => {
    const read = (row: Row | undefined) => row && storedCell(row, column);
    const isSame = (a: Row | undefined, b: Row) =>
      isSameJson(read(a), read(b)) && (!options.isOneFile || isSameJson(readPins(a, column), readPins(b, column)));
    let winner = ours;
    if (column !== LINKS_FIELD && !isSame(base, theirs) && !isSame(ours, theirs)) {
      if (isSame(base, ours)) winner = theirs;
      else if (SHARED_LISTS.includes(column)) return [column, mergeSharedList(read(base), read(ours), read(theirs))];
      else if (column !== TAG_FIELD) {
        const choice = options.choose({
          address: addressOf(table, ours.key, column),
          ours: read(ours),
          theirs: read(theirs),
        });
        const theirPins = readPins(theirs, column);
        if (choice === 'later') marks.push({ column, theirs: read(theirs), ...(theirPins && { pins: theirPins }) });
        if (choice === 'theirs') winner = theirs;
      }
    }
    const pinned = readPins(winner, column) ?? (isSame(winner, theirs) ? readPins(theirs, column) : undefined);
    if (pinned) pins.push([column, pinned]);
    return [column, read(winner)];
  });
  const merged = Object.fromEntries(cells.filter(([, value]) => value !== undefined));
  return addMarks(patchRow(merged, { [LINKS_FIELD]: pins.length > 0 ? Object.fromEntries(pins) : undefined }), marks);
}

function findMoved(side: readonly Match[]): Set<Match> {
  const kept = side.filter(({ places }) => places[0] !== undefined);
  const unmoved = findUnmoved(kept.map(({ places }) => places[0] as number));
  return new Set(kept.filter((_, at) => !unmoved.has(at)));
}

/** Both sides' moves and new rows. A row that both moved goes where we put it. */
function mergeOrder([, ours, theirs]: Agreement['matches']): Match[] {
  const [ourMoves, theirMoves] = [findMoved(ours), findMoved(theirs)];
  if (ourMoves.size === 0) return interleave(theirs, ours);
  const staying = ours.filter((match) => ourMoves.has(match) || !theirMoves.has(match));
  return interleave(staying, theirs);
}

function mergeRow(table: string, [base, ours, theirs]: readonly (Row | undefined)[], options: RowOptions) {
  if (isSameJson(base, theirs) || isSameJson(ours, theirs)) return ours;
  if (isSameJson(base, ours)) return theirs;
  if (isRecord(table)) return ours ?? theirs;
  if (ours && theirs) return mergeCells(table, base, ours, theirs, options);
  const survivor = (ours ?? theirs) as Row;
  if (isSameJson({ ...base, [LINKS_FIELD]: null }, { ...survivor, [LINKS_FIELD]: null })) return undefined;
  const choice = options.choose({ address: addressOf(table, survivor.key), ours, theirs });
  if (choice === 'later') return addMarks(survivor, [{ removedBy: ours ? 'theirs' : 'ours' }]);
  return choice === 'theirs' ? theirs : ours;
}

/** Merges the versions of a table, which already have the agreed keys. */
export function mergeRows(
  { table, matches, extras }: Agreement,
  rows: Three<readonly Row[]>,
  options: RowOptions,
): Row[] {
  return mergeOrder(matches).flatMap((match) => {
    const versions = rows.map((side, at) => side[match.places[at] ?? -1]);
    const merged = mergeRow(table, versions, options);
    const { cells, mark, lostKeys = [] } = extras.get(match) ?? {};
    if (!merged || !extras.has(match)) return merged ?? [];
    // What the other side wrote for the key that lost still finds the row.
    const known = listFormerKeys(merged);
    const formerKeys = [...new Set([...known, ...lostKeys])].filter((key) => key !== merged.key);
    return addMarks(patchRow(merged, { ...cells, ...(known.length > 0 && { formerKeys }) }), mark ? [mark] : []);
  });
}

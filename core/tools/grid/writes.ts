import { patchRowsAt } from '#core/engine/edits/rows.ts';
import { isValidKey } from '#core/engine/project/address.ts';
import { TAG_FIELD } from '#core/engine/project/identity.ts';
import { indexKeys, type Json, type JsonObject, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { renameRedefinedColumns } from '#core/engine/references/rename.ts';
import { readEntry } from '#core/engine/typing/typed-text.ts';
import { type Link, writeLinked } from './links.ts';
import { columnAt, isWritable, type Point, type Sheet, storedAt } from './sheet.ts';

/** A value for a cell on screen; `undefined` clears it. */
export interface Write extends Point {
  readonly value: Json | undefined;
}

export interface Outcome {
  readonly project: Project;
  /** How many rows kept their keys, because the ones written were taken or were no keys at all. */
  readonly keptKeys: number;
}

/** Renames rows of one table, from old key to new, so that whatever refers to them follows. */
export type RenameRows = (project: Project, table: string, renames: ReadonlyMap<string, string>) => Project;

export function writeText(sheet: Sheet, point: Point, typed: string): Write {
  const column = columnAt(sheet, point);
  return { ...point, value: column && readEntry(column, typed, sheet.resolver) };
}

/** Cells that are always worked out are passed over, though a stray value in one can be cleared. */
export function applyWrites(sheet: Sheet, writes: Iterable<Write>, renameRows: RenameRows): Outcome {
  const cellsByIndex = new Map<number, [string, Json | undefined][]>();
  const keys = new Map<number, string>();
  const linked: [index: number, link: Link, value: Json | undefined][] = [];
  for (const write of writes) {
    const [index, column] = [sheet.order[write.row], sheet.columns[write.column]];
    if (index === undefined || !column) continue;
    if (column.name === 'key') {
      if (write.value !== undefined) keys.set(index, typeof write.value === 'string' ? write.value.trim() : '');
    } else if (column.link) linked.push([index, column.link, write.value]);
    else if (isWritable(column) || (write.value === undefined && storedAt(sheet, write) !== undefined)) {
      const cells = cellsByIndex.get(index) ?? [];
      cellsByIndex.set(index, cells);
      cells.push([column.name, write.value]);
    }
  }
  const patches = [...cellsByIndex].map(([index, cells]): [number, JsonObject] => [index, Object.fromEntries(cells)]);
  // A grid may list rows that are in no table.
  const rowIn = (edited: Project, index: number) =>
    (rowsOf(edited, sheet.table)[index] ?? sheet.resolver.storedRows(sheet.table)[index]) as Row;
  const project = linked.reduce(
    (edited, [index, link, value]) => writeLinked(edited, link, rowIn(edited, index), value),
    renameRedefinedColumns(sheet.resolver.project, patchRowsAt(sheet.resolver.project, sheet.table, patches)),
  );
  return keys.size === 0 ? { project, keptKeys: 0 } : writeKeys(project, sheet.table, keys, renameRows);
}

/**
 * A key that gives way to a new one is a rename. But rows pasted back in another order only trade keys, and then
 * references must stay with the keys, not follow the rows.
 */
function writeKeys(project: Project, table: string, wanted: Map<number, string>, renameRows: RenameRows): Outcome {
  const rows = rowsOf(project, table);
  const places = indexKeys(rows);
  const oldKey = (index: number) => (rows[index] as Row).key;
  const changes = new Map([...wanted].filter(([index, key]) => key !== oldKey(index)));
  const asked = changes.size;
  const claims = new Map<string, number>();
  for (const [index, key] of changes) {
    if (isValidKey(key) && !claims.has(key)) claims.set(key, index);
    else changes.delete(index);
  }
  // A row that keeps its key denies it to another, which then keeps its own, and so on down the line.
  const held = rows.flatMap((row, index) => (changes.has(index) ? [] : row.key));
  for (let key = held.pop(); key !== undefined; key = held.pop()) {
    const claimant = claims.get(key);
    if (claimant === undefined) continue;
    claims.delete(key);
    changes.delete(claimant);
    held.push(oldKey(claimant));
  }
  const keyCounts = new Map<string, number>();
  for (const { key } of rows) keyCounts.set(key, (keyCounts.get(key) ?? 0) + 1);
  const renames = new Map<string, string>();
  const trades: [number, JsonObject][] = [];
  for (const [index, key] of changes) {
    const old = oldKey(index);
    if (!places.has(key) && !claims.has(old) && keyCounts.get(old) === 1) renames.set(old, key);
    else {
      // What is known of a row goes with its key.
      const known = rows[places.get(key) ?? -1];
      trades.push([index, { key, formerKeys: known?.formerKeys, [TAG_FIELD]: known?.[TAG_FIELD] }]);
    }
  }
  const traded = patchRowsAt(project, table, trades);
  return { project: renames.size > 0 ? renameRows(traded, table, renames) : traded, keptKeys: asked - changes.size };
}

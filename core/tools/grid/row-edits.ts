import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, moveRows, patchRow } from '#core/engine/edits/rows.ts';
import { type JsonObject, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { writeLinked } from './links.ts';
import { rowAt, type Sheet } from './sheet.ts';

/** Where in the table a row goes so as to stand at `place` on screen. Past the last, it follows all that are shown. */
function findTableIndex({ order, resolver, table, seed }: Sheet, place: number): number {
  const end = resolver.storedRows(table).length;
  return order[place] ?? (seed && order.length > 0 ? order.reduce((a, b) => Math.max(a, b)) + 1 : end);
}

/** Gives rows their seed, and keys of their own: the one asked for if it is free, else one from the name. */
function createRows(sheet: Sheet, project: Project, drafts: readonly JsonObject[]): Row[] {
  const makeKey = createKeyMaker(project, sheet.table);
  const parent = Object.values(sheet.seed ?? {}).find((value) => typeof value === 'string');
  const stem = parent ? `${parent}_${sheet.table}` : sheet.table;
  const isLinked = (name: string) => sheet.columns.some((column) => column.name === name && column.link);
  return drafts.map(({ key, ...cells }) => {
    const wanted = typeof key === 'string' ? key : typeof cells.name === 'string' ? keyFromName(cells.name) : '';
    const given = Object.fromEntries(
      Object.entries(cells).filter(([name, value]) => value !== undefined && !isLinked(name)),
    );
    return patchRow({ key: makeKey(wanted.trim() || `${stem}_1`), ...sheet.seed }, given);
  });
}

export function appendRows(sheet: Sheet, project: Project, drafts: readonly JsonObject[]): Project {
  const at = findTableIndex(sheet, sheet.order.length);
  let edited = insertRows(project, sheet.table, createRows(sheet, project, drafts), at);
  for (const [offset, draft] of drafts.entries())
    for (const { name, link } of sheet.columns)
      if (link && draft[name] !== undefined)
        edited = writeLinked(edited, link, rowsOf(edited, sheet.table)[at + offset] as Row, draft[name]);
  return edited;
}

/** Blank rows above or below the row at `place`, in its family. */
export function insertBlankRows(sheet: Sheet, place: number, side: 'above' | 'below', count: number): Project {
  const { project, schema } = sheet.resolver;
  const parent = schema.tables.get(sheet.table)?.parent;
  const draft = parent === undefined ? {} : { [parent]: rowAt(sheet, place)?.[parent] };
  const rows = createRows(sheet, project, Array<JsonObject>(count).fill(draft));
  return insertRows(project, sheet.table, rows, findTableIndex(sheet, place) + Number(side === 'below'));
}

/** Moves rows to just above the one at `before`, which may be one past the last. The sheet must not be sorted. */
export function moveRowsTo(sheet: Sheet, places: readonly number[], before: number): Project {
  const { order, resolver, table } = sheet;
  const indexes = places.flatMap((place) => order[place] ?? []);
  return moveRows(resolver.project, table, indexes, order[before] ?? (order.at(-1) ?? 0) + 1);
}

/** Makes the order on screen the table's own. Rows that are not shown stay where they are. */
export function keepOrder({ order, resolver, table }: Sheet): Project {
  const rows = resolver.storedRows(table);
  const arranged = rows.slice();
  for (const [place, index] of order.toSorted((a, b) => a - b).entries())
    arranged[index] = rows[order[place] as number] as Row;
  return withRows(resolver.project, table, arranged);
}

import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow, removeRows } from '#core/engine/edits/rows.ts';
import { indexKeys, isSameJson, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { layoutChildTables } from '../layout/system-tables.ts';
import { layouts, layoutZones } from '../layout/tables.ts';
import type { LayoutMap } from './read-map.ts';

/** Gives the key that an exported row has now. */
export type KeyFinder = (table: string, exported: string) => string | undefined;

function findSuccessor(rows: readonly Row[], exported: string): Row | undefined {
  return (
    rows[indexKeys(rows).get(exported) ?? -1] ??
    rows.find(({ formerKeys }) => Array.isArray(formerKeys) && formerKeys.includes(exported))
  );
}

/** The key of the layout that a map was exported from, which may have been renamed since. */
export function findExportedKey(project: Project, { record }: LayoutMap): string {
  return findSuccessor(rowsOf(project, layouts.name), record.layout.key)?.key ?? record.layout.key;
}

/** A map speaks only for what it shows. A row's other cells, such as its name, stay as the project has them. */
function redrawRow(present: Row, exported: Row, drawn: readonly string[]): Row {
  return patchRow(present, Object.fromEntries(drawn.map((column) => [column, exported[column]])));
}

const listOwn = (project: Project, table: string, key: string) =>
  rowsOf(project, table).filter((row) => (table === layouts.name ? row.key : row.layout) === key);

/** Puts the layout's drawing back as it was exported, under new keys where another layout has the old ones. */
export function restoreRows(project: Project, map: LayoutMap, key: string) {
  const { record } = map;
  const isSource = key === findExportedKey(project, map);
  const listed = rowsOf(project, layouts.name);
  const place = indexKeys(listed).get(key) ?? listed.length;
  const present = listed[place];
  const row = !present
    ? patchRow(record.layout, { key, formerKeys: isSource ? record.layout.formerKeys : undefined })
    : isSource
      ? redrawRow(present, record.layout, ['width', 'height'])
      : patchRow(present, record.size);
  let restored = withRows(project, layouts.name, listed.toSpliced(place, 1, row));

  const keys = new Map<string, Map<string, string>>();
  const findKey: KeyFinder = (table, exported) => keys.get(table)?.get(exported);
  for (const { name, columns } of layoutChildTables) {
    const own = isSource ? listOwn(project, name, key) : [];
    const drawn = name === layoutZones.name ? [] : Object.keys(columns);
    const first = rowsOf(restored, name).findIndex(({ layout }) => layout === key);
    restored = removeRows(restored, name, ({ layout }) => layout === key);
    const makeKey = createKeyMaker(restored, name);
    const made = new Map<string, string>();
    const rows = (record.rows[name] ?? []).map((exported): Row => {
      const successor = findSuccessor(own, exported.key);
      const stored = successor ? redrawRow(successor, exported, drawn) : exported;
      const takesPrefix = !isSource && stored.key.startsWith(record.layout.key);
      const fresh = makeKey(takesPrefix ? key + stored.key.slice(record.layout.key.length) : stored.key);
      if (!made.has(exported.key)) made.set(exported.key, fresh);
      const followed = Object.entries(columns).map(([column, { target = '' }]) => {
        const value = stored[column];
        return [column, (typeof value === 'string' && findKey(target, value)) || value];
      });
      const formerKeys = fresh === stored.key ? stored.formerKeys : undefined;
      return patchRow(stored, { ...Object.fromEntries(followed), key: fresh, layout: key, formerKeys });
    });
    keys.set(name, made);
    restored = insertRows(restored, name, rows, first < 0 ? undefined : first);
  }
  return { restored, findKey };
}

/** The tables in which one layout's rows differ between two projects. */
export function listChangedTables(before: Project, after: Project, key: string): string[] {
  return [layouts, ...layoutChildTables]
    .map(({ name }) => name)
    .filter((name) => !isSameJson(listOwn(before, name, key), listOwn(after, name, key)));
}

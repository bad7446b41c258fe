import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow, patchRows } from '#core/engine/edits/rows.ts';
import { groupFamilies } from '#core/engine/project/families.ts';
import { indexKeys, type JsonObject, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import type { TableSpec } from '#core/engine/schema/descriptor.ts';
import { addressOfThing, listThings, type Plan, THING_KINDS, type Thing } from './plan.ts';
import { layouts, layoutZones, THING_TABLES } from './tables.ts';

export interface WrittenPlan {
  readonly project: Project;
  /** The addresses of the things that are new. */
  readonly added: readonly string[];
  /** The key that each zone of the plan has in the project. */
  readonly zoneKeys: ReadonlyMap<string, string>;
}

interface Entry {
  readonly key: string;
  readonly cells: JsonObject;
  readonly extras?: JsonObject;
}

/**
 * Stores the difference between two drawings of a layout. Only cells that differ are written, so a formula or a
 * designer's column survives whatever does not touch it. New zones and things get keys of their own here.
 */
export function writePlan(project: Project, before: Plan, after: Plan): WrittenPlan {
  const size = listChanged(
    { width: before.width, height: before.height },
    { width: after.width, height: after.height },
  );
  let edited = patchRows(project, layouts.name, [[after.key, size]]);
  const write = (table: TableSpec, stem: string | undefined, was: readonly Entry[], is: readonly Entry[]) => {
    const written = writeEntries(edited, { table, layout: after.key, stem }, was, is);
    edited = written.project;
    return written.keys;
  };
  const listZones = ({ zones }: Plan) => zones.map(({ key, name, kind }) => ({ key, cells: { name, kind } }));
  const zoneKeys = write(layoutZones, undefined, listZones(before), listZones(after));

  const added: string[] = [];
  let tableKeys: ReadonlyMap<string, string> = new Map();
  for (const kind of THING_KINDS) {
    const toEntry = (thing: Thing) => ({
      key: thing.key,
      extras: thing.extras,
      cells: cellsOf(thing, zoneKeys, tableKeys),
    });
    const [was, is] = [listThings(before, kind), listThings(after, kind)];
    if (was.length === is.length && was.every((thing, at) => thing === is[at])) continue;
    const keys = write(THING_TABLES[kind], kind, was.map(toEntry), is.map(toEntry));
    if (kind === 'table') tableKeys = keys;
    for (const key of keys.values()) added.push(addressOfThing({ kind, key }));
  }
  return { project: edited, added, zoneKeys };
}

/** A thing's cells as they are stored: defaults are left blank. */
function cellsOf(thing: Thing, zoneKeys: ReadonlyMap<string, string>, tableKeys: ReadonlyMap<string, string>) {
  const { x, y, width, height, zone, wall, table } = thing;
  return {
    x,
    y,
    width: width === 1 ? undefined : width,
    height: height === 1 ? undefined : height,
    zone: zone && (zoneKeys.get(zone) ?? zone),
    kind: wall === 'wall' ? undefined : wall,
    table: table && (tableKeys.get(table) ?? table),
  };
}

function listChanged(was: JsonObject | undefined, is: JsonObject): JsonObject {
  const changed: Record<string, JsonObject[string]> = {};
  for (const name in is) if (was?.[name] !== is[name]) changed[name] = is[name];
  return changed;
}

function writeEntries(
  project: Project,
  { table, layout, stem }: { table: TableSpec; layout: string; stem?: string },
  was: readonly Entry[],
  is: readonly Entry[],
): { project: Project; keys: Map<string, string> } {
  const { name } = table;
  const listFamily = (of: Project) => groupFamilies(rowsOf(of, name), 'layout').byParent.get(layout) ?? [];
  const rows = rowsOf(project, name);
  const stored = new Set(listFamily(project).map((index) => (rows[index] as Row).key));
  const former = new Map(was.map(({ key, cells }) => [key, cells]));

  const makeKey = createKeyMaker(project, name);
  const keys = new Map<string, string>();
  const fresh: Row[] = [];
  const patches: [string, JsonObject][] = [];
  for (const { key, cells, extras } of is) {
    if (stored.has(key)) patches.push([key, listChanged(former.get(key), cells)]);
    else {
      const made = makeKey(`${layout}_${stem ?? cells.kind}`);
      keys.set(key, made);
      fresh.push(patchRow({ ...extras, key: made, layout }, listChanged(undefined, cells)));
    }
    former.delete(key);
  }
  let edited = patchRows(project, name, patches);
  edited = insertRows(edited, name, fresh, (listFamily(project).at(-1) ?? rows.length) + 1);
  const gone = [...former.keys()].flatMap((key) => indexKeys(rowsOf(edited, name)).get(key) ?? []);
  if (gone.length > 0) edited = deleteRows(edited, name, gone);

  // A pad's number is its place among its layout's rows.
  if (stem === 'pad') {
    const ranks = new Map(is.map(({ key }, rank) => [keys.get(key) ?? key, rank]));
    const all = rowsOf(edited, name);
    const places = listFamily(edited).filter((index) => ranks.has((all[index] as Row).key));
    const sorted = places.map((index) => all[index] as Row);
    sorted.sort((a, b) => (ranks.get(a.key) ?? 0) - (ranks.get(b.key) ?? 0));
    const arranged = all.slice();
    for (const [rank, index] of places.entries()) arranged[index] = sorted[rank] as Row;
    if (arranged.some((row, index) => row !== all[index])) edited = withRows(edited, name, arranged);
  }
  return { project: edited, keys };
}

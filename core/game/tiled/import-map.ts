import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { isValidKey } from '#core/engine/project/address.ts';
import { findRow, type Project, rowsOf, withRows } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { dropEmptiedZones } from '../layout/arranging.ts';
import { addJoined, addZone, carve, createDraftKeyMaker, withThings } from '../layout/drawing.ts';
import { listThings, type Plan, readPlan, type Thing } from '../layout/plan.ts';
import { coverCells, intersect, isBeside, listCells, type Rect, rectOf } from '../layout/rect.ts';
import { layoutChildTables } from '../layout/system-tables.ts';
import { layouts, layoutZones, THING_TABLES } from '../layout/tables.ts';
import { writePlan } from '../layout/write-plan.ts';
import type { TileMeaning } from './format.ts';
import { messages } from './messages.ts';
import type { LayoutMap } from './read-map.ts';
import { findExportedKey, type KeyFinder, listChangedTables, restoreRows } from './restore-rows.ts';

/** Makes the layout `key` what the map shows. It is added if there is none; otherwise its slots keep it. */
export function importTiledMap(project: Project, map: LayoutMap, key = findExportedKey(project, map)): Project {
  if (!schemaOf(project).tables.has(layouts.name)) throw new Failure(messages.noLayouts);
  if (!isValidKey(key)) throw new Failure(messages.badKey({ key }));
  const { restored, findKey } = restoreRows(project, map, key);
  const exported = readPlan(new Resolver(restored), key);
  const drawn = placeObjects(repaint(exported, map, findKey), map, findKey);
  const imported = writePlan(restored, exported, dropEmptiedZones(exported, drawn)).project;
  // History goes by the identity of rows, so a table that comes back the same must be the very same.
  const changed = listChangedTables(project, imported, key);
  if (changed.length === 0) return project;
  const same = [layouts, ...layoutChildTables].filter(({ name }) => !changed.includes(name));
  return same.reduce((kept, { name }) => withRows(kept, name, rowsOf(project, name)), imported);
}

/** What the map leaves out, and whether it would undo drawing that was done after its export. */
export function listImportNotes(
  project: Project,
  map: LayoutMap,
  key = findExportedKey(project, map),
): readonly Text[] {
  const undoes =
    key === findExportedKey(project, map) &&
    findRow(project, layouts.name, key) &&
    listChangedTables(project, restoreRows(project, map, key).restored, key).length > 0 &&
    importTiledMap(project, map, key) !== project;
  return undoes ? [messages.redrawnSince, ...map.notes] : map.notes;
}

/** Changes floor and walls only where the tiles differ, so the rectangles that were not touched stay as they were. */
function repaint(exported: Plan, map: LayoutMap, findKey: KeyFinder): Plan {
  let plan: Plan = { ...exported, width: map.width, height: map.height };
  const newZones = new Map<string, string>();
  const nameOf = (meaning: TileMeaning): string | undefined => {
    if ('wall' in meaning) return meaning.wall;
    if ('zone' in meaning) return findKey(layoutZones.name, meaning.zone);
    if (!newZones.has(meaning.newZone)) {
      const name = layoutZones.columns.kind.choices.find(({ value }) => value === meaning.newZone)?.label.en ?? '';
      const added = addZone(plan, { name, kind: meaning.newZone });
      plan = added.plan;
      newZones.set(meaning.newZone, added.zone);
    }
    return newZones.get(meaning.newZone);
  };
  // Tiled itself drops the tiles that a smaller map has no room for.
  const cropped = [
    { x: map.width, y: 0, width: exported.width - map.width, height: exported.height },
    { x: 0, y: map.height, width: exported.width, height: exported.height - map.height },
  ];
  plan = carve(plan, cropped, ['area', 'wall']);

  for (const [kind, field] of [
    ['area', 'zone'],
    ['wall', 'wall'],
  ] as const) {
    const was = new Map<number, string | undefined>();
    for (const thing of listThings(plan, kind)) for (const cell of listCells(thing, plan)) was.set(cell, thing[field]);
    const changed = new Map<string | undefined, number[]>();
    for (let cell = 0; cell < map.width * map.height; cell++) {
      const meaning = map.tiles[kind].get(cell);
      const is = meaning && nameOf(meaning);
      if (is === was.get(cell)) continue;
      if (!changed.has(is)) changed.set(is, []);
      changed.get(is)?.push(cell);
    }
    for (const [paint, cells] of changed) {
      const rects = coverCells(cells, map);
      plan = carve(plan, rects, [kind]);
      if (paint !== undefined)
        plan = addJoined(
          plan,
          rects.map((rect) => ({ kind, ...rect, [field]: paint })),
        );
    }
  }
  return plan;
}

/** A seat or a spot holds one customer, so one that was stretched becomes a row of them. */
function splitIntoCells({ x, y, width, height }: Rect): Rect[] {
  return Array.from({ length: width * height }, (_, at) =>
    rectOf({ x: x + (at % width), y: y + Math.floor(at / width) }),
  );
}

function placeObjects(plan: Plan, map: LayoutMap, findKey: KeyFinder): Plan {
  const makeKey = createDraftKeyMaker(plan);
  const exported = new Map(plan.things.map((thing) => [`${thing.kind} ${thing.key}`, thing]));
  const taken = new Set<string>();
  const placed = map.objects.flatMap(({ kind, key, number, ...object }) => {
    const rects = kind === 'seat' || kind === 'spot' ? splitIntoCells(object) : [rectOf(object)];
    return rects.map((rect) => {
      const known = findKey(THING_TABLES[kind].name, key ?? '');
      const id = `${kind} ${known}`;
      const isOriginal = known !== undefined && !taken.has(id);
      taken.add(id);
      const was = isOriginal ? exported.get(id) : undefined;
      // A copy still has its original's number, and must not push later pads on to other stations.
      const rank = isOriginal || number !== exported.get(id)?.number ? number : undefined;
      return { thing: { ...was, kind, ...rect, key: isOriginal ? known : makeKey() }, was, rank };
    });
  });

  const tables = placed.map(({ thing }) => thing).filter(({ kind }) => kind === 'table');
  const seat = (thing: Thing, was: Thing | undefined): Thing => {
    const own = tables.find(({ key }) => key === thing.table);
    const hasStayed = was && intersect(was, thing) && (own || !exported.has(`table ${thing.table}`));
    if (thing.kind !== 'seat' || hasStayed || (own && isBeside(own, thing))) return thing;
    return { ...thing, table: (tables.find((table) => isBeside(table, thing)) ?? own)?.key };
  };
  const things = placed
    .sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE))
    .map(({ thing, was }) => seat(thing, was));
  return withThings(plan, [...listThings(plan, 'area', 'wall'), ...things]);
}

import type { JsonObject } from '#core/engine/project/project.ts';
import { addZone, carve, createDraftKeyMaker, withThings } from './drawing.ts';
import { closeOpenings, isDoor, makeRoom } from './openings.ts';
import { addressOfThing, listThings, oncePerPlan, type Plan, type Thing, type ThingKind, type Zone } from './plan.ts';
import { boundsOf, intersect, isOnGrid, type Point, type Rect, type Size } from './rect.ts';

/** Things by their addresses. */
export type Selection = ReadonlySet<string>;

/** Every button that acts on the selection asks for it whenever it is drawn. */
const getKnownSelections = oncePerPlan(() => new WeakMap<Selection, readonly Thing[]>());

/** The selected things, with the seats of the selected tables. */
export function listSelected(plan: Plan, selection: Selection): readonly Thing[] {
  const known = getKnownSelections(plan);
  const isSeatedThere = ({ table }: Thing) => !!table && selection.has(addressOfThing({ kind: 'table', key: table }));
  const things =
    known.get(selection) ?? plan.things.filter((thing) => selection.has(addressOfThing(thing)) || isSeatedThere(thing));
  known.set(selection, things);
  return things;
}

/** Doors take their openings with them. Things keep their order, since a pad's is its number. */
function relocate(plan: Plan, things: readonly Thing[], place: (thing: Thing) => Rect): Plan {
  const leaving = new Set(things);
  const moved = things.map((thing) => ({ ...thing, ...place(thing) }));
  const left = closeOpenings(
    { ...plan, things: plan.things.filter((thing) => !leaving.has(thing)) },
    things.filter(isDoor),
  );
  const ranks = new Map(plan.things.map((thing, at) => [addressOfThing(thing), at]));
  const ranked = [...makeRoom(left, moved).things, ...moved].map((thing) => ({
    thing,
    rank: ranks.get(addressOfThing(thing)) ?? ranks.size,
  }));
  return dropEmptiedZones(
    plan,
    withThings(
      plan,
      ranked.sort((a, b) => a.rank - b.rank).map(({ thing }) => thing),
    ),
  );
}

export function moveThings(plan: Plan, selection: Selection, by: Point): Plan {
  if (by.x === 0 && by.y === 0) return plan;
  return relocate(plan, listSelected(plan, selection), (thing) => ({
    x: thing.x + by.x,
    y: thing.y + by.y,
    width: thing.width,
    height: thing.height,
  }));
}

/** A quarter turn clockwise, about the middle. Four of them bring everything back. */
export function rotateThings(plan: Plan, selection: Selection): Plan {
  const things = listSelected(plan, selection);
  const box = boundsOf(things);
  const shift = Math.trunc((box.width - box.height) / 2);
  return relocate(plan, things, ({ x, y, width, height }) => ({
    x: box.x + shift + (box.y + box.height - y - height),
    y: box.y - shift + (x - box.x),
    width: height,
    height: width,
  }));
}

export type Axis = 'x' | 'y';

export function mirrorPlan(plan: Plan, axis: Axis): Plan {
  const side = axis === 'x' ? 'width' : 'height';
  return {
    ...plan,
    things: plan.things.map((thing) => ({ ...thing, [axis]: plan[side] - thing[axis] - thing[side] })),
  };
}

export function deleteThings(plan: Plan, selection: Selection): Plan {
  const gone = new Set(listSelected(plan, selection));
  const left = withThings(
    plan,
    plan.things.filter((thing) => !gone.has(thing)),
  );
  return dropEmptiedZones(plan, closeOpenings(left, [...gone].filter(isDoor)));
}

/** Rubs out what stands in a rectangle, or the floor if nothing does. Only things of `kinds` are touched. */
export function erase(plan: Plan, rect: Rect, kinds: readonly ThingKind[]): Plan {
  const hit = plan.things.filter(
    (thing) => thing.kind !== 'area' && kinds.includes(thing.kind) && intersect(thing, rect),
  );
  if (hit.length === 0) return kinds.includes('area') ? dropEmptiedZones(plan, carve(plan, [rect], ['area'])) : plan;
  const whole = hit.filter((thing) => thing.kind !== 'wall' && !isDoor(thing));
  const cut = kinds.filter((kind) => kind === 'wall' || kind === 'connector' || kind === 'entrance');
  const openings = hit.filter(isDoor).flatMap((door) => intersect(door, rect) ?? []);
  return closeOpenings(carve(deleteThings(plan, new Set(whole.map(addressOfThing))), [rect], cut), openings);
}

/** A zone goes with the last of its floor. One that had none to begin with is waiting to be painted. */
export function dropEmptiedZones(before: Plan, after: Plan): Plan {
  const [had, has] = [before, after].map(({ things }) => new Set(things.map(({ zone }) => zone)));
  return { ...after, zones: after.zones.filter(({ key }) => has?.has(key) || !had?.has(key)) };
}

/** The other pads make way. */
export function renumberPad(plan: Plan, key: string, number: number): Plan {
  const pads = listThings(plan, 'pad');
  const others = pads.filter((pad) => pad.key !== key);
  others.splice(Math.max(0, number - 1), 0, ...pads.filter((pad) => pad.key === key));
  return withThings(plan, [...plan.things.filter(({ kind }) => kind !== 'pad'), ...others]);
}

/**
 * `anchor` says where the drawing sits in the new grid, from 0 (left, top) to 1 (right, bottom). Nothing is dropped:
 * what no longer fits stays off the grid, and is flagged.
 */
export function resizePlan(plan: Plan, { width, height }: Size, anchor: Point): Plan {
  const [right, down] = [(width - plan.width) * anchor.x, (height - plan.height) * anchor.y].map(Math.trunc);
  const things = plan.things.map((thing) => ({ ...thing, x: thing.x + (right || 0), y: thing.y + (down || 0) }));
  return { ...plan, width, height, things };
}

export function listOffGrid(plan: Plan): Thing[] {
  return plan.things.filter((thing) => !isOnGrid(thing, plan));
}

/** Copied things, placed from (0, 0), with the zones of their floor. */
export interface Clip {
  readonly things: readonly Thing[];
  readonly zones: readonly Zone[];
}

/** `readExtras` gives the cells of a thing that the drawing knows nothing of, such as a designer's columns. */
export function copyThings(plan: Plan, selection: Selection, readExtras?: (thing: Thing) => JsonObject): Clip {
  const things = listSelected(plan, selection);
  const box = boundsOf(things);
  return {
    things: things.map((thing) => ({ ...thing, x: thing.x - box.x, y: thing.y - box.y, extras: readExtras?.(thing) })),
    zones: plan.zones.filter(({ key }) => things.some(({ zone }) => zone === key)),
  };
}

const placeClip = ({ things }: Clip, at: Point) =>
  things.map((thing) => ({ ...thing, x: thing.x + at.x, y: thing.y + at.y }));

/** Floor joins the zone of the same name, which is made if there is none. */
export function pasteThings(plan: Plan, clip: Clip, at: Point): Plan {
  let zoned = plan;
  const zones = new Map<string | undefined, string>();
  for (const zone of clip.zones) {
    const known = plan.zones.find(({ name }) => name === zone.name);
    const home = known ? { plan: zoned, zone: known.key } : addZone(zoned, zone);
    zoned = home.plan;
    zones.set(zone.key, home.zone);
  }
  const placed = placeClip(clip, at);
  const cleared = makeRoom(zoned, placed);
  const makeKey = createDraftKeyMaker(cleared);
  const tables = new Map<string | undefined, string>();
  const copies = placed.map((thing) => {
    const key = makeKey();
    if (thing.kind === 'table') tables.set(thing.key, key);
    return {
      ...thing,
      key,
      zone: zones.get(thing.zone),
      table: tables.get(thing.table),
    };
  });
  return dropEmptiedZones(plan, withThings(cleared, [...cleared.things, ...copies]));
}

/** Which of the rows that a paste added are the copies. The others are pieces of the walls and floor that they cut. */
export function listPasted(plan: Plan, added: readonly string[], clip: Clip, at: Point): string[] {
  const identify = ({ kind, x, y }: Thing) => `${kind} ${x} ${y}`;
  const places = new Set(placeClip(clip, at).map(identify));
  const there = new Set(plan.things.filter((thing) => places.has(identify(thing))).map(addressOfThing));
  return added.filter((address) => there.has(address));
}

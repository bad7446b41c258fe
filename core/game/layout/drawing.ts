import { layFloor, OUTSIDE } from './floor.ts';
import { listThings, type Plan, THING_KINDS, type Thing, type ThingKind, type WallKind, type Zone } from './plan.ts';
import { findGaps } from './plan-problems.ts';
import { boundsOf, coverCells, intersect, isBeside, listCells, pointOf, type Rect, rectOf, subtract } from './rect.ts';

// Each of these takes a plan and gives another. `writePlan` then stores the difference.

/** A thing that has no key yet. */
export type Draft = Omit<Thing, 'key'>;

/** No stored key has a dot, so these never meet one. */
export function createDraftKeyMaker({ things, zones }: Plan): () => string {
  const taken = new Set([...things, ...zones].map(({ key }) => key));
  let count = 0;
  return () => {
    while (taken.has(`new.${count}`)) count++;
    return `new.${count++}`;
  };
}

/** Puts things back in drawing order, and numbers the pads by theirs. */
export function withThings(plan: Plan, things: readonly Thing[]): Plan {
  const ordered = THING_KINDS.flatMap((kind) =>
    things
      .filter((thing) => thing.kind === kind)
      .map((thing, at) => (kind === 'pad' && thing.number !== at + 1 ? { ...thing, number: at + 1 } : thing)),
  );
  return { ...plan, things: ordered };
}

export function addThings(plan: Plan, drafts: readonly Draft[]): Plan {
  const makeKey = createDraftKeyMaker(plan);
  return withThings(plan, [...plan.things, ...drafts.map((draft) => ({ ...draft, key: makeKey() }))]);
}

export function addZone(plan: Plan, { name, kind }: Pick<Zone, 'name' | 'kind'>): { plan: Plan; zone: string } {
  const zone = createDraftKeyMaker(plan)();
  return { plan: { ...plan, zones: [...plan.zones, { key: zone, layout: plan.key, name, kind }] }, zone };
}

/** Cuts holes in the things of some kinds. The first piece of each keeps its key. */
export function carve(plan: Plan, holes: readonly Rect[], kinds: readonly ThingKind[]): Plan {
  const makeKey = createDraftKeyMaker(plan);
  const things = plan.things.flatMap((thing) => {
    const own = kinds.includes(thing.kind) ? holes.filter((hole) => intersect(thing, hole)) : [];
    if (own.length === 0) return thing;
    const pieces = own.reduce<Rect[]>((rest, hole) => rest.flatMap((piece) => subtract(piece, hole)), [thing]);
    return pieces.map((piece, at) => ({ ...thing, ...piece, key: at === 0 ? thing.key : makeKey() }));
  });
  return { ...plan, things };
}

/** Adds floor or wall. A piece that lines up with one like it extends that one, so the tables stay short. */
export function addJoined(plan: Plan, drafts: readonly Draft[]): Plan {
  const makeKey = createDraftKeyMaker(plan);
  const things = [...plan.things];
  for (const draft of drafts) {
    let grown: Thing = { ...draft, key: makeKey() };
    let place = things.length;
    const linesUp = (other: Thing) =>
      other.kind === grown.kind &&
      other.zone === grown.zone &&
      other.wall === grown.wall &&
      ((other.x === grown.x && other.width === grown.width) ||
        (other.y === grown.y && other.height === grown.height)) &&
      isBeside(other, grown);
    for (let at = things.findIndex(linesUp); at >= 0; at = things.findIndex(linesUp)) {
      const [other] = things.splice(at, 1) as [Thing];
      grown = { ...(at < place ? other : grown), ...boundsOf([other, grown]) };
      place = Math.min(place, at);
    }
    things.splice(place, 0, grown);
  }
  return withThings(plan, things);
}

export function paintFloor(plan: Plan, rects: readonly Rect[], zone: string): Plan {
  const areas = rects.map((rect): Draft => ({ kind: 'area', ...rectOf(rect), zone }));
  return addJoined(carve(plan, rects, ['area']), areas);
}

/** A wall replaces other walls and doorways. Furniture stays, to be flagged. */
export function paintWalls(plan: Plan, rects: readonly Rect[], wall: WallKind): Plan {
  const walls = rects.map((rect): Draft => ({ kind: 'wall', ...rectOf(rect), wall }));
  return addJoined(carve(plan, rects, ['wall', 'connector', 'entrance']), walls);
}

/** The four sides of a rectangle. That of a thin one is the rectangle itself. */
export function outlineOf(rect: Rect): Rect[] {
  return subtract(rect, { x: rect.x + 1, y: rect.y + 1, width: rect.width - 2, height: rect.height - 2 });
}

/** Closes every gap in the boundary, corners included. */
export function encloseFloor(plan: Plan, wall: WallKind): Plan {
  const { zones, isWall } = layFloor(plan);
  const gaps = findGaps(plan);
  const entrances = new Set(listThings(plan, 'entrance').flatMap((entrance) => listCells(entrance, plan)));
  for (const [cell, zone] of zones.entries()) {
    if (zone === OUTSIDE || isWall[cell] || entrances.has(cell)) continue;
    const { x, y } = pointOf(cell, plan);
    if (gaps.has(cell)) continue;
    for (const near of listCells({ x: x - 1, y: y - 1, width: 3, height: 3 }, plan))
      if (zones[near] === OUTSIDE && !isWall[near] && !entrances.has(near)) gaps.add(near);
  }
  return paintWalls(plan, coverCells(gaps, plan), wall);
}

/** A connector or an entrance makes its own opening. */
export function placeDoor(plan: Plan, kind: 'connector' | 'entrance', rect: Rect): Plan {
  return addThings(carve(plan, [rect], ['wall', 'connector', 'entrance']), [{ kind, ...rectOf(rect) }]);
}

/** The cells of a rectangle that have floor and nothing on it. */
function listEmptyCells(plan: Plan, rect: Rect): Rect[] {
  const near = plan.things.filter((thing) => intersect(thing, rect));
  return listCells(rect, plan)
    .map((cell) => rectOf(pointOf(cell, plan)))
    .filter((cell) => {
      const here = near.filter((thing) => intersect(thing, cell));
      return here.length > 0 && here.every(({ kind }) => kind === 'area');
    });
}

/** A click places one wherever it falls. A drag fills the empty floor that it covers. */
export function placeCustomers(plan: Plan, kind: 'spot' | 'seat', rect: Rect): Plan {
  const tables = kind === 'seat' ? listThings(plan, 'table') : [];
  const cells = rect.width * rect.height === 1 ? [rect] : listEmptyCells(plan, rect);
  const isVacant = (cell: Rect) => !plan.things.some((thing) => thing.kind === kind && intersect(thing, cell));
  return addThings(
    plan,
    cells
      .filter(isVacant)
      .map((cell) => ({ kind, ...cell, table: tables.find((table) => isBeside(table, cell))?.key })),
  );
}

/** A table with seats on none, two or four of its sides, wherever there is room. Two means the long ones. */
export function placeTable(plan: Plan, rect: Rect, seatedSides: 0 | 2 | 4): Plan {
  const { x, y, width, height } = rect;
  const across = [y - 1, y + height].map((row) => ({ x, y: row, width, height: 1 }));
  const along = [x - 1, x + width].map((column) => ({ x: column, y, width: 1, height }));
  const sides = (width > height ? [...across, ...along] : [...along, ...across]).slice(0, seatedSides);
  const table = createDraftKeyMaker(plan)();
  const seats = sides.flatMap((side) => listEmptyCells(plan, side));
  return addThings(
    withThings(plan, [...plan.things, { kind: 'table', key: table, ...rectOf(rect) }]),
    seats.map((seat) => ({ kind: 'seat', ...seat, table })),
  );
}

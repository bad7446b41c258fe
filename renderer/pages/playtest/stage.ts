import { type Floor, layFloor, listStandingCells, stepBack, walkFrom } from '#core/game/layout/floor.ts';
import { listThings, type Plan, THING_KINDS, type Thing, type ThingKind } from '#core/game/layout/plan.ts';
import { THING_TABLES } from '#core/game/layout/tables.ts';
import type { Pack } from '#core/runtime/index.ts';

export type Position = readonly [x: number, y: number];

/** A floor plan, and the ways that people take across it. */
export interface Stage {
  readonly plan: Plan;
  readonly pads: readonly Thing[];
  /** For each pad, the way to each spot and seat. */
  readonly deliveries: readonly (readonly Position[][])[];
  /** From the door to each spot and seat. */
  readonly arrivals: readonly Position[][];
  /** Where the nth customer waits outside. The VIP has the place -1. */
  queueAt(place: number): Position;
}

function readPackedPlan(pack: Pack, key: string): Plan {
  const own = (table: string) => pack.rows(table).filter((row) => row.layout === key);
  const things = THING_KINDS.flatMap((kind) =>
    own(THING_TABLES[kind].name).map((row) => ({ width: 1, height: 1, ...row, kind, wall: row.kind })),
  );
  return { ...pack.row('layouts', key), zones: own('layoutZones'), things } as unknown as Plan;
}

/** A slot with no layout is shown as a market stall: rows of stoves, and customers along the front. */
function inventStall(stations: number): Plan {
  const columns = Math.max(3, Math.min(stations, Math.ceil(Math.sqrt(stations * 2.4))));
  const [width, kitchen] = [columns * 3 + 1, Math.ceil(stations / columns) * 3 + 1];
  const thing = (kind: ThingKind, x: number, y: number, across = 1, down = 1): Thing => ({
    kind,
    key: `${x} ${y}`,
    x,
    y,
    width: across,
    height: down,
  });
  const zones = [
    { key: 'kitchen', kind: 'kitchen' },
    { key: 'front', kind: 'counter' },
  ] as Plan['zones'][number][];
  const things = [
    { ...thing('area', 0, 0, width, kitchen), zone: 'kitchen' },
    { ...thing('area', 0, kitchen + 1, width, 2), zone: 'front' },
    thing('connector', 0, kitchen, width),
    thing('entrance', 1, kitchen + 2),
    ...Array.from({ length: stations }, (_, at) =>
      thing('pad', 1 + (at % columns) * 3, 1 + Math.floor(at / columns) * 3, 2, 2),
    ),
    ...Array.from({ length: columns }, (_, at) => thing('spot', 2 + at * 3, kitchen + 1)),
  ];
  return { key: '', width, height: kitchen + 3, zones, things };
}

function traceWays(floor: Floor, from: Thing, places: readonly Thing[]): Position[][] {
  const walk = walkFrom(floor, listStandingCells(floor, from));
  return places.map(({ x, y }) => {
    const way: Position[] = [];
    for (let cell: number | undefined = y * floor.width + x; cell !== undefined; cell = stepBack(floor, walk, cell))
      way.unshift([(cell % floor.width) + 0.5, Math.floor(cell / floor.width) + 0.5]);
    return way;
  });
}

/** The queue runs along the nearest edge of the plan, towards its longer side. */
function lineUp({ x, y }: Thing, { width, height }: Plan): Stage['queueAt'] {
  const along = (start: number, size: number, place: number) =>
    start + 0.5 + (start < size / 2 ? 0.8 : -0.8) * (place < 0 ? -1.5 : place);
  const across = (start: number, size: number) => start + (start < size / 2 ? -0.7 : 1.7);
  const isAtSide = Math.min(x, width - 1 - x) < Math.min(y, height - 1 - y);
  return (place) =>
    isAtSide ? [across(x, width), along(y, height, place)] : [along(x, width, place), across(y, height)];
}

export function buildStage(pack: Pack, layout: string | null, stations: number): Stage {
  const plan = layout === null ? inventStall(stations) : readPackedPlan(pack, layout);
  const floor = layFloor(plan);
  const places = listThings(plan, 'spot', 'seat');
  const door = (listThings(plan, 'entrance')[0] ?? places[0]) as Thing;
  const queueAt = lineUp(door, plan);
  const pads = listThings(plan, 'pad').slice(0, stations);
  return {
    plan,
    pads,
    // A worker stops beside the customer, not on top of them.
    deliveries: pads.map((pad) =>
      traceWays(floor, pad, places).map((way) => (way.length > 1 ? way.slice(0, -1) : way)),
    ),
    arrivals: traceWays(floor, door, places).map((way) => [queueAt(0), ...way]),
    queueAt,
  };
}

/** The point at a share, from 0 to 1, of a way. */
export function findPosition(way: readonly Position[], share: number): Position {
  const steps = Math.min(1, Math.max(0, share)) * (way.length - 1);
  const [from, to] = [way[Math.floor(steps)], way[Math.ceil(steps)]] as [Position, Position];
  return [from[0] + (to[0] - from[0]) * (steps % 1), from[1] + (to[1] - from[1]) * (steps % 1)];
}

import { countSame } from '#core/engine/project/same-items.ts';
import { listThings, oncePerPlan, type Plan, THING_KINDS, type Thing, type ThingKind } from '#core/game/layout/plan.ts';
import { intersect, type Rect, rectOf } from '#core/game/layout/rect.ts';

// SVG path data, in cells. All the things of one look share a path, so a thousand of them are a few elements.

export function traceRect({ x, y, width, height }: Rect): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Outlines by their size. Most things share one, and writing fractions out is what takes the time. */
const outlines = new Map<string, string>();

function traceRounded({ x, y, width, height }: Rect, inset: number, radius: number): string {
  const size = `${width} ${height} ${inset} ${radius}`;
  let outline = outlines.get(size);
  if (!outline) {
    const [across, down] = [width, height].map((side) => (side - 2 * (inset + radius)).toFixed(2));
    const corner = (right: number, lower: number) => `a${radius} ${radius} 0 0 1 ${right * radius} ${lower * radius}`;
    outline = `m${inset + radius} ${inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h-${across}${corner(-1, -1)}v-${down}${corner(1, -1)}z`;
    outlines.set(size, outline);
  }
  return `M${x} ${y}${outline}`;
}

function traceCircle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

/** Something at the middle of each of a thing's cells that is on the grid. */
function traceCells(plan: Plan, thing: Thing, trace: (x: number, y: number) => string): string {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = intersect(thing, { x: 0, y: 0, width: plan.width, height: plan.height }) ?? {};
  return Array.from({ length: width * height }, (_, at) =>
    trace(x + (at % width) + 0.5, y + Math.floor(at / width) + 0.5),
  ).join('');
}

/** An arrowhead at the end of a shaft that starts from a cell's middle. */
function traceArrow(x: number, y: number, [right, down]: readonly [number, number]): string {
  const [back, side] = [0.17, 0.17];
  const barb = (turn: number) =>
    `M${x + right * 0.3} ${y + down * 0.3}l${-right * back + down * side * turn} ${-down * back + right * side * turn}`;
  return `M${x - right * 0.3} ${y - down * 0.3}l${right * 0.6} ${down * 0.6}${barb(1)}${barb(-1)}`;
}

/** The way from a door on to the floor. */
function findWayIn(ground: readonly Thing[], { x, y, width, height }: Thing): readonly [number, number] {
  const isFloor = (column: number, row: number) => {
    const cell = rectOf({ x: column, y: row });
    const here = ground.filter((thing) => intersect(thing, cell));
    return here.length > 0 && here.every(({ kind }) => kind !== 'wall');
  };
  if (isFloor(x, y - 1)) return [0, -1];
  if (isFloor(x, y + height)) return [0, 1];
  return isFloor(x + width, y) ? [1, 0] : [-1, 0];
}

/** A chair's back is on the side away from its table. */
function traceChairBack({ x, y }: Thing, table: Thing): string {
  if (y < table.y) return `M${x + 0.24} ${y + 0.22}h.52`;
  if (y >= table.y + table.height) return `M${x + 0.24} ${y + 0.78}h.52`;
  return `M${x + (x < table.x ? 0.22 : 0.78)} ${y + 0.24}v.52`;
}

export interface Shape {
  /** The layer that it is hidden with. */
  readonly kind: ThingKind;
  /** Its CSS class. */
  readonly look: string;
  readonly path: string;
  /** Left out of thumbnails. */
  readonly isDetail: boolean;
}

function traceThings(plan: Plan, things: readonly Thing[]): Shape[] {
  const shapes = new Map<string, Shape>();
  const zones = new Map(plan.zones.map(({ key, kind }) => [key, kind]));
  const tables = new Map(listThings(plan, 'table').map((table) => [table.key, table]));
  const ground = listThings(plan, 'area', 'wall', 'connector');
  for (const thing of things) {
    const { kind, x, y, width, height } = thing;
    const add = (look: string, path: string, isDetail = false) =>
      shapes.set(look, { kind, look, isDetail, path: (shapes.get(look)?.path ?? '') + path });
    const addInCells = (look: string, trace: (x: number, y: number) => string) =>
      add(look, traceCells(plan, thing, trace), true);
    const table = tables.get(thing.table ?? '');
    if (kind === 'area') add(`floor-${zones.get(thing.zone ?? '')}`, traceRect(thing));
    else if (kind === 'wall') {
      add(`wall-${thing.wall}`, traceRect(thing));
      if (thing.wall === 'hedge') addInCells('leaves', (cx, cy) => traceCircle(cx, cy, 0.36));
      if (thing.wall === 'counter') add('worktop', traceRounded(thing, 0.14, 0.05), true);
    } else if (kind === 'connector' || kind === 'entrance') {
      const [right, down] = findWayIn(ground, thing);
      const ways = kind === 'connector' ? [1, -1] : [1];
      add(kind, traceRect(thing));
      addInCells(`${kind}-arrow`, (cx, cy) =>
        ways.map((way) => traceArrow(cx, cy, [right * way, down * way])).join(''),
      );
    } else if (kind === 'pad') {
      add('pad', traceRounded(thing, 0.06, 0.14));
      // The first cell holds the number, and the others a hob each.
      addInCells(
        'hob',
        (cx, cy) => traceCircle(cx, cy, 0.33) + (cx - x < 1 && cy - y < 1 ? '' : traceCircle(cx, cy, 0.13)),
      );
    } else if (kind === 'spot') {
      add('spot', traceCircle(x + 0.5, y + 0.5, 0.4));
      add('person', `${traceCircle(x + 0.5, y + 0.38, 0.12)}M${x + 0.29} ${y + 0.73}a.21 .2 0 0 1 .42 0z`, true);
    } else if (kind === 'table') {
      add('table', traceRounded(thing, 0.04, width * height === 1 ? 0.46 : 0.18));
      addInCells('plate', (cx, cy) => traceCircle(cx, cy, 0.17));
    } else {
      add('seat', traceRounded(thing, 0.22, table ? 0.1 : 0.28));
      if (table) add('chair-back', traceChairBack(thing, table), true);
    }
  }
  return [...shapes.values()];
}

/** The other things that a kind's look depends on. */
const NEIGHBOURS: Partial<Record<ThingKind, readonly ThingKind[]>> = {
  seat: ['table'],
  connector: ['area', 'wall'],
  entrance: ['area', 'wall', 'connector'],
};

const lastTraced = new Map<ThingKind, { basis: readonly unknown[]; shapes: Shape[] }>();

/** A drag mostly moves one kind of thing, so the others keep the shapes that they had a moment ago. */
export const traceShapes = oncePerPlan((plan): Shape[] =>
  THING_KINDS.flatMap((kind) => {
    const basis = [plan.width, plan.height, plan.zones, ...listThings(plan, kind, ...(NEIGHBOURS[kind] ?? []))];
    let last = lastTraced.get(kind);
    if (last?.basis.length !== basis.length || countSame(last.basis, 0, basis, 0) < basis.length)
      last = { basis, shapes: traceThings(plan, listThings(plan, kind)) };
    lastTraced.set(kind, last);
    return last.shapes;
  }),
);

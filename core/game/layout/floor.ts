import { listThings, oncePerPlan, type Thing } from './plan.ts';
import { listCells, listNeighbours, type Size } from './rect.ts';

/** In `Floor.zones`: a cell with no floor. */
export const OUTSIDE = -1;
/** In `Floor.zones`: a connector, which belongs with every zone beside it. */
export const DOORWAY = -2;
/** The distance to a cell that no walk leads to. */
export const UNREACHED = -1;

/** A plan cell by cell, as a walker meets it. Cells are numbered `y × width + x`. */
export interface Floor extends Size {
  /** The zone's index in the plan, `OUTSIDE` or `DOORWAY`. */
  readonly zones: Int32Array;
  readonly isWall: Uint8Array;
  readonly isFree: Uint8Array;
  /** For each cell, a bit for each of `stepOffsets` that can be taken from it. */
  readonly steps: Uint8Array;
  readonly stepOffsets: readonly number[];
}

export const layFloor = oncePerPlan((plan): Floor => {
  const { width, height } = plan;
  const zones = new Int32Array(width * height).fill(OUTSIDE);
  const zoneIndexes = new Map(plan.zones.map((zone, index) => [zone.key, index]));
  const mark = (cells: Int32Array | Uint8Array, things: readonly Thing[], value: number) => {
    for (const thing of things) for (const cell of listCells(thing, plan)) cells[cell] = value;
  };
  for (const area of listThings(plan, 'area')) mark(zones, [area], zoneIndexes.get(area.zone ?? '') ?? OUTSIDE);
  const isWall = new Uint8Array(zones.length);
  mark(isWall, listThings(plan, 'wall'), 1);

  // An entrance stands in the outer wall, where nobody paints floor, so it takes the zone that it opens into.
  for (const entrance of listThings(plan, 'entrance')) {
    const cells = listCells(entrance, plan);
    const inside = cells
      .flatMap((cell) => listNeighbours(cell, plan))
      .find((cell) => zones[cell] !== OUTSIDE && !isWall[cell]);
    for (const cell of cells) if (zones[cell] === OUTSIDE) zones[cell] = zones[inside ?? cell] as number;
  }
  mark(zones, listThings(plan, 'connector'), DOORWAY);

  const isFree = new Uint8Array(zones.length);
  for (let cell = 0; cell < zones.length; cell++) isFree[cell] = zones[cell] === OUTSIDE || isWall[cell] ? 0 : 1;
  mark(isFree, listThings(plan, 'pad', 'table'), 0);

  const stepOffsets = [-width, -1, 1, width];
  const steps = findSteps(zones, isFree, width);
  return { width, height, zones, isWall, isFree, steps, stepOffsets };
});

/** A step that can be taken to the right or down can be taken back, so each edge is looked at once. */
function findSteps(zones: Int32Array, isFree: Uint8Array, width: number): Uint8Array {
  const steps = new Uint8Array(zones.length);
  const join = (from: number, to: number, there: number, back: number) => {
    if (!isFree[to] || !(zones[from] === zones[to] || zones[from] === DOORWAY || zones[to] === DOORWAY)) return;
    (steps[from] as number) |= there;
    (steps[to] as number) |= back;
  };
  for (let cell = 0; cell < zones.length; cell++) {
    if (!isFree[cell]) continue;
    if (cell % width < width - 1) join(cell, cell + 1, 4, 2);
    if (cell + width < zones.length) join(cell, cell + width, 8, 1);
  }
  return steps;
}

/** Where a worker stands to use a thing: beside a pad, and on anything else. */
export function listStandingCells(floor: Floor, thing: Thing): number[] {
  const own = listCells(thing, floor);
  const cells = thing.kind === 'pad' ? own.flatMap((cell) => listNeighbours(cell, floor)) : own;
  return cells.filter((cell) => floor.isFree[cell]);
}

export interface Walk {
  /** Steps from the nearest start to each cell, or `UNREACHED`. */
  readonly distances: Int32Array;
  /** The cells reached, nearest first. */
  readonly reached: Int32Array;
}

/**
 * Walks outwards from some cells. To walk many times without allocating, pass the same `space` each time: cells that
 * its distances already hold count as visited.
 */
export function walkFrom(floor: Floor, starts: readonly number[], space: Walk = createWalkSpace(floor)): Walk {
  const { distances, reached } = space;
  const { steps, stepOffsets } = floor;
  let count = 0;
  for (const start of starts) {
    if (distances[start] !== UNREACHED) continue;
    distances[start] = 0;
    reached[count++] = start;
  }
  for (let at = 0; at < count; at++) {
    const cell = reached[at] as number;
    for (let way = 0; way < 4; way++) {
      const next = cell + (stepOffsets[way] as number);
      if (!((steps[cell] as number) & (1 << way)) || distances[next] !== UNREACHED) continue;
      distances[next] = (distances[cell] as number) + 1;
      reached[count++] = next;
    }
  }
  return { distances, reached: reached.subarray(0, count) };
}

export function createWalkSpace({ zones }: Floor): Walk {
  return { distances: new Int32Array(zones.length).fill(UNREACHED), reached: new Int32Array(zones.length) };
}

/** The next cell on a shortest way back to the start of a walk, or nothing at the start. */
export function stepBack({ steps, stepOffsets }: Floor, { distances }: Walk, cell: number): number | undefined {
  const nearer = (distances[cell] as number) - 1;
  for (let way = 0; way < 4 && nearer >= 0; way++) {
    const next = cell + (stepOffsets[way] as number);
    if ((steps[cell] as number) & (1 << way) && distances[next] === nearer) return next;
  }
  return undefined;
}

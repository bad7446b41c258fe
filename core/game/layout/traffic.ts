import { createWalkSpace, layFloor, listStandingCells, stepBack, UNREACHED, walkFrom } from './floor.ts';
import { listThings, type Plan } from './plan.ts';
import { isOnGrid } from './rect.ts';

/** Where workers walk, taking one shortest way from each pad to each customer place that it can reach. */
export interface Traffic {
  /** How many of those trips pass through each cell. */
  readonly trips: Uint32Array;
  /** For each cell, bit 1 if a trip steps between it and the cell to its right, and bit 2 for the cell below. */
  readonly links: Uint8Array;
}

/** For the pads with these keys, or for all of them. */
export function traceTraffic(plan: Plan, padKeys?: readonly string[]): Traffic {
  const floor = layFloor(plan);
  const space = createWalkSpace(floor);
  const trips = new Uint32Array(floor.zones.length);
  const links = new Uint8Array(trips.length);
  const places = listThings(plan, 'spot', 'seat').filter((place) => isOnGrid(place, plan));
  const passing = new Uint32Array(trips.length);
  for (const pad of listThings(plan, 'pad')) {
    if (padKeys && !padKeys.includes(pad.key)) continue;
    space.distances.fill(UNREACHED);
    passing.fill(0);
    for (const { x, y } of places) (passing[y * plan.width + x] as number)++;
    const walk = walkFrom(floor, listStandingCells(floor, pad), space);
    // From the far end inwards, each cell hands its trips to the one before it.
    for (const cell of walk.reached.reverse()) {
      const count = passing[cell] as number;
      if (count === 0) continue;
      (trips[cell] as number) += count;
      const previous = stepBack(floor, walk, cell);
      if (previous === undefined) continue;
      (passing[previous] as number) += count;
      (links[Math.min(cell, previous)] as number) |= Math.abs(cell - previous) === 1 ? 1 : 2;
    }
  }
  return { trips, links };
}

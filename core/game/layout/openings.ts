import { carve, paintWalls } from './drawing.ts';
import { listThings, type Plan, type Thing, type WallKind } from './plan.ts';
import { coverCells, listCells, pointOf, type Rect, rectOf } from './rect.ts';

export const isDoor = ({ kind }: Thing) => kind === 'connector' || kind === 'entrance';

/** Walls up the cells that doors have left, where the wall runs on at both ends, past any doors beside them. */
export function closeOpenings(plan: Plan, openings: readonly Rect[]): Plan {
  if (openings.length === 0) return plan;
  const cellsOf = (rects: readonly Rect[]) => rects.flatMap((rect) => listCells(rect, plan));
  const walls = new Map(
    listThings(plan, 'wall').flatMap((thing) => listCells(thing, plan).map((cell) => [cell, thing.wall] as const)),
  );
  const doorways = new Set(cellsOf(plan.things.filter(isDoor)));
  const open = new Set(cellsOf(openings).filter((cell) => !doorways.has(cell) && !walls.has(cell)));
  const findWall = (from: number, right: number, down: number): WallKind | undefined => {
    const { x, y } = pointOf(from, plan);
    const [next = -1] = listCells(rectOf({ x: x + right, y: y + down }), plan);
    return open.has(next) || doorways.has(next) ? findWall(next, right, down) : walls.get(next);
  };
  const closing = new Map<WallKind, number[]>();
  for (const cell of open) {
    const wall = (findWall(cell, 1, 0) && findWall(cell, -1, 0)) ?? (findWall(cell, 0, 1) && findWall(cell, 0, -1));
    if (wall && !closing.get(wall)?.push(cell)) closing.set(wall, [cell]);
  }
  return [...closing].reduce((closed, [wall, cells]) => paintWalls(closed, coverCells(cells, plan), wall), plan);
}

/** Clears the way as the drawing tools do: floor replaces floor, and walls and doors replace each other. */
export function makeRoom(plan: Plan, arriving: readonly Thing[]): Plan {
  const floor = arriving.filter(({ kind }) => kind === 'area');
  const built = arriving.filter((thing) => thing.kind === 'wall' || isDoor(thing));
  return carve(carve(plan, floor, ['area']), built, ['wall', 'connector', 'entrance']);
}

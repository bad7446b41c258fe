import type { Extent } from '#core/base/charts/axes.ts';
import type { Plot, Point, Series } from './chart-types.ts';

/** The points within an extent of x, with one neighbour on each side so that lines reach the edges. */
export function clipPoints(points: readonly Point[], [from, to]: Extent): readonly Point[] {
  const first = points.findLastIndex(([x]) => x < from);
  const last = points.findIndex(([x]) => x > to);
  return points.slice(Math.max(0, first), last < 0 ? undefined : last + 1);
}

/** The point to read out at x: the one in force for a step, and otherwise the nearest. */
export function findPointAt(points: readonly Point[], x: number, isStep: boolean): Point | undefined {
  const at = points.findLastIndex((point) => point[0] <= x);
  const [before, after] = [points[at], points[at + 1]];
  if (isStep || !after) return before;
  return before && x - before[0] <= after[0] - x ? before : after;
}

/** The point nearest to a place in pixels, with its series. The keyboard gives no height. */
export function findNearestPoint<S extends Series>(
  series: readonly S[],
  { x, y }: Pick<Plot, 'x' | 'y'>,
  across: number,
  down?: number,
): { series: S; point: Point } | undefined {
  let nearest: { series: S; point: Point } | undefined;
  let least = Infinity;
  for (const each of series) {
    for (const point of each.points) {
      const distance = Math.hypot(x.toPixel(point[0]) - across, down === undefined ? 0 : y.toPixel(point[1]) - down);
      if (distance < least) [least, nearest] = [distance, { series: each, point }];
    }
  }
  return nearest;
}

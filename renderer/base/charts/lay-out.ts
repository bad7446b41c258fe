import { type Extent, findExtent, fromPosition, thinPoints, toPosition } from '#core/base/charts/axes.ts';
import { type Axis, type Colored, type Line, type Point, type Series, seriesColor } from './chart-types.ts';
import { markCovered } from './overlap.ts';
import { findBarSpacing } from './plot-layer.tsx';
import { clipPoints } from './points.ts';

const COLUMNS = 240;

export function colorSeries(series: readonly Series[]): Colored[] {
  const solid = series.filter(({ isGhost }) => !isGhost);
  return series.map((each) => ({
    ...each,
    color: each.color ?? (each.isGhost ? 'var(--ghost)' : seriesColor(solid.indexOf(each))),
  }));
}

/** An axis can show the finite values above this. */
const floorOf = (axis: Axis) => (axis.isLog ? 0 : -Infinity);

// These two pass over every point of a chart, tens of thousands at each edit, so they are plain loops.
function keepShowable(points: readonly Point[], x: Axis, y: Axis): readonly Point[] {
  const [left, bottom] = [floorOf(x), floorOf(y)];
  let kept: Point[] | undefined;
  for (let at = 0; at < points.length; at++) {
    const point = points[at] as Point;
    if (point[0] > left && point[0] < Infinity && point[1] > bottom && point[1] < Infinity) kept?.push(point);
    else kept ??= points.slice(0, at);
  }
  return kept ?? points;
}

/** The positions of the lowest and the highest value that some points have, or rise from. */
function findHeights(points: readonly Point[], y: Axis): number[] {
  const bottom = floorOf(y);
  let least = Infinity;
  let most = -Infinity;
  for (let at = 0; at < points.length; at++) {
    const point = points[at] as Point;
    for (let side = 1; side < point.length; side++) {
      const value = point[side] as number;
      if (value < least && value > bottom) least = value;
      if (value > most && value < Infinity) most = value;
    }
  }
  return [toPosition(y, least), toPosition(y, most)];
}

/** A log axis has no zero. A line that starts there gets this point, if any, at which it crosses the left edge. */
function findEntry({ kind, points }: Series, left: number): Point[] {
  const at = points.findIndex(([x]) => x > 0);
  const [before, after] = [points[at - 1], points[at]];
  if (kind === 'bar' || kind === 'dots' || !before || !after || after[0] <= left) return [];
  const share = kind === 'step' ? 0 : (left - before[0]) / (after[0] - before[0]);
  const blend = (from: number, to = from) => from + (to - from) * share;
  return [[left, blend(before[1], after[1]), before[2] === undefined ? undefined : blend(before[2], after[2])]];
}

/** Turns values into positions on the axes, and decides what stretch of each is shown. `limits` must be in view too. */
export function layOut(
  series: readonly Colored[],
  limits: readonly number[],
  x: Axis,
  y: Axis,
  zoom: Extent | undefined,
) {
  const clipped = series.map((each) => {
    const points = keepShowable(each.points, x, y);
    return { ...each, points: zoom ? clipPoints(points, zoom) : points };
  });
  const barSpacing = findBarSpacing(clipped);
  const edge = !x.isLog && clipped.some(({ kind }) => kind === 'bar') ? barSpacing * 0.6 : 0;
  const ends = clipped.flatMap(({ points }) => [
    toPosition(x, points[0]?.[0] ?? Number.NaN) - edge,
    toPosition(x, points.at(-1)?.[0] ?? Number.NaN) + edge,
  ]);
  const xExtent: Extent = zoom ? [toPosition(x, zoom[0]), toPosition(x, zoom[1])] : findExtent(x, ends);
  const left = zoom?.[0] ?? fromPosition(x, xExtent[0]);
  const shown = clipped.map((each, at) => {
    const entry = x.isLog ? keepShowable(findEntry(series[at] as Colored, left), x, y) : [];
    return entry.length === 0 ? each : { ...each, points: [...entry, ...each.points] };
  });
  const [from, to] = zoom ?? [-Infinity, Infinity];
  const isEmpty = !shown.some(
    ({ points }) => (points[0]?.[0] ?? Number.NaN) <= to && (points.at(-1)?.[0] ?? Number.NaN) >= from,
  );
  const heights = [
    ...limits.map((limit) => toPosition(y, limit)),
    ...shown.flatMap(({ points }) => findHeights(points, y)),
  ];
  const yExtent = findExtent(y, heights, { margin: 0.05, hasZero: !zoom || edge > 0 });
  const place = (point: Point, isArea: boolean) => {
    const top = toPosition(y, point[1]);
    const low = point[2] === undefined ? yExtent[0] : Math.max(toPosition(y, point[2]), yExtent[0]);
    return { x: toPosition(x, point[0]), y: isArea ? [low, top] : top };
  };
  const lines = shown.map(
    (each): Line => ({
      ...each,
      // A dot beyond a zoomed axis would be drawn in the margin.
      points: each.kind === 'dots' && zoom ? each.points.filter(([px]) => px >= zoom[0] && px <= zoom[1]) : each.points,
      data: thinPoints(isCurve(each) ? each.points : [], x, xExtent, COLUMNS).map((point) =>
        place(point, each.kind === 'area'),
      ),
    }),
  );
  return { lines: markCovered(lines, yExtent), barSpacing, xExtent, yExtent, isEmpty };
}

export function isCurve({ kind, isStacked }: Series): boolean {
  return kind !== 'bar' && kind !== 'dots' && !isStacked;
}

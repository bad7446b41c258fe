import { clipPoints, type Extent, findExtent, thinPoints, toPosition } from './axes.ts';
import { type Axis, type Point, type Series, seriesColor } from './chart-types.ts';
import { findBarSpacing } from './plot-layer.tsx';

type Colored = Series & { color: string };

const COLUMNS = 240;

export function colorSeries(series: readonly Series[]): Colored[] {
  const solid = series.filter(({ isGhost }) => !isGhost);
  return series.map((each) => ({
    ...each,
    color: each.color ?? (each.isGhost ? 'var(--ghost)' : seriesColor(solid.indexOf(each))),
  }));
}

export interface Line extends Colored {
  /** As many of its points as can be told apart, as positions on the axes. An area's y is its two edges. */
  readonly data: readonly { readonly x: number; readonly y: number | readonly number[] }[];
}

/** Turns values into positions on the axes, and decides what stretch of each is shown. `limits` must be in view too. */
export function layOut(
  series: readonly Colored[],
  limits: readonly number[],
  x: Axis,
  y: Axis,
  zoom: Extent | undefined,
) {
  const canShow = (axis: Axis, value: number) => Number.isFinite(value) && (!axis.isLog || value > 0);
  const shown = series.map((each) => {
    const points = each.points.filter((point) => canShow(x, point[0]) && canShow(y, point[1]));
    return { ...each, points: zoom ? clipPoints(points, zoom) : points };
  });
  const barSpacing = findBarSpacing(shown);
  const edge = !x.isLog && shown.some(({ kind }) => kind === 'bar') ? barSpacing * 0.6 : 0;
  const ends = shown.flatMap(({ points }) => [
    toPosition(x, points[0]?.[0] ?? Number.NaN) - edge,
    toPosition(x, points.at(-1)?.[0] ?? Number.NaN) + edge,
  ]);
  const xExtent: Extent = zoom ? [toPosition(x, zoom[0]), toPosition(x, zoom[1])] : findExtent(x, ends);
  let [least, most] = [Infinity, -Infinity];
  const takeIn = (value: number | undefined) => {
    if (value === undefined || !canShow(y, value)) return;
    least = Math.min(least, value);
    most = Math.max(most, value);
  };
  for (const limit of limits) takeIn(limit);
  for (const { points } of shown) {
    for (const point of points) {
      takeIn(point[1]);
      takeIn(point[2]);
    }
  }
  const heights = [toPosition(y, least), toPosition(y, most)];
  const yExtent = findExtent(y, heights, { margin: 0.05, hasZero: !zoom || edge > 0 });
  const place = ([px, py, low]: Point): Point => [
    toPosition(x, px),
    toPosition(y, py),
    low === undefined ? undefined : toPosition(y, low),
  ];
  const lines = shown.map(
    (each): Line => ({
      ...each,
      // A dot beyond a zoomed axis would be drawn in the margin.
      points: each.kind === 'dots' && zoom ? each.points.filter(([px]) => px >= zoom[0] && px <= zoom[1]) : each.points,
      data: thinPoints(isCurve(each) ? each.points.map(place) : [], xExtent, COLUMNS).map(([px, py, low]) => ({
        x: px,
        y: each.kind === 'area' ? [Math.max(low ?? yExtent[0], yExtent[0]), py] : py,
      })),
    }),
  );
  return { lines, barSpacing, xExtent, yExtent };
}

export function isCurve({ kind, isStacked }: Series): boolean {
  return kind !== 'bar' && kind !== 'dots' && !isStacked;
}

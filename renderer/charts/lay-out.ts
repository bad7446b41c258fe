import { clipPoints, type Extent, findExtent, thinPoints, toPosition } from './axes.ts';
import { type Axis, type Band, type Point, type Series, seriesColor } from './chart-types.ts';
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

/** Turns values into positions on the axes, and decides what stretch of each is shown. */
export function layOut(series: readonly Colored[], bands: readonly Band[], x: Axis, y: Axis, zoom: Extent | undefined) {
  const canShow = ([px, py]: Point) => Number.isFinite(toPosition(x, px)) && Number.isFinite(toPosition(y, py));
  const shown = series.map((each) => {
    const points = each.points.filter(canShow);
    return { ...each, points: zoom ? clipPoints(points, zoom) : points };
  });
  const placed = shown.map(({ points }) =>
    points.map(
      ([px, py, low]): Point => [
        toPosition(x, px),
        toPosition(y, py),
        low === undefined ? undefined : toPosition(y, low),
      ],
    ),
  );
  const barSpacing = findBarSpacing(shown);
  const edge = !x.isLog && shown.some(({ kind }) => kind === 'bar') ? barSpacing * 0.6 : 0;
  const ends = placed.flatMap((points) => [
    (points[0]?.[0] ?? Number.NaN) - edge,
    (points.at(-1)?.[0] ?? Number.NaN) + edge,
  ]);
  const xExtent: Extent = zoom ? [toPosition(x, zoom[0]), toPosition(x, zoom[1])] : findExtent(x, ends);
  const limits = bands.flatMap(({ y1, y2 }) => [y1, y2].map((limit) => toPosition(y, limit ?? Number.NaN)));
  const heights = placed.flatMap((points) =>
    points.flatMap(([, high, low]) => (low === undefined ? high : [high, low])),
  );
  const yExtent = findExtent(y, [...heights, ...limits], { margin: 0.05, hasZero: !zoom || edge > 0 });
  const lines = shown.map((each, at) => ({
    ...each,
    data: thinPoints(placed[at] ?? [], xExtent, COLUMNS).map(([px, py, low]) => ({
      x: px,
      y: each.kind === 'area' ? [Math.max(low ?? yExtent[0], yExtent[0]), py] : py,
    })),
  }));
  return { lines, barSpacing, frame: { x, y, xExtent, yExtent } };
}

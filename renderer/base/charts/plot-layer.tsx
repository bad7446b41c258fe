import { type ReactNode, useId } from 'react';
import { usePlotArea } from 'recharts';
import { type Extent, fromPosition, toPosition } from '#core/base/charts/axes.ts';
import type { Axis, Band, Colored, Line, Plot, Point, Scale, Series } from './chart-types.ts';

export interface Frame {
  readonly x: Pick<Axis, 'isLog'>;
  readonly y: Pick<Axis, 'isLog'>;
  readonly xExtent: Extent;
  readonly yExtent: Extent;
}

function createScale(axis: Pick<Axis, 'isLog'>, [from, to]: Extent, start: number, length: number): Scale {
  return {
    // What is off the chart stays just off it, so that zero on a log axis is still a place.
    toPixel: (value) =>
      start +
      Math.max(-100, Math.min(100, (toPosition(axis, axis.isLog ? Math.max(value, 0) : value) - from) / (to - from))) *
        length,
    toValue: (pixel) => fromPosition(axis, from + ((pixel - start) / length) * (to - from)),
  };
}

/** Draws in a chart's own pixels. */
export function PlotLayer({
  frame,
  isClipped,
  children,
}: {
  frame: Frame;
  isClipped?: boolean;
  children(plot: Plot): ReactNode;
}) {
  const area = usePlotArea();
  const id = useId();
  if (!area) return null;
  const { x: left, y: top, width, height } = area;
  const plot = {
    left,
    top,
    width,
    height,
    x: createScale(frame.x, frame.xExtent, left, width),
    y: createScale(frame.y, frame.yExtent, top + height, -height),
  };
  if (!isClipped) return <g>{children(plot)}</g>;
  return (
    <g clipPath={`url(#${id})`}>
      <clipPath id={id}>
        <rect x={left} y={top} width={width} height={height} />
      </clipPath>
      {children(plot)}
    </g>
  );
}

/** To a tenth of a pixel, which makes paths short and quick to write. */
const round = (pixels: number) => Math.round(pixels * 10) / 10;

const LEAST_GOAL_PIXELS = 10;

function widen(a: number, b: number): [start: number, length: number] {
  const length = Math.max(Math.abs(b - a), LEAST_GOAL_PIXELS);
  return [(a + b - length) / 2, length];
}

export function drawBands(plot: Plot, bands: readonly Band[]): ReactNode {
  return bands.map(
    ({ x1 = -Infinity, x2 = Infinity, y1 = -Infinity, y2 = Infinity, color = 'var(--ghost)', isGoal }, at) => {
      if (isGoal) {
        const [x, width] = widen(plot.x.toPixel(x1), plot.x.toPixel(x2));
        const [y, height] = widen(plot.y.toPixel(y1), plot.y.toPixel(y2));
        return (
          <rect
            key={at}
            className="chart-goal"
            {...{ x, y, width, height }}
            rx={2}
            fill={color}
            fillOpacity={0.2}
            stroke={color}
          />
        );
      }
      const path = `M${plot.x.toPixel(x1)},${plot.y.toPixel(y1)}H${plot.x.toPixel(x2)}V${plot.y.toPixel(y2)}`;
      const isLine = x1 === x2 || y1 === y2;
      return (
        <path
          key={at}
          d={isLine ? path : `${path}H${plot.x.toPixel(x1)}Z`}
          fill={isLine ? 'none' : color}
          fillOpacity={0.14}
          stroke={isLine ? color : 'none'}
          strokeDasharray="4 3"
        />
      );
    },
  );
}

/** The least distance between two neighbouring bars, which is the room that each one has. */
export function findBarSpacing(series: readonly Series[]): number {
  let least = Infinity;
  for (const { kind, points } of series) {
    if (kind !== 'bar') continue;
    for (const [at, [x]] of points.entries()) least = Math.min(least, x - (points[at - 1]?.[0] ?? -Infinity) || least);
  }
  return Number.isFinite(least) ? least : 1;
}

/** Points by their colour. Each colour is drawn as a path: an element for each point would be too slow to redraw. */
function groupByColor({ points, color, colorAt }: Colored): [string, readonly Point[]][] {
  if (!colorAt) return points.length > 0 ? [[color, points]] : [];
  const groups = new Map<string, Point[]>();
  for (const point of points) {
    const own = colorAt(point[0]) ?? color;
    (groups.get(own) ?? groups.set(own, []).get(own))?.push(point);
  }
  return [...groups];
}

/** Series stand side by side, unless their points say what they rise from. A ghost is a tick across its bar. */
export function drawBars(plot: Plot, series: readonly Colored[], barSpacing: number): ReactNode {
  const room = Math.min(48, Math.abs(plot.x.toPixel(plot.x.toValue(plot.left) + barSpacing) - plot.left) * 0.8);
  return series.flatMap((each) => {
    const peers = series.filter(({ isGhost, points }) => !isGhost === !each.isGhost && points[0]?.[2] === undefined);
    const width = peers.includes(each) ? room / peers.length : room;
    const offset = Math.max(0, peers.indexOf(each)) * width - room / 2;
    const draw = ([x, y, low = 0]: Point) => {
      const py = plot.y.toPixel(y);
      const [top, bottom] = each.isGhost ? [py - 1, py + 1] : [py, plot.y.toPixel(low)];
      return `M${plot.x.toPixel(x) + offset},${top}h${width}V${bottom}h${-width}Z`;
    };
    return groupByColor(each).map(([color, points]) => (
      <path key={`${each.id} ${color}`} data-series={each.id} d={points.map(draw).join('')} fill={color} />
    ));
  });
}

/** Dots closer than this many pixels look like one. */
const DOT_CELL = 2;
/** Each tile of the screen paints the whole of every path that touches it, so a long path is painted many times over. */
const DOTS_IN_A_PATH = 60;

/** A dot is a stroke of no length with round ends. */
function traceDots({ x, y, height }: Plot, points: readonly Point[]): string[] {
  const paths: string[] = [];
  const taken = new Set<number>();
  for (const point of points) {
    const [px, py] = [x.toPixel(point[0]), y.toPixel(point[1])];
    const at = Math.floor(taken.size / DOTS_IN_A_PATH);
    const cell = Math.round(px / DOT_CELL) * height + Math.round(py / DOT_CELL);
    if (taken.size < taken.add(cell).size) paths[at] = `${paths[at] ?? ''}M${round(px)},${round(py)}h0`;
  }
  return paths;
}

export function drawDots(plot: Plot, series: readonly Line[]): ReactNode {
  return series.flatMap((each) =>
    groupByColor(each).map(([color, points]) => (
      <g
        key={`${each.id} ${color}`}
        data-series={each.id}
        fill="none"
        stroke={color}
        strokeWidth={(each.points.length > 100 ? 3.5 : 6) + 3 * (each.covers ?? 0)}
        strokeLinecap="round"
      >
        {traceDots(plot, points).map((path, at) => (
          <path key={at} d={path} />
        ))}
      </g>
    )),
  );
}

/**
 * The layers of a stack, as one path each: twenty Recharts areas take longer to redraw than all else on a page.
 * A layer that is not an area is drawn as its upper edge.
 */
export function drawLayers(plot: Plot, series: readonly Colored[]): ReactNode {
  const place = (x: number, y: number) => `${round(plot.x.toPixel(x))},${round(plot.y.toPixel(y))}`;
  return series.map(({ id, kind, points: all, color, isStacked, isGhost }) => {
    if (!isStacked || kind === 'bar' || all.length === 0) return null;
    // Only the first and the last point in each column of pixels can be seen.
    const columns = all.map(([x]) => Math.floor(plot.x.toPixel(x)));
    const points = all.filter((_, at) => columns[at - 1] !== columns[at] || columns[at + 1] !== columns[at]);
    const top = `M${points.map(([x, y]) => place(x, y)).join('L')}`;
    if (kind !== 'area')
      return (
        <path
          key={id}
          data-series={id}
          d={top}
          fill="none"
          stroke={color}
          strokeDasharray={isGhost ? '5 4' : undefined}
        />
      );
    const bottom = points.map(([x, , low = 0]) => place(x, low)).reverse();
    return <path key={id} data-series={id} d={`${top}L${bottom.join('L')}Z`} fill={color} fillOpacity={0.85} />;
  });
}

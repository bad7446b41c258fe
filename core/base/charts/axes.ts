import { scaleLinear, scaleLog } from 'd3-scale';
import { formatAmount, formatDuration, formatNumber, formatPercent } from '../text/format.ts';
import { type Text, verbatim } from '../text/text.ts';

// The arithmetic of an axis, for the window's charts and the report's.

/** How an axis measures. */
export interface Ruler {
  /** By default, an amount. A `count` has whole ticks. */
  readonly unit?: 'amount' | 'seconds' | 'percent' | 'count';
  readonly isLog?: boolean;
  /** Fixes an end of the axis. A linear y axis otherwise takes in zero. */
  readonly min?: number;
  readonly max?: number;
}

type Point = readonly [x: number, y: number, low?: number];

// A log axis is drawn as a linear axis of exponents, which holds any amount up to 1e300.
export const toPosition = (axis: Ruler, value: number) => (axis.isLog ? Math.log10(value) : value);
export const fromPosition = (axis: Ruler, position: number) => (axis.isLog ? 10 ** position : position);

export type Extent = readonly [from: number, to: number];

export function formatValue(axis: Ruler, value: number, digits = 3): Text {
  if (axis.unit === 'seconds') return formatDuration(value);
  if (axis.unit === 'percent') return verbatim(formatPercent(value, digits));
  return verbatim(axis.unit === 'count' && Math.abs(value) < 1e5 ? formatNumber(value) : formatAmount(value, digits));
}

const [MINUTE, HOUR, DAY, YEAR] = [60, 3600, 86_400, 365 * 86_400];
const TIME_STEPS = [
  ...[1, 2, 5, 10, 15, 30].flatMap((count) => [count, count * MINUTE]),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 5, 10, 20, 50, 100].map((count) => count * DAY),
].sort((a, b) => a - b);
const LOG_TIMES = [
  0.1,
  1,
  10,
  MINUTE,
  10 * MINUTE,
  HOUR,
  6 * HOUR,
  DAY,
  7 * DAY,
  30 * DAY,
  YEAR,
  10 * YEAR,
  100 * YEAR,
];

/** d3 takes the nearest round step, which may be a smaller one, so it is asked for fewer ticks than there is room for. */
const listRound = (extent: Extent, most: number) => scaleLinear(extent, [0, 1]).ticks(most / Math.SQRT2);

function listMultiples([from, to]: Extent, step: number): number[] {
  const counts = scaleLinear([from / step, to / step], [0, 1]).ticks(Math.max(1, (to - from) / step));
  return counts.filter(Number.isInteger).map((count) => count * step);
}

function listLinearTicks(axis: Ruler, extent: Extent, most: number): number[] {
  const [from, to] = extent;
  const least = (to - from) / most;
  if (axis.unit === 'count' && least < 1) return listMultiples(extent, 1);
  if (axis.unit !== 'seconds' || least <= 1) return listRound(extent, most);
  const step = TIME_STEPS.find((each) => each >= least) ?? (least < YEAR ? YEAR : undefined);
  return step ? listMultiples(extent, step) : listRound([from / YEAR, to / YEAR], most).map((years) => years * YEAR);
}

/** At most about `most` round values within an extent, as positions. */
export function listTicks(axis: Ruler, extent: Extent, most: number): number[] {
  if (!axis.isLog) return listLinearTicks(axis, extent, most);
  const [from, to] = extent;
  // Even steps would crowd at the top of an axis that spans a tenfold rise, and powers of ten would be too few.
  if (to - from >= 1 && to - from < 2 && axis.unit !== 'seconds')
    return scaleLog([10 ** from, 10 ** to], [0, 1])
      .ticks()
      .filter((value) => (most < 6 ? /^[13]e/ : /^[125]e/).test(value.toExponential(0)))
      .map(Math.log10);
  if (to - from >= 0.8 && to - from < 2 && axis.unit === 'seconds') {
    const times = TIME_STEPS.map(Math.log10).filter((at) => at >= from && at <= to);
    if (times.length >= 2) return times.filter((_, at) => at % Math.ceil(times.length / (most + 1)) === 0);
  }
  if (to - from < 2)
    return listLinearTicks(axis, [10 ** from, 10 ** to], most)
      .filter((value) => value > 0)
      .map(Math.log10);
  const times =
    axis.unit === 'seconds' && to < 10 ? LOG_TIMES.map(Math.log10).filter((at) => at >= from && at <= to) : [];
  if (times.length >= 2) return times.filter((_, at) => at % Math.ceil(times.length / (most + 1)) === 0);
  // Steps of a thousand fall on K, M and B.
  const least = Math.ceil((to - from) / most);
  return listMultiples(extent, least <= 2 ? least : Math.ceil(least / 3) * 3);
}

/** The stretch of positions that an axis shows, with `margin` of it added at each end that is not fixed. */
export function findExtent(axis: Ruler, positions: Iterable<number>, { margin = 0, hasZero = false } = {}): Extent {
  let [from, to] = hasZero && !axis.isLog ? [0, 0] : [Infinity, -Infinity];
  for (const position of positions) {
    if (Number.isFinite(position)) [from, to] = [Math.min(from, position), Math.max(to, position)];
  }
  if (from > to) [from, to] = [0, 1];
  const room = to - from > 1e-9 * Math.abs(to) ? (to - from) * margin : Math.abs(to) * 0.1 || 1;
  const start = axis.min === undefined ? (from === 0 && !axis.isLog ? 0 : from - room) : toPosition(axis, axis.min);
  const end = axis.max === undefined ? to + room : toPosition(axis, axis.max);
  return [start, end > start ? end : start + 1];
}

/** Keeps the ends and the extremes of each of `columns` slices of an x axis, which is all that can be seen. */
export function thinPoints(points: readonly Point[], x: Ruler, [from, to]: Extent, columns: number): readonly Point[] {
  if (points.length <= 2 * columns) return points;
  const kept: Point[] = [];
  const step = (to - from) / columns;
  for (let start = 0, end = 0; start < points.length; start = end) {
    const first = points[start] as Point;
    const edge = fromPosition(x, from + step * (Math.floor((toPosition(x, first[0]) - from) / step) + 1));
    let low = start;
    let high = start;
    for (end = start + 1; end < points.length && (points[end] as Point)[0] < edge; end++) {
      const y = (points[end] as Point)[1];
      if (y < (points[low] as Point)[1]) low = end;
      if (y > (points[high] as Point)[1]) high = end;
    }
    kept.push(first);
    for (const at of [Math.min(low, high), Math.max(low, high), end - 1])
      if (points[at] !== kept.at(-1)) kept.push(points[at] as Point);
  }
  return kept;
}

import { findExtent, formatValue, fromPosition, listTicks, thinPoints, toPosition } from '#core/base/charts/axes.ts';
import { type Language, text } from '#core/base/text/text.ts';
import type { DocumentAxis, DocumentChart, DocumentSeries } from './blocks.ts';
import { escapeWords } from './escape.ts';

const [WIDTH, HEIGHT] = [680, 214];
const PLOT = { left: 84, right: WIDTH - 24, top: 8, bottom: HEIGHT - 38 };
/** Okabe and Ito's colours. Each has a dash of its own too, since a report is often printed in grey. */
const COLORS = ['#0072b2', '#d55e00', '#009e73', '#b04f8a', '#a87800', '#3d9bd1', '#4a5160'];
const DASHES = ['', '7 3', '2 3', '9 3 2 3', '4 4', '12 4'];
const LIMIT_STROKE = 'stroke="#b3261e" stroke-width="1" stroke-dasharray="3 3"';
/** With more points than this, their dots would merge into the line. */
const MOST_DOTS = 30;
const LOG = text(' (log scale)', '（对数刻度）');

const round = (pixels: number) => Math.round(pixels * 10) / 10;
const colorOf = (look: number) => COLORS[look % COLORS.length];

function paint({ kind }: DocumentSeries, look: number): string {
  if (kind === 'limit') return `fill="none" ${LIMIT_STROKE}`;
  if (kind === 'range') return `fill="${colorOf(look)}" fill-opacity="0.22"`;
  const dash = DASHES[look % DASHES.length];
  return `fill="none" stroke="${colorOf(look)}" stroke-width="1.8"${dash ? ` stroke-dasharray="${dash}"` : ''}`;
}

function createScale(
  axis: DocumentAxis,
  values: readonly number[],
  [start, end]: [number, number],
  isUpright: boolean,
) {
  const positions = values.map((value) => toPosition(axis, value));
  const extent = findExtent(axis, positions, isUpright ? { margin: 0.06, hasZero: true } : {});
  const place = (position: number) => round(start + ((position - extent[0]) / (extent[1] - extent[0])) * (end - start));
  const ticks = listTicks(axis, extent, isUpright ? 6 : 9).map((position) => ({
    pixel: place(position),
    words: formatValue(axis, fromPosition(axis, position)),
  }));
  return { extent, ticks, toPixel: (value: number) => place(toPosition(axis, value)) };
}

/** A figure with its title, axes and legend, or nothing if no series has a point that its axes can show. */
export function drawChart({ title, x, y, series: given }: DocumentChart, language: Language): string {
  const say = (words: DocumentChart['title']) => escapeWords(words, language);
  const fits = (axis: DocumentAxis, value: number) => Number.isFinite(toPosition(axis, value));
  const series = given
    .map((each, at) => ({
      ...each,
      look: each.look ?? at,
      points: each.points.filter(([across, up, low = up]) => fits(x, across) && fits(y, up) && fits(y, low)),
    }))
    .filter(({ points }) => points.length > 0);
  const drawn = series.filter(({ kind }) => kind !== 'limit').flatMap(({ points }) => points);
  if (drawn.length === 0) return '';
  const heights = series.flatMap(({ points }) => points.flatMap(([, up, low = up]) => [up, low]));
  const across = createScale(
    x,
    drawn.map(([value]) => value),
    [PLOT.left, PLOT.right],
    false,
  );
  const up = createScale(y, heights, [PLOT.bottom, PLOT.top], true);

  const drawSeries = (each: (typeof series)[number]) => {
    const points = thinPoints(each.points, x, across.extent, PLOT.right - PLOT.left);
    const tops = points.map(([at, value]) => [across.toPixel(at), up.toPixel(value)] as const);
    const lows = points.map(([at, value, low = value]) => `L${across.toPixel(at)} ${up.toPixel(low)}`).reverse();
    const steps = tops.map(([left, top], at) =>
      at === 0 ? `M${left} ${top}` : each.kind === 'step' ? `H${left}V${top}` : `L${left} ${top}`,
    );
    const outline =
      each.kind === 'limit'
        ? `M${PLOT.left} ${tops[0]?.[1]}H${PLOT.right}`
        : steps.join('') + (each.kind === 'range' ? `${lows.join('')}Z` : '');
    const dotted = (each.kind ?? 'line') === 'line' && tops.length <= MOST_DOTS ? tops : [];
    const dots = dotted.map(([left, top]) => `<circle cx="${left}" cy="${top}" r="2.4" fill="${colorOf(each.look)}"/>`);
    return `<path d="${outline}" ${paint(each, each.look)}/>${dots.join('')}`;
  };
  const drawKey = (each: (typeof series)[number]) => {
    const outline = each.kind === 'range' ? 'M0 0H26V10H0Z' : 'M0 5H26';
    return `<span><svg width="26" height="10" aria-hidden="true"><path d="${outline}" ${paint(each, each.look)}/></svg>${say(each.label)}</span>`;
  };
  const nameAxis = ({ label, isLog }: DocumentAxis) => say(label) + (isLog ? say(LOG) : '');
  return [
    `<figure><figcaption>${say(title)}</figcaption>`,
    `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${say(title)}">`,
    ...up.ticks.map(
      ({ pixel, words }) =>
        `<path class="grid" d="M${PLOT.left} ${pixel}H${PLOT.right}"/><text x="${PLOT.left - 6}" y="${round(pixel + 4)}" text-anchor="end">${say(words)}</text>`,
    ),
    ...across.ticks.map(
      ({ pixel, words }) =>
        `<path class="axis" d="M${pixel} ${PLOT.bottom}v4"/><text x="${pixel}" y="${PLOT.bottom + 16}" text-anchor="middle">${say(words)}</text>`,
    ),
    `<path class="axis" d="M${PLOT.left} ${PLOT.bottom}H${PLOT.right}"/>`,
    `<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 4}" text-anchor="middle">${nameAxis(x)}</text>`,
    `<text transform="translate(12 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">${nameAxis(y)}</text>`,
    ...series.map(drawSeries),
    `</svg><div class="legend">${series.map(drawKey).join('')}</div></figure>`,
  ].join('\n');
}

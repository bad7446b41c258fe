import { writeCsv } from '#core/tools/host/write-csv.ts';
import { saveFile } from '../host/single-files.ts';
import { t } from '../state/appearance.ts';
import type { Axis, Series } from './chart-types.ts';
import { messages } from './messages.ts';
import { splitEdges } from './series.ts';

const PIXEL_RATIO = 2;
const MARGIN = 12;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
  'font-family',
  'font-size',
];

const fileNameOf = (title: string, extension: string) =>
  `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 120) || 'chart'
  }.${extension}`;

/** Every point of every series, exact and unthinned, one to a row. */
export function saveChartAsCsv(title: string, x: Axis, y: Axis, drawn: readonly Series[]): Promise<boolean> {
  const series = drawn.flatMap(splitEdges);
  const heading = (axis: Axis) => (axis.unit === 'seconds' ? `${t(axis.label)} (s)` : t(axis.label));
  const hasLows = series.some(({ points, isStacked }) => !isStacked && points[0]?.[2] !== undefined);
  const hasNames = x.describe !== undefined || series.some(({ describeAt }) => describeAt);
  const fields = [
    ...[t(messages.series), heading(x), heading(y)],
    ...(hasLows ? [t(messages.from)] : []),
    ...(hasNames ? [t(messages.name)] : []),
  ];
  const data = series.flatMap(({ label, points, isStacked, describeAt }) =>
    points.map(([px, py, low]) => [
      ...[t(label), px, isStacked ? py - (low ?? 0) : py],
      ...(hasLows ? [isStacked ? undefined : low] : []),
      ...(hasNames ? [describeAt?.(px) ?? x.describe?.(px)] : []),
    ]),
  );
  return saveFile(fileNameOf(title, 'csv'), writeCsv([fields, ...data]));
}

/** An SVG drawn as an image sees no style sheet, so its colours are written into it. */
async function toImage(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  for (const [at, original] of svg.querySelectorAll('*').entries()) {
    const style = getComputedStyle(original);
    for (const property of PAINT) copies[at]?.style.setProperty(property, style.getPropertyValue(property));
  }
  copy.querySelector('.chart-cursor')?.remove();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** The chart as it is on screen, with its title and legend. */
export async function saveChartAsPng(title: string, figure: HTMLElement): Promise<boolean> {
  const svg = figure.querySelector<SVGSVGElement>('svg.recharts-surface');
  const box = figure.getBoundingClientRect();
  const canvas = new OffscreenCanvas((box.width + 2 * MARGIN) * PIXEL_RATIO, (box.height + 2 * MARGIN) * PIXEL_RATIO);
  const context = canvas.getContext('2d');
  if (!svg || !context) return false;
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.translate(MARGIN - box.left, MARGIN - box.top);
  context.textBaseline = 'middle';

  const plot = svg.getBoundingClientRect();
  context.drawImage(await toImage(svg), plot.left, plot.top, plot.width, plot.height);
  for (const element of figure.querySelectorAll('.chart-title, .chart-legend span')) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    context.font = style.font;
    context.fillStyle = element.textContent ? style.color : style.backgroundColor;
    const words = element.matches('.chart-title') ? title : element.textContent;
    if (words) context.fillText(words, left, top + height / 2, box.right - left);
    else context.fillRect(left, top, width, height);
  }
  return saveFile(fileNameOf(title, 'png'), await canvas.convertToBlob());
}

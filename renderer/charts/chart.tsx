import './charts.css';
import { FileSpreadsheet, ImageDown, ZoomOut } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, XAxis, YAxis, ZIndexLayer } from 'recharts';
import type { Text } from '#core/text/text.ts';
import { IconButton } from '../controls/buttons.tsx';
import { t } from '../state/appearance.ts';
import {
  clipPoints,
  type Extent,
  findExtent,
  formatValue,
  fromPosition,
  listTicks,
  thinPoints,
  toPosition,
} from './axes.ts';
import { type Axis, type Band, type Plot, type Point, type Series, seriesColor } from './chart-types.ts';
import { Cursor } from './cursor.tsx';
import { messages } from './messages.ts';
import { drawBands, drawMarks, findBarSpacing, PlotLayer } from './plot-layer.tsx';
import { saveChartAsCsv, saveChartAsPng } from './save-chart.ts';
import { useZoom } from './shared-zoom.tsx';

export interface ChartProps {
  title: Text | string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  bands?: readonly Band[];
  /** Of the plot and its axes, in pixels. */
  height?: number;
  /** Controls beside the title. */
  actions?: ReactNode;
  /** A newer result is on its way. */
  isBusy?: boolean;
  /** A click, or Enter, at an x. */
  onPick?(x: number): void;
  /** SVG drawn over everything, such as handles to drag. */
  overlay?(plot: Plot): ReactNode;
}

type Colored = Series & { color: string };

const COLUMNS = 240;
// Recharts draws its grid below zero, its lines in the hundreds and its labels at 2000.
const LAYERS = { under: 50, marks: 350, over: 2100 };
// Recharts writes a text's colour inline, where no style sheet can change it.
const AXIS_TEXT = { fill: 'var(--muted)', fontSize: 11 };
const NO_BANDS: readonly Band[] = [];

function colorSeries(series: readonly Series[]): Colored[] {
  const solid = series.filter(({ isGhost }) => !isGhost);
  return series.map((each) => ({
    ...each,
    color: each.color ?? (each.isGhost ? 'var(--ghost)' : seriesColor(solid.indexOf(each))),
  }));
}

/** Turns values into positions on the axes, and decides what stretch of each is shown. */
function layOut(series: readonly Colored[], bands: readonly Band[], x: Axis, y: Axis, zoom: Extent | undefined) {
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

function describeAxis(axis: Axis, extent: Extent, most: number) {
  const format = (position: number) => {
    const value = Number(fromPosition(axis, position).toPrecision(12));
    return axis.formatTick?.(value) ?? t(formatValue(axis, value, 4));
  };
  const label = axis.isLog ? t(messages.logAxis({ label: axis.label })) : t(axis.label);
  return {
    label,
    props: {
      type: 'number',
      domain: [...extent],
      ticks: listTicks(axis, extent, most),
      tickFormatter: format,
      allowDataOverflow: true,
      tickLine: false,
      tick: AXIS_TEXT,
    } as const,
  };
}

/** The one chart: titled axes, a legend, values on hover, zoom, and saving as PNG or CSV. */
export function Chart({
  title,
  x,
  y,
  series,
  bands = NO_BANDS,
  height = 190,
  actions,
  isBusy,
  onPick,
  overlay,
}: ChartProps) {
  const figure = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useZoom();
  const colored = useMemo(() => colorSeries(series), [series]);
  const { lines, barSpacing, frame } = useMemo(() => layOut(colored, bands, x, y, zoom), [colored, bands, x, y, zoom]);
  const across = describeAxis(x, frame.xExtent, 7);
  const up = describeAxis(y, frame.yExtent, Math.max(3, Math.round(height / 38)));
  const legend = new Map<string, { color: string; isFaint: boolean; isDashed?: boolean }>([
    ...colored
      .filter(({ isUnlisted, points }) => !isUnlisted && points.length > 0)
      .map(
        (each) =>
          [t(each.label), { color: each.color, isFaint: false, isDashed: each.isGhost || each.isDashed }] as const,
      ),
    ...bands.flatMap(({ label, color = 'var(--ghost)' }) =>
      label ? [[t(label), { color, isFaint: true }] as const] : [],
    ),
  ]);
  const isEmpty = lines.every(({ data }) => data.length === 0);

  return (
    <figure ref={figure} className="chart" aria-label={t(title)} aria-busy={isBusy}>
      <div className="chart-head">
        <span className="chart-title clip" title={t(title)}>
          {t(title)}
        </span>
        {actions}
        {zoom && <IconButton icon={ZoomOut} label={messages.resetZoom} onClick={() => setZoom(undefined)} />}
        <span className="chart-saves">
          <IconButton
            icon={ImageDown}
            label={messages.savePng}
            onClick={() => figure.current && saveChartAsPng(t(title), figure.current)}
          />
          <IconButton
            icon={FileSpreadsheet}
            label={messages.saveCsv}
            onClick={() => saveChartAsCsv(t(title), x, y, series)}
          />
        </span>
      </div>
      <div className="chart-plot" style={{ height }}>
        {isEmpty && !isBusy && <span className="chart-empty muted">{t(messages.noData)}</span>}
        <ComposedChart
          responsive
          width="100%"
          height={height}
          margin={{ top: 8, right: 14, bottom: 0, left: 0 }}
          accessibilityLayer={false}
        >
          <CartesianGrid vertical={false} stroke="var(--border)" />
          <XAxis
            {...across.props}
            dataKey="x"
            height={34}
            minTickGap={10}
            stroke="var(--border-strong)"
            label={{ ...AXIS_TEXT, value: across.label, position: 'insideBottom' }}
          />
          <YAxis
            {...up.props}
            width={66}
            interval={0}
            axisLine={false}
            label={{
              ...AXIS_TEXT,
              value: up.label,
              angle: -90,
              position: 'insideLeft',
              offset: 7,
              textAnchor: 'middle',
            }}
          />
          <ZIndexLayer zIndex={LAYERS.under}>
            <PlotLayer frame={frame} isClipped>
              {(plot) => drawBands(plot, bands)}
            </PlotLayer>
          </ZIndexLayer>
          {lines.map(({ id, kind = 'line', data, color, isGhost, isDashed, isStacked }) => {
            const shared = {
              name: id,
              data,
              dataKey: 'y' as const,
              dot: false,
              activeDot: false,
              isAnimationActive: false,
              className: `series-${id}`,
            };
            if (kind === 'area')
              return (
                <Area
                  key={id}
                  {...shared}
                  stroke="none"
                  fill={color}
                  fillOpacity={isStacked || colored.every((each) => each.kind === 'area') ? 0.85 : 0.2}
                />
              );
            if (kind !== 'line' && kind !== 'step') return null;
            const dashes = isGhost || isDashed ? '5 4' : undefined;
            return (
              <Line
                key={id}
                {...shared}
                type={kind === 'step' ? 'stepAfter' : 'linear'}
                stroke={color}
                strokeWidth={isGhost ? 1.5 : 2}
                strokeDasharray={dashes}
                zIndex={isGhost ? 390 : 400}
              />
            );
          })}
          <ZIndexLayer zIndex={LAYERS.marks}>
            <PlotLayer frame={frame} isClipped>
              {(plot) =>
                drawMarks(
                  plot,
                  lines.filter(({ kind }) => kind === 'bar').sort((a, b) => Number(!!a.isGhost) - Number(!!b.isGhost)),
                  barSpacing,
                )
              }
            </PlotLayer>
          </ZIndexLayer>
          <ZIndexLayer zIndex={LAYERS.over}>
            <PlotLayer frame={frame}>
              {(plot) => (
                <>
                  {drawMarks(
                    plot,
                    lines
                      .filter(({ kind }) => kind === 'dots')
                      .map((each) => ({
                        ...each,
                        points: each.points.filter(([px]) => !zoom || (px >= zoom[0] && px <= zoom[1])),
                      })),
                    barSpacing,
                  )}
                  <Cursor plot={plot} x={x} y={y} series={lines} label={t(title)} onZoom={setZoom} onPick={onPick} />
                  {overlay?.(plot)}
                </>
              )}
            </PlotLayer>
          </ZIndexLayer>
        </ComposedChart>
      </div>
      {legend.size > 1 && (
        <ul className="chart-legend">
          {[...legend].map(([label, { color, isFaint, isDashed }]) => (
            <li key={label}>
              <span
                className={isDashed ? 'chart-swatch thin' : 'chart-swatch'}
                style={{ background: isFaint ? `color-mix(in srgb, ${color} 35%, transparent)` : color }}
              />
              <span>{label}</span>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}

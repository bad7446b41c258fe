import './charts.css';
import { ZoomOut } from 'lucide-react';
import { type ReactNode, use, useDeferredValue, useMemo, useRef } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { IconButton } from '../controls/buttons.tsx';
import { t } from '../state/appearance.ts';
import { Busy } from './busy.tsx';
import type { Axis, Band, Plot, Series } from './chart-types.ts';
import { Cursor } from './cursor.tsx';
import { Drawing, describeAxis, type Layers, type Picture, PLOT_LEFT, PLOT_MARGINS } from './drawing.tsx';
import { ChartFigure, EmptyNote } from './figure.tsx';
import { colorSeries, layOut } from './lay-out.ts';
import { messages } from './messages.ts';
import { drawBands } from './plot-layer.tsx';
import { useStable, useWidth } from './redrawing.ts';
import { SaveButtons } from './save-buttons.tsx';
import { saveChartAsCsv, saveChartAsPng } from './save-chart.ts';
import { useZoom } from './shared-zoom.tsx';
import { nameChart, SlotContext } from './subject.ts';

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
  /** Stands in the middle of a chart that has nothing to show yet. */
  note?: Text;
  /** A newer result is on its way. */
  isBusy?: boolean;
  /** It is what the designer watches while editing, so it is never deferred. Nor is a chart with handles to drag. */
  isLeading?: boolean;
  /** A click, or Enter, at an x. */
  onPick?(x: number): void;
  /** SVG drawn over everything, such as handles to drag. */
  overlay?(plot: Plot): ReactNode;
}

/** With the gap that every tick keeps, this is one line of text. */
const TICK_HEIGHT = 3;
const NO_BANDS: readonly Band[] = [];

/** The one chart: titled axes, a legend, values on hover, zoom, and saving as PNG or CSV. */
export function Chart({
  title,
  x,
  y,
  series,
  bands = NO_BANDS,
  height = 190,
  actions,
  note,
  isBusy,
  isLeading,
  onPick,
  overlay,
}: ChartProps) {
  const figure = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useZoom();
  const colored = useMemo(() => colorSeries(series), [series]);
  const width = useWidth(figure);
  const wanted = useStable({
    width,
    height,
    x,
    y,
    zoom,
    limits: bands
      .filter(({ x1 = -Infinity, x2 = Infinity }) => !zoom || (x1 <= zoom[1] && x2 >= zoom[0]))
      .flatMap(({ y1, y2 }) => [y1 ?? [], y2 ?? []].flat()),
    series: colored.map((each) => ({ ...each, colors: each.colorAt && each.points.map(([at]) => each.colorAt?.(at)) })),
  });
  const isUrgent = isLeading || overlay !== undefined;
  const deferred = useDeferredValue(isUrgent ? null : wanted, null);
  const shown = isUrgent ? wanted : (deferred ?? undefined);
  const laidOut = useMemo(() => shown && layOut(shown.series, shown.limits, shown.x, shown.y, shown.zoom), [shown]);
  // A tick's name may change while the data does not.
  const axes = useStable(
    shown &&
      laidOut && {
        across: describeAxis(
          { ...shown.x, formatTick: x.formatTick },
          laidOut.xExtent,
          Math.max(4, Math.min(9, Math.floor(shown.width / 70))),
          shown.width - PLOT_LEFT,
        ),
        up: describeAxis(
          { ...shown.y, formatTick: y.formatTick },
          laidOut.yExtent,
          Math.max(3, Math.round(height / 38)),
          height - PLOT_MARGINS,
          () => TICK_HEIGHT,
        ),
      },
  );
  const picture = useMemo(
    (): Picture | undefined =>
      shown && laidOut && axes && { width: shown.width, height: shown.height, ...laidOut, ...axes },
    [shown, laidOut, axes],
  );
  const lines = (laidOut?.lines ?? []).map((line) => {
    const { describeAt, onPickAt } = series.find(({ id }) => id === line.id) ?? {};
    return { ...line, describeAt, onPickAt };
  });
  const layers: Layers = {
    under: (plot) => drawBands(plot, bands),
    over: (plot) => (
      <>
        <Cursor
          plot={plot}
          x={x}
          y={y}
          series={lines}
          label={t(title)}
          isZoomed={zoom !== undefined}
          onZoom={setZoom}
          onPick={onPick}
        />
        {overlay?.(plot)}
      </>
    ),
  };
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
  const isEmpty = laidOut?.isEmpty ?? true;
  const slot = use(SlotContext);
  const save = (format: string) => {
    const name = nameChart(title, slot);
    return format === 'csv'
      ? saveChartAsCsv(name, x, y, series)
      : figure.current && saveChartAsPng(name, figure.current);
  };

  return (
    <Busy when={isBusy || shown !== wanted}>
      <ChartFigure ref={figure} label={t(title)}>
        <div className="chart-head">
          <span className="chart-title clip" title={t(title)}>
            {t(title)}
          </span>
          {actions}
          {zoom && <IconButton icon={ZoomOut} label={messages.resetZoom} onClick={() => setZoom(undefined)} />}
          <SaveButtons onSave={save} />
        </div>
        <div className="chart-plot" style={{ height }}>
          {(note || isEmpty) && <EmptyNote note={note} isZoomed={zoom !== undefined} />}
          {picture && picture.width > 0 && <Drawing picture={picture} layers={layers} />}
        </div>
        {legend.size > (series[0]?.isStacked ? 0 : 1) && (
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
      </ChartFigure>
    </Busy>
  );
}

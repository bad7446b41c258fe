import { createContext, memo, type ReactNode, use } from 'react';
import { CartesianGrid, ComposedChart, Curve, ZIndexLayer } from 'recharts';
import { type Extent, formatValue, fromPosition, listTicks } from '#core/base/charts/axes.ts';
import { denoise } from '#core/base/math/round.ts';
import { t } from '../state/appearance.ts';
import type { Axis, Line, Plot } from './chart-types.ts';
import { isCurve } from './lay-out.ts';
import { messages } from './messages.ts';
import { drawBars, drawDots, drawLayers, PlotLayer } from './plot-layer.tsx';

interface DrawnAxis {
  readonly label: string;
  readonly isLog: boolean;
  readonly extent: Extent;
  readonly ticks: readonly { readonly position: number; readonly label: string }[];
}

/** All that is drawn from the series. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly across: DrawnAxis;
  readonly up: DrawnAxis;
  readonly lines: readonly Line[];
  readonly barSpacing: number;
}

/** What is drawn under and over the lines. It may change on every render without the picture being redrawn. */
export type Layers = Readonly<Record<'under' | 'over', (plot: Plot) => ReactNode>>;

// Recharts draws its grid below zero and its labels at 2000.
const Z_INDEXES = { under: 50, over: 2100 };
export const PLOT_LEFT = 66;
const MARGIN = { top: 8, right: 14, bottom: 34, left: PLOT_LEFT };
export const PLOT_MARGINS = MARGIN.top + MARGIN.bottom;
const TICK_GAP = 10;

/** Measuring text in the page would force a layout for every tick, so its width is estimated. */
const guessWidth = (words: string) => [...words].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 11 : 6.3), 0);

function shorten(words: string, room: number): string {
  const letters = [...words];
  while (letters.length > 1 && guessWidth(letters.join('')) > room) letters.splice(-2, 2, '…');
  return letters.join('');
}

/** An axis with at most about `most` ticks, and fewer if their labels would not fit side by side in `room`. */
export function describeAxis(axis: Axis, extent: Extent, most: number, room: number, sizeOf = guessWidth): DrawnAxis {
  const all = listTicks(axis, extent, most).map((position) => {
    const value = denoise(fromPosition(axis, position));
    return { position, label: axis.formatTick?.(value) ?? t(formatValue(axis, value, 4)) };
  });
  const ticks: typeof all = [];
  for (const tick of all) {
    const last = ticks.at(-1);
    const apart = last ? ((tick.position - last.position) / (extent[1] - extent[0])) * room : Number.POSITIVE_INFINITY;
    if (!(apart < (sizeOf(tick.label) + sizeOf(last?.label ?? '')) / 2 + TICK_GAP)) ticks.push(tick);
  }
  const label = axis.isLog ? t(messages.logAxis({ label: axis.label })) : t(axis.label);
  return { label, isLog: axis.isLog ?? false, extent, ticks };
}

const PictureContext = createContext<Picture | undefined>(undefined);
const LayersContext = createContext<Layers | undefined>(undefined);

const toFrame = ({ across, up }: Picture) => ({ x: across, y: up, xExtent: across.extent, yExtent: up.extent });

function Layer({ name, picture }: { name: keyof Layers; picture: Picture }) {
  const draw = use(LayersContext)?.[name];
  return (
    <PlotLayer frame={toFrame(picture)} isClipped={name !== 'over'}>
      {(plot) => draw?.(plot)}
    </PlotLayer>
  );
}

/**
 * The grid and the ticks, placed here. Recharts' own axes go through the chart's store in several passes whenever an
 * extent changes, which is at nearly every edit, and took most of a redraw.
 */
function Axes({ picture: { width, height, across, up } }: { picture: Picture }) {
  const draw = ({ x, y, left, top, width: plotWidth, height: plotHeight }: Plot) => (
    <>
      <CartesianGrid
        vertical={false}
        horizontalPoints={up.ticks.map(({ position }) => y.toPixel(position))}
        stroke="var(--border)"
      />
      <path d={`M${left},${top + plotHeight}h${plotWidth}`} stroke="var(--border-strong)" />
      {across.ticks.map(({ position, label }) => (
        <text
          key={position}
          className="chart-text"
          x={Math.min(x.toPixel(position), width - guessWidth(label) / 2)}
          y={top + plotHeight + 17}
          textAnchor="middle"
        >
          {label}
        </text>
      ))}
      {up.ticks.map(({ position, label }) => (
        <text key={position} className="chart-text" x={left - 8} y={y.toPixel(position) + 4} textAnchor="end">
          {label}
        </text>
      ))}
      <text className="chart-text" x={left + plotWidth / 2} y={height - 3} textAnchor="middle">
        {shorten(across.label, width - left)}
      </text>
      <text className="chart-text" transform={`translate(11 ${(height - 20) / 2}) rotate(-90)`} textAnchor="middle">
        {shorten(up.label, height - 16)}
      </text>
    </>
  );
  return <PlotLayer frame={toLinearFrame(across, up)}>{draw}</PlotLayer>;
}

/** For what is in positions on the axes already, so that both scales are linear. */
function toLinearFrame(across: DrawnAxis, up: DrawnAxis) {
  return { x: {}, y: {}, xExtent: across.extent, yExtent: up.extent };
}

/**
 * Lines and areas as bare Recharts curves. Its `Line` and `Area` put their points in the chart's store and measure
 * their paths, which takes several times as long and serves only animation and tooltips, neither of which is used.
 */
function Curves({ picture: { across, up, lines } }: { picture: Picture }) {
  const isSolid = lines.every(({ kind }) => kind === 'area');
  const draw = (plot: Plot, { id, kind, data, color, isGhost, isDashed, covers = 0 }: Line) => {
    const trace = (side: number) =>
      data.map(({ x, y }) => ({ x: plot.x.toPixel(x), y: plot.y.toPixel(typeof y === 'number' ? y : (y[side] ?? 0)) }));
    return (
      <g key={id} className={`series-${id}`}>
        {kind === 'area' ? (
          <Curve
            points={trace(1)}
            baseLine={trace(0)}
            layout="horizontal"
            stroke="none"
            fill={color}
            fillOpacity={isSolid ? 0.85 : 0.2}
          />
        ) : (
          <Curve
            className="recharts-line-curve"
            points={trace(0)}
            type={kind === 'step' ? 'stepAfter' : 'linear'}
            fill="none"
            stroke={color}
            strokeWidth={isGhost ? 1.5 : 2 + 3 * covers}
            strokeDasharray={isGhost || isDashed ? '5 4' : undefined}
          />
        )}
      </g>
    );
  };
  const depthOf = ({ kind, isGhost }: Line) => (kind === 'area' ? 0 : isGhost ? 1 : 2);
  return (
    <PlotLayer frame={toLinearFrame(across, up)} isClipped>
      {(plot) =>
        lines
          .filter(isCurve)
          .sort((a, b) => depthOf(a) - depthOf(b))
          .map((line) => draw(plot, line))
      }
    </PlotLayer>
  );
}

function Contents() {
  const picture = use(PictureContext);
  if (!picture) return null;
  const { lines, barSpacing } = picture;
  const frame = toFrame(picture);
  const bars = lines.filter(({ kind }) => kind === 'bar').sort((a, b) => Number(!!a.isGhost) - Number(!!b.isGhost));
  const dots = lines.filter(({ kind }) => kind === 'dots');
  return (
    <>
      <Axes picture={picture} />
      <ZIndexLayer zIndex={Z_INDEXES.under}>
        <PlotLayer frame={frame} isClipped>
          {(plot) => drawLayers(plot, lines)}
        </PlotLayer>
        <Layer name="under" picture={picture} />
        <PlotLayer frame={frame} isClipped>
          {(plot) => drawBars(plot, bars, barSpacing)}
        </PlotLayer>
        <Curves picture={picture} />
      </ZIndexLayer>
      <ZIndexLayer zIndex={Z_INDEXES.over}>
        <PlotLayer frame={frame}>{(plot) => drawDots(plot, dots)}</PlotLayer>
        <Layer name="over" picture={picture} />
      </ZIndexLayer>
    </>
  );
}

/** Its contents come by context, so that the chart itself renders again only when its size changes. */
const Frame = memo(function Frame({ width, height }: { width: number; height: number }) {
  return (
    <ComposedChart width={width} height={height} margin={MARGIN} accessibilityLayer={false}>
      <Contents />
    </ComposedChart>
  );
});

export function Drawing({ picture, layers }: { picture: Picture; layers: Layers }) {
  return (
    <LayersContext value={layers}>
      <PictureContext value={picture}>
        <Frame width={picture.width} height={picture.height} />
      </PictureContext>
    </LayersContext>
  );
}

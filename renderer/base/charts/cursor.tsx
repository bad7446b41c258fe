import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { formatValue } from '#core/base/charts/axes.ts';
import { t } from '../state/appearance.ts';
import type { Axis, Colored, Plot } from './chart-types.ts';
import { messages } from './messages.ts';
import { findNearestPoint, findPointAt } from './points.ts';

interface CursorProps {
  plot: Plot;
  x: Axis;
  y: Axis;
  series: readonly Colored[];
  label: string;
  isZoomed: boolean;
  onZoom(range: readonly [number, number] | undefined): void;
  onPick?(x: number): void;
}

const LEAST_DRAG_PIXELS = 8;
const DOUBLE_CLICK_MS = 300;
const MAX_READ_OUT = 12;

/** Reads values out under the pointer or the arrow keys, zooms by dragging, and picks an x by click or Enter. */
export function Cursor({ plot, x, y, series, label, isZoomed, onZoom, onPick }: CursorProps) {
  const [hover, setHover] = useState<{ pixel: number; down?: number; box: DOMRect }>();
  const [dragFrom, setDragFrom] = useState<number>();
  // A double click ends a zoom, and must not also pick.
  const pickTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pickTimer.current), []);
  const moveTo = (target: Element, pixel: number, down?: number) =>
    setHover({
      down,
      pixel: Math.max(plot.left, Math.min(plot.left + plot.width, pixel)),
      box: target.getBoundingClientRect(),
    });
  const pixelOf = (event: PointerEvent) => event.clientX - event.currentTarget.getBoundingClientRect().left + plot.left;
  const downOf = (event: PointerEvent) => event.clientY - event.currentTarget.getBoundingClientRect().top + plot.top;

  const lead = series.find((each) => !each.isGhost && each.points.length > 0);
  const snaps = x.unit === 'count' || series.every(({ kind }) => kind === 'bar' || kind === 'dots');
  const pickable = series.filter(({ onPickAt }) => onPickAt);
  const xAt = (pixel: number, down?: number) => {
    const value = plot.x.toValue(pixel);
    const point = findNearestPoint(pickable, plot, pixel, down)?.point;
    return (point ?? findPointAt(snaps ? (lead?.points ?? []) : [], value, false))?.[0] ?? value;
  };
  const pick = (pixel: number, down?: number) => {
    const nearest = findNearestPoint(pickable, plot, pixel, down);
    if (nearest) nearest.series.onPickAt?.(nearest.point[0]);
    else onPick?.(xAt(pixel));
  };
  const zoomTo = (a: number, b: number) => onZoom([plot.x.toValue(Math.min(a, b)), plot.x.toValue(Math.max(a, b))]);

  const onKeyDown = (event: KeyboardEvent) => {
    const pixel = hover?.pixel ?? plot.left + plot.width / 2;
    const step = plot.width / (snaps ? Math.max(1, Math.min(lead?.points.length ?? 1, plot.width)) : 40);
    if (event.key === 'ArrowLeft' || event.key === 'ArrowRight')
      moveTo(event.currentTarget, pixel + (event.key === 'ArrowLeft' ? -step : step));
    else if (event.key === '+' || event.key === '=')
      zoomTo((plot.left + pixel) / 2, (plot.left + plot.width + pixel) / 2);
    else if (event.key === '-') onZoom(undefined);
    else if (event.key === 'Enter') pick(pixel, hover?.down);
    else return;
    event.preventDefault();
  };

  const at = hover && xAt(hover.pixel, hover.down);
  const readings = series.flatMap((each) => {
    const point = at === undefined ? undefined : findPointAt(each.points, at, each.kind === 'step');
    const isNear =
      point &&
      at !== undefined &&
      (each.kind !== 'dots' || Math.abs(plot.x.toPixel(point[0]) - plot.x.toPixel(at)) < 6);
    const isFlat = each.isStacked && point?.[1] === point?.[2];
    return isNear && !isFlat ? [{ ...each, point }] : [];
  });
  const format = (value: number) => y.describe?.(value) ?? t(formatValue(y, value, 5));

  return (
    <g className="chart-cursor">
      {at !== undefined && (
        <path d={`M${plot.x.toPixel(at)},${plot.top}v${plot.height}`} stroke="var(--border-strong)" />
      )}
      {hover && dragFrom !== undefined && (
        <rect
          x={Math.min(dragFrom, hover.pixel)}
          y={plot.top}
          width={Math.abs(hover.pixel - dragFrom)}
          height={plot.height}
          fill="var(--accent)"
          opacity={0.15}
        />
      )}
      <rect
        className="chart-surface"
        role="slider"
        aria-valuenow={at ?? plot.x.toValue(plot.left)}
        aria-valuemin={plot.x.toValue(plot.left)}
        aria-valuemax={plot.x.toValue(plot.left + plot.width)}
        aria-label={`${label}. ${t(messages.keys)}`}
        tabIndex={0}
        x={plot.left}
        y={plot.top}
        width={plot.width}
        height={plot.height}
        fill="transparent"
        cursor={onPick ? 'pointer' : 'crosshair'}
        onPointerMove={(event) => moveTo(event.currentTarget, pixelOf(event), downOf(event))}
        onPointerLeave={() => setHover(undefined)}
        onBlur={() => setHover(undefined)}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          clearTimeout(pickTimer.current);
          event.currentTarget.setPointerCapture(event.pointerId);
          setDragFrom(pixelOf(event));
        }}
        onPointerUp={(event) => {
          setDragFrom(undefined);
          if (dragFrom === undefined) return;
          const pixel = hover?.pixel ?? pixelOf(event);
          const down = downOf(event);
          if (Math.abs(pixel - dragFrom) >= LEAST_DRAG_PIXELS) zoomTo(dragFrom, pixel);
          else if (isZoomed) pickTimer.current = setTimeout(() => pick(pixel, down), DOUBLE_CLICK_MS);
          else pick(pixel, down);
        }}
        onDoubleClick={() => {
          clearTimeout(pickTimer.current);
          onZoom(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      {hover &&
        at !== undefined &&
        createPortal(
          <div
            className="popover chart-readout"
            role="tooltip"
            style={placeReadout(hover.box, hover.pixel - plot.left)}
          >
            <strong>{x.describe?.(at) ?? t(formatValue(x, at, 4))}</strong>
            {readings
              .slice(0, MAX_READ_OUT)
              .map(({ id, label: name, color, describeAt, isStacked, isGhost, point: [px, value, low] }) => (
                <div key={id} className="row">
                  <span className="chart-swatch" style={{ background: color }} />
                  <span className="grow clip">{(!isGhost && describeAt?.(px)) || t(name)}</span>
                  <span className="number">
                    {low === undefined || isStacked ? format(value - (low ?? 0)) : `${format(low)} – ${format(value)}`}
                  </span>
                </div>
              ))}
          </div>,
          document.body,
        )}
    </g>
  );
}

/** Beside the cursor, on whichever side has more room. */
function placeReadout(box: DOMRect, offset: number) {
  const at = box.left + offset;
  return at > innerWidth / 2 ? { top: box.top, right: innerWidth - at + 12 } : { top: box.top, left: at + 12 };
}

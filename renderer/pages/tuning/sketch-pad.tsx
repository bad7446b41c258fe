import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { formatDuration } from '#core/base/text/format.ts';
import type { Plot } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';

export interface SketchedCity {
  readonly key: string;
  readonly name: string;
  readonly seconds: number;
}

/** The wanted time of each city that has been drawn. */
export type Sketch = ReadonlyMap<string, number>;

const LEAST_SECONDS = 60;
const KEY_FACTOR = 1.05;

interface SketchPadProps {
  plot: Plot;
  /** City n stands at x = n, from 1. */
  cities: readonly SketchedCity[];
  sketch: Sketch;
  onChange(sketch: Sketch): void;
}

/** Lies over a chart of cities. A stroke sets every city that it passes, however fast the pointer moves. */
export function SketchPad({ plot, cities, sketch, onChange }: SketchPadProps) {
  const [at, setAt] = useState(0);
  const stroke = useRef<{ before: Sketch; drawn: Map<string, number>; index: number; seconds: number }>(undefined);
  const clamp = (index: number) => Math.max(0, Math.min(cities.length - 1, index));
  const tidy = (seconds: number) => Math.max(LEAST_SECONDS, Math.round(seconds / LEAST_SECONDS) * LEAST_SECONDS);
  const city = cities[clamp(at)];
  const wanted = sketch.get(city?.key ?? '') ?? city?.seconds ?? 0;

  const follow = (event: PointerEvent, isStart = false) => {
    const box = event.currentTarget.getBoundingClientRect();
    const index = clamp(Math.round(plot.x.toValue(event.clientX - box.left + plot.left)) - 1);
    const seconds = plot.y.toValue(Math.max(0, event.clientY - box.top) + plot.top);
    setAt(index);
    if (isStart) stroke.current = { before: sketch, drawn: new Map(sketch), index, seconds };
    const last = stroke.current;
    if (!last) return;
    const steps = Math.abs(index - last.index);
    for (let step = Math.min(1, steps); step <= steps; step++) {
      const passed = cities[last.index + step * Math.sign(index - last.index)];
      if (passed)
        last.drawn.set(passed.key, tidy(last.seconds + (seconds - last.seconds) * (steps === 0 ? 1 : step / steps)));
    }
    stroke.current = { ...last, index, seconds };
    onChange(new Map(last.drawn));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    if (key === 'Escape' && stroke.current) {
      onChange(stroke.current.before);
      stroke.current = undefined;
    } else if (key === 'ArrowLeft' || key === 'ArrowRight') setAt(clamp(at + (key === 'ArrowLeft' ? -1 : 1)));
    else if (city && (key === 'ArrowUp' || key === 'ArrowDown')) {
      const change = Math.max(LEAST_SECONDS, wanted * (KEY_FACTOR - 1));
      onChange(new Map(sketch).set(city.key, tidy(wanted + (key === 'ArrowUp' ? change : -change))));
    } else return;
    event.preventDefault();
  };

  const words = `${city?.name}: ${t(formatDuration(wanted))}`;
  const x = plot.x.toPixel(clamp(at) + 1);
  const isOnRight = x > plot.left + plot.width / 2;
  return (
    <g className="sketch-pad chart-cursor">
      <rect
        role="slider"
        tabIndex={0}
        aria-label={t(messages.drawLabel)}
        aria-valuenow={wanted}
        aria-valuetext={words}
        x={plot.left}
        y={plot.top}
        width={plot.width}
        height={plot.height}
        fill="transparent"
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          follow(event, true);
        }}
        onPointerMove={follow}
        onLostPointerCapture={() => {
          stroke.current = undefined;
        }}
        onKeyDown={onKeyDown}
      />
      <g className="sketch-mark">
        <path d={`M${x},${plot.top}v${plot.height}`} stroke="var(--border-strong)" />
        <text
          x={x + (isOnRight ? -6 : 6)}
          y={plot.top + 14}
          textAnchor={isOnRight ? 'end' : 'start'}
          fill="var(--text)"
        >
          {words}
        </text>
      </g>
    </g>
  );
}

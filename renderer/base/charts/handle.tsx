import { denoise } from '#core/base/math/round.ts';
import './handle.css';
import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { t } from '../state/appearance.ts';
import { countKeySteps, dragEdit } from '../state/drag-edit.ts';
import { edit } from '../state/editing.ts';
import { getProject } from '../state/project.ts';
import type { Plot, Scale } from './chart-types.ts';

interface HandleProps {
  plot: Plot;
  /** Names the handle, and the undo step that it makes. */
  label: Text;
  /** A point moves up and down. A handle with no `y` is a line across the plot, and moves sideways. */
  x: number;
  y?: number;
  /** By default it snaps to the round numbers that are a pixel or so apart. */
  step?: number;
  color?: string;
  /** Gives the same project for a value that is not allowed. */
  move(project: Project, value: number, isAltHeld: boolean): Project;
  onFocus?(): void;
}

/** The power of ten that is at most so many pixels long at a place on an axis. */
function findStep(scale: Scale, value: number, pixels: number): number {
  const pixel = scale.toPixel(value);
  return 10 ** Math.floor(Math.log10(Math.abs(scale.toValue(pixel + pixels) - scale.toValue(pixel))));
}

const snap = (value: number, step: number) => denoise(Math.round(value / step) * step);

/** A value to drag on a chart, or to nudge with the arrow keys. It goes in the chart's `overlay`. */
export function Handle({ plot, label, x, y, step, color = 'var(--series-0)', move, onFocus }: HandleProps) {
  const [scale, value] = y === undefined ? [plot.x, x] : [plot.y, y];
  const left = plot.x.toPixel(x);
  const bottom = plot.top + plot.height;
  const top = y === undefined ? bottom : Math.max(plot.top, Math.min(bottom, plot.y.toPixel(y)));
  if (!(left >= plot.left - 1 && left <= plot.left + plot.width + 1)) return null;
  const isNearEnd = left > plot.left + plot.width - 50;
  return (
    <g
      className={`chart-handle ${y === undefined ? 'is-line' : ''}`}
      role="slider"
      aria-label={t(label)}
      aria-valuenow={denoise(value)}
      aria-orientation={y === undefined ? 'horizontal' : 'vertical'}
      tabIndex={0}
      color={color}
      transform={`translate(${left},${top})`}
      onFocus={onFocus}
      onPointerDown={(press) => {
        const start = getProject();
        dragEdit(press, label, ({ dx, dy, altKey }) => {
          const pointed = scale.toValue(y === undefined ? left + dx : top + dy);
          const wanted = snap(pointed, step ?? findStep(scale, pointed, 5));
          if (!Number.isFinite(wanted) || (wanted !== value && move(start, wanted, altKey) === start)) return undefined;
          return (project) => move(project, wanted, altKey);
        });
      }}
      onKeyDown={(event) => {
        const steps = countKeySteps(event);
        if (steps === 0) return;
        event.preventDefault();
        event.stopPropagation();
        const size = step ?? findStep(scale, value, 10);
        const wanted = snap(value + steps * size, size);
        if (Number.isFinite(wanted)) edit(label, (project) => move(project, wanted, event.altKey), { joins: label.en });
      }}
    >
      <title>{t(label)}</title>
      {y === undefined ? (
        <>
          <path className="chart-handle-reach" d={`M0,0V${-plot.height}`} />
          <path className="chart-handle-line" d={`M0,0V${-plot.height}`} />
          <rect className="chart-handle-knob" x={-5} y={-plot.height} width={10} height={20} rx={4} />
          <text x={isNearEnd ? -9 : 9} y={14 - plot.height} textAnchor={isNearEnd ? 'end' : 'start'}>
            {formatAmount(value, 5)}
          </text>
        </>
      ) : (
        <>
          <circle r={7} fill="transparent" />
          <circle className="chart-handle-knob" r={4.5} />
          <text x={isNearEnd ? -10 : 10} y={top < plot.top + 20 ? 16 : -9} textAnchor={isNearEnd ? 'end' : 'start'}>
            {formatAmount(value, 4)}
          </text>
        </>
      )}
    </g>
  );
}

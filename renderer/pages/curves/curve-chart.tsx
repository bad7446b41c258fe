import { deepEqual } from 'fast-equals';
import { denoise } from '#core/base/math/round.ts';
import { formatAmount, formatNumber } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import {
  findFirstStep,
  type Join,
  listJoins,
  type Range,
  rangeOf,
  readSegments,
  type Segment,
  valueOnCurve,
} from '#core/tools/curves/outline.ts';
import { listValueHandles, moveBreakpoint, moveValue } from '#core/tools/curves/reshape.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Band, Plot, Point, Series } from '#renderer/base/charts/chart-types.ts';
import { Handle } from '#renderer/base/charts/handle.tsx';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { useHeldWhileDragging } from '#renderer/base/state/drag-edit.ts';
import { select } from '#renderer/base/state/location.ts';
import { setPreference, usePreference } from '#renderer/base/state/preferences.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useGhostResolver } from '#renderer/base/state/subject.ts';
import { messages } from './messages.ts';

export interface CurveView {
  segments: readonly Segment[];
  view: Range;
  /** The key of the selected segment. */
  selected: string | undefined;
  /** Where the chart was last clicked. */
  splitX: number | undefined;
}

interface CurveChartProps extends CurveView {
  curve: string;
  /** The cities that stand at 0, 1, 2 and on, if x is their index. */
  cities: readonly string[];
  onPick(x: number): void;
}

const AXES = [
  { value: 'linear', label: messages.linearAxis },
  { value: 'log', label: messages.logAxis },
] as const;

/** A round step that cuts the view into between 20 and 200 pieces. */
const findSampleStep = ([from, to]: Range) => 10 ** Math.floor(Math.log10((to - from) / 20));

/** Breakpoints snap to whole numbers unless the view is too short for that. */
export const findSnapStep = (view: Range) =>
  view[1] - view[0] >= 5 ? Math.max(1, findSampleStep(view)) : findSampleStep(view);

function sample(segments: readonly Segment[], view: Range): Point[] {
  const step = findSampleStep(view);
  const first = Math.ceil(view[0] / step);
  const steps = Array.from({ length: Math.floor(view[1] / step) - first + 1 }, (_, at) => denoise((first + at) * step));
  const ends = segments.flatMap((segment) => rangeOf(segment, view)).filter((x) => x >= view[0] && x <= view[1]);
  return [...new Set([...steps, ...ends])].sort((a, b) => a - b).map((x) => [x, valueOnCurve(segments, x)]);
}

/** Leaves room above the highest point to drag it into. */
function findHeights(points: readonly Point[], isLog: boolean): { min: number; max: number } {
  const values = points.map(([, y]) => y).filter((y) => Number.isFinite(y) && (!isLog || y > 0));
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  if (isLog) {
    const room = Math.max(1.5, (high / low) ** 0.1);
    return { min: low / room, max: Math.min(high * room, Number.MAX_VALUE) };
  }
  const room = 0.25 * (Math.max(high, 0) - Math.min(low, 0) || 4);
  return { min: low < 0 ? low - room : 0, max: Math.max(high, 0) + room };
}

export function CurveChart({ curve, segments, view, selected, splitX, cities, onPick }: CurveChartProps) {
  const resolver = useResolver();
  const ghost = useGhostResolver();
  const axis = usePreference<'linear' | 'log'>('curveAxis', 'linear');
  const points = sample(segments, view);
  const before = ghost ? sample(readSegments(ghost, curve), view) : points;
  const hasChanged = !deepEqual(before, points);
  const heights = useHeldWhileDragging(findHeights([...points, ...before], axis === 'log'));
  const joins = listJoins(segments);
  const step = findSnapStep(view);
  const name = nameOfRow(resolver, 'curves', curve);
  const choose = (segment: Segment | undefined) => segment && select(addressOf('curveSegments', segment.key));

  const series: Series[] = [
    { id: 'curve', label: name, points },
    ...(hasChanged ? [{ id: 'before', label: messages.before, points: before, isGhost: true, isUnlisted: true }] : []),
  ];
  const bands: Band[] = [
    ...segments.flatMap((segment) => {
      const [x1, x2] = rangeOf(segment, view);
      return segment.key === selected ? { x1, x2, color: 'color-mix(in srgb, var(--accent) 55%, transparent)' } : [];
    }),
    ...joins.flatMap(({ kind, range: [x1, x2] }) =>
      kind === 'gap' || kind === 'overlap'
        ? { x1, x2, label: messages[kind], color: kind === 'gap' ? 'var(--error)' : 'var(--series-3)' }
        : [],
    ),
    ...(splitX === undefined ? [] : [{ x1: splitX, x2: splitX, color: 'var(--accent-text)' }]),
  ];
  const describe = (x: number) =>
    cities[x] === undefined ? formatNumber(x) : `${x} · ${nameOfRow(resolver, 'cities', cities[x])}`;

  return (
    <Chart
      title={name}
      height={280}
      x={{
        label: cities.length > 0 ? messages.cityIndex : 'x',
        unit: step >= 1 ? 'count' : 'amount',
        min: view[0],
        max: view[1],
        describe,
      }}
      y={{ label: messages.value, isLog: axis === 'log', ...heights }}
      series={series}
      bands={bands}
      actions={
        <Segmented
          label={messages.axis}
          options={AXES}
          value={axis}
          onChange={(chosen) => setPreference('curveAxis', chosen)}
        />
      }
      onPick={(pointed) => {
        const x = denoise(Math.round(pointed / step) * step);
        onPick(x);
        choose(segments.find(({ from, to }) => x >= (from ?? x) && x <= (to ?? x)));
      }}
      overlay={(plot) => (
        <>
          {joins.map((join, at) => (
            <g key={join.after.key}>
              {join.kind === 'jump' && <JumpMark plot={plot} join={join} view={view} />}
              {join.range[0] === join.range[1] && (
                <Handle
                  plot={plot}
                  label={messages.breakpoint({ number: at + 1 })}
                  x={join.range[0]}
                  step={step}
                  color="var(--muted)"
                  move={(project, x) => (x < view[1] ? moveBreakpoint(project, join, x, view) : project)}
                />
              )}
            </g>
          ))}
          {listValueHandles(segments, view).map((handle) => (
            <Handle
              key={handle.id}
              plot={plot}
              label={messages.valueAt({ x: formatNumber(handle.x) })}
              x={handle.x}
              y={handle.y}
              move={(project, y, isTorn) => moveValue(project, handle, y, isTorn)}
              onFocus={() => choose(handle.grips[0]?.segment)}
            />
          ))}
        </>
      )}
    />
  );
}

function JumpMark({ plot, join: { before, after, range }, view }: { plot: Plot; join: Join; view: Range }) {
  const next = findFirstStep(rangeOf(after, view));
  const [from, to] = [before.valueAt(range[0]), after.valueAt(next)];
  const [x1, y1, x2, y2] = [plot.x.toPixel(range[0]), plot.y.toPixel(from), plot.x.toPixel(next), plot.y.toPixel(to)];
  const isInside = (y: number) => y >= plot.top && y <= plot.top + plot.height;
  if (!isInside(y1) || !isInside(y2) || x1 < plot.left || x2 > plot.left + plot.width) return null;
  return (
    <g className="curve-jump">
      <path d={`M${x1},${y1}L${x2},${y2}`} />
      <text className="chart-note" x={x1 - 8} y={Math.min(y1, y2) - 10} textAnchor="end">
        {formatAmount(from)} → {formatAmount(to)}
      </text>
    </g>
  );
}

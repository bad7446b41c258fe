import { useMemo } from 'react';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Axis, Point, Series } from '#renderer/base/charts/chart-types.ts';
import { dayOf, type Entrant } from './entrants.ts';
import { messages } from './messages.ts';

/** So that a line along the top rung is not cut by the chart's edge. */
const HEADROOM = 1.06;
const START_DAY: Axis = { label: messages.startDay, unit: 'count' };

interface ClimbChartsProps {
  entrants: readonly Entrant[];
  count: number;
  durationSeconds: number;
  /** Of the occurrences that each player enters: 0 is the first, and -1 the last. */
  shown: number;
  isBusy: boolean;
}

/** The climb within one occurrence, and how it changes from one to the next. */
export function ClimbCharts({ entrants, count, durationSeconds, shown, isBusy }: ClimbChartsProps) {
  const charts = useMemo(() => {
    const draw = (listPoints: (entrant: Entrant) => Point[]) =>
      entrants.map(
        (each): Series => ({
          id: each.key,
          label: each.label,
          color: each.color,
          kind: 'step',
          points: listPoints(each),
        }),
      );
    const within = draw(({ entered }) => {
      const rungs = entered.at(shown)?.rungs;
      return rungs
        ? [[0, 0], ...rungs.map(({ seconds }, at): Point => [seconds, at + 1]), [durationSeconds, rungs.length]]
        : [];
    });
    const across = draw(({ entered }) => entered.map((outcome) => [dayOf(outcome), outcome.rungs.length]));
    const y: Axis = { label: messages.rungsReached, unit: 'count', min: 0, max: count * HEADROOM };
    const time: Axis = { label: messages.sinceStart, unit: 'seconds', min: 0, max: durationSeconds };
    return { within, across, y, time };
  }, [entrants, count, durationSeconds, shown]);
  const { within, across, y, time } = charts;
  return (
    <div className="event-charts">
      <Chart
        title={shown === 0 ? messages.firstClimb : messages.lastClimb}
        x={time}
        y={y}
        series={within}
        height={160}
        isBusy={isBusy}
      />
      {across.some(({ points }) => points.length > 1) && (
        <Chart title={messages.eachOccurrence} x={START_DAY} y={y} series={across} height={160} isBusy={isBusy} />
      )}
    </div>
  );
}

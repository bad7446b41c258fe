import { type Clock, findCalendarSeconds, listSamples, sampleCurve } from '#core/game/lab/curves.ts';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import type { Axis, Band } from '#renderer/base/charts/chart-types.ts';
import { drawTimeAxis, findFor } from './drawing.ts';
import type { Moment } from './slot.job.ts';
import { explainMoment, useChoices, usePlayers, useSlot } from './store.ts';

/** The time axis that a slot's charts share. */
export interface Timeline {
  readonly clock: Clock;
  readonly x: Axis;
  /** Drawn on every chart. */
  readonly marks: readonly Band[];
  onPick(time: number): void;
}

/** A line at the moment that is being explained. */
function markMoment(moment: Moment | undefined, traces: readonly SlotTrace[] | undefined, clock: Clock): Band[] {
  const trace = findFor(traces, moment?.policy);
  if (!moment || trace?.run.key !== moment.slot) return [];
  const [x] = sampleCurve(
    listSamples(trace, 'seconds').map((sample) => [sample.seconds, sample[clock]]),
    [moment.seconds],
  );
  return [{ x1: x, x2: x, color: 'var(--text)' }];
}

export function useTimeline(traces: readonly SlotTrace[] | undefined): Timeline {
  const { clock, moment } = useChoices();
  const trace = findFor(traces, usePlayers().focus?.key);
  return {
    clock,
    x: drawTimeAxis(clock, useSlot().isLogTime),
    marks: markMoment(moment, traces, clock),
    onPick(time) {
      if (trace)
        explainMoment({ slot: trace.run.key, policy: trace.policy, seconds: findCalendarSeconds(trace, clock, time) });
    },
  };
}

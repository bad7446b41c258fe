import { useDeferredValue, useMemo } from 'react';
import { type Clock, findCalendarSeconds, listSamples, sampleCurve } from '#core/lab/curves.ts';
import { findFlags } from '#core/lab/flags.ts';
import type { SlotTrace } from '#core/simulation/trace.ts';
import type { Band } from '../charts/chart-types.ts';
import { SharedZoom } from '../charts/shared-zoom.tsx';
import { Section } from '../controls/layout.tsx';
import { JobProgress } from '../jobs/job-progress.tsx';
import { t } from '../state/appearance.ts';
import { slotChanceJob } from './campaign.job.ts';
import {
  ClockChoice,
  FocusChoice,
  LogTimeChoice,
  NoChanceNotice,
  OverlayChoice,
  PlayerToggles,
  RunsChoice,
  SlotChoice,
  SpanChoice,
} from './controls.tsx';
import { DishChart, GoalChart, TrafficChart } from './detail-charts.tsx';
import { drawTimeAxis, findFor, narrowTo } from './drawing.ts';
import { FlagList } from './flag-list.tsx';
import { messages } from './messages.ts';
import { OverlaidCharts } from './overlaid-charts.tsx';
import { Setbacks } from './parts.tsx';
import { PlayerSummary } from './player-summary.tsx';
import { chanceWorker, useChance, useSlotTraces } from './runs.ts';
import type { Moment } from './slot.job.ts';
import { GrowthChart, type Timeline, WaitChart } from './slot-charts.tsx';
import { SourceChart } from './source-chart.tsx';
import { explainMoment, useChoices, usePlayers, useSlot, useWallSeconds } from './store.ts';

const asPlayed = (traces: readonly SlotTrace[] | undefined) =>
  traces?.map(({ policy, run }) => ({ policy, slots: [run] }));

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

/** One restaurant from start to end: how it grows, where the player waits, and what holds it back. */
export function SlotView() {
  const { clock, measure, runs, moment, isOverlaid } = useChoices();
  const { keys: policies, focus } = usePlayers();
  const { slot, endless, stopSeconds, isLogTime } = useSlot();
  const wallSeconds = useWallSeconds();
  const { now, old, input, failure, setbacks, isBusy } = useSlotTraces({ slot, policies, stopSeconds });
  const chance = useChance(slotChanceJob, runs > 0 ? { slot, policies, stopSeconds, measure, clock, runs } : undefined);
  const traces = useMemo(() => ({ now, old }), [now, old]);
  // The first chart is drawn before the others are worked out.
  const later = useDeferredValue(traces);
  const played = { now: asPlayed(traces.now), old: asPlayed(traces.old) };
  const focused = narrowTo(traces, focus?.key);
  const flags = (traces.now ?? []).flatMap(({ policy, run, purchases }) =>
    findFlags(policy, run, wallSeconds, purchases),
  );

  const timeline: Timeline = {
    clock,
    x: drawTimeAxis(clock, isLogTime),
    marks: markMoment(moment, traces.now, clock),
    isBusy,
    onPick(time) {
      const trace = focused.now;
      if (trace)
        explainMoment({ slot: trace.run.key, policy: trace.policy, seconds: findCalendarSeconds(trace, clock, time) });
    },
  };
  const laterTimeline = { ...timeline, isBusy: isBusy || later !== traces };
  const detailed = narrowTo(later, focus?.key);

  return (
    <>
      <div className="row wrap lab-controls">
        <SlotChoice />
        <SpanChoice seconds={stopSeconds} />
        <PlayerToggles />
        <span className="grow" />
        <JobProgress label={messages.playingSeeds} jobs={[chance]} worker={chanceWorker} />
        <ClockChoice />
      </div>
      <Setbacks setbacks={[chance.failure, failure, ...setbacks]} />
      <NoChanceNotice />
      <PlayerSummary results={played} />
      <SharedZoom key={`${input?.slot} ${input?.stopSeconds} ${clock}`}>
        <GrowthChart
          slot={input?.slot ?? slot}
          {...{ traces, timeline, flags }}
          findSpreads={(policy) => findFor(chance.value, policy)?.spreads}
        >
          <LogTimeChoice />
          <RunsChoice />
        </GrowthChart>
        <p className="row muted lab-caption">
          {t(messages.clickToExplain)} <FocusChoice />
        </p>
        <WaitChart slot={input?.slot ?? slot} traces={later} timeline={laterTimeline} />
        {!!traces.now?.length && <FlagList flags={flags} />}
        <Section
          title={messages.details}
          actions={
            <>
              <OverlayChoice />
              <FocusChoice />
            </>
          }
        >
          <div className="lab-charts">
            {isOverlaid && policies.length > 1 ? (
              <OverlaidCharts traces={later} timeline={laterTimeline} hasEnd={!endless} />
            ) : (
              <>
                <TrafficChart trace={detailed} timeline={laterTimeline} />
                <DishChart title={messages.dishShares} trace={detailed} timeline={laterTimeline} />
                {!endless && <GoalChart trace={detailed} timeline={laterTimeline} />}
              </>
            )}
            <SharedZoom>
              <SourceChart title={messages.sources} results={played} isBusy={isBusy} />
            </SharedZoom>
          </div>
        </Section>
      </SharedZoom>
    </>
  );
}

import { type ComponentProps, useMemo } from 'react';
import type { Setback } from '#core/lab/setback.ts';
import { useAfterPaint } from '../charts/redrawing.ts';
import { SharedZoom } from '../charts/shared-zoom.tsx';
import { JobProgress } from '../jobs/job-progress.tsx';
import { Busy } from '../state/lagging.tsx';
import { slotChanceJob } from './campaign.job.ts';
import {
  ClockChoice,
  LogTimeChoice,
  NoChanceNotice,
  PlayerToggles,
  RunsChoice,
  SlotChoice,
  SpanChoice,
} from './controls.tsx';
import { asPlayed, findFor, listFlags } from './drawing.ts';
import { messages } from './messages.ts';
import { Setbacks } from './parts.tsx';
import { PlayerSummary } from './player-summary.tsx';
import { chanceWorker, useChance, useSlotTraces } from './runs.ts';
import type { SlotInput } from './slot.job.ts';
import { GrowthChart } from './slot-charts.tsx';
import { SlotDetails } from './slot-details.tsx';
import { useChoices, usePlayers, useSlot, useWallSeconds } from './store.ts';
import { useTimeline } from './timeline.ts';

const GROWTH_CHOICES = (
  <>
    <LogTimeChoice />
    <RunsChoice />
  </>
);

interface SlotResultsProps extends Pick<ComponentProps<typeof GrowthChart>, 'findSpreads'> {
  asked: SlotInput;
  chanceFailure: Setback | undefined;
}

function SlotResults({ asked, chanceFailure, findSpreads }: SlotResultsProps) {
  const clock = useChoices((choices) => choices.clock);
  const { now, old, input = asked, failure, setbacks, isBusy } = useSlotTraces(asked);
  const traces = useMemo(() => ({ now, old }), [now, old]);
  const later = useAfterPaint(traces);
  const flags = listFlags(now, useWallSeconds());
  const timeline = useTimeline(now);
  return (
    <>
      <Setbacks setbacks={[chanceFailure, failure, ...setbacks]} />
      <NoChanceNotice />
      <PlayerSummary results={asPlayed(traces)} />
      <SharedZoom key={`${input.slot} ${input.stopSeconds} ${clock}`}>
        <Busy when={isBusy}>
          <GrowthChart slot={input.slot} {...{ traces, timeline, flags, findSpreads }}>
            {GROWTH_CHOICES}
          </GrowthChart>
          <Busy when={later !== traces}>
            <SlotDetails slot={input.slot} traces={later} />
          </Busy>
        </Busy>
      </SharedZoom>
    </>
  );
}

/** One restaurant from start to end: how it grows, where the player waits, and what holds it back. */
export function SlotView() {
  const { clock, measure, runs } = useChoices();
  const { slot, stopSeconds } = useSlot();
  const asked = { slot, policies: usePlayers().keys, stopSeconds };
  const chance = useChance(slotChanceJob, runs > 0 ? { ...asked, measure, clock, runs } : undefined);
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
      <SlotResults
        asked={asked}
        chanceFailure={chance.failure}
        findSpreads={(policy) => findFor(chance.value, policy)?.spreads}
      />
    </>
  );
}

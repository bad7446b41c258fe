import { useMemo } from 'react';
import { Busy } from '#renderer/base/charts/busy.tsx';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { SlotContext } from '#renderer/base/charts/subject.ts';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { FailureNotices } from '#renderer/parts/preview/parts.tsx';
import { slotChanceJob } from './campaign.job.ts';
import { LogTimeChoice, NoChanceNotice, PlayerToggles, RunsChoice, SlotChoice, SpanChoice } from './controls.tsx';
import { asPlayed, findFor, listFlags } from './drawing.ts';
import { messages } from './messages.ts';
import { PlayerSummary } from './player-summary.tsx';
import { chanceWorker, useChance, useSlotTraces } from './runs.ts';
import { GrowthChart } from './slot-charts.tsx';
import { SlotDetails } from './slot-details.tsx';
import { useChoices, usePlayers, useSlot, useWallSeconds } from './store.ts';
import { useTimeline } from './timeline.ts';

// Being the same elements every time, these do not render with each result.
const SLOT_CHOICE = <SlotChoice />;
const PLAYER_TOGGLES = <PlayerToggles />;
const GROWTH_CHOICES = (
  <>
    <LogTimeChoice />
    <RunsChoice />
  </>
);

/** One restaurant from start to end: how it grows, where the player waits, and what holds it back. */
export function SlotView() {
  const { clock, measure, runs } = useChoices();
  const { slot, stopSeconds } = useSlot();
  const asked = { slot, policies: usePlayers().keys, stopSeconds };
  const { now, old, input = asked, failure, failures, isBusy } = useSlotTraces(asked);
  const chance = useChance(slotChanceJob, runs > 0 ? { ...asked, measure, clock, runs } : undefined);
  const traces = useMemo(() => ({ now, old }), [now, old]);
  const flags = listFlags(now, useWallSeconds());
  const timeline = useTimeline(now);
  const findSpreads = (policy: string) => findFor(chance.value, policy)?.spreads;
  return (
    <Busy when={isBusy}>
      <div className="row wrap lab-controls">
        {SLOT_CHOICE}
        <SpanChoice seconds={stopSeconds} />
        {PLAYER_TOGGLES}
        <span className="grow" />
        <JobProgress label={messages.playingSeeds} jobs={[chance]} worker={chanceWorker} />
      </div>
      <FailureNotices failures={[chance.failure, failure, ...failures]} />
      <NoChanceNotice />
      <PlayerSummary results={asPlayed(traces)} />
      <SlotContext value={input.slot}>
        <SharedZoom key={`${input.slot} ${input.stopSeconds} ${clock}`}>
          <GrowthChart slot={input.slot} {...{ traces, timeline, flags, findSpreads }}>
            {GROWTH_CHOICES}
          </GrowthChart>
          <SlotDetails slot={input.slot} traces={traces} />
        </SharedZoom>
      </SlotContext>
    </Busy>
  );
}

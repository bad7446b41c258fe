import { type CampaignReport, sumSlots } from '#core/game/lab/campaign-report.ts';
import { findFlags } from '#core/game/lab/flags.ts';
import { findFinishSeconds, type Grouping, measureHorizons, measurePeriods } from '#core/game/lab/periods.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import type { CampaignSlot } from '#core/game/simulation/campaign.ts';
import { findLongestWaitSeconds } from '#core/game/simulation/slot-run.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { FailureNotices } from '#renderer/parts/preview/parts.tsx';
import { campaignChanceJob, reportsJob, targetsJob } from './campaign.job.ts';
import { isCampaignWide, isOnClock, layOutCampaign, placeGoals, placeProgressGoals } from './campaign-axis.ts';
import { FocusChoice, HorizonChoice, NoChanceNotice, OverlayChoice, PlayerToggles, RunsChoice } from './controls.tsx';
import {
  type Compared,
  drawCompared,
  drawDurationAxis,
  drawPlayers,
  drawWallLimit,
  drawWideGoal,
  findFor,
  narrowTo,
} from './drawing.ts';
import { FlagList } from './flag-list.tsx';
import { MeasureChart } from './measure-chart.tsx';
import { messages } from './messages.ts';
import { PlayerSummary } from './player-summary.tsx';
import { campaignWorker, chanceWorker, useChance } from './runs.ts';
import { SourceChart } from './source-chart.tsx';
import { choose, HORIZONS, type Horizon, useChoices, usePlayers, useWallSeconds } from './store.ts';

const GROUPINGS = (['slot', 'city', 'round'] as const).map((value) => ({ value, label: messages[value] }));
/** More than this many bars are too thin to tell apart. */
const MAX_BARS = 60;

function HorizonsChart({ reports, isBusy }: { reports: Compared<readonly CampaignReport[]>; isBusy: boolean }) {
  const resolver = useResolver();
  const { clock, horizon, isOverlaid } = useChoices();
  const { shown, focus } = usePlayers();
  const { x, onPick } = layOutCampaign(resolver, 'slot');
  const read = (goal: Horizon) => (report: CampaignReport) =>
    measureHorizons(report, readCampaign(resolver), clock)[goal];
  const showsAll = isOverlaid && shown.length > 1;
  const series = showsAll
    ? drawPlayers(shown, reports, read(horizon))
    : HORIZONS.flatMap((goal, at) =>
        drawCompared(
          { id: goal, label: messages[`${goal}Horizon`], color: seriesColor(3 + at) },
          narrowTo(reports, focus?.key),
          read(goal),
        ),
      );
  const y = { label: messages[clock], unit: 'seconds', isLog: true } as const;
  const actions = (
    <span className="row">
      <OverlayChoice />
      {showsAll ? <HorizonChoice /> : <FocusChoice />}
    </span>
  );
  return <Chart title={messages.horizons} {...{ x, y, series, actions, isBusy, onPick }} />;
}

/** How long the game takes, and where it drags. */
export function CampaignView() {
  const resolver = useResolver();
  const { clock, grouping, runs } = useChoices();
  const { shown, keys } = usePlayers();
  const wallSeconds = useWallSeconds();
  const reports = useCompared(reportsJob, keys, 'baseline', campaignWorker);
  const axis = layOutCampaign(resolver, grouping, reports.now);
  const { periods, x, onPick } = axis;
  const chance = useChance(campaignChanceJob, runs > 0 ? { policies: keys, periods, clock, runs } : undefined);
  const targets = (useJob(targetsJob, null).value ?? []).filter(
    ({ policy, versus }) => keys.includes(policy) && versus === null,
  );
  const { now = [], old, isBusy } = reports;

  const by = (measure: (played: readonly CampaignSlot[]) => number) => (report: CampaignReport) =>
    measurePeriods(report, periods, measure);
  const kind = periods.length * shown.length <= MAX_BARS && runs === 0 ? 'bar' : 'line';
  const taken = drawPlayers(
    shown,
    reports,
    by((played) => sumSlots(played, clock)),
    { kind, findSpreads: (policy) => findFor(chance.value, policy)?.taken },
  );
  const finished = drawPlayers(
    shown,
    reports,
    by((played) => findFinishSeconds(played, clock)),
    { findSpreads: (policy) => findFor(chance.value, policy)?.finished },
  );
  const waits = drawPlayers(shown, reports, by(findLongestWaitSeconds), { kind });
  const waitTargets = targets.filter(({ metric }) => metric === 'longestWaitSeconds');
  const whole = (results: readonly CampaignReport[] | undefined) => results?.filter(({ failure }) => !failure);
  const shared = { x, isBusy, onPick };

  return (
    <>
      <div className="row wrap lab-controls">
        <PlayerToggles />
        <span className="grow" />
        <JobProgress label={messages.playing} jobs={reports.jobs} worker={campaignWorker} />
        <JobProgress label={messages.playingSeeds} jobs={[chance]} worker={chanceWorker} />
        <RunsChoice />
      </div>
      <FailureNotices failures={[chance.failure, reports.failure, ...now.map(({ failure }) => failure)]} />
      <NoChanceNotice />
      <PlayerSummary results={{ now: whole(now), old: whole(old) }} />
      <SharedZoom key={grouping}>
        <Chart
          {...shared}
          title={messages[`${grouping}Times`]}
          y={drawDurationAxis(messages[clock], taken)}
          series={taken}
          bands={placeGoals(
            targets.filter((target) => isOnClock(target, clock, shown)),
            axis,
          )}
          height={230}
          actions={
            <Segmented<Grouping>
              label={messages.grouping}
              options={GROUPINGS}
              value={grouping}
              onChange={(value) => choose({ grouping: value })}
            />
          }
        />
        <div className="lab-charts">
          <Chart
            {...shared}
            title={messages.progress}
            y={drawDurationAxis(messages[clock], finished)}
            series={finished}
            bands={placeProgressGoals(targets, axis, clock, shown)}
          />
          <Chart
            {...shared}
            title={messages.longestWaits}
            y={{ label: messages.playSeconds, unit: 'seconds', isLog: true }}
            series={waits}
            onPick={axis.onPickWait}
            bands={[
              ...drawWallLimit(wallSeconds),
              ...placeGoals(waitTargets, axis),
              ...waitTargets.filter((target) => isCampaignWide(target) && target.atSeconds === null).map(drawWideGoal),
            ]}
          />
        </div>
        <MeasureChart {...{ axis, reports, targets, isBusy }} />
      </SharedZoom>
      {reports.now && (
        <FlagList
          namesSlots
          flags={now.flatMap(({ policy, slots }) => slots.flatMap((slot) => findFlags(policy, slot, wallSeconds)))}
        />
      )}
      <HorizonsChart reports={reports} isBusy={isBusy} />
      <SourceChart title={messages.sourcesByCampaign} results={reports} isBusy={isBusy} />
    </>
  );
}

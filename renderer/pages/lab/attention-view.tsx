import { Hand } from 'lucide-react';
import { useState } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { policies } from '#core/game/economy/policy-tables.ts';
import { pacingSettings } from '#core/game/economy/settings.ts';
import type { TimedComparison } from '#core/game/lab/attention.ts';
import { readCurve } from '#core/game/lab/curves.ts';
import { measurePeriods } from '#core/game/lab/periods.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Band, type Point, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { SlotContext } from '#renderer/base/charts/subject.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { AddressLink, EmptyState, Notice, Stat } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { describeAmountChange } from '#renderer/parts/preview/changes.ts';
import { FailureNotices } from '#renderer/parts/preview/parts.tsx';
import type { Player } from '#renderer/parts/preview/players.ts';
import { pickSlot } from '#renderer/parts/preview/store.ts';
import { attentionJob, reportsJob } from './campaign.job.ts';
import { layOutCampaign } from './campaign-axis.ts';
import { LogTimeChoice, SlotChoice, SpanChoice } from './controls.tsx';
import { drawCompared, drawGoal, drawPlayers, drawTimeAxis, rangeOf } from './drawing.ts';
import { messages as labMessages, attentionMessages as messages } from './messages.ts';
import { campaignWorker, useSlotTraces } from './runs.ts';
import { useSlotTargets } from './slot-charts.tsx';
import { usePlayers, useSlot } from './store.ts';

const RATIOS = ['sameStall', 'endTakings', 'timeAhead'] as const;
const RATIO_AXIS = { label: messages.ratio, min: 1 };

function useHealthyRange(): Band[] {
  const resolver = useResolver();
  const [y1, y2] = [
    resolver.value(pacingSettings, '', 'sameStallMin'),
    resolver.value(pacingSettings, '', 'sameStallMax'),
  ];
  return y1 === undefined || y2 === undefined
    ? []
    : [{ y1, y2, color: 'var(--good)', label: messages.range({ min: y1, max: y2 }) }];
}

function RatioStats({ now, old }: { now: TimedComparison; old?: TimedComparison }) {
  return (
    <dl className="stats">
      {RATIOS.map((ratio) => {
        const value = now[ratio];
        if (value === null) return <Stat key={ratio} label={messages[ratio]} value={messages.never} />;
        return (
          <Stat
            key={ratio}
            label={messages[ratio]}
            value={`× ${formatAmount(value)}`}
            change={describeAmountChange(value, old?.[ratio] ?? undefined)}
            exact={value}
          />
        );
      })}
    </dl>
  );
}

/** The same-stall advantage at the end of every slot, to see whether it drifts as the game goes on. */
function CampaignAttention({ player }: { player: Player }) {
  const { periods, x } = layOutCampaign(useResolver(), 'slot');
  const reports = useCompared(reportsJob, [player.key], 'baseline', campaignWorker);
  const series = drawPlayers(
    [player],
    reports,
    (report) => measurePeriods(report, periods, ([slot]) => slot?.sameStall ?? Number.NaN),
    { kind: 'dots' },
  );
  const onPick = (place: number) => pickSlot(periods[place - 1]?.key ?? '');
  return (
    <Chart
      title={messages.everySlot}
      x={x}
      y={RATIO_AXIS}
      series={series}
      bands={useHealthyRange()}
      isBusy={reports.isBusy}
      onPick={onPick}
    />
  );
}

function usePlayerChoice(players: readonly Player[], label: typeof messages.attending) {
  const [key, setKey] = useState<string>();
  const player = players.find((each) => each.key === key) ?? players[0];
  const options = players.map((each) => ({ value: each.key, label: each.label }));
  return [
    player,
    <Select key={label.en} label={label} options={options} value={player?.key ?? ''} onChange={setKey} />,
  ] as const;
}

/** Is tapping a bonus, or a duty? A player who attends against one who does not. */
export function AttentionView() {
  const resolver = useResolver();
  const { all } = usePlayers();
  const attends = ({ key }: Player) => resolver.value(policies, key, 'attended') === true;
  const [active, activeChoice] = usePlayerChoice(all.filter(attends), messages.attending);
  const [idle, idleChoice] = usePlayerChoice(
    all.filter((player) => !attends(player)),
    messages.notAttending,
  );
  const { slot, stopSeconds, isLogTime } = useSlot();
  const ratios = useCompared(
    attentionJob,
    active && idle && { slot, active: active.key, idle: idle.key, stopSeconds },
    'baseline',
    campaignWorker,
  );
  const traces = useSlotTraces(active && idle && { slot, policies: [active.key, idle.key], stopSeconds });
  const range = useHealthyRange();
  const targets = useSlotTargets(slot);
  if (!active || !idle)
    return (
      <EmptyState icon={Hand} title={messages.needsBoth} hint={messages.needsBothHint}>
        <Button onClick={() => goToPage('players')}>{t(labMessages.editPlayers)}</Button>
      </EmptyState>
    );

  const end = ratios.now?.at(-1);
  const outside = end?.warning ? end : ratios.now?.find(({ warning }) => warning);
  const series = RATIOS.flatMap((ratio, at) =>
    drawCompared({ id: ratio, label: messages[ratio], color: seriesColor(3 + at) }, ratios, (comparisons) =>
      comparisons.flatMap(({ seconds, [ratio]: value }): Point[] => (value === null ? [] : [[seconds, value]])),
    ),
  );
  const goals = targets
    .filter(
      ({ policy, metric, versus, atSeconds }) =>
        policy === active.key &&
        (metric === 'takings' ? versus === idle.key && atSeconds !== null : metric === 'sameStall' && versus === null),
    )
    .flatMap((target) => {
      const x = target.atSeconds ?? end?.seconds ?? 0;
      return x <= (end?.seconds ?? 0) ? drawGoal(target, { x1: x, x2: x, ...rangeOf(target) }) : [];
    });
  const takings = drawPlayers([active, idle], traces, (trace) => readCurve(trace, 'takings', 'seconds'));
  const x = drawTimeAxis('seconds', isLogTime);
  const least = Math.min(1, ...series.flatMap(({ points }) => points.map(([, value]) => value)));

  return (
    <>
      <div className="row wrap lab-controls">
        <SlotChoice />
        <SpanChoice seconds={stopSeconds} />
        {activeChoice} ÷ {idleChoice}
        <span className="grow" />
        <JobProgress label={labMessages.playing} jobs={ratios.jobs} worker={campaignWorker} />
        <LogTimeChoice />
      </div>
      <FailureNotices failures={[ratios.failure]} />
      {end && <RatioStats now={end} old={ratios.old?.at(-1)} />}
      {outside?.warning && (
        <Notice
          tone="warning"
          actions={<AddressLink address={outside.warning.address}>{t(messages.editRange)}</AddressLink>}
        >
          {t(messages.at({ time: formatDuration(outside.seconds), warning: outside.warning.message }))}
        </Notice>
      )}
      <SlotContext value={slot}>
        <SharedZoom key={`${slot} ${stopSeconds}`}>
          <Chart
            title={messages.ratios}
            x={x}
            y={{ ...RATIO_AXIS, min: least, isLog: true }}
            series={series}
            bands={[...range, ...goals]}
            height={230}
            isBusy={ratios.isBusy}
          />
          <p className="muted">{t(messages.reading)}</p>
          <Chart
            title={labMessages.overTime({ label: labMessages.takings })}
            x={x}
            y={{ label: labMessages.takings, isLog: true }}
            series={takings}
            isBusy={traces.isBusy}
          />
        </SharedZoom>
      </SlotContext>
      {readCampaign(resolver).slots.length > 1 && <CampaignAttention player={active} />}
    </>
  );
}

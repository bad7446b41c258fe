import type { CampaignReport } from '#core/game/lab/campaign-report.ts';
import { isAmount, MEASURES } from '#core/game/lab/curves.ts';
import { measurePeriods, type Period } from '#core/game/lab/periods.ts';
import { readMetric, type TargetResult } from '#core/game/targets/targets.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Point } from '#renderer/base/charts/chart-types.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import type { CampaignAxis } from './campaign-axis.ts';
import { type Compared, drawGoal, drawPlayers, findFor, rangeOf } from './drawing.ts';
import { messages } from './messages.ts';
import { choose, useChoices, usePlayers } from './store.ts';

type CampaignMeasure = (typeof MEASURES)[number];

const OPTIONS = MEASURES.map((value) => ({ value, label: messages[value] }));

/** The period in which a target is judged: the one that holds the last slot that it plays. */
function placeTarget({ slot, city, atSeconds }: TargetResult, report: CampaignReport, periods: readonly Period[]) {
  const scope = report.slots.filter((run) => (slot ?? run.key) === run.key && (city ?? run.city) === run.city);
  const end = (scope[0]?.startSeconds ?? 0) + (atSeconds ?? Infinity);
  const last = scope.findLast(({ startSeconds }) => startSeconds <= end);
  return last ? periods.findIndex(({ slots }) => slots.includes(last.key)) + 1 : 0;
}

interface MeasureChartProps {
  axis: CampaignAxis;
  reports: Compared<readonly CampaignReport[]>;
  targets: readonly TargetResult[];
  isBusy: boolean;
}

/** Income, or any other amount, along the campaign. A target may span another stretch, so its value is a dot in its box. */
export function MeasureChart({ axis: { periods, x, onPick }, reports, targets, isBusy }: MeasureChartProps) {
  const metric = useChoices((choices) => choices.campaignMeasure);
  const series = drawPlayers(usePlayers().shown, reports, (report) =>
    measurePeriods(report, periods, (played) => readMetric({ metric, upgrade: null }, played)),
  );
  const placed = targets
    .flatMap((target) => {
      const report = target.metric === metric ? findFor(reports.now, target.policy) : undefined;
      const place = report ? placeTarget(target, report, periods) : 0;
      return place > 0 ? { target, place } : [];
    })
    .sort((a, b) => a.place - b.place);
  const values = placed.map(
    ({ target, place }, at) =>
      ({
        id: `target${at}`,
        label: target.name,
        kind: 'dots',
        color: 'var(--text)',
        isUnlisted: true,
        points: [[place, target.value] as Point],
      }) as const,
  );
  return (
    <Chart
      title={messages.alongCampaign({ label: messages[metric] })}
      y={{ label: messages[metric], unit: isAmount(metric) ? 'amount' : 'count', isLog: isAmount(metric) }}
      series={[...series, ...values]}
      bands={placed.map(({ target, place }) =>
        drawGoal(target, { x1: place - 0.5, x2: place + 0.5, ...rangeOf(target) }),
      )}
      actions={
        <Select<CampaignMeasure>
          label={messages.measure}
          options={OPTIONS}
          value={metric}
          onChange={(campaignMeasure) => choose({ campaignMeasure })}
        />
      }
      {...{ x, isBusy, onPick }}
    />
  );
}

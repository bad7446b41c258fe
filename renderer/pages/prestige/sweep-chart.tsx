import { formatNumber } from '#core/base/text/format.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import type { RatioTrial } from '#core/game/prestige/trials.ts';
import { policyResets } from '#core/game/wallets/reset-tables.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { FailureNotice } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { ratiosJob } from './prestige.job.ts';

const worker = new JobWorker();

/** How far a player gets at each reset ratio, with the best marked and a way to take it. */
export function SweepChart({ policy, height }: { policy: string; height: number }) {
  const job = useJob(ratiosJob, policy, 'present', worker);
  const own = useResolver().value(policyResets, policy, 'resetRatio');
  if (job.failure) return <FailureNotice failure={job.failure} />;
  const { trials = [], best, isEndless = true } = job.value ?? {};
  const measure = isEndless ? 'earned' : 'seconds';
  const place = (some: readonly (RatioTrial | undefined)[]) =>
    some.flatMap((trial): Point[] => (trial?.ratio ? [[trial.ratio, trial[measure]]] : []));
  const find = (ratio: number | null | undefined) => trials.find((trial) => trial.ratio === ratio);
  const [points, never] = [place(trials), find(null)];
  const series: Series[] = [
    {
      ...{ id: 'ratios', label: messages.ratio, points, isUnlisted: true },
      describeAt: (ratio) => t(messages.trial({ count: find(ratio)?.lives ?? 0 })),
    },
    {
      id: 'never',
      label: messages.noReset,
      isGhost: true,
      points: never ? points.map(([x]) => [x, never[measure]]) : [],
    },
    { id: 'own', label: messages.own, kind: 'dots', color: seriesColor(0), points: place([find(own)]) },
    { id: 'best', label: messages.best, kind: 'dots', color: seriesColor(1), points: place([best]) },
  ];
  const ratio = best?.ratio ?? undefined;
  const take = () =>
    edit(messages.takeStep, (project) => patchRows(project, 'policies', [[policy, { resetRatio: ratio }]]));
  return (
    <div className="column">
      <Chart
        title={messages.sweep}
        x={{ label: messages.ratio, isLog: true }}
        y={isEndless ? { label: messages.earnedInAll, isLog: true } : { label: messages.timeToFinish, unit: 'seconds' }}
        bands={ratio ? [{ x1: ratio, x2: ratio, color: seriesColor(1) }] : undefined}
        isBusy={job.isPending}
        {...{ series, height }}
      />
      {best && !job.isPending && (
        <p className="row">
          <span className="grow">
            {t(ratio === undefined ? messages.bestIsNever : messages.bestIs({ ratio: formatNumber(ratio) }))}
          </span>
          {ratio !== undefined && ratio !== own && (
            <Button onClick={take}>{t(messages.take({ ratio: formatNumber(ratio) }))}</Button>
          )}
        </p>
      )}
      <JobProgress label={messages.sweeping} jobs={[job]} worker={worker} />
    </div>
  );
}

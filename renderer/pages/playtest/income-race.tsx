import { memo } from 'react';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Axis, Point, Series } from '#renderer/base/charts/chart-types.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { incomeCurveJob } from '#renderer/parts/preview/preview.job.ts';
import { messages } from './messages.ts';

/** The prediction is shown at least this far, so that the first minutes have something to be measured by. */
const LEAST_SPAN_SECONDS = 300;
const INCOME: Axis = { label: messages.incomeAxis, isLog: true };
const TIME: Axis = { label: messages.time, unit: 'seconds', min: 0 };

interface IncomeRaceProps {
  slot: string;
  policy: string | undefined;
  samples: readonly Point[];
}

/** The player's income over the simulator's. It draws again only when `samples` is another array. */
export const IncomeRace = memo(({ slot, policy, samples }: IncomeRaceProps) => {
  const { value: curve, input } = useJob(incomeCurveJob, policy === undefined ? undefined : { slot, policy });
  const span = Math.max(LEAST_SPAN_SECONDS, 2 * (samples.at(-1)?.[0] ?? 0));
  const predicted = input?.slot === slot && input.policy === policy ? (curve?.points ?? []) : [];
  const series: Series[] = [
    { id: 'yours', label: messages.yours, points: samples, kind: 'step' },
    {
      id: 'predicted',
      label: messages.predicted({ policy: nameOfRow(getResolver(), 'policies', policy ?? '') }),
      points: predicted.filter(([seconds]) => seconds <= span),
      isGhost: true,
    },
  ];
  return <Chart title={messages.chart} x={TIME} y={INCOME} series={series} height={140} />;
});

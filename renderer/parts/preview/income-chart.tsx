import { useMemo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { viewShown } from '#core/engine/typing/row-names.ts';
import { dishes } from '#core/game/economy/tables.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Axis, Series } from '#renderer/base/charts/chart-types.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { differs } from './changes.ts';
import { messages } from './messages.ts';
import type { IncomeCurve } from './preview.job.ts';

const TIME: Axis = { label: messages.time, unit: 'seconds', min: 0 };
const INCOME: Axis = { label: messages.incomeAxis, isLog: true };

interface IncomeChartProps {
  curve: IncomeCurve | undefined;
  ghost?: IncomeCurve;
  ghostLabel?: Text;
  isBusy?: boolean;
}

function listSeries({ curve, ghost, ghostLabel = messages.before }: IncomeChartProps): Series[] {
  if (!curve) return [];
  const { run, points, openings } = curve;
  const hasMoved = ghost && (differs(run.seconds, ghost.run.seconds) || differs(run.earned, ghost.run.earned));
  return [
    { id: 'income', label: messages.now, points },
    ...(hasMoved ? [{ id: 'income-ghost', label: ghostLabel, points: ghost.points, isGhost: true }] : []),
    {
      id: 'openings',
      label: messages.opening,
      kind: 'dots',
      points: openings.map(({ seconds, income }) => [seconds, income]),
      describeAt: (x) =>
        viewShown(getResolver()).value(dishes, openings.find(({ seconds }) => seconds === x)?.dish ?? '', 'name'),
    },
  ];
}

/** One restaurant's income from start to finish. */
export function IncomeChart({ curve, ghost, ghostLabel, isBusy }: IncomeChartProps) {
  const series = useMemo(() => listSeries({ curve, ghost, ghostLabel }), [curve, ghost, ghostLabel]);
  return (
    <Chart title={messages.incomeOverTime} x={TIME} y={INCOME} series={series} height={210} isBusy={isBusy} isLeading />
  );
}

import { useState } from 'react';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, FailureNotice } from '#renderer/base/controls/layout.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { goldCurvesJob } from './market.job.ts';
import { messages } from './messages.ts';

/** Gold against distance for all the rule sets together, with ghosts of those that the last edit changed. */
export function GoldPreview() {
  const options = listRowOptions(useResolver(), 'traders');
  const [picked, setPicked] = useState<string>();
  const trader = (options.find(({ value }) => value === picked) ?? options[0])?.value;
  const { now = [], old: before, failure, isBusy } = useCompared(goldCurvesJob, trader, 'before');
  if (trader === undefined) return <EmptyState title={messages.noTraders} />;

  const seriesOf = (measure: 'gold' | 'goldPerMinute') =>
    now.flatMap(({ key, name, trips }, at): Series[] => {
      const pointsOf = (some: typeof trips) => some.map((trip) => [trip.tiles, trip[measure]] as const);
      const line = { id: key, label: name, color: seriesColor(at), points: pointsOf(trips) };
      const old = before?.find((curve) => curve.key === key)?.trips;
      if (!old?.some((trip, step) => trip[measure] !== trips[step]?.[measure])) return [line];
      return [line, { id: `${key} before`, label: messages.before({ name }), isGhost: true, points: pointsOf(old) }];
    });
  const x = { label: messages.tilesApart, min: 0 };
  return (
    <div className="stack">
      <Field label={messages.trader}>
        <Select label={messages.trader} options={options} value={trader} onChange={setPicked} />
      </Field>
      {failure && <FailureNotice failure={failure} />}
      <Chart
        title={messages.goldByDistance}
        x={x}
        y={{ label: messages.goldPerTrip }}
        series={seriesOf('gold')}
        isBusy={isBusy}
      />
      <Chart
        title={messages.goldRateByDistance}
        x={x}
        y={{ label: messages.goldPerMinute }}
        series={seriesOf('goldPerMinute')}
        isBusy={isBusy}
      />
    </div>
  );
}

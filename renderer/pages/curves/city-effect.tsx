import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listCities } from '#core/game/progression/slot-view.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { differs } from '#renderer/parts/preview/changes.ts';
import { findCitySeconds } from '#renderer/parts/preview/pacing-chart.tsx';
import { campaignJob } from '#renderer/parts/preview/preview.job.ts';
import { usePolicy } from '#renderer/parts/preview/store.ts';
import { messages } from './messages.ts';

/** The axis reaches at least this far each way, so that a slight change looks slight. */
const LEAST_SHARE = 0.1;

/** How much longer or shorter each city has become. The preview's own chart gives the times themselves. */
export function CityEffect() {
  const resolver = useResolver();
  const policy = usePolicy();
  const cities = listCities(resolver);
  const {
    now: value,
    old: ghost,
    isBusy,
    isPinned,
  } = useCompared(campaignJob, policy === undefined ? undefined : { policy }, 'ghost');
  const times = cities.map((city) => ({ now: findCitySeconds(value, city), before: findCitySeconds(ghost, city) }));
  const points = times.flatMap(({ now, before }, index): Point[] =>
    now === undefined ? [] : [[index, differs(now, before) ? now / before - 1 : 0]],
  );
  const reach = Math.max(LEAST_SHARE, ...points.map(([, share]) => Math.abs(share) * 1.1));
  const describeAt = (index: number) =>
    [times[index]?.before, times[index]?.now]
      .flatMap((seconds) => (seconds === undefined ? [] : t(formatDuration(seconds))))
      .join(' → ');
  return (
    <Chart
      title={isPinned ? messages.effectSinceBaseline : messages.effect}
      height={125}
      x={{
        label: messages.cityIndex,
        unit: 'count',
        describe: (index) => `${index} · ${nameOfRow(resolver, 'cities', cities[index] ?? '')}`,
      }}
      y={{ label: messages.change, unit: 'percent', min: -reach, max: reach }}
      series={[
        {
          id: 'effect',
          label: messages.change,
          kind: 'bar',
          points,
          colorAt: (index) => seriesColor((points.find(([x]) => x === index)?.[1] ?? 0) > 0 ? 4 : 2),
          describeAt,
        },
      ]}
      note={ghost ? undefined : messages.effectHint}
      isBusy={isBusy}
    />
  );
}

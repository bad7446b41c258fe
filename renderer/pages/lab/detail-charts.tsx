import { useMemo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type Clock, countDown, listBottlenecks, listDishShares, readCurve, recall } from '#core/game/lab/curves.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import type { SlotRun } from '#core/game/simulation/slot-run.ts';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Band, manyColor, type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { stackSeries } from '#renderer/base/charts/series.ts';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { cityRunsJob } from './campaign.job.ts';
import { type Compared, drawCompared, narrowTo } from './drawing.ts';
import { messages } from './messages.ts';
import type { Timeline } from './timeline.ts';

interface DetailProps {
  trace: Compared<SlotTrace>;
  timeline: Timeline;
}

const LIMIT_COLORS = { traffic: seriesColor(3), kitchen: seriesColor(5), seats: seriesColor(4) };

interface TrafficFrameProps {
  series: readonly Series[];
  /** Whose bottlenecks are shaded, and their name if others are drawn too. */
  shaded: SlotTrace | undefined;
  player?: string;
  timeline: Timeline;
}

export function TrafficFrame({ series, shaded, player, timeline: { clock, marks, ...shared } }: TrafficFrameProps) {
  const shades = (shaded ? listBottlenecks(shaded, clock) : []).map(({ bottleneck, from, to }): Band => {
    const label = messages[`${bottleneck}Limits`];
    return {
      x1: from,
      x2: to,
      color: LIMIT_COLORS[bottleneck],
      label: player === undefined ? label : messages.ofPlayer({ label, player }),
    };
  });
  const y = { label: messages.customers };
  return <Chart {...shared} title={messages.trafficTitle} y={y} series={series} bands={[...shades, ...marks]} />;
}

export function TrafficChart({ trace, timeline }: DetailProps) {
  const { clock } = timeline;
  const draw = (limit: keyof typeof LIMIT_COLORS, read: (trace: SlotTrace) => readonly Point[]) =>
    drawCompared({ id: limit, label: messages[limit], color: LIMIT_COLORS[limit] }, trace, read);
  const series = [
    ...draw('traffic', (each) => readCurve(each, 'traffic', clock)),
    ...draw('kitchen', (each) => readCurve(each, 'kitchenRate', clock)),
    ...draw('seats', (each) => {
      const { seatLimit } = each;
      return seatLimit === null
        ? []
        : recall(each, `seats by ${clock}`, () =>
            readCurve(each, 'traffic', clock).map(([time]): Point => [time, seatLimit]),
          );
    }),
  ];
  return <TrafficFrame series={series} shaded={trace.now} timeline={timeline} />;
}

export function DishChart({ title, trace, timeline: { clock, marks, ...shared } }: DetailProps & { title: Text }) {
  const resolver = useResolver();
  const stacks = useMemo(
    () =>
      [trace.now, trace.old].map((each) =>
        stackSeries([...(each ? listDishShares(each, clock) : [])].map(([id, points]) => ({ id, label: id, points }))),
      ),
    [trace.now, trace.old, clock],
  );
  const [now = [], old = []] = stacks.map((stack) =>
    stack.map((layer) => ({ ...layer, label: nameOfRow(resolver, 'dishes', layer.id) })),
  );
  const series = [
    ...now.map((layer, at): Series => ({ ...layer, id: `dish${at}`, kind: 'area', color: manyColor(at) })),
    ...old.map((layer, at) => ({
      ...layer,
      id: `dish${at}-baseline`,
      label: messages.ofBaseline({ label: layer.label }),
      color: 'color-mix(in srgb, var(--surface) 70%, transparent)',
      isGhost: true,
      isUnlisted: true,
    })),
  ];
  return (
    <Chart
      {...shared}
      title={title}
      y={{ label: messages.shareOfIncome, unit: 'percent', max: 1 }}
      series={series}
      bands={marks}
    />
  );
}

/** How some players get through a city, unless it has no end. */
export function useCityRuns(city: string | undefined, policies: readonly string[]) {
  const hasEnd = readCampaign(useResolver()).cities.some(
    ({ key, slots }) => key === city && !slots.some(({ endless }) => endless),
  );
  return useCompared(cityRunsJob, city !== undefined && hasEnd ? { city, policies } : undefined, 'baseline');
}

/** The time left to the end of a city, through one of its slots. */
export function countDownCity(runs: readonly SlotRun[], slot: string, clock: Clock) {
  const at = runs.findIndex(({ key }) => key === slot);
  const own = runs[at]?.[clock];
  const left = runs.slice(at).reduce((sum, run) => sum + run[clock], 0);
  return own === undefined ? [] : countDown([left]).filter(([time]) => time <= own);
}

/** The time left to the next star, to the end of the restaurant and to the end of its city. */
export function GoalChart({ trace, timeline: { clock, marks, ...shared } }: DetailProps) {
  const { key: slot = '', city } = trace.now?.run ?? {};
  const policy = trace.now?.policy ?? '';
  const cityRuns = narrowTo(useCityRuns(city, [policy]), policy);
  const look = (goal: 'star' | 'restaurant' | 'city', at: number) => ({
    id: goal,
    label: messages[`${goal}Horizon`],
    color: seriesColor(3 + at),
  });
  const series = [
    ...drawCompared(look('star', 0), trace, (each) =>
      recall(each, `next star by ${clock}`, () => countDown(each.stars.map((star) => star[clock]))),
    ),
    ...drawCompared(look('restaurant', 1), trace, ({ run }) => countDown([run[clock]])),
    ...drawCompared(look('city', 2), cityRuns, ({ slots }) => countDownCity(slots, slot, clock)),
  ];
  return (
    <Chart
      {...shared}
      title={messages.horizons}
      y={{ label: messages.timeLeft, unit: 'seconds' }}
      series={series}
      bands={marks}
    />
  );
}

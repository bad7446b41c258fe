import { nameOfRow } from '#core/grid/row-names.ts';
import { countDown, listBottlenecks, listDishShares, listSamples } from '#core/lab/curves.ts';
import { readCampaign } from '#core/progression/campaign.ts';
import type { SlotTrace } from '#core/simulation/trace.ts';
import { Chart } from '../charts/chart.tsx';
import { type Band, type Series, seriesColor } from '../charts/chart-types.ts';
import { stackSeries } from '../charts/series.ts';
import { useResolver } from '../state/project.ts';
import { type Compared, drawCompared } from './drawing.ts';
import { messages } from './messages.ts';
import { useCompared } from './runs.ts';
import { visitsJob } from './slot.job.ts';
import type { Timeline } from './slot-charts.tsx';

interface DetailProps {
  trace: Compared<SlotTrace>;
  timeline: Timeline;
}

const LIMIT_COLORS = { traffic: seriesColor(3), kitchen: seriesColor(5), seats: seriesColor(4) };

export function TrafficChart({ trace, timeline: { clock, marks, ...shared } }: DetailProps) {
  const draw = (
    limit: keyof typeof LIMIT_COLORS,
    read: (trace: SlotTrace, sample: SlotTrace['samples'][number]) => number | null,
  ) =>
    drawCompared({ id: limit, label: messages[limit], color: LIMIT_COLORS[limit] }, trace, (each) =>
      listSamples(each, clock).flatMap((sample) => {
        const rate = read(each, sample);
        return rate === null ? [] : [[sample[clock], rate]];
      }),
    );
  const series = [
    ...draw('traffic', (_, { traffic }) => traffic),
    ...draw('kitchen', (_, { kitchenRate }) => kitchenRate),
    ...draw('seats', ({ seatLimit }) => seatLimit),
  ];
  const shades = (trace.now ? listBottlenecks(trace.now, clock) : []).map(
    ({ bottleneck, from, to }): Band => ({
      x1: from,
      x2: to,
      color: LIMIT_COLORS[bottleneck],
      label: messages[`${bottleneck}Limits`],
    }),
  );
  return (
    <Chart
      {...shared}
      title={messages.trafficTitle}
      y={{ label: messages.customers }}
      series={series}
      bands={[...shades, ...marks]}
    />
  );
}

const HUES = 8;

/** A long menu goes round the hues again, in lighter and then darker shades. */
function colorDish(index: number): string {
  const tint = ['', 'white 50%', 'black 35%'][Math.floor(index / HUES) % 3];
  return tint ? `color-mix(in srgb, ${seriesColor(index)}, ${tint})` : seriesColor(index);
}

export function DishChart({ trace, timeline: { clock, marks, ...shared } }: DetailProps) {
  const resolver = useResolver();
  const stack = (each: SlotTrace | undefined, look: (label: string, at: number) => Omit<Series, 'points'>) =>
    stackSeries(
      [...(each ? listDishShares(each, clock) : [])].map(([dish, points], at) => ({
        ...look(nameOfRow(resolver, 'dishes', dish), at),
        points,
      })),
    );
  const series = [
    ...stack(trace.now, (label, at) => ({ id: `dish${at}`, label, kind: 'area', color: colorDish(at) })),
    ...stack(trace.old, (label, at) => ({
      id: `dish${at}-baseline`,
      label: messages.ofBaseline({ label }),
      color: 'color-mix(in srgb, var(--surface) 70%, transparent)',
      isGhost: true,
      isUnlisted: true,
    })),
  ];
  return (
    <Chart
      {...shared}
      title={messages.dishShares}
      y={{ label: messages.shareOfIncome, unit: 'percent', max: 1 }}
      series={series}
      bands={marks}
    />
  );
}

/** The time left to the next star, to the end of the restaurant and to the end of its city. */
export function GoalChart({ trace, timeline: { clock, marks, ...shared } }: DetailProps) {
  const { key: slot = '', city } = trace.now?.run ?? {};
  const hasEnd = readCampaign(useResolver()).cities.some(
    ({ key, slots }) => key === city && !slots.some(({ endless }) => endless),
  );
  const cityRuns = useCompared(
    visitsJob,
    trace.now && city !== undefined && hasEnd ? { city, policy: trace.now.policy } : undefined,
  );
  const look = (goal: 'star' | 'restaurant' | 'city', at: number) => ({
    id: goal,
    label: messages[`${goal}Horizon`],
    color: seriesColor(3 + at),
  });
  const series = [
    ...drawCompared(look('star', 0), trace, ({ stars }) => countDown(stars.map((star) => star[clock]))),
    ...drawCompared(look('restaurant', 1), trace, ({ run }) => countDown([run[clock]])),
    ...drawCompared(look('city', 2), cityRuns, (traces) => {
      const at = traces.findIndex(({ run }) => run.key === slot);
      const own = traces[at]?.run[clock];
      const left = traces.slice(at).reduce((sum, { run }) => sum + run[clock], 0);
      return own === undefined ? [] : countDown([left]).filter(([time]) => time <= own);
    }),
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

import type { CampaignReport } from '#core/game/lab/campaign-report.ts';
import { type PredictedSlot, type Stall, timeAsLogged } from '#core/game/observed/compare.ts';
import { type ObservedSlot, readObserved } from '#core/game/observed/observation.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Band, type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { useResolver } from '#renderer/base/state/project.ts';
import { layOutCampaign } from '../campaign-axis.ts';
import { type Compared, drawDurationAxis, drawPlayers } from '../drawing.ts';
import { messages as labMessages } from '../messages.ts';
import { usePlayers } from '../store.ts';
import { messages } from './messages.ts';
import { useObservation } from './store.ts';

const REAL_COLOR = 'var(--text)';
/** More lines than this cannot be told apart. */
const MAX_GROUP_LINES = 4;

type Quartiles = readonly (number | null)[];

/** The band between the quartiles with the median through it, and a dot where too few players make a band. */
function drawReal(observed: readonly ObservedSlot[], read: (slot: ObservedSlot) => Quartiles): Series[] {
  const list = (hasTooFew: boolean) =>
    observed.flatMap((slot) => {
      const [low = 0, median, high = 0] = read(slot).map((seconds) => seconds ?? undefined);
      return median === undefined || slot.hasTooFew !== hasTooFew ? [] : { x: slot.order + 1, low, median, high };
    });
  const medians = (hasTooFew: boolean) => list(hasTooFew).map(({ x, median }): Point => [x, median]);
  const series: Series[] = [
    {
      id: 'band',
      label: messages.middleHalf,
      edges: [messages.quickQuarter, messages.slowQuarter],
      kind: 'area',
      color: 'var(--muted)',
      points: list(false).map(({ x, low, high }) => [x, high, low]),
    },
    { id: 'median', label: messages.realMedian, color: REAL_COLOR, points: medians(false) },
    { id: 'few', label: messages.tooFewMedian, kind: 'dots', color: 'var(--warning)', points: medians(true) },
  ];
  return series.filter(({ points }) => points.length > 0);
}

interface RealChartsProps {
  observed: readonly ObservedSlot[];
  stalls: readonly Stall[];
  reports: Compared<readonly CampaignReport[]>;
  isBusy: boolean;
}

/** Real times over predicted ones, as far as anybody has come, and how many get that far. */
export function RealCharts({ observed, stalls, reports, isBusy }: RealChartsProps) {
  const resolver = useResolver();
  const { shown } = usePlayers();
  const { observation, labels, group } = useObservation();
  const reached = listSlotsInPlayOrder(resolver).slice(0, (observed.at(-1)?.order ?? 0) + 1);
  const { x, onPick } = layOutCampaign(resolver, 'slot', reports.now);
  const drawPredicted = (field: keyof PredictedSlot) =>
    drawPlayers(shown, reports, ({ slots }) => {
      const times = timeAsLogged(slots);
      return reached.flatMap((slot, at): Point[] => (times.has(slot) ? [[at + 1, times.get(slot)?.[field] ?? 0]] : []));
    });
  const taken = [...drawPredicted('seconds'), ...drawReal(observed, ({ p25, p50, p75 }) => [p25, p50, p75])];
  const totals = [
    ...drawPredicted('totalSeconds'),
    ...drawReal(observed, ({ totalP25, totalP50, totalP75 }) => [totalP25, totalP50, totalP75]),
  ];

  const survive = (slots: readonly ObservedSlot[]) => slots.map(({ order, survival }): Point => [order + 1, survival]);
  const by = (['variant', 'cohort'] as const).find((each) => group[each] === null && labels[each].length > 1);
  const parts = by && labels[by].length <= MAX_GROUP_LINES ? labels[by] : [];
  const survival: Series[] = [
    ...parts.map((label, at) => ({
      id: `part${at}`,
      label,
      // The first colours are those of the simulated players above.
      color: seriesColor(3 + at),
      points: survive(readObserved(resolver, observation?.key ?? '', { ...group, [by ?? 'cohort']: label })),
    })),
    { id: 'all', label: messages.realPlayers, color: REAL_COLOR, points: survive(observed) },
  ];

  const bands = stalls.map(
    ({ observed: { order } }): Band => ({
      x1: order + 0.5,
      x2: order + 1.5,
      color: 'var(--error)',
      label: messages.stall,
    }),
  );
  const shared = { x: { ...x, min: 0.5, max: reached.length + 0.5 }, bands, onPick };
  return (
    <SharedZoom key={observation?.key}>
      <Chart
        {...shared}
        title={messages.times}
        y={drawDurationAxis(labMessages.seconds, taken)}
        series={taken}
        isBusy={isBusy}
      />
      <Chart
        {...shared}
        title={messages.survival}
        y={{ label: messages.shareOfPlayers, unit: 'percent', min: 0, max: 1 }}
        series={survival}
        height={140}
      />
      <Chart
        {...shared}
        title={messages.totals}
        y={drawDurationAxis(labMessages.seconds, totals)}
        series={totals}
        isBusy={isBusy}
      />
    </SharedZoom>
  );
}

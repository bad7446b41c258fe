import type { Text } from '#core/base/text/text.ts';
import { findSourceShare } from '#core/game/lab/campaign-report.ts';
import type { SlotRun } from '#core/game/simulation/slot-run.ts';
import { EARNING_SOURCES } from '#core/game/simulation/till.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { stackSeries } from '#renderer/base/charts/series.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { type Compared, findFor } from './drawing.ts';
import { messages } from './messages.ts';
import { usePlayers } from './store.ts';

type Results = readonly { readonly policy: string; readonly slots: readonly SlotRun[] }[];

const COLORS = { sales: 5, tips: 6, vips: 3, taps: 4, offline: 7 };

/** How far from its player's place each of a pair of bars stands. */
const PAIR_OFFSET = 0.2;

/** Where each player's coins come from. A baseline's bar is paler, and stands to the left of the present one. */
export function SourceChart({ title, results, isBusy }: { title: Text; results: Compared<Results>; isBusy?: boolean }) {
  const { shown } = usePlayers();
  const bars = shown.flatMap(({ key, label }, at) => {
    const now = { x: at + 1, label, played: findFor(results.now, key) };
    if (!results.old) return [now];
    const old = { x: now.x - PAIR_OFFSET, label: t(messages.ofBaseline({ label })), played: findFor(results.old, key) };
    return [old, { ...now, x: now.x + PAIR_OFFSET }];
  });
  const isClicker = useIsPlainClicker();
  const isListed = (source: (typeof EARNING_SOURCES)[number]) =>
    (!isClicker && source !== 'taps') ||
    bars.some(({ played }) => played?.slots.some(({ earnedFrom }) => earnedFrom[source] > 0));
  const layers = EARNING_SOURCES.filter(isListed).map((source): Series => {
    const color = seriesColor(COLORS[source]);
    return {
      id: source,
      label: messages[source],
      kind: 'bar',
      color,
      colorAt: (x) => (x < Math.round(x) ? `color-mix(in srgb, ${color} 35%, transparent)` : color),
      points: bars.map(({ x, played }): Point => [x, findSourceShare(played?.slots ?? [], source)]),
    };
  });
  const describe = (place: number) => bars.find(({ x }) => x === place)?.label ?? '';
  const formatTick = (place: number) => shown[place - 1]?.label ?? '';
  return (
    <Chart
      title={title}
      x={{ label: messages.player, unit: 'count', describe, formatTick }}
      y={{ label: messages.shareOfTakings, unit: 'percent', max: 1 }}
      series={stackSeries(layers)}
      isBusy={isBusy}
    />
  );
}

import { findSourceShare, SOURCES } from '#core/lab/campaign-report.ts';
import type { SlotRun } from '#core/simulation/slot-run.ts';
import type { Text } from '#core/text/text.ts';
import { Chart } from '../charts/chart.tsx';
import { type Point, type Series, seriesColor } from '../charts/chart-types.ts';
import { stackSeries } from '../charts/series.ts';
import { t } from '../state/appearance.ts';
import { type Compared, findFor } from './drawing.ts';
import { messages } from './messages.ts';
import { usePlayers } from './store.ts';

type Results = readonly { readonly policy: string; readonly slots: readonly SlotRun[] }[];

const COLORS = { sales: 5, tips: 6, vips: 3, offline: 7 };

/** Where each player's coins come from. A baseline's bar stands to the left of the present one. */
export function SourceChart({ title, results, isBusy }: { title: Text; results: Compared<Results>; isBusy?: boolean }) {
  const bars = usePlayers().shown.flatMap(({ key, label }) => [
    ...(results.old ? [{ label: messages.ofBaseline({ label }), played: findFor(results.old, key) }] : []),
    { label, played: findFor(results.now, key) },
  ]);
  const layers = SOURCES.map(
    (source): Series => ({
      id: source,
      label: messages[source],
      kind: 'bar',
      color: seriesColor(COLORS[source]),
      points: bars.map(({ played }, at): Point => [at + 1, findSourceShare(played?.slots ?? [], source)]),
    }),
  );
  const name = (place: number) => t(bars[place - 1]?.label ?? '');
  return (
    <Chart
      title={title}
      x={{ label: messages.player, unit: 'count', describe: name, formatTick: name }}
      y={{ label: messages.shareOfTakings, unit: 'percent', max: 1 }}
      series={stackSeries(layers)}
      isBusy={isBusy}
    />
  );
}

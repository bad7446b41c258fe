import type { Text } from '#core/base/text/text.ts';
import type { Account, Accounts, Flow } from '#core/game/wallet-lab/accounts.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Axis, type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { stackSeries } from '#renderer/base/charts/series.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { listPlayers } from '#renderer/parts/preview/players.ts';
import { FLOWS_APART, OTHERS_COLOR } from './flow-diagram.tsx';
import { messages } from './messages.ts';
import { nameAt } from './words.ts';

export const TIME_AXIS: Axis = { label: messages.timeSinceStart, unit: 'seconds', min: 0 };

interface DailyProps {
  account: Account;
  periodDays: number;
  name: string;
  isBusy: boolean;
}

/** What each source gave and each sink took, day by day, in the diagram's colours. */
export function DailyCharts({ account, periodDays, name, isBusy }: DailyProps) {
  const resolver = useResolver();
  const layer = (id: string, label: Text | string, color: string, flows: readonly Flow[]): Series => ({
    id,
    label,
    color,
    kind: 'bar',
    points: (flows[0]?.daily ?? []).map(
      (_, period): Point => [period * periodDays, flows.reduce((sum, { daily }) => sum + (daily[period] ?? 0), 0)],
    ),
  });
  const stack = (all: readonly Flow[]) => {
    const flows = all.filter(({ total }) => total > 0);
    const rest = flows.slice(FLOWS_APART);
    return stackSeries([
      ...flows
        .slice(0, FLOWS_APART)
        .map((flow, at) => layer(`flow${at}`, nameAt(resolver, flow.address), seriesColor(at), [flow])),
      ...(rest.length > 0 ? [layer('others', messages.others, OTHERS_COLOR, rest)] : []),
    ]);
  };
  const x: Axis = {
    label: messages.day,
    unit: 'count',
    describe: (day) =>
      t(periodDays === 1 ? messages.onDay({ day }) : messages.onDays({ day, last: day + periodDays - 1 })),
  };
  const shared = { x, y: { label: messages.aDay({ name }) }, isBusy };
  return (
    <SharedZoom>
      <Chart {...shared} title={messages.earnedDaily} series={stack(account.sources)} />
      <Chart {...shared} title={messages.spentDaily} series={stack(account.sinks)} />
    </SharedZoom>
  );
}

interface BalanceProps {
  everyone: readonly Accounts[] | undefined;
  currency: string;
  name: string;
  isBusy: boolean;
}

export function BalanceChart({ everyone, currency, name, isBusy }: BalanceProps) {
  const series = listPlayers(useResolver()).map(({ key, label, color }, at): Series => {
    const own = everyone?.find(({ policy }) => policy === key)?.accounts.find((each) => each.currency === currency);
    return { id: `player${at}`, label, color, kind: 'step', points: own?.balances ?? [] };
  });
  return <Chart title={messages.balances} x={TIME_AXIS} y={{ label: name }} series={series} isBusy={isBusy} />;
}

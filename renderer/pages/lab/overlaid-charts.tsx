import { countDown, readCurve } from '#core/game/lab/curves.ts';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { HorizonChoice } from './controls.tsx';
import { countDownCity, DishChart, TrafficFrame, useCityRuns } from './detail-charts.tsx';
import { type Compared, drawCompared, drawPlayers, findFor, narrowTo } from './drawing.ts';
import { messages } from './messages.ts';
import { useChoices, usePlayers } from './store.ts';
import type { Timeline } from './timeline.ts';

interface OverlaidProps {
  traces: Compared<readonly SlotTrace[]>;
  timeline: Timeline;
}

/** Each player's traffic, and in a paler shade their capacity. Only one player's bottlenecks can be shaded. */
function OverlaidTraffic({ traces, timeline }: OverlaidProps) {
  const { shown, focus } = usePlayers();
  const series = shown.flatMap(({ key, label, color }, at) =>
    (['traffic', 'capacity'] as const).flatMap((rate) =>
      drawCompared(
        {
          id: `${rate}${at}`,
          label: messages.ofPlayer({ label: messages[rate], player: label }),
          color: rate === 'traffic' ? color : `color-mix(in srgb, ${color} 40%, transparent)`,
        },
        narrowTo(traces, key),
        (trace) => readCurve(trace, rate, timeline.clock),
      ),
    ),
  );
  const shaded = findFor(traces.now, focus?.key);
  return <TrafficFrame series={series} shaded={shaded} player={focus?.label} timeline={timeline} />;
}

function OverlaidGoal({ traces, timeline: { clock, marks, ...shared } }: OverlaidProps) {
  const { shown, keys } = usePlayers();
  const horizon = useChoices((choices) => choices.horizon);
  const { key: slot = '', city } = traces.now?.[0]?.run ?? {};
  const cities = useCityRuns(horizon === 'city' ? city : undefined, keys);
  const series =
    horizon === 'city'
      ? drawPlayers(shown, cities, ({ slots }) => countDownCity(slots, slot, clock))
      : drawPlayers(shown, traces, ({ stars, run }) =>
          countDown((horizon === 'star' ? stars : [run]).map((goal) => goal[clock])),
        );
  return (
    <Chart
      {...shared}
      title={messages.horizons}
      y={{ label: messages.timeLeft, unit: 'seconds' }}
      series={series}
      bands={marks}
      actions={<HorizonChoice />}
    />
  );
}

/** The detailed charts for every player shown. Stacks cannot lie on one another, so each player has their own. */
export function OverlaidCharts({ hasEnd, ...props }: OverlaidProps & { hasEnd: boolean }) {
  const hasTraffic = !useIsPlainClicker();
  return (
    <>
      {hasTraffic && <OverlaidTraffic {...props} />}
      {hasEnd && <OverlaidGoal {...props} />}
      {usePlayers().shown.map(({ key, label }) => (
        <DishChart
          key={key}
          title={messages.ofPlayer({ label: messages.dishShares, player: label })}
          trace={narrowTo(props.traces, key)}
          timeline={props.timeline}
        />
      ))}
    </>
  );
}

import { memo } from 'react';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import { Busy } from '#renderer/base/charts/busy.tsx';
import { useAfterPaint } from '#renderer/base/charts/redrawing.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { FocusChoice, OverlayChoice } from './controls.tsx';
import { DishChart, GoalChart, TrafficChart } from './detail-charts.tsx';
import { asPlayed, type Compared, listFlags, narrowTo } from './drawing.ts';
import { FlagList } from './flag-list.tsx';
import { messages } from './messages.ts';
import { OverlaidCharts } from './overlaid-charts.tsx';
import { WaitChart } from './slot-charts.tsx';
import { SourceChart } from './source-chart.tsx';
import { useChoices, usePlayers, useSlot, useWallSeconds } from './store.ts';
import { useTimeline } from './timeline.ts';

interface SlotDetailsProps {
  slot: string;
  traces: Compared<readonly SlotTrace[]>;
}

function CauseCharts({ traces }: Omit<SlotDetailsProps, 'slot'>) {
  const isOverlaid = useChoices((choices) => choices.isOverlaid);
  const { shown, focus } = usePlayers();
  const { endless } = useSlot();
  const timeline = useTimeline(traces.now);
  const hasTraffic = !useIsPlainClicker();
  const focused = narrowTo(traces, focus?.key);
  return (
    <>
      {isOverlaid && shown.length > 1 ? (
        <OverlaidCharts traces={traces} timeline={timeline} hasEnd={!endless} />
      ) : (
        <>
          {hasTraffic && <TrafficChart trace={focused} timeline={timeline} />}
          <DishChart title={messages.dishShares} trace={focused} timeline={timeline} />
          {!endless && <GoalChart trace={focused} timeline={timeline} />}
        </>
      )}
      <SharedZoom>
        <SourceChart title={messages.sources} results={asPlayed(traces)} />
      </SharedZoom>
    </>
  );
}

const Details = memo(function Details({ slot, traces }: SlotDetailsProps) {
  const flags = listFlags(traces.now, useWallSeconds());
  const timeline = useTimeline(traces.now);
  return (
    <>
      <p className="row muted lab-caption">
        {t(messages.clickToExplain)} <FocusChoice />
      </p>
      <WaitChart {...{ slot, traces, timeline }} />
      {!!traces.now?.length && <FlagList flags={flags} />}
      <Section
        title={messages.details}
        actions={
          <>
            <OverlayChoice />
            <FocusChoice />
          </>
        }
      >
        <div className="lab-charts">
          <CauseCharts traces={traces} />
        </div>
      </Section>
    </>
  );
});

/** All that stands under a restaurant's first chart. It takes new traces once that chart has been painted. */
export function SlotDetails({ slot, traces }: SlotDetailsProps) {
  const later = useAfterPaint(traces);
  return (
    <Busy when={later !== traces}>
      <Details slot={slot} traces={later} />
    </Busy>
  );
}

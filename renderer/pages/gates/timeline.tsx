import { useState } from 'react';
import { groupRounds, readCampaign } from '#core/game/progression/campaign.ts';
import { listStops, type PlacedGate, type Stop } from '#core/game/progression/gates.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { Checkbox } from '#renderer/base/controls/fields.tsx';
import { useResolver } from '#renderer/base/state/project.ts';
import { Handle } from './handle.tsx';
import { messages } from './messages.ts';

const ROW_HEIGHT = 19;
/** A log axis has no zero, so what is open from the start is drawn here. */
const FIRST_SECONDS = 60;

interface TimelineProps {
  gates: readonly PlacedGate[];
  /** The play before each stop, for as many as the simulated player comes to. */
  elapsed: readonly number[];
  isBusy: boolean;
}

export function Timeline({ gates, elapsed, isBusy }: TimelineProps) {
  const resolver = useResolver();
  const stops = listStops(resolver);
  const [wanted, setWanted] = useState<'time' | 'slots'>('time');
  const [isLog, setIsLog] = useState(true);
  const axis = elapsed.length > 0 && stops.length > 1 ? wanted : 'slots';
  const xOf = ({ slotsCompleted }: Stop) =>
    axis === 'slots'
      ? slotsCompleted + 1
      : Math.max(elapsed[slotsCompleted] ?? elapsed.at(-1) ?? 0, isLog ? FIRST_SECONDS : 0);

  const reached = gates.flatMap((gate, at) => (gate.stop ? [{ gate, stop: gate.stop, rank: at + 1 }] : []));
  const [first, last] = [stops[0], stops.at(-1)];
  if (!first || !last) return null;
  const points = reached.map(({ stop, rank }): Point => [xOf(stop), rank]);
  const rounds = groupRounds(readCampaign(resolver)).flatMap(({ round, cities }, at) => {
    const own = cities.flatMap(({ slots }) => slots);
    const [from, to] = [stops[own[0]?.order ?? -1], stops[(own.at(-1)?.order ?? -1) + 1] ?? last];
    const color = `color-mix(in srgb, ${seriesColor(at + 2)} 60%, transparent)`;
    return from ? [{ x1: xOf(from), x2: xOf(to), label: messages.round({ round }), color }] : [];
  });

  return (
    <Chart
      title={messages.timeline}
      height={Math.min(640, Math.max(200, 60 + ROW_HEIGHT * (gates.length + 1)))}
      isBusy={isBusy}
      x={{
        label: axis === 'time' ? messages.playTime : messages.slotsReached,
        unit: axis === 'time' ? 'seconds' : 'count',
        isLog,
      }}
      y={{ label: messages.featuresOpen, unit: 'count', min: 0, max: gates.length + 1 }}
      bands={rounds.length > 1 ? rounds : undefined}
      series={[
        {
          id: 'open',
          label: messages.featuresOpen,
          kind: 'step',
          points: [[xOf(first), 0], ...points, [xOf(last), points.length]],
          isUnlisted: true,
        },
      ]}
      actions={
        <>
          <Checkbox label={messages.logAxis} checked={isLog} onChange={setIsLog} />
          <Segmented<typeof wanted>
            label={messages.measureBy}
            options={[
              { value: 'time', label: messages.playTime },
              { value: 'slots', label: messages.slots },
            ]}
            value={axis}
            onChange={setWanted}
          />
        </>
      }
      overlay={(plot) =>
        // An element that moves in the document loses the pointer, so the order must not follow a drag.
        reached
          .toSorted((a, b) => (a.gate.key < b.gate.key ? -1 : 1))
          .map((each) => <Handle key={each.gate.key} {...each} plot={plot} xOf={xOf} />)
      }
    />
  );
}

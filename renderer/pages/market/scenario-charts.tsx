import { useState } from 'react';
import { formatNumber } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { ScenarioResult } from '#core/game/market/play-scenario.ts';
import { priceSettings } from '#core/game/market/settings.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { listRowOptions } from '#renderer/base/controls/picker.tsx';
import { useResolver } from '#renderer/base/state/project.ts';
import { colorOfPlayer } from './map-board.tsx';
import { messages } from './messages.ts';

const HEIGHT = 160;

interface Props {
  result: ScenarioResult;
  seconds: number;
  onSeek(seconds: number): void;
}

export function ScenarioCharts({ result, seconds, onSeek }: Props) {
  const resolver = useResolver();
  const options = listRowOptions(resolver, 'resources');
  const [picked, setPicked] = useState(resolver.value(priceSettings, '', 'currency'));
  const resource = options.find(({ value }) => value === picked) ?? options[0] ?? { value: '', label: '' };
  const holdToEnd = (points: Point[]): Point[] => [...points, [result.durationSeconds, points.at(-1)?.[1] ?? 0]];

  const stockpiles = result.stockpiles
    .filter((stockpile) => stockpile.resource === resource.value)
    .map(({ player, start }): Series => {
      const entries = result.ledger.filter((entry) => entry.player === player && entry.resource === resource.value);
      const points = holdToEnd([[0, start], ...entries.map((entry): Point => [entry.seconds, entry.balance ?? 0])]);
      return {
        id: player,
        label: nameOfRow(resolver, 'players', player),
        kind: 'step',
        color: colorOfPlayer(resolver, player),
        points,
      };
    });
  // The first colours are the players', so resources take theirs from the other end.
  const prices = [...new Set(result.prices.map((move) => move.resource))].map((key, at): Series => {
    const points = holdToEnd(
      result.prices.filter((move) => move.resource === key).map((move) => [move.seconds, move.base]),
    );
    return { id: key, label: nameOfRow(resolver, 'resources', key), kind: 'step', color: seriesColor(at + 3), points };
  });
  const shared = {
    x: { label: messages.time, unit: 'seconds' },
    bands: [{ x1: seconds, x2: seconds, color: 'var(--text)' }],
    height: HEIGHT,
    onPick: onSeek,
  } as const;

  return (
    <div className="scenario-charts">
      <Chart
        {...shared}
        title={messages.stockpiles({ resource: resource.label })}
        y={{ label: resource.label, describe: formatNumber }}
        series={stockpiles}
        actions={<Select label={messages.resource} options={options} value={resource.value} onChange={setPicked} />}
      />
      <Chart
        {...shared}
        title={messages.basePrices}
        y={{ label: messages.pricePerLot, describe: formatNumber }}
        series={prices}
      />
    </div>
  );
}

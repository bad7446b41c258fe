import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { listTiers, type Measure, overrideTier, type Tier } from '#core/game/dishes/tiers.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Axis, type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Handle } from '#renderer/base/charts/handle.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { useHeldWhileDragging } from '#renderer/base/state/drag-edit.ts';
import { select } from '#renderer/base/state/location.ts';
import { useGhostResolver } from '#renderer/base/state/subject.ts';
import { labelOf } from './measures.ts';
import { messages } from './messages.ts';

export interface Ladder {
  tiers: readonly Tier[];
  selected: number | undefined;
  worse: ReadonlyMap<number, Text>;
}

const AXES = {
  price: { label: messages.coins, isLog: true },
  cookSeconds: { label: messages.time, unit: 'seconds' },
  customersPerMinute: { label: messages.perMinute },
  valuePerSecond: { label: messages.coinsPerSecond, isLog: true },
} as const satisfies Partial<Record<Measure, Axis>>;
type Charted = keyof typeof AXES;

/** Beyond this many tiers, handles would hide the line. */
const MAX_HANDLES = 40;

/** One legend serves the four charts. */
const KEY = [
  { label: messages.overridden, background: 'var(--series-1)' },
  { label: messages.before, background: 'var(--ghost)' },
  { label: messages.worseTier, background: 'color-mix(in srgb, var(--series-4) 35%, transparent)' },
];

export function selectTier(tier: Tier | undefined): void {
  if (tier) select(addressOf('dishes', tier.typical.key));
}

export function TierCharts(ladder: Ladder) {
  const ghost = useGhostResolver();
  const before = ghost ? listTiers(ghost) : ladder.tiers;
  return (
    <div className="tier-charts">
      {(Object.keys(AXES) as Charted[]).map((measure, at) => (
        <TierChart
          key={measure}
          {...ladder}
          before={before}
          measure={measure}
          color={seriesColor([0, 2, 3, 5][at] ?? 0)}
        />
      ))}
      <ul className="chart-legend">
        {KEY.map(({ label, background }) => (
          <li key={background}>
            <span className="chart-swatch" style={{ background }} />
            {t(label)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function TierChart({
  tiers,
  selected,
  worse,
  before,
  measure,
  color,
}: Ladder & { before: readonly Tier[]; measure: Charted; color: string }) {
  const trace = (of: readonly Tier[]) => of.map(({ tier, typical }): Point => [tier, typical[measure]]);
  const [points, ghost] = [trace(tiers), trace(before)];
  const differing = tiers.flatMap(({ tier, dishes, typical }) =>
    dishes
      .filter((dish) => dish[measure] !== typical[measure])
      .map((dish) => ({ name: dish.name, point: [tier, dish[measure]] as const })),
  );
  const label = labelOf(measure);
  const series: Series[] = [
    { id: measure, label, points, color, kind: points.length === 1 ? 'dots' : 'line', isUnlisted: true },
    {
      id: 'before',
      label: messages.before,
      points: String(ghost) === String(points) ? [] : ghost,
      isGhost: true,
      isUnlisted: true,
    },
    {
      id: 'differing',
      label: messages.differing,
      kind: 'dots',
      color: 'var(--series-1)',
      points: differing.map(({ point }) => point),
      describeAt: (x) => differing.findLast(({ point }) => point[0] === x)?.name,
      isUnlisted: true,
    },
  ];
  const values = series.flatMap((each) => each.points.map(([, y]) => y)).filter((y) => y > 0);
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  const axis: Axis = AXES[measure];
  const heights = useHeldWhileDragging(axis.isLog ? { min: low / 1.5, max: high * 2 } : { min: 0, max: high * 1.2 });
  const bands = [
    ...[...worse.keys()].map((tier) => ({ x1: tier - 0.5, x2: tier + 0.5, color: 'var(--series-4)' })),
    ...(selected === undefined ? [] : [{ x1: selected, x2: selected }]),
  ];
  const isDraggable = (measure === 'price' || measure === 'cookSeconds') && tiers.length <= MAX_HANDLES;
  return (
    <Chart
      title={label}
      height={160}
      x={{
        label: messages.tier,
        unit: 'count',
        min: (tiers[0]?.tier ?? 0) - 0.5,
        max: (tiers.at(-1)?.tier ?? 0) + 0.5,
        describe: (tier) => t(messages.base({ tier })) + (worse.has(tier) ? ` · ${t(messages.worseTier)}` : ''),
      }}
      y={{ ...axis, ...heights }}
      series={series}
      bands={bands}
      onPick={(x) => selectTier(tiers.find(({ tier }) => tier === x))}
      overlay={(plot) =>
        isDraggable &&
        tiers
          .filter(({ typical }) => typical[measure] > 0)
          .map((tier) => (
            <Handle
              key={tier.tier}
              plot={plot}
              label={messages.ofTier({ column: label, tier: tier.tier })}
              x={tier.tier}
              y={tier.typical[measure]}
              color={tier.typical.overridden.includes(measure) ? 'var(--series-1)' : color}
              move={(project, value) => (value > 0 ? overrideTier(project, tier, measure, value) : project)}
              onFocus={() => selectTier(tier)}
            />
          ))
      }
    />
  );
}

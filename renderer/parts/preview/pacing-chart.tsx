import { useMemo } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Axis, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { differs } from './changes.ts';
import { messages } from './messages.ts';
import type { Pacing, SlotTime } from './preview.job.ts';

const TIME: Axis = { label: messages.time, unit: 'seconds' };

/** The slots of each city, or each slot by itself, in play order. */
function groupSlots({ slots }: Pacing, by: 'city' | 'key'): Map<string, SlotTime[]> {
  const groups = new Map<string, SlotTime[]>();
  for (const slot of slots) groups.set(slot[by], [...(groups.get(slot[by]) ?? []), slot]);
  return groups;
}

const sumSeconds = (slots: readonly SlotTime[]) => slots.reduce((sum, { seconds }) => sum + seconds, 0);

export function findCitySeconds(pacing: Pacing | undefined, city: string): number | undefined {
  const slots = pacing?.slots.filter((slot) => slot.city === city) ?? [];
  return slots.length > 0 ? sumSeconds(slots) : undefined;
}

interface PacingChartProps {
  pacing: Pacing | undefined;
  label?: Text;
  ghost?: Pacing;
  ghostLabel?: Text;
  /** The bar that holds this slot stands out. */
  slot?: string;
  isBusy?: boolean;
  /** A click on a bar gives its slots. */
  onPick?(slots: readonly string[]): void;
}

function layOut({ pacing, label = messages.now, ghost, ghostLabel = messages.before, slot }: PacingChartProps) {
  const by = !pacing || pacing.slots.some(({ city }) => city !== pacing.slots[0]?.city) ? 'city' : 'key';
  const groups = pacing ? [...groupSlots(pacing, by)] : [];
  const earlier = ghost && groupSlots(ghost, by);
  const inView = groups.findIndex(([, slots]) => slots.some(({ key }) => key === slot)) + 1;
  const series: Series[] = [
    {
      id: 'pacing',
      label,
      kind: 'bar',
      points: groups.map(([, slots], at) => [at + 1, sumSeconds(slots)]),
      colorAt: (x) => (x === inView ? seriesColor(1) : undefined),
    },
    {
      id: 'pacing-ghost',
      label: ghostLabel,
      kind: 'dots',
      isGhost: true,
      points: groups.flatMap(([key, slots], at) => {
        const before = earlier?.has(key) ? sumSeconds(earlier.get(key) ?? []) : undefined;
        return differs(sumSeconds(slots), before) ? [[at + 1, before] as const] : [];
      }),
    },
  ];
  const x: Axis = {
    label: by === 'city' ? messages.city : messages.restaurant,
    unit: 'count',
    describe(place) {
      const key = groups[Math.round(place) - 1]?.[0] ?? '';
      return nameOfRow(getResolver(), by === 'city' ? 'cities' : 'slots', key);
    },
  };
  return { groups, series, x, title: by === 'city' ? messages.timeByCity : messages.timeBySlot };
}

/** How long each city takes; or each restaurant, in a campaign of one city. */
export function PacingChart({ pacing, label, ghost, ghostLabel, slot, isBusy, onPick }: PacingChartProps) {
  const { groups, series, x, title } = useMemo(
    () => layOut({ pacing, label, ghost, ghostLabel, slot }),
    [pacing, label, ghost, ghostLabel, slot],
  );
  const pick = (place: number) => onPick?.(groups[Math.round(place) - 1]?.[1].map(({ key }) => key) ?? []);
  return <Chart title={title} x={x} y={TIME} series={series} height={170} isBusy={isBusy} onPick={onPick && pick} />;
}

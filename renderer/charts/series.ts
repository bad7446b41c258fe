import type { Spread } from '#core/math/percentile.ts';
import type { Point, Series } from './chart-types.ts';
import { messages } from './messages.ts';

type Look = Pick<Series, 'id' | 'label' | 'color'>;

/** The band from P10 to P90 of many runs, and the line of their median. */
export function drawSpread(look: Look, spreads: readonly (readonly [x: number, Spread])[]): [Series, Series] {
  return [
    {
      ...look,
      id: `${look.id}-spread`,
      label: messages.spread({ label: look.label }),
      kind: 'area',
      isUnlisted: true,
      points: spreads.map(([x, { p10, p90 }]) => [x, p90, p10]),
    },
    { ...look, points: spreads.map(([x, { p50 }]) => [x, p50]) },
  ];
}

/** Piles series on one another. They must have the same xs. */
export function stackSeries(layers: readonly Series[]): Series[] {
  const tops: number[] = [];
  return layers.map((layer) => ({
    ...layer,
    isStacked: true,
    points: layer.points.map(([x, y], at): Point => {
      const low = tops[at] ?? 0;
      tops[at] = low + y;
      return [x, low + y, low];
    }),
  }));
}

import type { Spread } from '#core/base/math/percentile.ts';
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
      edges: [
        messages.percentile({ label: look.label, rank: 10 }),
        messages.percentile({ label: look.label, rank: 90 }),
      ],
      kind: 'area',
      isUnlisted: true,
      points: spreads.map(([x, { p10, p90 }]) => [x, p90, p10]),
    },
    { ...look, points: spreads.map(([x, { p50 }]) => [x, p50]) },
  ];
}

/** A band whose edges have names, as a series for each edge. */
export function splitEdges(series: Series): Series[] {
  if (!series.edges) return [series];
  return series.edges.map((label, side) => ({
    ...series,
    label,
    points: series.points.map(([x, high, low = high]) => [x, side === 0 ? low : high]),
  }));
}

/** Piles series on one another. They must have the same xs. */
export function stackSeries(layers: readonly Series[]): Series[] {
  const tops = new Float64Array(layers[0]?.points.length ?? 0);
  return layers.map((layer) => ({
    ...layer,
    isStacked: true,
    points: layer.points.map((point, at): Point => {
      const low = tops[at] as number;
      tops[at] = low + point[1];
      return [point[0], low + point[1], low];
    }),
  }));
}

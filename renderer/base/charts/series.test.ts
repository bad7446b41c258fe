import { expect, test } from 'vitest';
import { drawSpread, splitEdges } from './series.ts';

test('a band of luck is saved as its P10 and its P90, each by name', () => {
  const [band] = drawSpread({ id: 'active', label: 'Active' }, [[60, { p10: 1, p50: 2, p90: 3 }]]);
  expect(splitEdges(band).map(({ label, points }) => [label.en, points])).toEqual([
    ['Active, P10', [[60, 1]]],
    ['Active, P90', [[60, 3]]],
  ]);
});

import { expect, test } from 'vitest';
import { findNearestPoint } from './points.ts';

test('the dot under the pointer is found in whichever series has it', () => {
  const scale = { toPixel: (value) => value };
  const series = [
    {
      id: 'low',
      points: [
        [10, 5],
        [20, 5],
      ],
    },
    { id: 'high', points: [[12, 60]] },
  ];
  const find = (...place) => findNearestPoint(series, { x: scale, y: scale }, ...place);
  expect(find(10, 58)).toMatchObject({ series: { id: 'high' }, point: [12, 60] });
  expect(find(10).point).toEqual([10, 5]);
});

import { expect, test } from 'vitest';
import { layOut } from './lay-out.ts';

const [LINEAR, LOG] = [{ label: 'linear' }, { label: 'log', isLog: true }];
const line = (points, more = {}) => ({ id: 'line', label: 'Line', color: 'red', points, ...more });
const falling = [
  [0, 100],
  [100, 0],
];

test('on a log axis, a line from zero comes in at the left edge with the value that it has there', () => {
  const early = line([[10, 1]], { kind: 'dots' });
  const kinds = [line(falling), line(falling, { kind: 'step' }), line(falling, { kind: 'dots' })];
  const { lines } = layOut([early, ...kinds], [], LOG, LINEAR, undefined);
  expect(lines.map(({ points }) => points[0].slice(0, 2))).toEqual([
    [10, 1],
    [10, 90],
    [10, 100],
    [100, 0],
  ]);
});

test('a layer of a stack fills a zoom that ends before its first point after zero', () => {
  const points = [
    [0, 1, 0.5],
    [100, 1, 0],
  ];
  const { lines, isEmpty } = layOut([line(points, { kind: 'area', isStacked: true })], [], LOG, LINEAR, [10, 20]);
  expect(lines[0].points[0]).toEqual([10, 1, 0.45]);
  expect(isEmpty).toBe(false);
});

test('a zoom beyond the end of every line is empty', () => {
  expect(layOut([line(falling)], [], LINEAR, LINEAR, [200, 300]).isEmpty).toBe(true);
  expect(layOut([line(falling)], [], LINEAR, LINEAR, [20, 30]).isEmpty).toBe(false);
});

test('values that an axis cannot show are left out, and set no extent', () => {
  const points = [
    [1, 0],
    [2, 10],
    [3, Number.NaN],
    [4, 1000],
    [5, Infinity],
  ];
  const { lines, yExtent } = layOut([line(points)], [0], LINEAR, LOG, undefined);
  expect(lines[0].points.map(([x]) => x)).toEqual([2, 4]);
  expect(yExtent).toEqual([0.9, 3.1]);
});

test('a line that later ones would hide is marked, and one that is only crossed is not', () => {
  const same = [
    [0, 100],
    [50, 50],
    [100, 0],
  ];
  const rising = [
    [0, 0],
    [100, 100],
  ];
  const series = [line(falling), line(same), line(rising), line(falling), line(rising, { isGhost: true })];
  const { lines } = layOut(series, [], LINEAR, LINEAR, undefined);
  expect(lines.map(({ covers = 0 }) => covers)).toEqual([2, 1, 0, 0, 0]);
});

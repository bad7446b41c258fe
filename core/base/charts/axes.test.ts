import { expect, test } from 'vitest';
import { findExtent, listTicks, thinPoints } from './axes.ts';

test('ticks fall on round times, whole counts and powers of a thousand', () => {
  expect(listTicks({ unit: 'seconds' }, [0, 3300], 7)).toEqual([0, 600, 1200, 1800, 2400, 3000]);
  expect(listTicks({ unit: 'count' }, [0, 2], 7)).toEqual([0, 1, 2]);
  expect(listTicks({ isLog: true }, [0, 14], 5)).toEqual([0, 3, 6, 9, 12]);
  expect(listTicks({ isLog: true }, [0.6, 2.5], 4).map((at) => Math.round(10 ** at))).toEqual([10, 30, 100, 300]);
  const waits = listTicks({ unit: 'seconds', isLog: true }, [Math.log10(200), Math.log10(6000)], 5);
  expect(waits.map((at) => Math.round(10 ** at))).toEqual([300, 600, 900, 1800, 3600]);
});

test('ticks of amounts are exact decimals, and those of ages are whole years', () => {
  expect(listTicks({}, [0, 0.42], 5)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  expect(listTicks({}, [-1200, 1100], 5)).toEqual([-1000, -500, 0, 500, 1000]);
  expect(listTicks({ unit: 'count' }, [0.2, 0.7], 5)).toEqual([]);
  const year = 365 * 86_400;
  const inYears = (years) => listTicks({ unit: 'seconds' }, [0, years * year], 5).map((at) => at / year);
  expect(inYears(2.2)).toEqual([0, 1, 2]);
  expect(inYears(45)).toEqual([0, 10, 20, 30, 40]);
});

test('an axis has a stretch to show even with no value, one value or bad values', () => {
  for (const positions of [[], [0], [5, 5], [Number.NaN, Infinity]]) {
    const [from, to] = findExtent({}, positions);
    expect(to - from).toBeGreaterThan(0);
  }
});

test('thinning a long line keeps its ends and a lone spike', () => {
  const points = Array.from({ length: 10_000 }, (_, x) => [x, x === 4321 ? 99 : 1]);
  const thinned = thinPoints(points, {}, [0, 9999], 100);
  expect(thinned.length).toBeLessThan(410);
  expect(thinned).toEqual(
    expect.arrayContaining([
      [0, 1],
      [4321, 99],
      [9999, 1],
    ]),
  );
});

test('on a log axis the slices are even on the screen, so early points are all kept', () => {
  const points = Array.from({ length: 10_000 }, (_, at) => [at + 1, at % 7]);
  const xs = thinPoints(points, { isLog: true }, [0, 4], 100).map(([x]) => x);
  expect(xs.slice(0, 20)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  expect(xs.filter((x) => x > 1000).length).toBeLessThanOrEqual(4 * 26);
  expect(xs).toEqual([...new Set(xs)].sort((a, b) => a - b));
});

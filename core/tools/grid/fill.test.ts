import { describe, expect, it } from 'vitest';
import { continuePattern, fillDown, fillRight, fillSeries, scaleCells } from './fill.ts';
import { selectArea, selectedPoints } from './selection.ts';
import { area, columnAfter, dishSheet } from './testing/sheets.ts';

const sheetOf = (column, values) =>
  dishSheet(
    values.map((value, at) => ({ key: `k${at}`, [column]: value })),
    [column, 'unlockCost'],
  );

describe('filling', () => {
  it('copies down the top cell, or for one row the cell above', () => {
    const doubled = { formula: 'prev.price * 2' };
    const sheet = sheetOf('price', [1, doubled, 3, 4]);
    expect(columnAfter(sheet, fillDown(sheet, area(1, 0, 3)), 'price')).toEqual([1, doubled, doubled, doubled]);
    expect(columnAfter(sheet, fillDown(sheet, area(3, 0)), 'price')).toEqual([1, doubled, 3, 3]);
    expect(columnAfter(sheet, fillRight(sheet, area(2, 0, 3, 1)), 'unlockCost')).toEqual([undefined, undefined, 3, 4]);
  });

  it.each([
    [{ kind: 'linear', step: 0.1 }, [1, 1.1, 1.2, 1.3]],
    [{ kind: 'growth', step: 1.45 }, [1, 1.45, 2.1025, 3.048625]],
    [{ kind: 'linear' }, [1, 334, 667, 1000]],
    [{ kind: 'growth' }, [1, 10, 100, 1000]],
    [{ kind: 'growth', step: 1e200 }, [1, 1e200, 'Infinity', 'Infinity']],
  ])('fills the series %j', (series, prices) => {
    const sheet = sheetOf('price', [1, 0, 0, 1000]);
    expect(columnAfter(sheet, fillSeries(sheet, area(0, 0, 3), series), 'price')).toEqual(prices);
  });

  it.each([
    ['price', [5], [5, 5, 5]],
    ['price', [0.3, 0.2], [0.3, 0.2, 0.1, 0, -0.1]],
    ['price', [2, 6, 18], [2, 6, 18, 54, 162]],
    ['price', [1, 5, 2], [1, 5, 2, 1, 5]],
    ['name', ['Stove 08'], ['Stove 08', 'Stove 09', 'Stove 10']],
    ['name', ['第1关', '第3关'], ['第1关', '第3关', '第5关']],
    ['name', ['a', 'b'], ['a', 'b', 'a']],
  ])('continues %s from %j', (column, seeds, values) => {
    const sheet = sheetOf(
      column,
      values.map((_, at) => seeds[at]),
    );
    const writes = continuePattern(sheet, area(0, 0, seeds.length - 1), area(0, 0, values.length - 1));
    expect(columnAfter(sheet, writes, column)).toEqual(values);
  });

  it('scales numbers without float noise, rounds integers, and wraps formulas only when asked', () => {
    const scale = (column, values, includesFormulas) => {
      const sheet = sheetOf(column, values);
      const points = selectedPoints(selectArea(area(0, 0, values.length - 1)));
      return columnAfter(sheet, scaleCells(sheet, points, 1.1, includesFormulas), column);
    };
    const sum = { formula: '1 + 2' };
    expect(scale('price', [3, 'free', undefined, sum], false)).toEqual([3.3, 'free', undefined, sum]);
    expect(scale('price', [sum], true)).toEqual([{ formula: '(1 + 2) * 1.1' }]);
    expect(scale('tier', [25, undefined], true)).toEqual([28, { formula: 'round((index) * 1.1)' }]);
  });
});

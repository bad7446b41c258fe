import { describe, expect, it } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { arrangeRows, carryOrder, traceRows, UNARRANGED } from './arrange.ts';
import { createMatcher, replaceIn } from './find.ts';
import { insertBlankRows, keepOrder, moveRowsTo } from './row-edits.ts';
import { extendTo, findEdge, selectArea, selectCell, selectedPoints, walkArea } from './selection.ts';
import { countCell, NO_STATISTICS } from './statistics.ts';
import { area, columnAfter, dishSheet } from './testing/sheets.ts';

const menu = [
  { key: 'a', name: 'Tea 10', price: 1500, category: 'hot' },
  { key: 'b', name: 'Tea 2' },
  { key: 'c', name: 'Pie', price: { formula: '4 * 5' }, category: 'hot' },
  { key: 'd', name: 'Stew (big)', price: 'free', formerKeys: ['stew'] },
  { key: 'e', name: 'Bun', price: 20 },
];
const COLUMNS = ['key', 'name', 'price', 'category'];
const sheet = dishSheet(menu, COLUMNS);
const arranged = (arrangement) =>
  arrangeRows(sheet, { ...UNARRANGED, ...arrangement }, 'en')
    .map((index) => menu[index].key)
    .join('');
const keysOf = (project) => rowsOf(project, 'dishes').map(({ key }) => key);

describe('sorting and filtering', () => {
  it('sorts by worked-out values, with blanks last and numbers in names read as numbers', () => {
    const [price, name] = ['price', 'name'].map((column) => ({ column, isDescending: false }));
    expect(arranged({ sorts: [price] })).toBe('ceadb');
    expect(arranged({ sorts: [{ ...price, isDescending: true }] })).toBe('daceb');
    expect(arranged({ sorts: [price, name] })).toBe('ecadb');
    expect(arranged({ sorts: [name] })).toBe('ecdba');
  });

  it.each([
    ['price', { condition: '>= 1.5K' }, 'a'],
    ['price', { condition: '＜１００' }, 'ce'],
    ['price', { condition: '10..20' }, 'ce'],
    ['price', { condition: '<>20' }, 'abd'],
    ['price', { condition: '=' }, 'b'],
    ['name', { condition: 'TEA' }, 'ab'],
    ['category', { condition: 'drinks' }, 'ac'],
    ['category', { excluded: ['"hot"'] }, 'bde'],
  ])('filters %s by %j', (column, filter, keys) => {
    expect(arranged({ filters: new Map([[column, filter]]) })).toBe(keys);
  });

  it('searches every column for each word', () => {
    expect(arranged({ search: 'tea hot' })).toBe('a');
  });

  it('keeps rows where they stand through a rename, a deletion and an insertion', () => {
    const carry = (keys, newAt) => {
      const after = [...keys].map((key) => ({ key }));
      const scopes = { before: [0, 1, 2, 3, 4], after: after.map((_, index) => index) };
      return carryOrder([4, 2, 0], traceRows(menu, after), scopes, newAt).map((index) => keys[index]);
    };
    expect(carry('abXde')).toEqual(['e', 'X', 'a']);
    expect(carry('abde')).toEqual(['e', 'a']);
    expect(carry('abNcde', 1)).toEqual(['e', 'N', 'c', 'a']);
  });
});

describe('rows', () => {
  it('inserts and moves by places on screen', () => {
    const filtered = dishSheet(menu, COLUMNS, [1, 3]);
    expect(keysOf(insertBlankRows(filtered, 1, 'above', 2)).join()).toBe('a,b,c,dishes_1,dishes_2,d,e');
    expect(keysOf(moveRowsTo(filtered, [0], 2)).join('')).toBe('acdbe');
    expect(keysOf(keepOrder(dishSheet(menu, COLUMNS, [4, 0, 2]))).join('')).toBe('ebadc');
  });
});

describe('finding', () => {
  const points = [...selectedPoints(selectArea(area(0, 0, 4, 3)))];
  const query = (words, options) => ({ words, matchesCase: false, matchesWholeCell: false, ...options });
  const count = (...details) => points.filter(createMatcher(sheet, query(...details))).length;

  it('finds shown values and formulas, taking the words literally', () => {
    expect([count('20'), count('* 5'), count('(big'), count('tea', { matchesCase: true })]).toEqual([2, 1, 1, 0]);
    expect(count('a', { matchesWholeCell: true })).toBe(1);
  });

  it('replaces in what was written, and keeps text as text', () => {
    const prices = columnAfter(sheet, replaceIn(sheet, points, query('5'), '7'), 'price');
    expect(prices).toEqual([1700, undefined, { formula: '4 * 7' }, 'free', 20]);
    expect(columnAfter(sheet, replaceIn(sheet, points, query('tea'), '=$&'), 'name')[0]).toBe('=$& 10');
  });
});

describe('the selection', () => {
  it('sums each cell once where areas overlap', () => {
    const selection = { ...selectArea(area(0, 2, 4)), others: [area(0, 1, 0, 2)] };
    const statistics = [...selectedPoints(selection)].reduce((sum, at) => countCell(sum, sheet, at), NO_STATISTICS);
    expect(statistics).toEqual({ filled: 5, numbers: 3, sum: 1540, min: 20, max: 1500, unit: 'amount' });
  });

  it('extends past its active cell, and Tab walks round it', () => {
    const selection = extendTo(selectCell({ row: 2, column: 1 }), { row: 1, column: 0 });
    expect(selection.area).toEqual(area(1, 0, 2, 1));
    expect(walkArea(selection, { row: 0, column: 1 }).active).toEqual({ row: 1, column: 0 });
  });

  it('jumps to the edges of runs of filled cells', () => {
    const isBlank = ({ row }) => 'xxx..xx..'[row] === '.';
    const jump = (row) => findEdge({ row, column: 0 }, { row: 1, column: 0 }, { rows: 9, columns: 1 }, isBlank).row;
    expect([0, 2, 5, 6].map(jump)).toEqual([2, 5, 6, 8]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { copyBlock, pasteBlock, readBlock } from './clipboard.ts';
import { formatBlock, parseBlock } from './clipboard-text.ts';
import { selectArea } from './selection.ts';
import { area, dishSheet, renameRows } from './testing/sheets.ts';

const paste = (sheet, target, block) =>
  pasteBlock(sheet, target, typeof block === 'string' ? readBlock(block) : block, renameRows);
const dishesOf = ({ project }) => rowsOf(project, 'dishes');
const textOf = (block) => formatBlock(block.map((line) => line.map(({ text }) => text)));

describe('clipboard text', () => {
  it.each([
    ['a\tb\r\nc\td\r\n', '[["a","b"],["c","d"]]'],
    ['"two\r\nlines"\t"say ""hi"""', '[["two\\nlines","say \\"hi\\""]]'],
    ['"Best" pizza\t12" base\n"a\nb"\t"open', '[["\\"Best\\" pizza","12\\" base"],["a\\nb","\\"open"]]'],
    ['1\r\n\r\n3\r\n', '[["1"],[""],["3"]]'],
    ['\uFEFFa\tb\rc', '[["a","b"],["c",""]]'],
    ['\r\n', '[[""]]'],
  ])('reads %j', (text, lines) => {
    expect(JSON.stringify(parseBlock(text))).toBe(lines);
  });

  it('reads back any block that it writes', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ' ', ',', '茶'), maxLength: 4 });
    const blocks = fc
      .integer({ min: 1, max: 3 })
      .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }));
    fc.assert(
      fc.property(blocks, (block) => {
        expect(parseBlock(formatBlock(block))).toEqual(block);
      }),
      { numRuns: 500 },
    );
  });
});

describe('pasting', () => {
  const menu = [
    { key: 'tea', price: 3, cookSeconds: 7 },
    { key: 'pie', price: { formula: 'prev.price * 2' }, cookSeconds: 2, tier: 5 },
  ];

  it('lands on the rows seen, adds rows, keeps bad text and counts columns that do not fit', () => {
    const sheet = dishSheet(menu, ['key', 'name', 'category', 'price'], [1, 0]);
    const pasted = paste(sheet, area(1, 1), 'Tea\tHot drinks\t1.5K\tx\nIced tea\t\tfree\ty\n');
    expect(dishesOf(pasted)).toEqual([
      { key: 'tea', name: 'Tea', category: 'hot', price: 1500, cookSeconds: 7 },
      menu[1],
      { key: 'IcedTea', name: 'Iced tea', price: 'free' },
    ]);
    expect(pasted).toMatchObject({ area: area(1, 1, 2, 3), lostColumns: 1 });
  });

  it.each([
    ['decimal commas', '6,5\t1,6\n1.000\t2', [6.5, 1.6, 1000, 2]],
    ['a decimal comma in another column', '25.000\t1,6\n1.000\t2', [25_000, 1.6, 1000, 2]],
    ['points between thousands', '1.500.000\t1\n25.000\t2', [1_500_000, 1, 25_000, 2]],
    ['spaces between thousands', '1\u00a0000,5\t1\n25\u00a0000\t2', [1000.5, 1, 25_000, 2]],
    ['commas between thousands', '1,500\t1.6\n1.000\t2', [1500, 1.6, 1, 2]],
    ['currencies and brackets', ' $1,200.50 \t1m\n(¥19)\t2', [1200.5, 60, -19, 2]],
    ['both marks in a column', "6,5\t'7\n2.5\t2", ['6,5', '7', 2.5, 2]],
  ])('reads numbers that a spreadsheet shows with %s', (_, text, numbers) => {
    const pasted = paste(dishSheet(menu, ['price', 'cookSeconds']), area(0, 0), text);
    expect(dishesOf(pasted).flatMap(({ price, cookSeconds }) => [price, cookSeconds])).toEqual(numbers);
  });

  it('keeps a formula whose value comes back dressed, and leaves text as it is', () => {
    const pasted = paste(dishSheet(menu, ['key', 'name', 'price']), area(1, 0), 'pie\t1,50 €\t6,00 €');
    expect(dishesOf(pasted)[1]).toEqual({ ...menu[1], name: '1,50 €' });
  });

  it('repeats one cell over the selection and passes over cells that are worked out', () => {
    const pasted = paste(dishSheet(menu, ['price', 'valuePerSecond']), area(0, 0, 1, 1), '9');
    expect(dishesOf(pasted)).toEqual(menu.map((row) => ({ ...row, price: 9 })));
  });

  it('gives other programs values, and keeps formulas within the app', () => {
    const sheet = dishSheet(menu, ['tier', 'price']);
    const block = copyBlock(sheet, selectArea(area(0, 0, 1, 1)));
    expect(textOf(block)).toBe('0\t3\r\n5\t6');
    expect(dishesOf(paste(sheet, area(2, 0), block)).slice(2)).toEqual([
      { key: 'dishes_1', price: 3 },
      { key: 'dishes_2', tier: 5, price: { formula: 'prev.price * 2' } },
    ]);
  });

  it('keeps text that looks like a formula from running in a spreadsheet', () => {
    const names = ['=1+1', '+1', '@a'].map((name, at) => ({ key: `k${at}`, name }));
    expect(textOf(copyBlock(dishSheet(names, ['name']), selectArea(area(0, 0, 2, 0))))).toBe("'=1+1\r\n'+1\r\n'@a");
  });

  it('changes only what was changed in a table that comes back from a spreadsheet with its headings', () => {
    const sheet = dishSheet(menu, ['key', 'name', 'tier', 'price']);
    const pasted = paste(sheet, area(0, 0), 'Key\tName\ttier\t售价\ntea\ttea\t0\t4\npie\tpie\t5\t6\n');
    expect(dishesOf(pasted)).toEqual([{ ...menu[0], price: 4 }, menu[1]]);
  });

  it('renames for a new key, trades keys without renaming, and never makes two rows share one', () => {
    const sheet = dishSheet([{ key: 'a' }, { key: 'b' }, { key: 'c' }], ['key']);
    expect(dishesOf(paste(sheet, area(0, 0), 'b\na\nd'))).toEqual([
      { key: 'b' },
      { key: 'a' },
      { key: 'd', formerKeys: ['c'] },
    ]);
    const refused = paste(sheet, area(0, 0), 'b\nc\nx.y\na');
    expect(dishesOf(refused).map(({ key }) => key)).toEqual(['a', 'b', 'c', 'a_2']);
    expect(refused.keptKeys).toBe(3);
  });
});

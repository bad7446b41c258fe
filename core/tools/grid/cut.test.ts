import { expect, test } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { copyBlock, pasteBlock } from './clipboard.ts';
import { markCut, pasteCut } from './cut.ts';
import { selectArea } from './selection.ts';
import { area, dishSheet, renameRows } from './testing/sheets.ts';

const COLUMNS = ['key', 'price', 'cookSeconds'];
const menu = [{ key: 'tea', price: 3, cookSeconds: 7 }, { key: 'pie', price: 5 }, { key: 'jam' }];

function move(from, to, dishesAtPaste = menu) {
  const [source, selection] = [dishSheet(menu, COLUMNS), selectArea(from)];
  const paste = (sheet) => pasteBlock(sheet, to, copyBlock(source, selection), renameRows);
  return rowsOf(pasteCut(dishSheet(dishesAtPaste, COLUMNS), markCut(source, selection), paste).project, 'dishes');
}

test('a cut block can be moved onto part of itself', () => {
  expect(move(area(0, 1, 1), area(1, 1)).map(({ price }) => price)).toEqual([undefined, 3, 5]);
});

test('a cut cell that finds no room stays where it is', () => {
  expect(move(area(0, 1, 0, 2), area(2, 2))).toEqual([
    { key: 'tea', cookSeconds: 7 },
    menu[1],
    { key: 'jam', cookSeconds: 3 },
  ]);
});

test('a cell that has changed since it was cut is not cleared', () => {
  const changed = menu.with(0, { key: 'tea', price: 4 });
  expect(move(area(0, 1), area(2, 1), changed).map(({ price }) => price)).toEqual([4, 5, 3]);
});

import { expect, it } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { applyReplacements, createMatcher, listSearched, replaceIn, scopeOf, selectMatch } from './find.ts';
import { selectArea } from './selection.ts';
import { area, dishSheet, renameRows } from './testing/sheets.ts';

const dishes = ['tea', 'milk', 'mint'].map((key) => ({ key, name: `${key} tea` }));
const query = { words: 'tea', matchesCase: false, matchesWholeCell: false };
const sheet = dishSheet(dishes, ['key', 'name'], [2, 1, 0]);
const replaceAll = (selected, rename) =>
  applyReplacements(sheet, replaceIn(sheet, listSearched(sheet, scopeOf(selectArea(selected))), query, 'cha'), rename);
const list = ({ project }, column) => rowsOf(project, 'dishes').map((row) => row[column]);

it('finds and replaces only in a selected block, as it stands on screen', () => {
  const block = area(0, 1, 1, 1);
  expect(list(replaceAll(block), 'name')).toEqual(['tea tea', 'milk cha', 'mint cha']);
  const matches = createMatcher(sheet, query, selectArea(block));
  expect([0, 1, 2].map((row) => matches({ row, column: 1 }))).toEqual([true, true, false]);
});

it('keeps the blocks selected while it steps from match to match', () => {
  const scope = { ...selectArea(area(2, 1)), others: [area(0, 0, 0, 1)] };
  const active = { row: 0, column: 1 };
  expect(selectMatch(scope, active)).toEqual({ active, area: area(0, 0, 0, 1), others: [area(2, 1)] });
});

it('renames keys only when asked, and counts them apart', () => {
  const [plain, withKeys] = [replaceAll(area(0, 0)), replaceAll(area(0, 0), renameRows)];
  expect(plain).toMatchObject({ cells: 3, renamedKeys: 0, skippedKeys: 1 });
  expect(list(plain, 'key')).toEqual(['tea', 'milk', 'mint']);
  expect(withKeys).toMatchObject({ cells: 3, renamedKeys: 1, skippedKeys: 0 });
  expect(list(withKeys, 'key')).toEqual(['cha', 'milk', 'mint']);
});

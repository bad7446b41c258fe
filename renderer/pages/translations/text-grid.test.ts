import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { pasteBlock, readBlock } from '#core/tools/grid/clipboard.ts';
import { markCut, pasteCut } from '#core/tools/grid/cut.ts';
import { selectCell, span } from '#core/tools/grid/selection.ts';
import { withListedRows } from '#core/tools/grid/sheet.ts';
import { GAME, listTranslations, translate } from '#core/tools/translations/testing/game.ts';
import { addVariant, setVariantCells } from '#core/tools/variants/edits.ts';
import { applyVariant } from '#core/tools/variants/view.ts';
import { openInMemory } from '#renderer/testing/window.ts';
import { ALL_TEXTS, createTextColumns, findTextsWith, listTextRows } from './text-grid.ts';

const PROJECT = translate(GAME, 'ja', { 'cities.Town.name': '町' });

function openSheet() {
  openInMemory(PROJECT, { page: 'translations' }, []);
  const plain = new Resolver(PROJECT);
  const rows = listTextRows(plain);
  const resolver = withListedRows(plain, ALL_TEXTS, rows);
  const sheet = {
    resolver,
    table: ALL_TEXTS,
    columns: createTextColumns('English', ['ja']),
    order: span(0, rows.length - 1),
  };
  const select = (address) => selectCell({ row: rows.findIndex(({ key }) => key === address), column: 3 });
  const pasteAt = (address, text) => (into) =>
    pasteBlock(into, select(address).area, readBlock(text), undefined, false);
  return { sheet, select, pasteAt };
}

test('a pasted column changes and adds translations, as words, and stops at the last text', () => {
  const { sheet, pasteAt } = openSheet();
  expect(listTranslations(pasteAt('cities.Town.name', '街\n=屋台')(sheet).project)).toEqual([
    'ja cities.Town.name 街',
    'ja templates.Stand.name =屋台',
  ]);
  const { lostRows, project } = pasteAt('lines.hello.words', '一\n二')(sheet);
  expect([lostRows, project.tables.has(ALL_TEXTS)]).toEqual([1, false]);
});

test('a variant’s own words make no translation stale, as it is of the base’s', () => {
  const cell = { table: 'cities', key: 'Town', column: 'name' };
  const view = new Resolver(applyVariant(setVariantCells(addVariant(PROJECT, 'B'), 'B', [[cell, 'Port']]), 'B'));
  expect([...findTextsWith(view, ['ja'], 'stale')]).toEqual([]);
  expect(openSheet().sheet.columns[3].remarkOn(view, { key: 'cities.Town.name' }).tag.en).toBe('Of the base');
});

test('a cut translation moves to another text', () => {
  const { sheet, select, pasteAt } = openSheet();
  const { project } = pasteCut(
    sheet,
    markCut(sheet, select('cities.Town.name')),
    pasteAt('dishes.lemonade.name', '町'),
  );
  expect(listTranslations(project)).toEqual(['ja dishes.lemonade.name 町']);
});

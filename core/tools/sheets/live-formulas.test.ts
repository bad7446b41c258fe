import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { STANDARD_FUNCTIONS } from '#core/engine/formula/functions/standard.ts';
import { findRow, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems } from '#core/testing/projects.ts';
import { exportSheets } from './export-sheets.ts';
import { planImport } from './plan-import.ts';
import { readWorkbook } from './read-workbook.ts';
import { buildFormulaProject, EVERY_FORMULA } from './testing/every-formula.ts';
import { exportWorkbook, typeInto } from './testing/files.ts';

function exportLive(project, options = {}) {
  const { bytes, formulas } = exportSheets(new Resolver(project), {
    format: 'xlsx',
    language: 'en',
    hasFormulas: true,
    ...options,
  });
  return { workbook: readWorkbook(bytes, 'out.xlsx'), ...formulas };
}

const goodsOf = ({ sheets }) => sheets.find(({ name }) => name === 'goods');

/** The Excel formula in the second of the goods, or why there is none. */
function write(formula, type = 'number', options = {}) {
  const { workbook, frozen } = exportLive(buildFormulaProject({ [type]: [formula] }), options);
  const { rows, formulas } = goodsOf(workbook);
  const written = formulas.find(({ row, column }) => row === 2 && rows[0][column] === `${type}0`);
  return written?.text ?? frozen.find(({ addresses }) => addresses.includes(`goods.Tea.${type}0`)).reason.en;
}

test('the formulas that LibreOffice checks use every function, and all go out live beside their values', () => {
  const unused = STANDARD_FUNCTIONS.filter(({ name }) => !new RegExp(`\\b${name}\\(`).test(EVERY_FORMULA.join()));
  expect(unused).toEqual([]);
  const project = buildFormulaProject();
  expect(listProblems(project).filter((line) => line.startsWith('error'))).toEqual([]);
  const { workbook, frozen } = exportLive(project);
  expect(frozen.map(({ reason }) => reason.en)).toEqual([expect.stringContaining('is a rule')]);
  expect(goodsOf(workbook).rows).toEqual(goodsOf(exportWorkbook(project)).rows);
  expect(goodsOf(exportWorkbook(project)).formulas ?? []).toEqual([]);
  expect(planImport(project, workbook).project).toEqual(project);
});

test.each([
  ['if(price > 4, prev.price, 0) * 2', 'IF(C3 > 4, C2, 0) * 2'],
  ['round(shops.north.rent)', "ROUND('shops'!$B$2, 0)"],
  ['shop.rent', "INDEX('shops'!$B$2:$B$3, MATCH(B3, 'shops'!$A$2:$A$3, 0))"],
  ['sumIf(goods.shop, shop, goods.price)', 'SUMIFS($C$2:$C$5, $B$2:$B$5, B3)'],
  ['if(key = "tea", 1, floor(price))', 'IF(EXACT(A3, "tea"), 1, _xlfn.FLOOR.MATH(C3, 1))'],
  ['bonus', 'IF(D3 = "", "", D3)'],
])('%s goes out as %s', (formula, written) => {
  expect(write(formula)).toBe(written);
});

test.each([
  ['countIf(goods.key, "tea")', 'its text differently'],
  ['if(key < "m", 1, 2)', 'its text differently'],
  ['value("1.5K")', 'its text differently'],
  ['sum(goods.shop.rent)', 'no range of cells'],
  ['1 / 0', 'has an error'],
  [`${'abs('.repeat(65)}price${')'.repeat(65)}`, 'too deeply nested'],
  [`max(${Array(256).fill('price')})`, 'too long'],
  [`${'roundSig('.repeat(12)}price${', 2)'.repeat(12)}`, 'too long'],
])('%s keeps its value, with the reason', (formula, reason) => {
  expect(write(formula)).toContain(reason);
});

test('a formula that reads a table which is left out keeps its value, and a CSV file is refused', () => {
  expect(write('price * growth', 'number', { table: 'goods' })).toBe(
    'It reads another table. Export the whole project to keep it live.',
  );
  expect(() => exportLive(buildFormulaProject(), { format: 'zip' })).toThrow('holds only values');
});

test('a changed constant comes back alone, even to a project whose formulas give something else by now', () => {
  const project = buildFormulaProject({ number: ['price * growth'] });
  const { workbook } = exportLive(project);
  typeInto(workbook, 'goods', 'tea', 'price', 6);
  typeInto(workbook, 'goods', 'tea', 'number0', 9);
  typeInto(workbook, 'goods', 'tea', 'sometimes', { error: '#VALUE!' });
  const since = patchRows(project, 'settings', [['', { growth: 2 }]]);
  expect(rowsOf(planImport(since, workbook).project, 'goods')).toEqual(
    rowsOf(patchRows(since, 'goods', [['tea', { price: 6 }]]), 'goods'),
  );
});

test('a formula that was rewritten or typed over in the sheet is an edit', () => {
  const project = buildFormulaProject({ number: ['price * 2'] });
  const { workbook } = exportLive(project);
  const goods = goodsOf(workbook);
  goods.formulas = goods.formulas.filter(({ text }) => text !== 'C3 * 2');
  goods.formulas.find(({ text }) => text === 'C2 * 2').text = 'D2*2';
  typeInto(workbook, 'goods', 'tea', 'number0', 2);
  typeInto(workbook, 'goods', 'Tea', 'number0', 50);
  const imported = planImport(project, workbook).project;
  expect(['tea', 'Tea', 'RICE'].map((key) => findRow(imported, 'goods', key).number0)).toEqual([2, 50, undefined]);
});

import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { rowsOf, SINGLE_KEY } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { buildProject } from '#core/testing/projects.ts';
import { parseArea } from '../../excel/areas.ts';
import { readWorkbook } from '../read-workbook.ts';
import { buildXlsx, importFile, importRows } from '../testing/files.ts';
import { findBlocks } from './find-blocks.ts';
import { nameRange } from './left-out.ts';
import { planBlocks } from './plan-blocks.ts';
import { planWorkbook } from './plan-workbook.ts';

const empty = buildProject({}, {}, []);
const open = (name) =>
  readWorkbook(readFileSync(new URL(`../testing/workbooks/${name}.xlsx`, import.meta.url)), `${name}.xlsx`);
/** Rows parted by slashes. */
const csv = (text) => readWorkbook(strToU8(text.replaceAll('/', '\n')), 'goods.csv');
const excel = (text, value) => `<c><f>${text}</f><v>${value}</v></c>`;
const describeBlock = ({ area, kind, isSideways }) =>
  `${nameRange(area).split('!')[1]} ${kind}${isSideways ? ' sideways' : ''}`;
const valueIn = (project, table, key, column) => new Resolver(project).cell(table, key, column)?.value;
const settingsOf = (project) => rowsOf(project, 'settings')[0];

describe('workbooks that LibreOffice has worked out', () => {
  test.each([
    ['pie-shop', 'menu upgrades_2 tiers', 91, []],
    ['idle-model', 'model milestones model_2', 372, []],
    ['level-curve', 'levels brackets', 541, []],
    ['matrix', 'bulkCost prestige', 103, ['C12', 'D12', 'E12', 'F12', 'G12', 'H12']],
    ['town', 'town zones research', 38, []],
    ['stages', '关卡 英雄', 216, []],
  ])('%s keeps its formulas, and changes nothing when it comes again', (name, tables, kept, frozen) => {
    const workbook = open(name);
    const { project, outcomes, formulas } = planWorkbook(empty, workbook);
    expect(outcomes.flatMap(({ table, isNew }) => (isNew ? table : [])).join(' ')).toBe(tables);
    expect(formulas?.frozen.map(({ cell }) => cell.split('!')[1])).toEqual(frozen);
    expect(formulas?.kept).toBe(kept);
    expect(planWorkbook(project, workbook).project).toBe(project);
  });

  test('a constant that is changed moves what depends on it, on other sheets too', () => {
    const { project } = planWorkbook(empty, open('pie-shop'));
    const edited = setCell(project, { table: 'settings', key: SINGLE_KEY, column: 'basePrice' }, 7);
    expect(valueIn(edited, 'menu', 'Pumpkin pie', 'Price')).toBe(Math.round(7 * 3 ** 2 * 1.5));
    expect(valueIn(edited, 'upgrades_2', '3', 'Income')).toBeCloseTo((7 / 2) * 1.2);
    expect(schemaOf(project).tables.get('settings')?.columns.get('priceGrowth')?.type).toBe('number');
  });

  test('every cell that is left out has a reason', () => {
    const { leftOut } = planWorkbook(empty, open('pie-shop'));
    expect(leftOut.map(({ area, cells, reason }) => [nameRange(area), cells, reason.en])).toEqual([
      ['Menu!A1', 1, 'a title'],
      ['Menu!I3', 1, 'a title'],
      ['Menu!A10:F10', 4, 'a total that no formula reads'],
      ['Menu!A12', 1, 'words outside any table'],
    ]);
  });
});

describe('finding blocks', () => {
  test.each([
    [
      'constants right above',
      'base,20,growth,1.5/level,a,b,c/1,2,3,4/2,3,4,5',
      'A1:B1 settings,C1:D1 settings,A2:D4 table',
    ],
    [
      'constants beside, and a note',
      'name,cost,,rate,2/a,1,,cap,9/b,2,,,/,,,,/See the plan.,,,,',
      'A1:B3 table,D1:E2 settings',
    ],
    ['blank rows within a table', 'name,a,b/x,1,2/,,/y,3,4/,,/,,/z,5,6', 'A1:C7 table'],
    ['two tables, one under the other', 'name,a,b/x,1,2/y,1,2/,,/item,c,d/z,5,6/w,5,6', 'A1:C3 table,A5:C7 table'],
    ['the same with no row between', 'name,a,b/x,1,2/y,1,2/item,c,d/z,5,6/w,5,6', 'A1:C3 table,A4:C6 table'],
    ['constants under a table', 'name,a,b/x,1,2/y,1,2/,,/rate,3,', 'A1:C3 table,A5:B5 settings'],
    ['a closing total', 'name,a/x,1/y,2/Total,3', 'A1:B3 table'],
    ['names over their values', 'rate,cap/2,9', 'A1:B2 settings sideways'],
    ['records in columns', 'name,Oven,Wok/cost,10,90/gas,No,Yes', 'A1:C3 table sideways'],
    ['numeric headings', ',1,10,25/5,1,2,3/6,4,5,6', 'A1:D3 table'],
    ['a blank row within the header', 'id,reward,,cost/,,,/,item,count,/1,tea,2,5/2,pie,3,6', 'A1:D5 table'],
    ['constants under a Chinese header', '参数名,数值,单位/售价,5,金币/双倍,否,', 'A1:C3 settings'],
    ['a summary', 'Metric,Result,Remark/Income,5,a second/Best,Tea,', 'A1:C3 settings'],
    ['two labelled series', 'Owned,25,50,100,200/Speed,2,4,8,16', 'A1:E2 table sideways'],
    ['a line of words above', 'Author,Bo/,/item,price/x,1/y,2', 'A3:B5 table'],
  ])('%s', (_, text, expected) => {
    expect(findBlocks(empty, csv(text)).map(describeBlock).join()).toBe(expected);
  });

  test('a cell that a formula reads is a setting wherever it is, and one label can serve two', () => {
    const rows = (rate) => [
      ['Rate', rate],
      [],
      ['name', 'cost'],
      ['a', excel('B1+F9', rate + 5)],
      ['b', 1],
      [],
      [],
      [],
      [null, null, null, null, null, 5],
    ];
    const workbook = readWorkbook(buildXlsx({ Oven: rows(2), Wok: rows(3) }), 'a.xlsx');
    const { project, formulas } = planWorkbook(empty, workbook);
    expect(settingsOf(project)).toMatchObject({ rate: 2, rate_2: 3, ovenF9: 5, wokF9: 5 });
    expect(formulas).toEqual({ kept: 2, frozen: [] });
    expect(planWorkbook(project, workbook).project).toBe(project);
  });

  test('a constant in another unit than its setting is converted, and its formulas give what they gave', () => {
    const sheet = [
      ['Offline cap (h)', 2],
      ['Traffic lag', 3, 'min', 'as measured'],
      [],
      ['name', 'wait'],
      ['a', excel('B1*60+B2', 123)],
      ['b', 1],
    ];
    const { project, formulas } = planWorkbook(buildProject({}), readWorkbook(buildXlsx({ Waits: sheet }), 'a.xlsx'));
    expect(settingsOf(project)).toMatchObject({ offlineCapSeconds: 7200, trafficSeconds: 180 });
    expect(formulas).toEqual({ kept: 1, frozen: [] });
  });

  test('formulas that test for Yes follow the ticks that it became, and may read a column headed #', () => {
    const says = (row, words) => `<c t="str"><f>IF(D${row}&gt;5,"Yes","No")</f><v>${words}</v></c>`;
    const row = (at, gas, cost) => [
      at - 3,
      `n${at}`,
      gas,
      excel(`A${at}*IF(C${at}="yes",10,1)*IF($B$1="是",2,1)`, cost),
      says(at, cost > 5 ? 'Yes' : 'No'),
      excel('COUNTIF($C$4:$C$5,"Yes")', 1),
    ];
    const header = ['#', 'name', 'gas', 'cost', 'dear', 'lit'];
    const sheet = [['Double:', '否'], [], header, row(4, 'Yes', 10), row(5, 'No', 2)];
    const { project, formulas } = planWorkbook(empty, readWorkbook(buildXlsx({ ovens: sheet }), 'a.xlsx'));
    expect(formulas).toEqual({ kept: 6, frozen: [] });
    const doubled = setCell(project, { table: 'settings', key: SINGLE_KEY, column: 'double' }, true);
    const lit = setCell(doubled, { table: 'ovens', key: '2', column: 'gas' }, true);
    expect(['cost', 'dear', 'lit'].map((column) => valueIn(lit, 'ovens', '2', column))).toEqual([40, true, 2]);
  });

  test('a total is named after its column, and not after the group above that', () => {
    const sheet = [
      ['About', null, 'Money', null],
      ['name', 'size', 'cost', 'share'],
      ['a', 1, 1, excel('C3/C$5', 0.25)],
      ['b', 1, 3, excel('C4/C$5', 0.75)],
      ['Total', null, excel('SUM(C3:C4)', 4)],
    ];
    const workbook = readWorkbook(buildXlsx({ ovens: sheet }, ['A1:B1', 'C1:D1']), 'a.xlsx');
    expect(planWorkbook(empty, workbook).outcomes.at(-1).settings).toEqual(['totalCost']);
  });

  test('a free first dish does not get its column’s formula when the workbook comes again', () => {
    const priced = (name, row, price) => [name, price, 1, excel(`B${row}*15`, price * 15)];
    const sheet = [
      ['Name', 'Price', 'Cook time', 'Unlock cost'],
      ['tea', 1, 1],
      priced('pie', 3, 2),
      priced('ham', 4, 3),
    ];
    const workbook = readWorkbook(buildXlsx({ Dishes: sheet }), 'a.xlsx');
    const { project } = planWorkbook(buildProject({}), workbook);
    const free = setCell(project, { table: 'dishes', key: 'tea', column: 'unlockCost' }, 0);
    for (const each of [project, free]) expect(planWorkbook(each, workbook).project).toBe(each);
  });

  test('rows with no keys are numbered, and the same numbers are updated later', () => {
    const { project } = planWorkbook(empty, csv('tier,name,cost/1,a,5/1,a,6/2,b,7'));
    const again = planWorkbook(project, csv('tier,name,cost/1,a,5/1,a,8/2,b,7')).project;
    expect(rowsOf(again, 'goods').map(({ key, cost }) => [key, cost])).toEqual([
      ['1', 5],
      ['2', 8],
      ['3', 7],
    ]);
  });
});

describe('blocks that the designer has changed', () => {
  const workbook = csv('name,Oven,Wok,,rate,2/cost,10,90,,cap,9/size,1,2,,,');
  const [table, settings] = findBlocks(empty, workbook);

  test('a block is renamed, turned and redrawn, and another skipped', () => {
    const turned = { ...table, name: 'cookers', isSideways: true, area: { ...table.area, bottom: 1 } };
    const { project, leftOut } = planBlocks(empty, workbook, [turned, { ...settings, isSkipped: true }]);
    expect(rowsOf(project, 'cookers')).toEqual([
      { key: 'Oven', name: 'Oven', cost: 10 },
      { key: 'Wok', name: 'Wok', cost: 90 },
    ]);
    expect(leftOut.reduce((sum, { cells }) => sum + cells, 0)).toBe(7);
  });

  test('a name in words is the table’s label', () => {
    const blocks = [{ ...table, name: 'My cookers' }];
    const { project } = planBlocks(empty, workbook, blocks);
    expect(rowsOf(project, 'tables')).toEqual([{ key: 'myCookers', label: 'My cookers' }]);
    expect(planBlocks(project, workbook, blocks).project).toBe(project);
  });

  test('settings can be a table, and a block that overlaps another is left out with the reason', () => {
    const { project, outcomes } = planBlocks(empty, workbook, [
      { ...settings, kind: 'table', name: 'limits' },
      { ...table, area: { ...table.area, right: 4 } },
    ]);
    expect(rowsOf(project, 'limits').map(({ key, columnF }) => [key, columnF])).toEqual([
      ['rate', 2],
      ['cap', 9],
    ]);
    expect(outcomes[1]?.failure?.text.en).toMatch(/overlaps goods!E1:F2/);
  });
});

describe('one table', () => {
  test('is read from a range, sideways, or with no header', () => {
    const tea = [{ key: 'tea', price: 2 }];
    expect(importRows(empty, 'x,y,z\n9,key,price\n9,tea,2\n9,pie,3', { range: parseArea('B2:C3') })).toEqual(tea);
    expect(importRows(empty, 'key,tea\nprice,2', { isSideways: true })).toEqual(tea);
    expect(importRows(empty, 'tea,2', { hasNoHeader: true })).toEqual([{ key: 'tea', columnA: 'tea', columnB: 2 }]);
  });

  test('names the file’s own cell when a sideways one is at fault', () => {
    expect(() => importRows(empty, 'key,tea,tea\nprice,2,3', { isSideways: true })).toThrow(/^C1: /);
  });

  test('numbers its rows if asked, even beside a column called key', () => {
    const [text, options] = ['key,price\ntea,2\ntea,3', { table: 'goods', numbersRows: true }];
    const { project } = importFile(empty, text, options);
    expect(rowsOf(project, 'goods')).toEqual([
      { key: '1', key_A: 'tea', price: 2 },
      { key: '2', key_A: 'tea', price: 3 },
    ]);
    expect(importFile(project, text, options).project).toBe(project);
  });

  test('gains no rows if it is only to be updated', () => {
    const { project } = importFile(empty, 'key,price\ntea,2');
    const plan = importFile(project, 'key,price\ntea,3\npie,4', { updatesOnly: true });
    expect(rowsOf(plan.project, 'goods')).toEqual([{ key: 'tea', price: 3 }]);
    expect(plan.notes[0]?.en).toMatch(/not added: pie/);
    expect(() => importFile(empty, 'key,price\ntea,2', { updatesOnly: true })).toThrow('--update-only');
  });

  test('has its formulas counted, or kept if asked', () => {
    const bytes = buildXlsx({
      goods: [
        ['key', 'a', 'b'],
        ['x', 1, excel('B2*2', 2)],
        ['y', 2, excel('B3*2', 4)],
      ],
    });
    expect(importFile(empty, bytes).notes.map(({ en }) => en)).toEqual([
      expect.stringMatching(/^2 formulas.*--formulas/),
    ]);
    expect(rowsOf(importFile(empty, bytes, { keepsFormulas: true }).project, 'columns')[1]?.value).toEqual({
      formula: 'a * 2',
    });
  });
});

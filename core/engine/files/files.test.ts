import { describe, expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND, readSampleFiles } from '#core/testing/projects.ts';
import { insertRows, patchRows, removeRows, setCell } from '../edits/rows.ts';
import { parseAddress } from '../project/address.ts';
import { findRow, rowsOf } from '../project/project.ts';
import { planSave, readProject, readWholeProject, writeProject } from './files.ts';
import { createLocator } from './locate.ts';

const tour = readSampleFiles('world-tour');
const small = writeProject(buildProject(LEMONADE_STAND));
const withFile = (path, text) => new Map([...small, [path, text]]);

test('opening the world tour and saving it changes nothing, and writing it afresh gives the same bytes', () => {
  const stored = readWholeProject(tour);
  expect(planSave(stored, stored.project)).toMatchObject({ writes: new Map(), deletes: [] });
  expect(writeProject(stored.project, stored)).toEqual(tour);
});

test('changing one cell changes one line of one file', () => {
  const stored = readWholeProject(tour);
  for (const [table, column, value] of [
    ['dishes', 'price', 77],
    ['settings', 'idOffset', 5],
    ['layoutPads', 'x', 99],
  ]) {
    const { key } = rowsOf(stored.project, table)[0];
    const base = setCell(stored.project, { table, key, column }, 1234);
    const saved = planSave(stored, base);
    const { writes } = planSave(saved.stored, setCell(base, { table, key, column }, value));
    const [[path, text], ...others] = writes;
    const lines = saved.writes.get(path).split('\n');
    expect(others).toEqual([]);
    expect(text.split('\n').filter((line, at) => line !== lines[at])).toHaveLength(1);
  }
});

test('unknown fields, files and tables survive an edit', () => {
  const dishes = '{"$schema": "x", "rows": [{"__proto__": {"a": 1}, "art": [1, {"b": null}], "key": "tea"}]}';
  const stored = readWholeProject(
    new Map([...withFile('tables/dishes.json', dishes), ['tables/later.json', '{"rows":[{"key":"a"}]}']]),
  );
  const { writes, deletes } = planSave(stored, setCell(stored.project, parseAddress('dishes.tea.price'), 3));
  expect(deletes).toEqual([]);
  expect([...writes]).toEqual([
    [
      'tables/dishes.json',
      '{\n  "rows": [\n    { "key": "tea", "price": 3, "__proto__": { "a": 1 }, "art": [1, { "b": null }] }\n  ],\n  "$schema": "x"\n}\n',
    ],
  ]);
});

test('a table that loses its last row loses its file', () => {
  const stored = readWholeProject(small);
  expect(
    planSave(
      stored,
      removeRows(stored.project, 'slots', () => true),
    ).deletes,
  ).toEqual(['tables/slots.json']);
});

test('a layout whose key is no safe file name keeps its rows in the table’s own file', () => {
  const keys = ['Patio', 'patio', '../up', 'CON', 'a b', 'com¹', 'Straße', 'STRASSE', 'STRAẞE', '𠮷'.repeat(80)];
  const project = buildProject({
    layouts: keys.map((key) => ({ key })),
    layoutPads: keys.map((layout, at) => ({ key: `pad${at}`, layout })),
  });
  const files = writeProject(project);
  expect([...files.keys()].filter((path) => path.startsWith('layouts/'))).toEqual([
    'layouts/Patio.json',
    'layouts/Straße.json',
  ]);
  expect(rowsOf(readWholeProject(files).project, 'layoutPads')).toEqual(rowsOf(project, 'layoutPads'));
});

describe('a damaged file is named with its place', () => {
  test.each([
    ['{\n  "rows": [\n    { "key": "a" "price": 1 }\n  ]\n}', 'line 3, column 18: The JSON is broken: “,” is missing'],
    ['{ "rows": [{ "key": "a", "price": 1, "price": 2 }] }', 'line 1, column 38: “price” is given twice'],
    ['{ "rows": [{ "key": "a", "price": 1e999 }] }', 'column 35: This number is too large'],
    ['{ "rows": [\n{ "key": 7 }] }', 'line 2, column 1: Every row needs a "key"'],
    ['{ "rows": {} }', 'must be a list of rows'],
    ['[]', 'An object in braces'],
    ['', 'The file is empty'],
    ['{ "rows": [\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n] }', 'line 2, column 1: Git left a merge conflict'],
    ['['.repeat(100_000), 'nested more than 32 deep'],
  ])('%.40j', (text, words) => {
    const read = () => readWholeProject(withFile('tables/dishes.json', text));
    expect(read).toThrow('tables/dishes.json, line');
    expect(read).toThrow(words);
  });
});

test('a damaged file leaves the rest usable, and is never saved over', () => {
  const stored = readProject(withFile('tables/dishes.json', '{'));
  expect(findRow(stored.project, 'cities', 'Town')).toBeDefined();
  const renamed = patchRows(stored.project, 'cities', [['Town', { name: 'Big town' }]]);
  expect(planSave(stored, renamed)).toMatchObject({ deletes: [] });
  expect(() => planSave(stored, insertRows(renamed, 'dishes', [{ key: 'tea' }]))).toThrow('cannot be saved over');
});

test('a newer format is refused', () => {
  expect(() => readProject(withFile('idlewright.json', '{ "formatVersion": 2 }'))).toThrow('format version 2');
});

test('an address leads to its line and column', () => {
  const locate = createLocator(readWholeProject(small).project, small);
  const column = small.get('tables/dishes.json').split('\n')[2].indexOf('6') + 1;
  expect(locate('dishes.lemonade.price')).toMatchObject({ file: 'tables/dishes.json', line: 3, column });
});

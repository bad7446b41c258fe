import { expect, test } from 'vitest';
import { z } from 'zod';
import { findChange } from '#core/engine/edits/change.ts';
import { buildCafe } from '#core/engine/references/testing/cafe.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { describeSource } from './json-schema.ts';
import { SourcePlaces } from './places.ts';
import { applySource, printSource } from './table-source.ts';

const cafe = buildCafe();
const { tables } = schemaOf(cafe);
const validatorOf = (table) => z.fromJSONSchema(describeSource(cafe, tables.get(table), 'en'));

test('every table’s source fits its schema, and applying it changes nothing', () => {
  for (const table of tables.keys()) {
    const source = printSource(cafe, table);
    expect(applySource(cafe, table, source), table).toBe(cafe);
    expect(validatorOf(table).safeParse(JSON.parse(source)).error, table).toBeUndefined();
  }
});

test('the schema has each column’s type and limits, the designer’s own included', () => {
  const fits = (cells) => validatorOf('dishes').safeParse({ rows: [{ key: 'a', ...cells }] }).success;
  expect([{ price: 1 }, { price: 0 }, { spice: 1.5 }, { spice: { formula: '1' } }].map(fits)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('addresses and characters lead to each other', () => {
  const source = printSource(cafe, 'dishes');
  const places = new SourcePlaces('dishes', source);
  const textAt = (column) => {
    const { start, end } = places.findSpan({ table: 'dishes', key: 'cake', column });
    return source.slice(start, end);
  };
  expect(['unlockCost', 'spice'].map(textAt)).toEqual(['50', '"cake"']);
  expect(places.findAddress(source.indexOf('* 3'))).toEqual({ table: 'dishes', key: 'cake', column: 'price' });
  expect(places.findAddress(0)).toBeUndefined();
});

test('changing one cell in the source changes one row', () => {
  const edited = applySource(cafe, 'dishes', printSource(cafe, 'dishes').replace('"price": 6', '"price": "six"'));
  expect(findChange(cafe, edited)).toMatchObject([['dishes', [{ at: 0, inserted: [{ key: 'tea', price: 'six' }] }]]]);
});

test.each([
  ['"price": 6', '"price" 6', 'line 3'],
  ['"key": "cake", ', '', 'line 4'],
  ['"rows"', '"todo": 1, "rows"', 'todo'],
])('a source with %s made into %s is refused with its place', (from, to, place) => {
  expect(() => applySource(cafe, 'dishes', printSource(cafe, 'dishes').replace(from, to))).toThrow(place);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildProject } from '#core/testing/projects.ts';
import { displayValue } from '#core/tools/grid/display.ts';
import { Resolver } from '../resolve/resolver.ts';
import { choices } from '../schema/columns.ts';
import { readTypedText, writeTypedText } from './typed-text.ts';

const number = { type: 'number' };
const kind = { type: 'enum', choices: choices({ foodTruck: ['Food truck', '餐车'] }) };

describe('typed text', () => {
  it.each([
    [number, '1,500', 1500],
    [number, ' 1.5e3 ', 1500],
    [number, '1.5K', 1500],
    [number, '30%', 0.3],
    [number, '$4.99', 4.99],
    [number, '$', '$'],
    [number, '１５００', 1500],
    [number, '1,5', '1,5'],
    [number, "'15", '15'],
    [number, ' ', undefined],
    [number, '= price * 2', { formula: 'price * 2' }],
    [number, '＝1', { formula: '1' }],
    [{ type: 'number', unit: 'seconds' }, '1m 30s', 90],
    [{ type: 'text' }, ' 007 ', ' 007 '],
    [{ type: 'text' }, "'=1+1", '=1+1'],
    [{ type: 'text' }, '=', '='],
    [{ type: 'boolean' }, 'FALSE', false],
    [{ type: 'boolean' }, '是', true],
    [{ type: 'boolean' }, 'maybe', 'maybe'],
    [kind, 'food TRUCK', 'foodTruck'],
    [kind, '餐车', 'foodTruck'],
    [{ type: 'rule' }, '10 * level', { formula: '10 * level' }],
    [{ type: 'raw' }, 'TRUE', true],
    [{ type: 'raw' }, '[1e999]', '[1e999]'],
    [{ type: 'list', item: 'number' }, '100,200,300', [100, 200, 300]],
    [{ type: 'list', item: 'number' }, '1,500, 2K, x', [1500, 2000, 'x']],
    [{ type: 'list', item: 'text' }, 'a, b; c', ['a, b', 'c']],
    [{ type: 'list', item: 'text' }, '茶、咖啡', ['茶', '咖啡']],
  ])('in %j reads %j as %j', (column, typed, stored) => {
    expect(readTypedText(column, typed)).toEqual(stored);
  });

  it('finds a reference by key or by name, but does not guess between namesakes', () => {
    const categories = [
      { key: 'hot', name: 'Hot drinks' },
      { key: 'a', name: 'Twin' },
      { key: 'b', name: 'Twin' },
    ];
    const resolver = new Resolver(buildProject({ categories }));
    const read = (typed) => readTypedText({ type: 'reference', target: 'categories' }, typed, resolver);
    expect(['HOT', 'hot drinks', 'Twin', 'cold'].map(read)).toEqual(['hot', 'hot', 'Twin', 'cold']);
  });

  it('reads back exactly what it writes', () => {
    const double = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const cases = fc.oneof(
      fc.tuple(fc.record({ type: fc.constant('number'), unit: fc.constantFrom('percent', 'seconds') }), double),
      fc.tuple(fc.record({ type: fc.constantFrom('text', 'number', 'boolean', 'raw', 'rule', 'list') }), fc.string()),
      fc.tuple(fc.constant({ type: 'list', item: 'text' }), fc.array(fc.string())),
      fc.tuple(fc.constant({ type: 'list', item: 'number' }), fc.array(double)),
    );
    fc.assert(
      fc.property(cases, ([column, stored]) => {
        expect(readTypedText(column, writeTypedText(column, stored))).toEqual(stored);
      }),
      { numRuns: 1000 },
    );
  });

  it('shows values in their units and choices by their labels', () => {
    expect(displayValue({ type: 'number', unit: 'amount' }, 3_400_000, 'en')).toBe('3.4M');
    expect(displayValue({ type: 'number', unit: 'amount' }, 6984.6, 'en')).toBe('6984.6');
    expect(displayValue({ type: 'number', unit: 'seconds' }, 12_000, 'en')).toBe('3h 20m');
    expect(displayValue(kind, 'foodTruck', 'zh')).toBe('餐车');
  });
});

it('keeps a choice with a comma whole in a list', () => {
  const choices = ['Small, cheap', 'Small', 'Large'].map((value) => ({ value, label: { en: value, zh: value } }));
  const column = { type: 'list', item: 'enum', choices };
  expect(readTypedText(column, 'Small, small, cheap, Large, ')).toEqual(['Small', 'Small, cheap', 'Large']);
});

import { expect, test } from 'vitest';
import { ColumnTable } from './column-table.ts';

const toColumns = (names) => names.split(' ').map((name) => ({ name }));

function open(names, layout = {}, order = undefined) {
  const table = new ColumnTable();
  table.setColumns(toColumns(names), order, () => 100);
  table.setLayout(layout);
  return table;
}

/** As "name@start", with a star on what is frozen. */
const describe = ({ visible, places }) =>
  visible.map(({ name }, at) => `${name}@${places[at].start}${places[at].isFrozen ? '*' : ''}`).join(' ');

test('a stored layout is shown as it was left, and stored again whole', () => {
  const stored = { widths: { ':price': 60, ':gone': 80 }, hidden: ['name', 'gone'], frozen: 2 };
  const table = open('key name price constructor', stored);
  expect(describe(table)).toBe('key@0* price@100* constructor@160');
  expect(table.layout).toEqual(stored);
});

test('a leading key or name is frozen until the designer says otherwise', () => {
  expect(describe(open('key price'))).toBe('key@0* price@100');
  expect(describe(open('name price key'))).toBe('name@0* price@100 key@200');
  expect(open('key price').layout.frozen).toBeUndefined();
  expect(describe(open('key price', { frozen: 0 }))).toBe('key@0 price@100');
  expect(open('key price', { frozen: 0 }).layout.frozen).toBe(0);
  expect(describe(open('key price', {}, ['price', 'key']))).toBe('price@0 key@100');
});

test('freezing never moves a column, whatever is shown again or moved later', () => {
  const table = open('key name price stock', { hidden: ['name'], frozen: 2 });
  table.setLayout({ hidden: [] });
  expect(describe(table)).toBe('key@0* name@100* price@200* stock@300');
  table.setColumns(toColumns('key stock name price'), undefined, () => 100);
  expect(describe(table)).toBe('key@0* stock@100* name@200* price@300');
});

test('when the last visible column is deleted, the hidden ones come back', () => {
  const table = open('key price', { hidden: ['key'] });
  table.setColumns(toColumns('key'), undefined, () => 100);
  expect(describe(table)).toBe('key@0*');
});

test('an edit that leaves the columns alone gives the same places, so that no row is drawn again', () => {
  const table = open('key price');
  const { places } = table;
  table.setColumns(toColumns('key price'), undefined, () => 100);
  expect(table.places).toBe(places);
  table.setLayout({ widths: { ':key': 50 } });
  expect(describe(table)).toBe('key@0* price@50');
});

test('the sort, the filters and the search change one without the others', () => {
  const table = open('key price');
  const [sorts, filters] = [[{ column: 'price', isDescending: true }], new Map([['price', { condition: '> 3' }]])];
  table.setArrangement({ sorts, filters });
  table.setArrangement({ search: 'tea' });
  expect(table.arrangement).toEqual({ sorts, filters, search: 'tea' });
  table.setArrangement({ sorts: [], search: '' });
  expect(table.arrangement).toEqual({ sorts: [], filters, search: '' });
});

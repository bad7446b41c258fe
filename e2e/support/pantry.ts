import { hideTags } from '#core/engine/project/identity.ts';
import type { App } from './test.ts';

const column = (table: string, name: string, type: string, more = {}) => ({
  key: `${table}_${name}`,
  table,
  name,
  type,
  ...more,
});

/** A small project of a designer's own tables, with a column of every type. `total` is price × stock. */
export function pantry(goods: readonly object[] = GOODS, moreColumns: readonly [string, string, object?][] = []) {
  const columns = [
    column('shops', 'name', 'text'),
    column('goods', 'name', 'text'),
    column('goods', 'price', 'number', { min: 0, description: 'What one costs.' }),
    column('goods', 'stock', 'integer'),
    column('goods', 'total', 'number', { value: { formula: 'price * stock' } }),
    column('goods', 'shop', 'reference', { target: 'shops' }),
    column('goods', 'size', 'enum', { choices: ['small', 'large'] }),
    column('goods', 'fresh', 'boolean'),
    ...moreColumns.map(([name, type, more]) => column('goods', name, type, more)),
  ];
  return {
    files: {
      'idlewright.json': { formatVersion: 1, name: 'Pantry', systems: [] },
      'tables/tables.json': { rows: [{ key: 'goods' }, { key: 'shops' }] },
      'tables/columns.json': { rows: columns },
      'tables/goods.json': { rows: goods },
      'tables/shops.json': {
        rows: [
          { key: 'north', name: 'Corner shop' },
          { key: 'south', name: 'Harbour market' },
        ],
      },
    },
  };
}

export const GOODS = [
  { key: 'tea', name: 'Green tea', price: 30, stock: 1, shop: 'north' },
  { key: 'rice', name: 'Rice', price: 10, stock: 2, shop: 'south' },
  { key: 'salt', name: 'Sea salt', price: 40, stock: 3, shop: 'north' },
  { key: 'milk', name: 'Milk tea', price: 20, stock: 4, shop: 'south' },
];

export function readGoods(app: App): Record<string, unknown>[] {
  return JSON.parse(app.readFile('tables/goods.json')).rows.map(hideTags);
}

import { onTestFinished } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { createKeyboard, openInMemory } from '#renderer/testing/window.ts';
import { getGridSelection } from '../active-grid.ts';
import { connectGrid } from '../connect.ts';
import { startEdit } from '../editing.ts';
import feature from '../feature.tsx';
import { GridModel } from '../grid-model.ts';
import { handleKey } from '../keys.ts';

const ROWS_IN_VIEW = 2;

const column = (name, type, more = {}) => ({ key: `goods_${name}`, table: 'goods', name, type, ...more });

/** The page of a table with the columns key, price, stock, total (price × stock) and fresh, on `tea`'s price. */
export function openGrid() {
  const tables = {
    tables: [{ key: 'goods' }],
    columns: [
      column('price', 'number'),
      column('stock', 'integer'),
      column('total', 'number', { value: { formula: 'price * stock' } }),
      column('fresh', 'boolean'),
    ],
    goods: [
      { key: 'tea', price: 30, stock: 1 },
      { key: 'rice', price: 10, stock: 2 },
      { key: 'salt', price: 40 },
      { key: 'milk', price: 20, stock: 4 },
    ],
  };
  openInMemory(buildProject(tables, {}, []), { page: 'table', table: 'goods', selection: 'goods.tea.price' }, [
    feature,
  ]);
  const grid = new GridModel({ table: 'goods', isPage: true });
  onTestFinished(connectGrid(grid, {}));
  return {
    grid,
    press: createKeyboard((event) => handleKey(grid, event, ROWS_IN_VIEW)),
    type: (text) => startEdit(grid, text),
  };
}

/** What a column stores, in the file's order. */
export const listStored = (name) => rowsOf(getProject(), 'goods').map((row) => row[name]);

/** What a column comes to, in the file's order. */
export const listValues = (name) => listStored('key').map((key) => getResolver().cell('goods', key, name).value);

/** As "tea rice: price stock". */
export function describeSelection() {
  const { indexes, columns } = getGridSelection();
  return `${indexes.map((index) => listStored('key')[index]).join(' ')}: ${columns.join(' ')}`;
}

import { describe, expect, test } from 'vitest';
import { verbatim } from '#core/base/text/text.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { edit, undoEdit } from '#renderer/base/state/editing.ts';
import { getLocation, getWatched } from '#renderer/base/state/location.ts';
import { countUndoSteps, createKeyEvent, dialog, listToasts } from '#renderer/testing/window.ts';
import { handleKey } from './keys.ts';
import { describeSelection, listStored, listValues, openGrid } from './testing/open-grid.ts';

describe('typing', () => {
  test.each([
    ['Enter', 'goods.rice.price'],
    ['Tab', 'goods.tea.stock'],
    ['ArrowLeft', 'goods.tea.key'],
  ])('%s writes the cell and moves on, while the previews stay on the edit', async (key, next) => {
    const { press, type } = openGrid();
    type('7');
    await press(key);
    expect(listStored('price')).toEqual([7, 10, 40, 20]);
    expect([getLocation().selection, getWatched()]).toEqual([next, 'goods.tea.price']);
  });

  test('Escape writes nothing, nor does an editor that is left as it opened', async () => {
    const { press, type } = openGrid();
    type('7');
    await press('Escape', 'Enter', 'F2', 'Enter');
    expect([countUndoSteps(), getLocation().selection]).toEqual([0, 'goods.salt.price']);
  });

  test('the arrows are the caret’s in a formula, whose brackets are closed for the designer', async () => {
    const { press, type } = openGrid();
    type('=max(stock, 5');
    await press('ArrowLeft');
    expect(countUndoSteps()).toBe(0);
    await press('Enter');
    expect([listStored('price')[0], listValues('total')[0]]).toEqual([{ formula: 'max(stock, 5)' }, 5]);
  });

  test('Enter is an input method’s while it composes', () => {
    const { grid, type } = openGrid();
    type('7');
    const event = createKeyEvent('Enter');
    handleKey(grid, { ...event, nativeEvent: { ...event.nativeEvent, isComposing: true } }, 1);
    expect([countUndoSteps(), getLocation().selection]).toEqual([0, 'goods.tea.price']);
  });

  test('a value of the wrong kind is kept as typed', async () => {
    const { press, type } = openGrid();
    type('dear');
    await press('Enter');
    expect(listStored('price')[0]).toBe('dear');
  });

  test('Ctrl+Enter fills the selection in one step, but for its keys', async () => {
    const { press, type } = openGrid();
    await press('Shift+ArrowDown', 'Shift+ArrowLeft');
    type('5');
    await press('Mod+Enter');
    expect(listStored('price')).toEqual([5, 5, 40, 20]);
    expect([listStored('key'), countUndoSteps()]).toEqual([['tea', 'rice', 'salt', 'milk'], 1]);
  });

  test('a key that is taken is refused, and can be put right', async () => {
    const { press, type } = openGrid();
    await press('Home');
    type('rice');
    await press('Enter');
    expect(listToasts()).toEqual([expect.stringContaining('rice')]);
    expect([countUndoSteps(), getLocation().selection]).toEqual([0, 'goods.tea.key']);
    type('chai');
    await press('Enter');
    expect(listStored('key')).toEqual(['chai', 'rice', 'salt', 'milk']);
  });

  test('the blank row adds a row', async () => {
    const { press, type } = openGrid();
    await press('Mod+ArrowDown', 'ArrowDown');
    type('9');
    await press('Enter');
    expect(listStored('price')).toEqual([30, 10, 40, 20, 9]);
  });

  test('typing the column’s own formula ends an override', async () => {
    const { press, type } = openGrid();
    await press('End', 'ArrowLeft');
    type('1');
    await press('Enter', 'ArrowUp');
    expect(listStored('total')[0]).toBe(1);
    type('=price * stock');
    await press('Enter');
    expect([listStored('total')[0], listValues('total')[0]]).toEqual([undefined, 30]);
  });

  test('Space ticks the selection, and unticking leaves the rows as they were', async () => {
    const { press } = openGrid();
    await press('End', 'Shift+ArrowDown', 'Space');
    expect(listStored('fresh')).toEqual([true, true, undefined, undefined]);
    await press('Space');
    expect(listStored('fresh')).toEqual(Array(4).fill(undefined));
  });

  test('in a sorted grid an edit lands on the row seen, which keeps its place', async () => {
    const { press, type } = openGrid();
    await runCommand('grid-sort-ascending');
    type('99');
    await press('Enter', 'Mod+Space');
    expect(listStored('price')).toEqual([30, 99, 40, 20]);
    expect(describeSelection()).toBe('rice milk tea salt: price');
  });
});

describe('blocks and rows', () => {
  test.each([
    ['Shift+Space Delete', [undefined, 10, 40, 20]],
    ['Shift+ArrowDown Shift+ArrowDown Mod+D', [30, 30, 30, 20]],
    ['Mod+Enter', [30, undefined, 10, 40, 20]],
    ['Shift+ArrowDown Mod+Shift+Enter', [undefined, undefined, 30, 10, 40, 20]],
    ['Shift+ArrowDown Mod+Shift+D', [30, 10, 30, 10, 40, 20]],
    ['ArrowDown Shift+ArrowDown Mod+Delete', [30, 20]],
    ['Shift+ArrowDown Alt+Shift+ArrowDown', [40, 30, 10, 20]],
  ])('%s leaves the prices %j, in one undo step', async (keys, prices) => {
    await openGrid().press(...keys.split(' '));
    expect(listStored('price')).toEqual(prices);
    undoEdit();
    expect(listStored('price')).toEqual([30, 10, 40, 20]);
  });

  test('a spreadsheet’s block adds the rows that it needs, and says so', async () => {
    await openGrid().press('Mod+ArrowDown');
    await navigator.clipboard.writeText('1\t2\r\n3\t4\r\n');
    await runCommand('grid-paste');
    expect([listStored('price'), listValues('total').slice(3)]).toEqual([
      [30, 10, 40, 1, 3],
      [2, 12],
    ]);
    expect(listToasts()).toEqual([expect.stringMatching(/1 row/)]);
  });

  test('a cut empties its cells only when it is pasted', async () => {
    const { press } = openGrid();
    await runCommand('grid-cut');
    expect(countUndoSteps()).toBe(0);
    await press('Mod+ArrowDown');
    await runCommand('grid-paste');
    expect([listStored('price'), countUndoSteps()]).toEqual([[undefined, 10, 40, 30], 1]);
  });

  test('a copy gives other programs values, and our own cells the formula', async () => {
    const { press, type } = openGrid();
    type('=stock * 3');
    await press('Enter', 'ArrowUp');
    await runCommand('grid-copy');
    expect((await navigator.clipboard.readText()).trim()).toBe('3');
    await press('ArrowDown');
    await runCommand('grid-paste');
    await press('Mod+ArrowDown', 'Mod+Shift+V');
    expect(listValues('price')).toEqual([3, 6, 40, 3]);
  });
});

test.each([
  ['arrives among them', (project) => insertRows(project, 'goods', [{ key: 'oil' }], 2), 'rice salt milk: price'],
  ['with the active cell goes', (project) => deleteRows(project, 'goods', [1], {}), 'salt milk: price'],
])('the selection stays on its rows when a row %s', async (_, change, selected) => {
  await openGrid().press('ArrowDown', 'Mod+Shift+ArrowDown');
  await edit(verbatim('From disk'), change);
  expect(describeSelection()).toBe(selected);
});

describe.each([
  ['Scale', 'Mod+Shift+5', '+50%', [30, 15, 60, 20]],
  ['Fill series', 'Mod+Shift+F', '5', [30, 10, 15, 20]],
])('%s on rice and salt', (_, keys, typed, prices) => {
  async function openDialog() {
    await openGrid().press('ArrowDown', 'Shift+ArrowDown', keys);
    await dialog.type(typed);
  }

  test('writes nothing if it is cancelled', async () => {
    await openDialog();
    await dialog.press('Cancel');
    expect([dialog.isOpen(), countUndoSteps()]).toEqual([false, 0]);
  });

  test('changes those two', async () => {
    await openDialog();
    await dialog.press('Apply');
    expect(listStored('price')).toEqual(prices);
  });

  test('follows them when a row arrives above while the dialog is open', async () => {
    await openDialog();
    await edit(verbatim('From disk'), (project) => insertRows(project, 'goods', [{ key: 'oil', price: 2 }], 0));
    await dialog.press('Apply');
    expect(listStored('price')).toEqual([2, ...prices]);
  });
});

import { expect, test } from 'vitest';
import { runCommand } from '#renderer/base/state/command.ts';
import { getLocation, moveTo } from '#renderer/base/state/location.ts';
import { createKeyEvent } from '#renderer/testing/window.ts';
import { handleKey } from './keys.ts';
import { describeSelection, openGrid } from './testing/open-grid.ts';

test.each([
  ['ArrowDown ArrowRight', 'goods.rice.stock'],
  ['ArrowUp ArrowLeft ArrowLeft', 'goods.tea.key'],
  ['End', 'goods.tea.fresh'],
  ['Mod+End', 'goods.milk.fresh'],
  ['Mod+End Home', 'goods.milk.key'],
  ['Mod+End Mod+Home', 'goods.tea.key'],
  ['PageDown', 'goods.salt.price'],
  ['Mod+ArrowDown', 'goods.milk.price'],
  // Salt has no stock, so the jump stops before the gap, and then after it.
  ['ArrowRight Mod+ArrowDown', 'goods.rice.stock'],
  ['ArrowRight Mod+ArrowDown Mod+ArrowDown', 'goods.milk.stock'],
  ['Enter Enter Shift+Enter', 'goods.rice.price'],
  ['Tab Tab Enter', 'goods.rice.price'],
  ['End Tab', 'goods.rice.key'],
  ['ArrowDown Home Shift+Tab', 'goods.tea.fresh'],
  ['Shift+ArrowDown Shift+ArrowRight Enter Enter', 'goods.tea.stock'],
])('from the first price, %s ends on %s', async (keys, address) => {
  await openGrid().press(...keys.split(' '));
  expect(getLocation().selection).toBe(address);
});

test.each([
  ['Shift+ArrowDown Shift+ArrowRight', 'tea rice: price stock'],
  ['Shift+ArrowDown Shift+ArrowDown Shift+ArrowUp', 'tea rice: price'],
  ['Mod+Shift+ArrowDown', 'tea rice salt milk: price'],
  ['Mod+Space', 'tea rice salt milk: price'],
  ['Shift+Space', 'tea: key price stock total fresh'],
  ['Mod+A', 'tea rice salt milk: key price stock total fresh'],
  ['Mod+A ArrowDown', 'rice: price'],
])('%s selects %s', async (keys, selected) => {
  await openGrid().press(...keys.split(' '));
  expect(describeSelection()).toBe(selected);
});

test('Tab is left to the browser at either end, so the grid is no trap', async () => {
  const { grid, press } = openGrid();
  const isTaken = (keys) => {
    const event = createKeyEvent(keys);
    handleKey(grid, event, 1);
    return event.preventDefault.mock.calls.length > 0;
  };
  expect([isTaken('Shift+Tab'), isTaken('Shift+Tab')]).toEqual([true, false]);
  await press('Mod+End', 'ArrowDown', 'ArrowLeft');
  expect([isTaken('Tab'), isTaken('Tab')]).toEqual([true, false]);
});

test('the arrows follow the order on screen', async () => {
  const { press } = openGrid();
  await runCommand('grid-sort-descending');
  await press('Mod+Space');
  expect(describeSelection()).toBe('salt tea milk rice: price');
  await press('ArrowDown', 'ArrowDown');
  expect(getLocation().selection).toBe('goods.milk.price');
});

test('a jump to a row that a filter hides brings that row back', async () => {
  const { press } = openGrid();
  await runCommand('grid-filter-by-value');
  moveTo({ page: 'table', table: 'goods', selection: 'goods.salt.stock' });
  expect(describeSelection()).toBe('salt: stock');
  await press('Mod+Space');
  expect(describeSelection()).toBe('tea salt: stock');
});

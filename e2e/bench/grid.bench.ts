import type { Page } from '@playwright/test';
import { Grid } from '../pages/grid.ts';
import { longestTaskMs, report, withApp } from '../support/bench.ts';
import { pantry } from '../support/pantry.ts';

const ROWS = 50_000;
const NO_LONG_TASK = { atMost: 50 };

const goods = Array.from({ length: ROWS }, (_, at) => ({
  key: `good${at}`,
  name: `Good number ${at}`,
  price: 1 + ((at * 7919) % 1000),
  stock: at % 50,
  shop: at % 2 ? 'north' : 'south',
  size: 'small',
}));

function nextPaint(page: Page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Keys come as fast as a quick typist's, with the checks and the preview running between them. */
async function pressInTurn(grid: Grid, keys: string[]) {
  for (const key of keys) {
    await grid.press(key);
    await grid.page.waitForTimeout(60);
  }
}

async function openGoods(page: Page) {
  const grid = new Grid(page);
  await grid.open('goods');
  await page.locator('.column-chart .recharts-line-curve').waitFor();
  await page.waitForTimeout(2000);
  return grid;
}

async function measureScrollingAndTyping(grid: Grid, table: string) {
  const { page } = grid;
  const measure = async (what: string, act: () => Promise<unknown>) =>
    report(`${table}, longest task: ${what}`, await longestTaskMs(page, act), 'ms', NO_LONG_TASK);

  await grid.select('good1', 'price');
  await page.waitForTimeout(500);
  await measure('typing, undoing', async () => {
    for (let edit = 0; edit < 5; edit++) await pressInTurn(grid, ['4', String(edit), 'Enter']);
    await pressInTurn(grid, ['Mod+Z', 'Mod+Z', 'Mod+Y']);
    await page.waitForTimeout(1000);
  });
  await measure('scrolling', async () => {
    for (let turn = 0; turn < 20; turn++) await page.mouse.wheel(0, 240);
    for (let jump = 1; jump <= 10; jump++) {
      await grid.scroller.evaluate((scroller, share) => scroller.scrollTo(0, scroller.scrollHeight * share), jump / 10);
      await nextPaint(page);
    }
  });
  return measure;
}

await withApp(pantry(goods), async (page) => {
  const grid = await openGoods(page);
  const measure = await measureScrollingAndTyping(grid, '50,000 rows');
  await measure('inserting and deleting a row', () => pressInTurn(grid, ['Mod+Enter', 'Mod+Minus']));
  await measure('summing a column', async () => {
    await grid.press('Mod+Space');
    await grid.footer.getByText('Sum').waitFor();
  });

  const block = Array.from({ length: 2000 }, (_, at) => `Pasted ${at}\t${at}.5\t7\t1.5K\tCorner shop`).join('\r\n');
  await page.evaluate((text) => navigator.clipboard.writeText(text), block);
  await grid.press('Mod+Home', 'ArrowRight');
  const startMs = performance.now();
  await grid.press('Mod+V');
  await grid.cell('good0', 'name').getByText('Pasted 0').waitFor();
  await nextPaint(page);
  report('Pasting 10,000 cells, from key to paint', performance.now() - startMs, 'ms', { atMost: 1000 });
});

// The hardest case: each row's formula reads the row before, so an edit at the top reaches the last row.
const running = { value: { formula: 'if(index = 0, 0, prev.running) + price' } };
await withApp(pantry(goods, [['running', 'number', running]]), async (page) => {
  await measureScrollingAndTyping(await openGoods(page), 'With a running total');
});

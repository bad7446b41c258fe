import { join } from 'node:path';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { readPackRows } from './pages/pack.ts';
import { expect, test } from './support/test.ts';

test.use({ project: 'river-trade' });

test('a designer moves a market, sees the gold change in its route and in a scenario, and exports it @core', async ({
  app,
}) => {
  const { page } = app;
  const files = new Files(page);
  const bazaar = page.getByRole('button', { name: /^Corvane Bazaar, / });
  const route = page.getByRole('row', { name: /^→ Aldermere Square/ }).getByRole('cell');
  await bazaar.click();
  await expect(route).toHaveText(['54', '17', '16.9833', '9.44']);

  const dragBy = async (tiles) => {
    const board = await page.locator('.trade-board').evaluate((element) => element.clientWidth);
    const { x, y } = await bazaar.boundingBox();
    await page.mouse.move(x + 14, y + 14);
    await page.mouse.down();
    await page.mouse.move(x + 14 + (tiles * board) / 120, y + 14, { steps: 3 });
  };
  await dragBy(-20);
  await expect(route.first()).toHaveText('34');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(route.first()).toHaveText('54');

  // 64 tiles count as 60, which pay (60 ÷ 120 + 0.3) × 60 × 0.46 + 0.5 every 128 s.
  await dragBy(10);
  await page.mouse.up();
  await expect(route).toHaveText(['64', '23', '22.58', '10.6']);
  await page.keyboard.press('ArrowRight');
  await expect(route.first()).toHaveText('65');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(route.first()).toHaveText('64');

  await page.getByRole('button', { name: 'Scenarios' }).first().click();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption('The far market falls');
  const ledger = page.getByRole('table', { name: 'Ledger' });
  await expect(ledger.getByRole('row', { name: /Grain cart delivered/ })).toContainText(/2m 8s.*\+22\.58 Gold/);
  await ledger.getByRole('button', { name: '1m 20s' }).first().click();
  await expect(page.getByRole('img', { name: 'Grain cart: on its way home, carrying 22.58' })).toBeVisible();
  await page.getByRole('button', { name: 'Events', exact: true }).click();
  await new Grid(page, 'scenarioEvents').type('farMarketFalls_CorvaneBazaarFalls', 'seconds', '1m');
  await expect(page.getByRole('img', { name: 'Grain cart: on its way home', exact: true })).toBeVisible();

  await files.save();
  expect(app.readFile('tables/markets.json')).toMatch(/"CorvaneBazaar".*"x": 84, "y": 60/);
  await files.exportPack();
  expect(readPackRows(join(app.project, 'pack'), 'markets')).toContainEqual(
    expect.objectContaining({ key: 'CorvaneBazaar', x: 84 }),
  );
});

test('the price ladder totals a run of lots, and a step that makes money from nothing is flagged', async ({
  app: { page },
}) => {
  await page.getByRole('button', { name: 'Prices and tribute' }).click();
  const stat = (label) => page.locator('.stat', { hasText: label }).locator('dd');
  await page.getByRole('textbox', { name: 'Lots' }).fill('2');
  await expect(stat('Dumping 2 pays')).toHaveText(`${70 + 68}69 a lot`);
  await expect(stat('Buying 2 costs')).toHaveText(`${130 + 134}132 a lot`);
  await page.getByLabel('Amount to arrive').fill('2K');
  await expect(stat('The sender loses')).toHaveText('2600');

  await new Grid(page, 'priceRules').type('food', 'step', '20');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('This makes money from nothing');
});

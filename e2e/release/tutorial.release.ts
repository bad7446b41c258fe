import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from 'vitest';
import { Files } from '../pages/files.ts';
import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { openWindow, settle } from '../support/window.ts';
import { ROOT } from '../support/workspace.ts';

// With UPDATE_PICTURES set, the tutorial's own pictures are taken afresh.
const PICTURES = join(ROOT, process.env.UPDATE_PICTURES ? 'docs' : 'test-results', 'pictures');
const patiently = expect.configure({ timeout: 120_000 });

test('the tutorial can be followed', async () => {
  const page = await openWindow('world-tour', { theme: 'light', language: 'en', width: 1360, height: 820 });
  const [files, grid, preview] = [new Files(page), new Grid(page), new Preview(page)];
  const open = (id) => page.locator(`nav [data-page="${id}"]`).click();
  const photograph = async (name) => {
    await page.mouse.move(680, 20);
    await settle(page);
    await page.screenshot({ path: join(PICTURES, `${name}.png`), animations: 'disabled' });
  };
  await open('world-map');
  await photograph('world-map');

  await page.getByRole('button', { name: 'Restaurants: tables' }).click();
  await page.locator('nav [data-table="dishes"]').click();
  await grid.select('lemonade', 'cookSeconds');
  await settle(page);
  const before = await preview.read('Time to finish');
  await grid.type('lemonade', 'cookSeconds', '0.5s');
  await grid.select('lemonade', 'cookSeconds');
  await photograph('edit');
  expect(await preview.read('Time to finish')).toBeLessThan(before);
  await page.getByRole('button', { name: 'Restaurants: tables' }).click();

  await open('lab');
  await page.locator('main .tabs').getByRole('button', { name: 'Restaurant' }).click();
  await settle(page);
  await page
    .locator('main')
    .getByRole('slider', { name: /^Income a second over time/ })
    .click();
  await patiently(preview.root).toContainText('Dish price');
  await photograph('lab');
  await preview.root.getByRole('button', { name: 'Close' }).click();

  await open('layouts');
  await new Grid(page, 'layouts').select('GrandArcade', 'name');
  await photograph('plan');

  await open('targets');
  await new Grid(page, 'targets').type('firstRestaurant', 'min', '180');
  await patiently(page.getByRole('list', { name: 'Problems' })).toContainText('Missed target');
  await open('tuning');
  await files.press('Find the numbers');
  await patiently(page.getByRole('heading', { name: 'Proposal' })).toBeVisible();
  await photograph('tuning');
  await files.press('Accept');
  await settle(page);
  await files.save();
  await files.exportPack();
});

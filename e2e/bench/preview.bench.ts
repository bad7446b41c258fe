import type { Page } from '@playwright/test';
import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { compareRedraws, redrawMs, settle } from '../support/redraws.ts';

async function openDish(page: Page) {
  const grid = new Grid(page);
  await grid.open('dishes');
  await grid.select('lemonade', 'cookSeconds');
  await new Preview(page).curve().waitFor();
}

async function edit(page: Page, run: number) {
  await settle(page);
  await new Grid(page).select('lemonade', 'cookSeconds');
  await page.keyboard.type((2.1 + run / 10).toFixed(1));
  return redrawMs(page, 'Tab', '.series-income path');
}

await compareRedraws('world-tour', openDish, [{ what: 'A dish in the grid, and the preview', edit }]);

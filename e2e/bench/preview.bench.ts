import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { redrawMs, reportRedraws, withApp } from '../support/bench.ts';

const EDITS = 100;

await withApp('world-tour', async (page) => {
  const [grid, preview] = [new Grid(page), new Preview(page)];
  await grid.open('dishes');
  await grid.select('lemonade', 'cookSeconds');
  await preview.curve().waitFor();

  await reportRedraws(page, 'A dish in the grid, and the preview', EDITS, async (run) => {
    await preview.settle();
    await grid.select('lemonade', 'cookSeconds');
    await page.keyboard.type((2.1 + run / 10).toFixed(1));
    return redrawMs(page, 'Tab', '.series-income path');
  });
});

import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { percentile, profiled, redrawMs, report, withApp } from '../support/bench.ts';

const EDITS = 30;

await withApp('world-tour', async (page) => {
  const [grid, preview] = [new Grid(page), new Preview(page)];
  await grid.open('dishes');
  await grid.select('lemonade', 'cookSeconds');
  await preview.curve().waitFor();

  const times: number[] = [];
  await profiled(page, async () => {
    for (let edit = 0; edit < EDITS; edit++) {
      await grid.select('lemonade', 'cookSeconds');
      await page.keyboard.type(String(2 + edit / 10));
      times.push(await redrawMs(page, 'Enter', '.series-income path'));
      await page.waitForFunction(() => !document.querySelector('.preview-panel [aria-busy="true"]'));
    }
  });
  report('From an edit to its redrawn income curve, median', percentile(times, 0.5), 'ms');
  report('The same, 95th percentile', percentile(times, 0.95), 'ms', { atMost: 100 });
});

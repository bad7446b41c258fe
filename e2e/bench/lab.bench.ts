import { Lab } from '../pages/lab.ts';
import { percentile, profiled, redrawMs, report, withApp } from '../support/bench.ts';

const EDITS = 20;

await withApp('night-market', async (page) => {
  await new Lab(page).open();
  const curve = '.series-player0 path';
  await page.locator(curve).first().waitFor();
  await page.getByRole('slider', { name: 'First unlock cost' }).focus();

  const times: number[] = [];
  await profiled(page, async () => {
    for (let edit = 0; edit < EDITS; edit++) {
      await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
      times.push(await redrawMs(page, 'ArrowRight', curve));
    }
  });
  report('From a slider’s step to three players’ redrawn curves in the lab, median', percentile(times, 0.5), 'ms');
  report('The same, 95th percentile', percentile(times, 0.95), 'ms', { atMost: 100 });
});

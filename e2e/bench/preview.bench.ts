import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { percentile, report, withApp } from '../support/bench.ts';

const EDITS = 30;

await withApp('world-tour', async (page) => {
  const [grid, preview] = [new Grid(page), new Preview(page)];
  await grid.open('dishes');
  await grid.select('lemonade', 'cookSeconds');
  await preview.curve().waitFor();

  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await grid.select('lemonade', 'cookSeconds');
    await page.keyboard.type(String(2 + edit / 10));
    // Timed in the page, from the key that commits the edit to the frame after the curve has changed.
    const watch = await page.evaluateHandle(() => {
      const readCurve = () => document.querySelector('.series-income path')?.getAttribute('d');
      const before = readCurve();
      const elapsedMs = new Promise<number>((resolve) => {
        const look = (startMs: number) =>
          requestAnimationFrame(() =>
            readCurve() === before ? look(startMs) : setTimeout(() => resolve(performance.now() - startMs)),
          );
        addEventListener('keydown', ({ timeStamp }) => look(timeStamp), { capture: true, once: true });
      });
      return { elapsedMs };
    });
    await page.keyboard.press('Enter');
    times.push(await watch.evaluate(({ elapsedMs }) => elapsedMs));
    await page.waitForFunction(() => !document.querySelector('.preview-panel [aria-busy="true"]'));
  }
  report('From an edit to its redrawn income curve, median', percentile(times, 0.5), 'ms');
  report('The same, 95th percentile', percentile(times, 0.95), 'ms', { atMost: 100 });
});

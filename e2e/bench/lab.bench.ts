import type { Page } from '@playwright/test';
import { Lab } from '../pages/lab.ts';
import { Preview } from '../pages/preview.ts';
import { redrawMs, reportRedraws, withApp } from '../support/bench.ts';

const CURVE = '.series-player0 path';

/** Each step is to a value that has not been played before. */
async function stepSlider(page: Page, what: string, knob: string, edits: number) {
  await page.locator(CURVE).first().waitFor();
  await page.getByRole('slider', { name: knob }).focus();
  await reportRedraws(page, what, edits, async () => {
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), null, { timeout: 120_000 });
    return redrawMs(page, 'ArrowRight', CURVE);
  });
}

await withApp('night-market', async (page) => {
  await new Lab(page).open();
  await stepSlider(page, 'Night Market, three players for 24 hours', 'First unlock cost', 100);
});

// The hardest case: the knob changes every slot, and one player reaches the last at a time that depends on them all.
await withApp('world-tour', async (page) => {
  const lab = new Lab(page);
  await lab.open();
  await new Preview(page).pickRestaurant('MexicoCity4_Steakhouse');
  await lab.show('Restaurant');
  await stepSlider(page, 'World Tour’s last slot, three players', 'Upgrade cost factor', 50);
});

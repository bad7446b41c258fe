import type { Page } from '@playwright/test';
import { Lab } from '../pages/lab.ts';
import { Preview } from '../pages/preview.ts';
import { compareRedraws, redrawMs, settle } from '../support/redraws.ts';

const CURVE = '.series-player0 path';

/** What goes between a redrawn chart and the next edit. In a run, the campaign and the checks are still being played. */
const PAUSES = {
  'at rest': settle,
  'in a run': (page: Page, run: number) => page.waitForTimeout(100 * (1 + (run % 7))),
};

/** The slider goes only up, so that no edit finds its result cached. */
const listCases = (what: string) =>
  Object.entries(PAUSES).map(([pace, pause]) => ({
    what: `${what}, ${pace}`,
    async edit(page: Page, run: number) {
      await pause(page, run);
      return redrawMs(page, 'ArrowRight', CURVE);
    },
  }));

async function focusKnob(page: Page, name: string) {
  await page.locator(CURVE).first().waitFor();
  await page.getByRole('slider', { name }).focus();
}

await compareRedraws(
  'night-market',
  async (page) => {
    await new Lab(page).open();
    await focusKnob(page, 'First unlock cost');
  },
  listCases('Night Market'),
);

// The hardest case: the knob changes every slot, and one player reaches the last at a time that depends on them all.
await compareRedraws(
  'world-tour',
  async (page) => {
    const lab = new Lab(page);
    await lab.open();
    await new Preview(page).pickRestaurant('MexicoCity4_Steakhouse');
    await lab.show('Restaurant');
    await focusKnob(page, 'Upgrade cost factor');
  },
  listCases('World Tour’s last slot'),
);

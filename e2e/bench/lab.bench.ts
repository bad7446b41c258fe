import type { Page } from '@playwright/test';
import { Lab } from '../pages/lab.ts';
import { Preview } from '../pages/preview.ts';
import { redrawMs, reportRedraws, withApp } from '../support/bench.ts';

const CURVE = '.series-player0 path';
const EDITS = 100;
/** A slider has room for this many steps before it must turn back. A slot's recording is never kept, so none is spared. */
const STEPS_UP = 50;

const settle = (page: Page) =>
  page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), null, { timeout: 120_000 });

/** What goes between a redrawn chart and the next edit. In a run, the campaign and the checks are still being played. */
const PACES = {
  'at rest': settle,
  'in a run': (page: Page, run: number) => page.waitForTimeout(100 * (1 + (run % 15))),
};

for (const [pace, pause] of Object.entries(PACES)) {
  const stepSlider = async (page: Page, what: string, knob: string) => {
    await page.locator(CURVE).first().waitFor();
    await page.getByRole('slider', { name: knob }).focus();
    await settle(page);
    await reportRedraws(page, `${what}, ${pace}`, EDITS, async (run) => {
      await pause(page, run);
      return redrawMs(page, run < STEPS_UP ? 'ArrowRight' : 'ArrowLeft', CURVE);
    });
  };

  await withApp('night-market', async (page) => {
    await new Lab(page).open();
    await stepSlider(page, 'Night Market', 'First unlock cost');
  });

  // The hardest case: the knob changes every slot, and one player reaches the last at a time that depends on them all.
  await withApp('world-tour', async (page) => {
    const lab = new Lab(page);
    await lab.open();
    await new Preview(page).pickRestaurant('MexicoCity4_Steakhouse');
    await lab.show('Restaurant');
    await stepSlider(page, 'World Tour’s last slot', 'Upgrade cost factor');
  });
}

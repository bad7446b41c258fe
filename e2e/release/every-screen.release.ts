import { expect, test } from 'vitest';
import { inspect } from '../support/inspect.ts';
import { openWindow } from '../support/window.ts';

// Each screen is photographed into test-results/screens, to be looked through before a release.
const LOOKS = [
  { theme: 'light', language: 'en', width: 1280, height: 720 },
  { theme: 'dark', language: 'zh', width: 1920, height: 1080 },
];
// With EVERY_LOOK set, the other language and theme are tried at each size too.
if (process.env.EVERY_LOOK)
  LOOKS.push(...LOOKS.map((look, at) => ({ ...LOOKS[1 - at], width: look.width, height: look.height })));

test.for(LOOKS)('every screen is sound in $theme $language at $width × $height', async (look) => {
  const prefix = `${look.language}-${look.width}`;
  const welcome = await openWindow(undefined, look);
  await welcome.getByRole('heading', { level: 1 }).waitFor();
  const faults = await inspect(welcome, `${prefix}-welcome`);
  const seen = new Set();
  for (const sample of ['world-tour', 'night-market', 'river-trade', 'live-kitchen', 'lantern-works']) {
    const page = await openWindow(sample, look);
    page.on('pageerror', (error) => faults.push(`${sample}: ${error.message}`));
    page.on('console', (message) => message.type() === 'error' && faults.push(`${sample}: ${message.text()}`));
    await page.locator('nav [data-page]').first().waitFor();
    for (const id of await page
      .locator('nav [data-page]')
      .evaluateAll((items) => items.map((item) => item.dataset.page))) {
      // A clicker has a playtest of its own.
      if (seen.has(id) && !(sample === 'lantern-works' && id === 'playtest')) continue;
      const name = seen.has(id) ? `${id}-of-${sample}` : id;
      seen.add(id);
      await page.locator(`nav [data-page="${id}"]`).click();
      faults.push(...(await inspect(page, `${prefix}-${name}`)));
      const tabs = page.locator('main .tabs').first().getByRole('button');
      for (let tab = 1; tab < (await tabs.count()); tab++) {
        await tabs.nth(tab).click();
        faults.push(...(await inspect(page, `${prefix}-${name}-${tab}`)));
      }
    }
    await page.locator('nav [aria-expanded="false"]').first().click();
    await page.locator('nav [data-table]').first().click();
    faults.push(...(await inspect(page, `${prefix}-table-of-${sample}`)));
    await page.close();
  }
  expect(seen.size).toBeGreaterThan(15);
  expect(faults).toEqual([]);
});

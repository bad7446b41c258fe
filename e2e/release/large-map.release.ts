import { expect } from '@playwright/test';
import { test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { readSample } from '#core/testing/projects.ts';
import { growCampaign } from '../support/grow-campaign.ts';
import { openWindow } from '../support/window.ts';

test('a large campaign’s map draws the cities in view, whether they are reached by scrolling or by the keys', async () => {
  const project = growCampaign(readSample('world-tour'), 3);
  const look = { theme: 'light', language: 'en', width: 1280, height: 720 };
  const page = await openWindow({ files: Object.fromEntries(writeProject(project)) }, look);
  const slots = rowsOf(project, 'slots');
  const [first, last] = [slots[0], slots.at(-1)].map(({ key }) => page.locator(`[data-slot="${key}"]`));
  const patiently = expect.configure({ timeout: 60_000 });
  await first.waitFor();
  await patiently(last).toHaveCount(0);

  await page.locator('.map-grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await patiently(last).toBeInViewport();
  await patiently(first).toHaveCount(0);

  await last.click();
  for (let turn = 0; turn < 12; turn++) await page.keyboard.press('PageUp');
  await patiently(page.locator('#map-cursor')).toBeInViewport();
  await patiently(first).toBeInViewport();
});

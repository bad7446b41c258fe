import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from 'vitest';
import { openWindow, settle } from '../support/window.ts';
import { ROOT } from '../support/workspace.ts';

const patiently = expect.configure({ timeout: 120_000 });
// With UPDATE_PICTURES set, the manual's own picture is taken afresh.
const FOLDER = join(ROOT, ...(process.env.UPDATE_PICTURES ? ['docs'] : ['test-results', 'en']), 'pictures');

test('the manual’s picture of the Live Kitchen’s gems can be taken', async () => {
  const page = await openWindow('live-kitchen', { theme: 'light', language: 'en', width: 1360, height: 820 });
  await page.locator('[data-page="currencies"]').click();
  const flows = page.getByRole('figure', { name: 'Sources and sinks of Gems' });
  await page.getByLabel('Simulated player').selectOption({ label: 'Payer' });
  await patiently(flows.getByRole('list', { name: 'Sources' }).getByRole('listitem').first()).toContainText('Gem pack');
  await page.mouse.move(680, 20);
  await settle(page);
  await page.screenshot({ path: join(FOLDER, 'currencies.png'), animations: 'disabled' });
});

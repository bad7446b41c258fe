import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from 'vitest';
import { FloorPlan } from '../pages/floor-plan.ts';
import { Grid } from '../pages/grid.ts';
import { openWorkspaceWindow, settle } from '../support/window.ts';
import { ROOT } from '../support/workspace.ts';

const patiently = expect.configure({ timeout: 120_000 });
const TUTORIAL = readFileSync(join(ROOT, 'docs', 'tutorial.md'), 'utf8');
/** Controls are found by the names that the tutorial gives them, so a name that it has wrong fails. */
const CHINESE = new Map([...TUTORIAL.matchAll(/^\| (.+?) +\| (.+?) +\|$/gm)].map(([, en, zh]) => [en, zh]));

test.for(['en', 'zh'])('the tutorial can be followed key for key in %s', async (language) => {
  const look = { theme: 'light', language, width: 1360, height: 820 };
  const { page, workspace } = await openWorkspaceWindow(undefined, look);
  const [grid, plan] = [new Grid(page), new FloorPlan(page)];
  const [parts, main, preview] = ['nav.parts', 'main', '.preview-panel'].map((selector) => page.locator(selector));
  const say = (name) => (language === 'en' ? name : (CHINESE.get(name) ?? `no Chinese for ${name}`));
  const press = (within, name) => within.getByRole('button', { name: say(name), exact: true }).click();
  const open = (name) => parts.getByRole('button').getByText(say(name), { exact: true }).click();
  const timeToFinish = preview.locator('.preview-stats .stat').first();
  const readTime = async () => Number.parseFloat((await timeToFinish.getAttribute('title')) ?? '');
  const poll = (read) => patiently.poll(read);
  // With UPDATE_PICTURES set, the tutorial's own pictures are taken afresh.
  const pictures = process.env.UPDATE_PICTURES && language === 'en' ? ['docs'] : ['test-results', language];
  const photograph = async (name) => {
    await page.mouse.move(680, 20);
    await settle(page);
    await page.screenshot({ path: join(ROOT, ...pictures, 'pictures', `${name}.png`), animations: 'disabled' });
  };

  await page.getByRole('button', { name: new RegExp(`^${say('World Tour')}`) }).click();
  await open('World map');
  await main.getByRole('gridcell').filter({ hasText: /Pretz/ }).first().click();
  await patiently(preview.locator('.preview-pickers')).toContainText('Pretzel');
  await photograph('world-map');

  await parts
    .getByRole('region', { name: say('Restaurants'), exact: true })
    .getByText(say('Tables'))
    .click();
  await open('Dishes');
  await patiently(grid.heading('cookSeconds')).toContainText(say('Cook time'));
  await grid.select('lemonade', 'cookSeconds');
  await settle(page);
  const before = await readTime();
  await page.keyboard.type('0.5s');
  await grid.press('Enter');
  await photograph('edit');
  await patiently(preview.locator('.preview-pickers')).toContainText('Lemonade');
  await patiently(preview.locator('.series-income-ghost path')).toHaveCount(1);
  const after = await readTime();
  expect(after).toBeLessThan(before);
  await grid.press('Mod+Z');
  await poll(readTime).toBe(before);
  await grid.press('Mod+Y');
  await poll(readTime).toBe(after);

  await open('Balance lab');
  await press(main.locator('.tabs'), 'Restaurant');
  await settle(page);
  await main.locator('.chart-surface').first().click();
  await patiently(preview.locator('.why').getByTitle('dishes.lemonade.price')).toBeVisible();
  await photograph('lab');
  await patiently(main.getByRole('button', { name: say('Pin as baseline') })).toBeVisible();
  await preview.locator('button:has(.lucide-x)').first().click();

  await open('Plan editor');
  await new Grid(page, 'layouts').select('GrandArcade', 'name');
  await settle(page);
  const readCarry = async () =>
    Number(await preview.locator('.carry-times span:has(+ .carry-bar)').first().innerText());
  const carry = await readCarry();
  await plan.drag([8, 1], [8, 4]);
  await photograph('plan');
  await poll(readCarry).toBeLessThan(carry);
  await press(main, 'Draw walls');
  await plan.drag([22, 8], [24, 12]);
  await patiently(plan.canvas.locator('.plan-error')).toHaveAttribute('d', /M/);
  await grid.press('Mod+Z');

  await open('Targets');
  const targets = new Grid(page, 'targets');
  await patiently(targets.heading('min')).toContainText(say('At least'));
  await targets.type('firstRestaurant', 'min', '180');
  await patiently(page.getByRole('list', { name: say('Problems') })).toContainText(
    'The first restaurant takes minutes',
  );
  await open('Tuning');
  await press(main, 'Find the numbers');
  await patiently(page.getByRole('heading', { name: say('Proposal') })).toBeVisible();
  await photograph('tuning');
  await patiently(main.getByRole('button', { name: say('Discard'), exact: true })).toBeVisible();
  await press(main, 'Accept');

  await grid.press('Mod+S');
  await patiently(page).not.toHaveTitle(/^•/);
  await grid.press('Mod+E');
  await press(page.getByRole('dialog'), 'Export');
  await poll(() => existsSync(join(workspace.projectsFolder, say('World Tour'), 'pack', 'manifest.json'))).toBe(true);
});

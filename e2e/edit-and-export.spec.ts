import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { readPackBytes, readPackRows } from './pages/pack.ts';
import { Preview } from './pages/preview.ts';
import { expect, test } from './support/test.ts';

test.use({ project: null });

test('a designer changes a price, watches the pacing move, mends a mistake and exports a pack', async ({ app }) => {
  const { page, workspace, runCli } = app;
  const [files, grid, preview] = [new Files(page), new Grid(page), new Preview(page)];
  const project = join(workspace.projectsFolder, 'World Tour');
  const pack = join(project, 'pack');
  await page.getByRole('button', { name: /^World Tour/ }).click();
  await files.expectOpen('World Tour');
  await expect(page.getByTestId('problem-summary')).toHaveText('No problems');

  await grid.open('dishes');
  await preview.pickRestaurant('San Francisco lemonade');
  await grid.select('lemonade', 'price');
  const price = Number(await grid.cell('lemonade', 'price').textContent());
  const [income, campaign] = [await preview.read('Final income'), await preview.read('Whole campaign')];
  const charts = ['Income over time', 'Time for each city'].map((title) => preview.chart(title));

  // The stand sells nothing else, so once it is maxed three times the price is three times the income.
  await grid.type('lemonade', 'price', String(price * 3));
  await expect.poll(() => preview.read('Final income')).toBeCloseTo(income * 3, 6);
  await expect.poll(() => preview.read('Whole campaign')).not.toBe(campaign);
  for (const chart of charts) await expect(chart).toContainText('Before the edit');

  await grid.press('Mod+Z');
  await files.expectOpen('World Tour');
  await expect.poll(() => preview.read('Whole campaign')).toBe(campaign);
  await grid.press('Mod+Y');
  await files.expectOpen('World Tour', { unsaved: true });
  await files.save();
  const simulated = await runCli('simulate', project, '--json');
  expect(simulated.json.slots[0].income).toBeCloseTo(income * 3, 6);
  await expect.poll(() => preview.read('Whole campaign')).toBeCloseTo(simulated.json.seconds, 3);

  await grid.open('stations');
  await grid.type('LemonadeStand_lemonade', 'dish', 'no such drink');
  await expect(page.getByTestId('problem-summary')).toHaveText('1 error');
  await grid.open('cities');
  await files.runCommand('Export pack');
  await expect(page.getByRole('button', { name: 'Export', exact: true }).last()).toBeDisabled();
  expect(existsSync(pack)).toBe(false);
  await page
    .getByRole('button', { name: /dishes has no row “no such drink”/ })
    .last()
    .click();
  await grid.expectActive('LemonadeStand_lemonade', 'dish');

  await grid.type('LemonadeStand_lemonade', 'dish', 'lemonade');
  await expect(page.getByTestId('problem-summary')).toHaveText('No problems');
  await files.save();
  await files.exportPack();
  expect(readPackRows(pack, 'dishes').find(({ key }) => key === 'lemonade').price).toBe(price * 3);
  expect((await runCli('export', project, '--out', 'from-node')).code).toBe(0);
  const [fromWindow, fromNode] = [pack, join(workspace.folder, 'from-node')].map(readPackBytes);
  expect(fromWindow['manifest.json']).toBe(fromNode['manifest.json']);
  expect(Object.keys(fromNode).filter((path) => fromWindow[path] !== fromNode[path])).toEqual([]);
});

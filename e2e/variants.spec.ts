import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeProject } from '#core/engine/files/files.ts';
import { loadPack } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { Grid } from './pages/grid.ts';
import { Lab } from './pages/lab.ts';
import { Variants } from './pages/variants.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: Object.fromEntries(writeProject(buildProject(LEMONADE_STAND))) } });

test('a cook time is tried in a variant, compared, shipped beside the base, and promoted', async ({ app }) => {
  const { page } = app;
  const [grid, lab, variants] = [new Grid(page), new Lab(page), new Variants(page)];
  const cell = grid.cell('lemonade', 'cookSeconds');
  await grid.open('dishes');
  await expect(variants.picker).toHaveCount(0);

  await variants.create('Quick press');
  await grid.type('lemonade', 'cookSeconds', '1');
  await expect(cell).toHaveClass(/varied/);
  await expect(variants.banner).toContainText('1 changed cell');
  await variants.pick('Base');
  await expect(cell).toHaveText('2s');

  await lab.open();
  await lab.show('Variants');
  const readSeconds = async (name) => Number(await lab.figures(name).nth(1).getAttribute('title'));
  expect(await readSeconds('Quick press')).toBeLessThan(await readSeconds('Base'));

  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('banner')).not.toContainText('Unsaved');
  const out = join(app.workspace.folder, 'pack');
  expect((await app.runCli('export', app.project, '--out', out)).code).toBe(0);
  const read = (path) => readFileSync(join(out, path), 'utf8');
  const readCookSeconds = async (options) => (await loadPack(read, options)).row('dishes', 'lemonade').cookSeconds;
  expect([await readCookSeconds({}), await readCookSeconds({ variant: 'QuickPress' })]).toEqual([2, 1]);

  await variants.open();
  await variants.press('Quick press', 'Copy patch');
  await expect(page.getByText(/Copied the patch/)).toBeVisible();
  expect(await readCookSeconds({ patch: await page.evaluate(() => navigator.clipboard.readText()) })).toBe(1);

  await variants.press('Quick press', 'Promote');
  await expect(variants.picker).toHaveCount(0);
  await grid.open('dishes');
  await expect(cell).toHaveText('1s');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(variants.card('Quick press')).toContainText('Dishes › lemonade › Cook time');
});

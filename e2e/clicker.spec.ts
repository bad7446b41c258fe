import { Editor } from './pages/editor.ts';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { expect, test } from './support/test.ts';

test.use({ project: null });

test('a designer goes from New project to a tuned first reset, without opening a raw table', async ({ app }) => {
  const { page, workspace } = app;
  const [editor, files] = [new Editor(page), new Files(page)];
  const [generators, upgrades] = [new Grid(page, 'stations'), new Grid(page, 'upgrades')];
  await files.press('New project…');
  await page.getByLabel('Name').fill('Acres');
  await page.getByRole('radio', { name: 'Clicker' }).check();
  await files.press('Create');
  await files.expectOpen('Acres');
  await expect(page.locator('nav.parts')).not.toContainText(/World map|Layouts|Restaurants/i);

  await generators.newCell('name').click();
  await generators.paste('Mill\t5M\t1.1\t400K\t30s\t40M');
  await upgrades.newCell('name').click();
  await page.keyboard.type('Fresh butter');
  await page.keyboard.press('Enter');
  await upgrades.type('FreshButter', 'perStation', 'Dairy');
  await expect(upgrades.cell('FreshButter', 'value')).toHaveText('=1 + 0.01 * count');
  await expect(page.getByRole('figure', { name: /^Share of income/ })).toContainText('Mill');

  await generators.pick(generators.rowNumber('dairy'), /^Delete row/);
  await expect(generators.cells('name')).toHaveText(['Hen coop', 'Beehive', 'Orchard', 'Mill']);
  await expect(editor.problems).toHaveText('No problems');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(generators.cell('dairy', 'manager')).toHaveText('1.5M');

  await editor.button('Add prestige').click();
  await page.getByRole('combobox', { name: 'Shape of the gain' }).selectOption('Cube root of lifetime earnings');
  await expect(editor.root).toContainText('Twice that takes 8 times the earnings.');
  await editor.type(editor.field('First reset after'), '45m');
  await expect(page.getByText('1 change meets every target.')).toBeVisible();
  await files.press('Accept');

  await editor.open('targets');
  await expect(new Grid(page, 'targets').cell('firstReset', 'life')).toHaveText('1');

  await editor.open('prestige');
  await expect(editor.field('First reset after')).toHaveValue('45m');
  await editor.button(/^Use \d/).click();
  await expect(page.getByText(/^Best: /)).toBeVisible();
  await expect(editor.button(/^Use \d/)).toHaveCount(0);
  await expect(editor.problems).toHaveText('No problems');
  await files.save();
  const { lives } = JSON.parse((await app.runCli('simulate', `${workspace.projectsFolder}/Acres`, '--json')).stdout);
  expect(Math.abs(lives[0].seconds / 2700 - 1)).toBeLessThanOrEqual(0.05);

  await editor.open('playtest');
  for (let tap = 0; tap < 11; tap++) await editor.button('Tap').click();
  await editor.button(/^Buy: Hen coop/).click();
  await expect(page.getByRole('list', { name: 'Generators' })).toContainText('× 2 / 25');
});

import { CAFE_FILES } from './pages/cafe.ts';
import { Files } from './pages/files.ts';
import { Formulas } from './pages/formulas.ts';
import { Grid } from './pages/grid.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: CAFE_FILES } });

test('references are followed, renamed and replaced @core', async ({ app, page }) => {
  const formulas = new Formulas(page);
  const grid = new Grid(page);
  const { keyboard } = page;
  await grid.open('stations');
  await grid.select('Cafe_urn', 'dish');
  await keyboard.press('ControlOrMeta+[');
  await formulas.expectAt(/^dishes\.tea/);

  await formulas.runCommand('Edit', 'Rename key');
  await expect(formulas.dialog).toContainText('7 places');
  await keyboard.type('cake');
  await expect(formulas.dialog.getByRole('alert')).toContainText('already has a row');
  await keyboard.press('ControlOrMeta+A');
  await keyboard.type('green tea\n');
  await formulas.expectAt(/^dishes\.green tea/);

  await keyboard.press('ControlOrMeta+]');
  await formulas.dialog.getByRole('button', { name: 'cake › Price' }).click();
  await formulas.expectAt('dishes.cake.price');
  await expect(formulas.bar).toContainText('=dishes["green tea"].price * 3');

  await keyboard.press('ControlOrMeta+Delete');
  await expect(formulas.dialog.getByRole('listitem')).toHaveText([/Lemon cake · Cafe › Dish/, /pair › Dishes/]);
  await formulas.dialog.getByRole('button', { name: 'Replace with' }).click();
  await keyboard.type('green\n');
  await page.getByRole('button', { name: 'Replace and delete' }).click();
  await expect(grid.cell('cake', 'price')).toBeHidden();

  await new Files(page).save();
  expect(JSON.parse(app.readFile('tables/dishes.json')).rows).toMatchObject([
    { key: 'green tea', formerKeys: ['tea'] },
  ]);
  expect(JSON.parse(app.readFile('tables/combos.json')).rows[0].dishes).toEqual(['green tea']);
  expect((await app.runCli('validate', app.project)).code).toBe(0);
});

test('an own table is built, retyped and renamed, and undoing it all restores the files', async ({ app, page }) => {
  const formulas = new Formulas(page);
  const grid = new Grid(page);
  const files = new Files(page);
  const { keyboard } = page;
  await page.getByRole('button', { name: 'Add table' }).click();
  await keyboard.type('quests\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('quests');
  await formulas.runCommand('Table', 'Add column');
  await keyboard.type('reward');
  await formulas.dialog.getByRole('combobox', { name: 'Type' }).selectOption('Text');
  await formulas.submit('Add');

  await grid.newCell('key').click();
  await grid.paste('brew\tBrew\t1.5K\r\nbake\tBake\tplenty\r\n');
  await grid.select('bake', 'reward');
  await formulas.runCommand('Table', 'Edit column');
  await keyboard.type('coins');
  await formulas.dialog.getByRole('combobox', { name: 'Type' }).selectOption('Integer');
  await expect(formulas.dialog).toContainText('1 value does not fit');
  await formulas.submit('Apply');
  await expect(grid.cell('brew', 'coins')).toHaveText('1500');
  await expect(formulas.status).toContainText('“plenty” is not a whole number');
  await keyboard.type('=prev.coins * 2\n');

  await formulas.runCommand('Table', 'Rename or describe table');
  await keyboard.type('tasks\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('tasks');
  await files.save();
  expect((await app.runCli('eval', app.project, 'sum(tasks.coins)', '--json')).json).toBe(4500);

  await formulas.runCommand('Table', 'Delete table');
  await expect(formulas.dialog).toContainText('2 rows of tasks');
  await formulas.submit('Delete');
  await expect(page.locator('nav [data-table=tasks]')).toBeHidden();

  for (let step = 0; step < 7; step++) await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
  await files.save();
  for (const [path, text] of Object.entries(CAFE_FILES)) expect(app.readFile(path), path).toBe(text);
  expect(() => app.readFile('tables/tasks.json')).toThrow('ENOENT');
});

test('a note says why, and waives a warning from the problem list', async ({ app, page }) => {
  const formulas = new Formulas(page);
  const grid = new Grid(page);
  const { keyboard } = page;
  await grid.open('curveSegments');
  await grid.select('cityMultLate', 'value');
  await keyboard.press('Shift+F2');
  await keyboard.type('Flat on purpose.\n');
  await expect(formulas.status).toContainText('Flat on purpose.');

  await formulas.startFormula();
  await keyboard.type('x - 20\n');
  const warning = page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'The curve falls' });
  await warning.click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Waive the warning' }).click();
  await keyboard.type(' A rest.\n');
  await expect(warning).toBeHidden();

  await new Files(page).save();
  expect(JSON.parse(app.readFile('tables/notes.json')).rows.at(-1)).toMatchObject({
    address: 'curveSegments.cityMultLate.value',
    text: 'Flat on purpose. A rest.',
    waives: true,
  });
});

import { CAFE_FILES } from './pages/cafe.ts';
import { Files } from './pages/files.ts';
import { Formulas } from './pages/formulas.ts';
import { Grid } from './pages/grid.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: CAFE_FILES } });

test('a formula is written with help, mended, made the column’s, overridden and reset @core', async ({ app, page }) => {
  const formulas = new Formulas(page);
  const grid = new Grid(page);
  const { keyboard } = page;
  await grid.open('dishes');
  await grid.select('cake', 'unlockCost');

  await test.step('completion, signature help and hover values', async () => {
    await formulas.startFormula();
    await keyboard.type('bulkC');
    await expect(formulas.suggestions.locator('.focused')).toContainText('bulkCost');
    await keyboard.press('Tab');
    await keyboard.type('prev.price, 2, ');
    await expect(page.locator('.parameter-hints-widget .parameter.active')).toHaveText('owned');
    await keyboard.type('0, 3');
    await expect(formulas.status).toHaveText('= 42');
    await formulas.bar.getByText('price', { exact: true }).hover();
    await expect(page.locator('.monaco-hover:visible')).toContainText('6Price');
    await keyboard.press('Enter');
    await expect(grid.cell('cake', 'unlockCost')).toHaveText('42');
    await keyboard.press('ArrowUp');
    await formulas.expectAt('dishes.tea.unlockCost');
  });

  await test.step('an error is under its characters, and a cycle shows its path', async () => {
    await grid.select('tea', 'price');
    await formulas.startFormula();
    await keyboard.type('1 + spise * 2');
    await expect(formulas.status).toContainText('Did you mean “spice”?');
    const word = await formulas.bar.getByText('spise', { exact: true }).boundingBox();
    await expect
      .poll(async () => (await formulas.bar.locator('.squiggly-error').boundingBox())?.x)
      .toBeCloseTo(word?.x ?? 0, -0.5);
    await keyboard.press('Escape');
    await expect(grid.cell('tea', 'price')).toHaveText('6');
    await formulas.startFormula();
    await keyboard.type('dishes.cake.price\n');
    await expect(formulas.status).toContainText('dishes.tea.price → dishes.cake.price → dishes.tea.price');
    await keyboard.press('ControlOrMeta+Z');
    await expect(grid.cell('cake', 'price')).toHaveText('18');
  });

  await test.step('Enter in an input method does not end the edit, and a click elsewhere keeps it in its cell', async () => {
    await grid.select('tea', 'name');
    await formulas.startFormula();
    await keyboard.type('key & "');
    const input = await page.context().newCDPSession(page);
    await input.send('Input.imeSetComposition', { text: 'cha', selectionStart: 3, selectionEnd: 3 });
    await input.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await input.send('Input.insertText', { text: '茶' });
    await keyboard.type('"');
    await grid.select('cake', 'cookSeconds');
    await expect(grid.cell('tea', 'name')).toHaveText('tea茶');
  });

  await test.step('a column’s formula is overridden by a cell, which can be reset', async () => {
    await keyboard.press('ControlOrMeta+Shift+F2');
    await keyboard.type('price / 2');
    await expect(formulas.dialog.getByRole('row').last()).toContainText('its own value');
    await keyboard.press('Enter');
    await expect(formulas.status).toContainText('Overrides=price / 2');
    await formulas.status.getByRole('button', { name: 'Reset' }).click();
    await expect(grid.cell('cake', 'cookSeconds')).toHaveText('9s');
  });

  await test.step('what is typed in a cell is tried out in the bar', async () => {
    await grid.select('tea', 'unlockCost');
    await keyboard.type('=price * 2');
    await expect(formulas.status).toHaveText('= 12');
    await keyboard.press('Escape');
  });

  await test.step('a cell suggests names too, and shows the call that is being typed', async () => {
    const list = page.locator('.grid-suggestions');
    await keyboard.type('=roun');
    await expect(list.getByRole('option', { selected: true })).toContainText('round');
    await keyboard.press('Tab');
    await keyboard.type('dishes.cak');
    await keyboard.press('Tab');
    await keyboard.type('.pri');
    await grid.press('ArrowDown', 'Enter');
    await keyboard.type(' / 7, ');
    await expect(grid.editor).toHaveValue('=round(dishes.cake.price / 7, ');
    await expect(list.locator('b')).toContainText('decimals');
    await keyboard.type('1) + cook');
    await expect(list.getByRole('option').first()).toContainText('cookSeconds');
    await keyboard.press('Escape');
    await expect(list).toHaveCount(0);
    await keyboard.type('Seconds\n');
    await expect(grid.cell('tea', 'unlockCost')).toHaveText('4.6');
  });

  await new Files(page).save();
  expect((await app.runCli('show', app.project, 'dishes', '--json')).json).toMatchObject([
    { name: 'tea茶', price: 6, cookSeconds: 2 },
    { cookSeconds: 9, unlockCost: 42 },
  ]);
});

test('settings take values and formulas, show their problems, and can be added to', async ({ app, page }) => {
  const field = (name: string) => page.locator(`[data-address="settings.${name}"]`);
  const typeInto = async (name: string, text: string) => {
    await field(name).getByRole('textbox').focus();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type(`${text}\n`);
  };
  await page.locator('nav [data-page=settings]').click();

  await typeInto('trafficFactor', '0.9');
  await expect(field('trafficFactor')).toContainText('0.9 must be more than 1');
  await field('trafficFactor').getByRole('button', { name: 'Reset to 1.35' }).click();
  await typeInto('offlineCapSeconds', '1h 30m');
  await typeInto('offlineCapSeconds', '2h');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field('offlineCapSeconds').getByRole('textbox')).toHaveValue('5400');
  await field('traffic').getByRole('checkbox').uncheck();

  await page.getByRole('button', { name: 'Add setting' }).click();
  await page.keyboard.type('gift\n');
  await expect(field('gift').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('1.5K\n');
  await typeInto('startCoins', '=gift * 2');
  await expect(field('startCoins')).toContainText('= 3000');
  await field('gift').getByRole('button', { name: 'Edit setting' }).click();
  await page.keyboard.type('welcome\n');
  await expect(field('startCoins')).toContainText('=welcome * 2');

  await page.getByRole('checkbox', { name: 'Restaurants' }).uncheck();
  await expect(field('traffic')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field('traffic').getByRole('checkbox')).not.toBeChecked();
  await new Files(page).save();
  expect(JSON.parse(app.readFile('settings.json'))).toEqual({
    startCoins: { formula: 'welcome * 2' },
    traffic: false,
    offlineCapSeconds: 5400,
    welcome: 1500,
  });
});

test('the source view and the grid stay in step, in one history', async ({ app, page }) => {
  const formulas = new Formulas(page);
  const grid = new Grid(page);
  const { keyboard } = page;
  const source = page.getByRole('region', { name: 'Source' });
  await grid.open('dishes');
  await grid.select('tea', 'price');
  // Monaco is already running for formulas when JSON is first asked of it.
  await formulas.startFormula();
  await keyboard.press('Escape');
  await keyboard.press('ControlOrMeta+U');
  await expect(source).toContainText('"price": 6');
  await keyboard.type('7\n');
  await expect(source).toContainText('"price": 7');

  await source.locator('.view-lines').getByText('7', { exact: true }).dblclick();
  await formulas.expectAt('dishes.tea.price');
  await keyboard.type('8,');
  await expect(source.getByRole('alert')).toContainText('line 3');
  await expect(source.locator('.squiggly-error')).toBeVisible();
  await keyboard.type(' "');
  await expect(formulas.suggestions).toContainText('category');
  await keyboard.type('tier": 4');
  await expect(grid.cell('tea', 'tier')).toHaveText('4');
  await expect(grid.cell('cake', 'price')).toHaveText('24');

  await keyboard.press('ControlOrMeta+Z');
  await expect(grid.cell('cake', 'price')).toHaveText('21');
  await keyboard.press('ControlOrMeta+Z');
  await expect(source).toContainText('"price": 6');
  await new Files(page).expectOpen('Test');
  expect(app.readFile('tables/dishes.json')).toBe(CAFE_FILES['tables/dishes.json']);

  // Text with an error is no edit, yet closing would lose it.
  await keyboard.type('}');
  await expect(source.getByRole('alert')).toBeVisible();
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'Close project' }).click();
  await expect(page.getByRole('dialog')).toContainText('The JSON for Dishes has an error');
  await keyboard.press('Escape');
  await expect(source.getByRole('alert')).toBeVisible();
});

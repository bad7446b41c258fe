import AxeBuilder from '@axe-core/playwright';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { GOODS, pantry, readGoods } from './support/pantry.ts';
import { expect, test } from './support/test.ts';

test.use({ project: pantry() });

test('a designer types into every kind of cell with the keys that Excel taught them @core', async ({ app }) => {
  const { page } = app;
  const { keyboard } = page;
  const grid = new Grid(page);
  await grid.open('goods');

  await test.step('numbers in any spelling; Enter after Tab returns to the first column', async () => {
    await grid.press('ArrowRight', 'ArrowRight');
    await keyboard.type('1,500');
    await grid.press('Tab');
    await keyboard.type('1.5e3\n1.5K\n30%\n');
    await keyboard.insertText('１２');
    await grid.press('ArrowUp');
    await expect(grid.cells('price')).toHaveText(['1500', '1500', '0.3', '12']);
    await expect(grid.cell('tea', 'total')).toHaveText('2250000');
  });

  await test.step('Escape abandons, F2 amends, Delete clears, and bad text stays, flagged', async () => {
    await keyboard.type('999');
    await grid.press('Escape', 'F2', 'ArrowLeft', '2', 'Tab', 'Delete', 'ArrowDown');
    await keyboard.type('lots\n');
    await expect(grid.cell('salt', 'price')).toHaveText('0.23');
    await expect(grid.cells('stock')).toHaveText(['1500', '2', '', 'lots']);
    await expect(grid.cell('milk', 'stock')).toHaveAttribute('aria-invalid', 'true');
    await grid.cell('milk', 'stock').hover();
    await expect(page.getByRole('tooltip')).toContainText('“lots” is not');
    await grid.heading('price').hover();
    await expect(page.getByRole('tooltip')).toContainText('What one costs.');
  });

  await test.step('an input method works from the first key, and its Enter does not end the edit', async () => {
    const ime = await page.context().newCDPSession(page);
    await grid.select('tea', 'name');
    for (const text of ['l', 'lv', "lv'cha"])
      await ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
    await expect(grid.editor).toHaveValue("lv'cha");
    await ime.send('Input.insertText', { text: '绿茶' });
    await expect(grid.editor).toHaveValue('绿茶');
    await grid.press('Alt+Enter', 'x', 'Enter');
    await grid.expectActive('rice', 'name');
  });

  await test.step('references and choices are picked by searching, and Space ticks', async () => {
    await grid.select('tea', 'shop');
    await keyboard.type('market');
    await expect(page.getByRole('option')).toHaveText([/Harbour market/]);
    await grid.press('Tab', 'Alt+ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab', 'Space');
    await expect(grid.cell('tea', 'fresh').getByRole('checkbox')).toBeChecked();
    await grid.cell('rice', 'shop').dblclick();
    await page.getByRole('option', { name: /Corner shop/ }).click();
  });

  await test.step('a cell overrides its column’s formula, is marked, and is reset', async () => {
    await grid.select('rice', 'total');
    await keyboard.type('=2*');
    await grid.select('rice', 'stock');
    await grid.press('Enter');
    await expect(grid.cell('rice', 'total')).toHaveText('4');
    await expect(grid.cell('rice', 'total')).toHaveClass(/override/);
    await grid.pick(grid.cell('rice', 'total'), 'Reset to the column’s formula');
    await expect(grid.cell('rice', 'total')).toHaveText('3000');
    await expect(grid.cell('rice', 'total')).not.toHaveClass(/override/);
  });

  await test.step('a taken key is refused, and the blank row adds one', async () => {
    await grid.type('milk', 'key', 'tea');
    await expect(grid.editor).toHaveValue('tea');
    await grid.press('Escape', 'ArrowDown');
    await grid.press('o', 'i', 'l', 'Tab', 'O', 'i', 'l', 'Tab', '7');
  });

  const { violations } = await new AxeBuilder({ page }).include('.table-page .grid').analyze();
  expect(violations).toEqual([]);

  // Saving takes in the 7 that is still being typed.
  await new Files(page).save();
  expect(readGoods(app)).toEqual([
    { key: 'tea', name: '绿茶\nx', price: 1500, stock: 1500, shop: 'south', size: 'large', fresh: true },
    { ...GOODS[1], price: 1500, shop: 'north' },
    { key: 'salt', name: 'Sea salt', price: 0.23, shop: 'north' },
    { ...GOODS[3], price: 12, stock: 'lots' },
    { key: 'oil', name: 'Oil', price: 7 },
  ]);

  await test.step('renaming a key takes its references along', async () => {
    await grid.open('shops');
    await grid.type('north', 'key', 'hill');
    await grid.open('goods');
    await expect(grid.cells('shop')).toHaveText(['south', 'hill', 'hill', 'south', '']);
  });
});

test('a designer moves blocks to and from a spreadsheet, fills and scales them', async ({ app }) => {
  const { page } = app;
  const grid = new Grid(page);
  await grid.open('goods');

  await test.step('a paste with quotes and line breaks adds rows, in one undo step', async () => {
    await grid.select('milk', 'name');
    await grid.paste('"Milk\r\n""tea"""\t1,200\t5\r\nOlive oil\t2.5K\t6\r\n');
    await expect(grid.cells('total')).toHaveText(['30', '20', '120', '6000', '15000']);
    expect(await grid.copy()).toBe('"Milk\n""tea"""\t1200\t5\nOlive oil\t2500\t6');
    await expect(grid.footer).toContainText(['Sum3711Mean927.75Min5Max2500Count6']);
    await grid.press('Mod+Z');
    await expect(grid.cells('price')).toHaveText(['30', '10', '40', '20']);
  });

  await test.step('a copied formula stays one here, and is a value elsewhere', async () => {
    await grid.type('tea', 'price', '=stock*5');
    await grid.press('ArrowUp');
    expect(await grid.copy()).toBe('5');
    await grid.press('ArrowDown', 'Shift+ArrowDown', 'Mod+V');
    await expect(grid.cells('price')).toHaveText(['5', '10', '15', '20']);
    await grid.select('milk', 'price');
    await grid.press('Mod+Shift+V');
    await expect(grid.cells('price')).toHaveText(['5', '10', '15', '5']);
    await grid.press('Mod+X', 'Escape', 'ArrowUp', 'Mod+V');
    await expect(grid.cells('price')).toHaveText(['5', '10', '5', '5']);
    await grid.press('Mod+Z');
    await grid.select('milk', 'price');
    await grid.press('Mod+X', 'Mod+ArrowUp');
    await expect(grid.cells('price')).toHaveText(['5', '10', '15', '5']);
    await grid.press('Mod+V');
    await expect(grid.cells('price')).toHaveText(['5', '10', '15', '']);
  });

  await test.step('fill down, fill series, scale, and the fill handle', async () => {
    await grid.press('Mod+Shift+Space', 'Mod+D');
    await expect(grid.cells('price')).toHaveText(['5', '5', '5', '5']);
    await grid.press('Mod+Alt+S');
    await page.getByRole('button', { name: 'Multiply by the step' }).click();
    await page.getByLabel('Step', { exact: true }).fill('3');
    await grid.press('Enter');
    await expect(grid.cells('price')).toHaveText(['5', '15', '45', '135']);
    await grid.press(process.platform === 'darwin' ? 'Mod+Alt+Digit5' : 'Mod+Shift+Digit5');
    await page.getByLabel('Change by').fill('-10%');
    await grid.press('Enter');
    await expect(grid.cells('price')).toHaveText(['4.5', '13.5', '40.5', '121.5']);

    await grid.type('rice', 'stock', '11');
    await grid.cell('tea', 'stock').dragTo(grid.cell('rice', 'stock'));
    await grid.root.locator('.grid-handle').dragTo(grid.cell('milk', 'stock'));
    await expect(grid.cells('stock')).toHaveText(['1', '11', '21', '31']);
  });

  await test.step('find, and replace all', async () => {
    await grid.select('tea', 'key');
    await grid.press(process.platform === 'darwin' ? 'Mod+Alt+F' : 'Mod+H');
    await page.keyboard.type(' tea');
    await grid.press('Enter', 'Enter');
    await grid.expectActive('milk', 'name');
    await expect(grid.root.locator('output')).toHaveText('2 of 2');
    await page.getByLabel('Replace with').fill(' cha');
    await page.getByRole('button', { name: 'Replace all' }).click();
    await expect(grid.cells('name')).toHaveText(['Green cha', 'Rice', 'Sea salt', 'Milk cha']);
    await page.getByLabel('Replace with').press('ControlOrMeta+Z');
    await expect(grid.cell('tea', 'name')).toHaveText('Green tea');
    await expect(page.getByText('Replaced in 2 cells.')).toHaveCount(0);

    await grid.selectRange(['rice', 'name'], ['milk', 'name']);
    await expect(grid.root.locator('.found')).toHaveText(['Milk tea']);
    await page.getByRole('button', { name: 'Replace in selection' }).click();
    await expect(grid.cells('name')).toHaveText(['Green tea', 'Rice', 'Sea salt', 'Milk cha']);
  });

  await test.step('columns that are not neighbours are charted together', async () => {
    await grid.heading('price').click({ position: { x: 12, y: 12 } });
    await grid.heading('total').click({ position: { x: 12, y: 12 }, modifiers: ['ControlOrMeta'] });
    await page.getByRole('button', { name: 'Chart these columns' }).click();
    await grid.select('tea', 'name');
    await expect(page.locator('.column-chips [aria-pressed="true"]')).toHaveText(['price', 'total']);
    await expect(page.locator('.column-chart .recharts-line-curve')).toHaveCount(2);
  });
});

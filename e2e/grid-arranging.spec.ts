import { Files } from './pages/files.ts';
import { Formulas } from './pages/formulas.ts';
import { Grid } from './pages/grid.ts';
import { GOODS, pantry, readGoods } from './support/pantry.ts';
import { expect, test } from './support/test.ts';

test.describe(() => {
  test.use({ project: pantry() });

  test('a designer sorts, filters and rearranges rows, and every edit lands on the row seen', async ({ app }) => {
    const { page } = app;
    const grid = new Grid(page);
    const keys = grid.cells('key');
    await grid.open('goods');

    await test.step('an edited row stays where it is, though it no longer fits the sort', async () => {
      await grid.pick(grid.heading('price'), 'Sort descending');
      await expect(keys).toHaveText(['salt', 'tea', 'milk', 'rice']);
      await grid.type('salt', 'price', '1');
      await grid.press('Mod+Enter');
      await expect(keys).toHaveText(['salt', 'tea', 'goods_1', 'milk', 'rice']);
      await grid.press('Mod+Minus');
      await expect(keys).toHaveText(['salt', 'tea', 'milk', 'rice']);
    });

    await test.step('a paste passes over rows that are filtered out', async () => {
      await grid.heading('shop').locator('.grid-filter').click();
      await page.getByRole('checkbox', { name: 'north' }).uncheck();
      await page.getByRole('button', { name: 'Apply' }).click();
      await expect(keys).toHaveText(['milk', 'rice']);
      await expect(grid.footer).toContainText('2 of 4 rows');
      await grid.select('milk', 'stock');
      await grid.paste('44\n22\n');
      await grid.press('Mod+Shift+L');
      await page.getByLabel('Condition').fill('>30');
      await grid.press('Enter');
      await expect(keys).toHaveText(['milk']);
      await new Files(page).save();
      const [tea, rice, salt, milk] = GOODS;
      expect(readGoods(app)).toEqual([tea, { ...rice, stock: 22 }, { ...salt, price: 1 }, { ...milk, stock: 44 }]);
    });

    await test.step('undo shows its cell, even if that is filtered out and hidden', async () => {
      await grid.pick(grid.heading('stock'), 'Hide columns');
      await expect(grid.heading('stock')).toHaveCount(0);
      await grid.press('Mod+Z');
      await grid.expectActive('rice', 'stock');
      await grid.footer.getByRole('button', { name: 'Clear filters' }).click();
      await grid.footer.getByRole('button', { name: 'Clear the sort' }).click();
    });

    await test.step('rows are duplicated, and moved by keys and by dragging', async () => {
      await grid.pick(grid.rowNumber('rice'), 'Duplicate rows');
      await grid.press('Alt+Shift+ArrowDown');
      await expect(keys).toHaveText(['tea', 'rice', 'salt', 'rice_2', 'milk']);
      await grid.rowNumber('rice_2').dragTo(grid.rowNumber('tea'), { targetPosition: { x: 10, y: 3 } });
      await expect(keys).toHaveText(['rice_2', 'tea', 'rice', 'salt', 'milk']);
      await page.getByLabel('Filter rows').fill('harbour');
      await expect(keys).toHaveText(['rice_2', 'rice', 'milk']);
    });

    await test.step('a paste that runs past the filtered rows says what it added', async () => {
      await grid.select('milk', 'stock');
      await grid.paste('7\n8\n9\n');
      const toast = page.locator('.toast', { hasText: 'added 2 rows' });
      await toast.getByRole('button', { name: 'Undo' }).click();
      await expect(keys).toHaveText(['rice_2', 'rice', 'milk']);
    });

    await test.step('a new column takes one choice a line, commas and all', async () => {
      const formulas = new Formulas(page);
      await formulas.runCommand('Table', 'Add column');
      await page.keyboard.type('grade');
      await formulas.dialog.getByRole('combobox', { name: 'Type' }).selectOption('enum');
      await formulas.dialog.getByRole('textbox', { name: 'Choices' }).fill('Small, cheap\nLarge');
      await formulas.submit('Add');
      await new Files(page).save();
      expect(JSON.parse(app.readFile('tables/columns.json')).rows.at(-1).choices).toEqual(['Small, cheap', 'Large']);
    });
  });
});

test('in the world tour, keys stay in view, columns keep their widths, and a problem leads to its cell', async ({
  app,
}) => {
  const { page } = app;
  const grid = new Grid(page);
  const widthOf = async (column: string) => (await grid.heading(column).boundingBox())?.width ?? 0;
  const last = JSON.parse(app.readFile('tables/stations.json')).rows.at(-1).key;
  await grid.open('stations');

  const before = await widthOf('template');
  await grid.heading('template').locator('.grid-resizer').hover();
  await page.mouse.down();
  const { x = 0, y = 0 } = (await grid.heading('template').boundingBox()) ?? {};
  await page.mouse.move(x + before + 80, y + 10, { steps: 2 });
  await page.mouse.up();
  await expect.poll(() => widthOf('template')).toBeGreaterThan(before + 75);
  const after = await widthOf('template');

  await grid.press('Mod+End');
  await expect(grid.cell(last, 'key')).toBeInViewport({ ratio: 1 });
  await expect(grid.activeCell).toBeInViewport();
  await grid.type(last, 'dish', 'zzz');
  await grid.open('cities');
  await page.locator('.problems-panel').getByTitle(`stations.${last}.dish`).click();
  await grid.expectActive(last, 'dish');
  await expect(grid.editor).toBeFocused();
  expect(await widthOf('template')).toBe(after);
});

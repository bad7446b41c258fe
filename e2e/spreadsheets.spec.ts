import { existsSync, readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { editPart } from '#core/tools/sheets/testing/files.ts';
import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { catchSavedFile, pickFromMenu } from './pages/shell.ts';
import { buildFarmWorkbook } from './support/farm-workbook.ts';
import { pantry, readGoods } from './support/pantry.ts';
import { expect, test } from './support/test.ts';

test.use({ project: pantry() });

async function drop(page: Page, name: string, content: string | Uint8Array, onto = page.getByRole('grid')) {
  await expect(onto).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  await onto.dispatchEvent('drop', { dataTransfer });
}

test('a designer drops an untidy file, corrects the guesses, imports it and undoes that in one step @core', async ({
  app,
  page,
}) => {
  const before = readGoods(app);
  await drop(
    page,
    'goods.csv',
    'Spring prices\n\nKey;Name;Cost;Stock\ntea;Green tea;31;1.200\nrice;Rice;10;2\nplum;Plums;4;7\n',
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('D4');
  await expect(dialog.getByRole('textbox', { name: 'Header row' })).toHaveValue('3');
  await dialog.getByRole('combobox', { name: 'Numbers' }).selectOption(',');
  await dialog.getByRole('combobox', { name: 'Column C goes to' }).selectOption('price');
  await dialog.getByRole('checkbox', { name: 'Remove the 2 rows' }).check();
  await expect(dialog.getByRole('status')).toHaveText('Rows: 1 to add, 1 to change, 2 to remove');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('grid')).toContainText('Plums');
  await page.keyboard.press('ControlOrMeta+S');
  await expect
    .poll(() => readGoods(app).map(({ key, price, stock }) => `${key} ${price} ${stock}`))
    .toEqual(['tea 31 1200', 'rice 10 2', 'plum 4 7']);
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readGoods(app)).toEqual(before);
});

test('a workbook comes back from a colleague after the project has moved on', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  // The first page takes the focus as it opens, which would close a menu.
  await expect(page.getByTestId('problem-summary')).toContainText('No problems');
  await pickFromMenu(page, 'File', 'Export a spreadsheet…');
  await dialog.getByRole('combobox', { name: 'Tables' }).selectOption('goods');
  const saved = await catchSavedFile(page, () => dialog.getByRole('button', { name: 'Export', exact: true }).click());
  const edited = editPart(saved, 'xl/worksheets/sheet1.xml', (xml) => xml.replace('s="0"><v>30<', 's="0"><v>35<'));

  await drop(page, 'goods.csv', 'key,price,origin\ntea,33,\nrice,11,Bo\nplum,4,\n');
  await dialog.getByRole('checkbox', { name: 'Add no rows' }).check();
  await dialog.getByRole('checkbox', { name: 'Add the columns that the table lacks' }).check();
  await expect(dialog.getByRole('combobox', { name: 'Column C goes to' })).toHaveValue('+text');
  await expect(dialog.getByRole('status')).toHaveText('Rows: 0 to add, 2 to change, 0 to remove');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(dialog).toBeHidden();
  const chooser = page.waitForEvent('filechooser');
  await pickFromMenu(page, 'File', 'Import a spreadsheet…');
  await (await chooser).setFiles({ name: 'goods.xlsx', mimeType: 'application/zip', buffer: Buffer.from(edited) });
  await dialog.getByRole('button', { name: 'Settle conflicts' }).click();
  await page.getByRole('radio', { name: '35', exact: true }).check();
  await page.getByRole('dialog', { name: 'Changed in both' }).locator('[type="submit"]').click();
  await expect(page.getByRole('grid')).toContainText('35');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readGoods(app).map(({ price }) => price)).toEqual([35, 11, 40, 20]);
});

test('blocks are redrawn, added, renamed and skipped, and come in as one undo step', async ({ app: { page } }) => {
  const dialog = page.getByRole('dialog');
  const cell = (name: string) => dialog.locator(`[data-cell="${name}"]`);
  const block = (range: string) => dialog.getByRole('radio', { name: range });
  await drop(page, 'Farm.xlsx', buildFarmWorkbook());
  await block('Farms!A3:E8').check();
  await dialog.locator('.sheet-corner.last').dragTo(cell('D7'), { force: true });
  await expect(block('Farms!A3:D7')).toHaveAccessibleName(/4 rows/);
  const range = dialog.getByRole('textbox', { name: 'Range' });
  await range.fill('a3-d6');
  await range.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('Write a range as A3:F20.');
  await range.press('Escape');
  await expect(range).toHaveValue('A3:D7');
  await cell('A3').dragTo(cell('C5'), { force: true });
  await dialog.getByRole('button', { name: 'Redraw' }).click();
  await expect(block('Farms!A3:C5')).toHaveAccessibleName(/2 rows/);
  await dialog.locator('.block-fields').getByRole('button', { name: 'Settings', exact: true }).click();
  await expect(block('Farms!A3:C5')).toHaveAccessibleName(/2 settings/);
  await dialog.getByRole('button', { name: 'Table', exact: true }).click();
  await range.fill('a3:d6');
  await range.press('Enter');
  await dialog.getByRole('textbox', { name: 'Table name' }).fill('crops');

  await dialog.getByRole('button', { name: 'Frozen formulas' }).click();
  await dialog.getByRole('button', { name: 'Levels!B7' }).click();
  await expect(dialog.locator('.sheet-bar')).toContainText('=INDIRECT("B6")+1100');
  await block('Levels!A1:B7').check();
  await dialog.getByRole('button', { name: 'Skip', exact: true }).click();
  await dialog.getByRole('application').focus();
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await dialog.getByRole('button', { name: 'Add as a block' }).click();
  await expect(block('Levels!A1:B3')).toHaveAccessibleName(/2 rows/);
  await dialog.getByRole('checkbox', { name: 'Sideways' }).check();
  await dialog.getByRole('button', { name: 'Columns', exact: true }).click();
  await expect(dialog.getByRole('combobox', { name: 'Column 3 goes to' })).toBeVisible();
  await dialog.getByRole('checkbox', { name: 'Sideways' }).uncheck();
  await expect(dialog.getByRole('status')).toContainText('5 to add');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Play it…' })).toBeVisible();
  const made = page.getByRole('navigation').getByText(/^(crops|table1)$/i);
  await expect(made).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(made).toHaveCount(0);
});

test.describe('from the welcome screen', () => {
  test.use({ project: null });

  test('a workbook becomes a game, and one of its constants moves its columns and the curve @core', async ({
    app,
    page,
  }) => {
    const [dialog, grid, preview] = [page.getByRole('dialog'), new Grid(page), new Preview(page)];
    const { projectsFolder } = app.workspace;
    const listProjects = () => (existsSync(projectsFolder) ? readdirSync(projectsFolder) : []);
    const dropWorkbook = () => drop(page, 'Farm.xlsx', buildFarmWorkbook(), page.locator('.welcome'));
    await dropWorkbook();
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    expect(listProjects()).toEqual([]);

    await dropWorkbook();
    await expect(dialog).toContainText('20 of 21 kept');
    await dialog.getByRole('button', { name: 'Import', exact: true }).click();
    await dialog.getByRole('button', { name: 'Play', exact: true }).click();
    expect(listProjects()).toEqual(['Farm']);
    await expect(page.getByTestId('problem-summary')).toContainText('No problems');
    await expect(grid.cell('Apples', 'Income')).toHaveText('320');
    const income = await preview.read('Final income');
    const curve = await preview.curve().getAttribute('d');

    await page.locator('nav [data-page="settings"]').click();
    await page.getByRole('textbox', { name: 'Yield share' }).fill('0.75');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await preview.read('Final income')) / income).toBeCloseTo(1.5);
    await expect(preview.curve()).not.toHaveAttribute('d', curve ?? '');
    await grid.open('farms');
    await expect(grid.cell('Apples', 'Income')).toHaveText('480');
    await expect(grid.cell('Apples', 'incomePerSecond')).toHaveText('120');
    await expect(grid.cell('Wheat', 'Income')).toHaveText('7.5');
    await expect(page.getByTestId('problem-summary')).toContainText('No problems');
  });
});

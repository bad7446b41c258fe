import type { Page } from '@playwright/test';
import { editPart } from '#core/tools/sheets/testing/files.ts';
import { catchSavedFile, pickFromMenu } from './pages/shell.ts';
import { pantry, readGoods } from './support/pantry.ts';
import { expect, test } from './support/test.ts';

test.use({ project: pantry() });

async function drop(page: Page, name: string, text: string) {
  await expect(page.getByRole('grid')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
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

  await drop(page, 'goods.csv', 'key,price\ntea,33\nrice,11\n');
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

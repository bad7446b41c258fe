import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { loadPack } from '#core/runtime/index.ts';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { catchSavedFile, chooseFolder, pickFromMenu } from './pages/shell.ts';
import { expect, test } from './support/test.ts';

const files = {
  'idlewright.json': { formatVersion: 1, name: 'Tea house', systems: [] },
  'tables/tables.json': { rows: [{ key: 'drinks', label: 'Drinks' }] },
  'tables/columns.json': {
    rows: ['name', 'boast'].map((name) => ({ key: name, table: 'drinks', name, type: 'text' })),
  },
  'tables/drinks.json': {
    rows: [
      { key: 'tea', name: 'Tea', boast: '{count} cups sold' },
      { key: 'coffee', name: 'Coffee' },
    ],
  },
};

test.use({ project: { files } });

test('a designer translates, attaches an icon and exports', async ({ app }) => {
  const { page, workspace } = app;
  const [shell, grid, texts] = [new Files(page), new Grid(page), new Grid(page, 'all-texts')];
  const [dialog, problems] = [page.getByRole('dialog'), page.getByTestId('problem-summary')];
  const press = (name: string, within = page.locator('main')) =>
    within.getByRole('button', { name, exact: true }).click();

  await grid.open('drinks');
  await grid.pick(grid.heading('boast'), /^Edit column/);
  await dialog.getByLabel('Translatable').check();
  await press('Apply', dialog);

  await pickFromMenu(page, 'View', 'Translations');
  await press('Add language…');
  await dialog.getByLabel(/^Language/).fill('Japanese');
  await press('Add', dialog);
  await texts.type('drinks.tea.name', 'ja', 'お茶');

  await press('Save for translators…');
  await dialog.getByLabel('Format').selectOption('po');
  await dialog.getByLabel('Only the 2 that are missing or stale').check();
  const sent = String(await catchSavedFile(page, () => press('Save', dialog)));
  const answered = `${sent}\nmsgctxt "drinks.cocoa.name"\nmsgid "Cocoa"\nmsgstr "ココア"\n`
    .replace('"Coffee"\nmsgstr ""', '"Coffee"\nmsgstr "コーヒー"')
    .replace('sold"\nmsgstr ""', 'sold"\nmsgstr "杯売れた"');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Take in translations…')]);
  await chooser.setFiles({ name: 'ja.po', mimeType: 'text/plain', buffer: Buffer.from(answered) });
  await expect(dialog).toContainText('2 added, 0 changed, 0 confirmed, 0 unchanged, 1 left out');
  await press('Take in', dialog);
  await expect(problems).toHaveText('1 error');
  await expect(texts.cell('drinks.tea.boast', 'ja')).toHaveAttribute('aria-invalid', 'true');
  await texts.type('drinks.tea.boast', 'ja', '{count}杯売れた');
  await expect(problems).toHaveText('No problems');

  await texts.type('drinks.coffee.name', 'source', 'Black coffee');
  await press('Stale 1');
  await expect(texts.cells('ja')).toHaveText(['Staleコーヒー']);
  await texts.select('drinks.coffee.name', 'ja');
  await press('Still right');
  await expect(texts.cells('ja')).toHaveText(['コーヒー']);

  await press('Show content in…');
  await page.getByRole('option', { name: /^日本語/ }).click();
  await grid.open('drinks');
  await expect(grid.cells('name ja')).toHaveText(['お茶', 'コーヒー']);

  const art = join(workspace.folder, 'art');
  mkdirSync(join(art, 'icons'), { recursive: true });
  writeFileSync(join(art, 'icons', 'Tea.png'), encode({ width: 2, height: 2, data: new Uint8Array(16).fill(200) }));
  await pickFromMenu(page, 'Table', 'Add column');
  await dialog.getByLabel(/^Name/).fill('icon');
  await dialog.getByLabel('Type').selectOption('file');
  await press('Add', dialog);
  await chooseFolder(page, art, () => press('Choose folder…'));
  await grid.select('tea', 'icon');
  await page.keyboard.type('tea');
  await page.getByRole('option', { name: /^Tea.png/ }).click();
  await expect(grid.cell('tea', 'icon').locator('img')).toHaveJSProperty('naturalWidth', 2);
  await grid.select('coffee', 'icon');
  await grid.paste('icons/tea.png');
  await expect(grid.footer).toContainText('is spelled “icons/Tea.png” on disk');
  await grid.press('Delete');

  await shell.save();
  await shell.exportPack();
  const pack = await loadPack((path) => readFileSync(join(app.project, 'pack', path), 'utf8'), { language: 'ja-JP' });
  expect(pack.rows('drinks')).toEqual([
    { key: 'tea', name: 'お茶', boast: '{count}杯売れた', icon: 'icons/Tea.png' },
    { key: 'coffee', name: 'コーヒー', boast: null, icon: null },
  ]);
  expect((await app.runCli('validate', app.project)).stdout).toContain('outside the project');
  expect((await app.runCli('validate', app.project, '--assets', art)).code).toBe(0);
});

import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, test } from 'vitest';
import { MARKS_FIELD } from '#core/engine/project/marks.ts';
import { messages as controls } from '#renderer/base/controls/messages.ts';
import { messages as changes } from '#renderer/pages/changes/messages.ts';
import { messages as gates } from '#renderer/pages/gates/messages.ts';
import { logMessages } from '#renderer/pages/lab/real-players/messages.ts';
import { variantMessages } from '#renderer/pages/lab/variant-messages.ts';
import { messages as sheets } from '#renderer/pages/sheets/messages.ts';
import { playMessages } from '#renderer/pages/sheets/play-messages.ts';
import { messages as templates } from '#renderer/pages/templates/messages.ts';
import { messages as translations } from '#renderer/pages/translations/messages.ts';
import { messages as tuning } from '#renderer/pages/tuning/messages.ts';
import { messages as variants } from '#renderer/pages/variants/messages.ts';
import { messages as files } from '#renderer/parts/files/messages.ts';
import { catchSavedFile } from '../pages/shell.ts';
import { buildFarmWorkbook } from '../support/farm-workbook.ts';
import { POPOVER, startTour } from '../support/overlay-tour.ts';

// Each is photographed into test-results/screens. The smallest window is where a dialog fails to fit.
const LOOKS = [
  { theme: 'dark', language: 'zh', width: 1280, height: 720 },
  { theme: 'light', language: 'en', width: 1280, height: 720 },
];
if (process.env.EVERY_LOOK)
  LOOKS.push(...LOOKS.map((look, at) => ({ ...look, theme: LOOKS[1 - at].theme, width: 1920, height: 1080 })));

const RIGHT_CLICK = { button: 'right', position: { x: 12, y: 12 } };
const SHEET = 'Spring prices\n\nKey;Name;Cost;Tier\nlemonade;Lemonade;1.200;0\nplumTart;Plum tart;4;high\n';

// The looks run side by side, each with one window at a time.
describe.for(LOOKS)('in $theme $language at $width × $height', { concurrent: true }, (look) => {
  test('the menus, and all that opens over a grid, are sound', { concurrent: false }, async ({
    expect,
    onTestFinished,
  }) => {
    const { page, grid, faults, run, press, see, dismiss, visit, chooseFile } = await startTour(look, onTestFinished);
    await grid.open('dishes');
    await grid.selectRange(['lemonade', 'price'], ['masalaChai', 'price']);
    for (const [at, menu] of (await page.getByRole('menubar').getByRole('menuitem').all()).entries())
      await visit(`menu-${at}`, () => menu.click(), POPOVER);
    await visit('palette', () => grid.press('Mod+K'));
    await run('Keyboard shortcuts');
    await see('shortcuts');
    const places = await page
      .locator('.dialog dl')
      .evaluateAll((lists) => lists.map((list) => [...list.querySelectorAll('kbd')].map((key) => key.textContent)));
    for (const keys of places)
      expect(
        keys.filter((key, at) => keys.indexOf(key) < at),
        'keys with two meanings in one place',
      ).toEqual([]);
    await dismiss();
    await grid.selectRange(['lemonade', 'price'], ['masalaChai', 'price']);
    await run('Scale by a percentage…');
    await see('scale');
    expect(await page.locator('.grid-changes strong').allTextContents()).toEqual(['6.6', '9.9', '9.9', '9.9', '6.6']);
    await dismiss();
    await visit('series', 'Fill series…');

    await grid.select('lemonade', 'price');
    await visit('cell-menu', () => grid.cell('lemonade', 'price').click(RIGHT_CLICK), POPOVER);
    await visit('row-menu', () => grid.rowNumber('lemonade').click(RIGHT_CLICK), POPOVER);
    await visit('column-menu', () => grid.heading('price').click(RIGHT_CLICK), POPOVER);
    await visit('cell-card', () => grid.cell('masalaChai', 'price').hover(), '.grid-card');
    await visit('column-card', () => grid.heading('tier').hover(), '.grid-card');
    await grid.select('lemonade', 'price');
    await page.keyboard.type('=rou');
    await see('formula-names', POPOVER);
    await page.keyboard.type('nd(tier, ');
    await see('formula-call', POPOVER);
    await grid.press('Escape', 'Escape');
    await run('Column formula…');
    await see('column-formula', '.dialog:has(.monaco-editor.focused)');
    await page.keyboard.type(' * ro');
    await see('column-formula-names', '.suggest-widget.visible');
    await dismiss('.suggest-widget.visible');
    expect(await page.getByRole('dialog').count(), 'Escape closes the list alone').toBe(1);
    await press(controls.cancel);
    await visit('targets', 'Go to target');
    await visit('knob', 'Make it a knob…');
    await visit('note', 'Note…');
    await visit('add-column', 'Add column…');
    await visit('edit-column', 'Edit column…');
    await visit('add-table', 'Add table…');
    await visit('choose-columns', 'Choose the columns shown…');
    await visit('filter-numbers', 'Filter…', POPOVER);
    await grid.select('lemonade', 'category');
    await visit('choices', () => grid.press('F2'), POPOVER);
    await visit('filter-choices', 'Filter…', POPOVER);
    await grid.select('lemonade', 'key');
    await visit('rename', 'Rename key…');
    await visit('uses', 'Find uses…');
    await visit('delete-rows', 'Delete rows');
    await visit('export-sheet', 'Export a spreadsheet…');
    await visit('import-sheet', () => chooseFile('Import a spreadsheet…', 'dishes.csv', SHEET), '.dialog:has(table)');
    await run('Add table…');
    await page.locator('.dialog input').first().fill('quests');
    await page.keyboard.press('Enter');
    await page.locator('.grid[data-table="quests"]').waitFor();
    await visit('delete-table', 'Delete table…');
    await grid.open('dishes');
    await run('Find and replace…');
    await page.locator('.grid-find input').first().fill('lemon');
    await see('replace', '.grid-find');
    await run('Source view');
    await see('source', '.source-pane:has(.view-line)');
    expect(faults).toEqual([]);
  });

  test('the way from a workbook to a game is sound', { concurrent: false }, async ({ expect, onTestFinished }) => {
    const { page, faults, press, see, chooseFile } = await startTour(look, onTestFinished);
    await chooseFile('Start from a workbook…', 'Farm.xlsx', buildFarmWorkbook());
    await page.locator('[data-cell="A4"]:not(:empty)').waitFor();
    for (const [at, tab] of (await page.locator('.block-details > .tabs button').all()).entries())
      await tab.click().then(() => see(`import-blocks-${at}`));
    await press(sheets.import);
    await see('play-table', '.dialog:has(.play-rows)');
    await press(playMessages.play);
    await page.locator('.series-income path').first().waitFor({ state: 'attached' });
    expect(faults).toEqual([]);
  });

  test('all that opens over the editors is sound', { concurrent: false }, async ({ expect, onTestFinished }) => {
    const { page, faults, run, press, see, dismiss, visit, openPage, chooseFile } = await startTour(
      look,
      onTestFinished,
    );
    await openPage('world-map');
    const slot = page.locator('[data-slot="SanFrancisco_HotDogStand"]');
    await visit('map-menu', () => slot.click(RIGHT_CLICK), POPOVER);
    await slot.click();
    await visit('assign-template', 'Assign a template…');
    await visit('edit-city', 'Edit the city…');
    await visit('add-city', 'Add a city…');
    await visit('add-round', 'Add a round…');
    await visit('auto-fill', 'Auto-fill…');
    await visit(
      'renumbering',
      async () => {
        await run('Insert a slot before…');
        await page.getByRole('option').first().click();
      },
      '.dialog.wide',
    );
    await visit('slot-id', 'Go to a slot ID…');
    await openPage('gates');
    await visit('add-gate', () => press(gates.addGateCommand));
    await openPage('templates');
    await visit('new-template', 'New template…');
    await page.locator('main .picker-trigger').first().click();
    await see('picker', POPOVER);
    expect(await page.locator('.picker [aria-selected="true"]').textContent()).toContain('Hot Dog Stand');
    await dismiss(POPOVER);
    await visit('delete-template', () => press(templates.remove));
    await press(templates.upgrades);
    await visit('new-upgrade', () => press(templates.newUpgrade));
    await visit('generate-dishes', 'Generate ladder…');
    await visit('new-curve', 'New curve…');
    await openPage('layouts');
    await visit('new-layout', 'New layout…');
    await visit('resize-layout', 'Resize the grid…');
    const map = await catchSavedFile(page, () => run('Export the layout to Tiled…'));
    await visit('import-tiled', () => chooseFile('Import a Tiled map…', 'plan.tmx', map));
    await openPage('tuning');
    await visit('pick-knob', () => press(tuning.addKnob));
    await openPage('world-map');
    await page.locator('[data-slot="SanFrancisco_LemonadeStand"]').dblclick();
    await visit('push', () => press(templates.push));
    await visit('export-pack', 'Export pack…');
    await chooseFile('Import a Tiled map…', 'broken.tmx', '<map>');
    await see('error-toast', '.toast.error');
    expect(faults).toEqual([]);
  });

  test('the dialogs and banners about files are sound', { concurrent: false }, async ({ expect, onTestFinished }) => {
    const { page, grid, faults, run, press, see, dismiss, visit, pathOf, workspace } = await startTour(
      look,
      onTestFinished,
    );
    const dishes = pathOf('tables/dishes.json');
    const original = readFileSync(dishes, 'utf8');
    const writeLemonade = (cells) => writeFileSync(dishes, original.replace('"name": "Lemonade"', cells));
    await run('New project…');
    await see('new-project');
    await press(files.browse);
    await see('choose-folder', '.dialog:has(.folder-places button)');
    await visit('new-folder', () => press(files.newFolder));
    await dismiss();
    await dismiss();
    await visit('open-project', 'Open project…', '.dialog:has(.folder-places button)');
    await visit('save-as', 'Save as…');

    await grid.open('dishes');
    await grid.type('masalaChai', 'name', 'Chai');
    await run('Save');
    await expect.poll(() => page.title(), { timeout: 60_000 }).not.toMatch(/^•/);
    await visit('backups', 'Restore a backup…');
    await grid.type('lemonade', 'name', 'Pink lemonade');
    await visit('unsaved', 'Close project');
    const drafts = join(workspace.dataFolder, 'drafts');
    const hasDraft = () =>
      existsSync(drafts) && readdirSync(drafts, { recursive: true }).some((path) => path.endsWith('.json'));
    await expect.poll(hasDraft, { timeout: 60_000 }).toBe(true);
    await page.reload();
    await see('draft-banner', '.file-banners .notice');
    await visit('discard-draft', () => press(files.discard));
    await press(files.restore);
    await expect.poll(() => page.title(), { timeout: 60_000 }).toMatch(/^•/);

    chmodSync(dishes, 0o444);
    await run('Save');
    await see('save-failed');
    expect(await page.locator('.dialog :focus').textContent()).toBe(controls.tryAgain[look.language]);
    await dismiss();
    chmodSync(dishes, 0o644);
    writeLemonade('"name": "Cloudy lemonade"');
    await visit('conflicts', () => press(files.review));
    await see('conflict-banner', '.file-banners .notice');
    writeLemonade('\n<<<<<<< HEAD\n"name": "Lemonade"\n=======\n"name": "Limeade"\n>>>>>>> limes\n');
    await visit('mend', () => press(files.mend), '.dialog:has(.squiggly-error)');
    await see('damage-banner', '.file-banners .notice');
    writeLemonade(`"name": "Pink lemonade", "${MARKS_FIELD}": [{ "column": "name", "theirs": "Limeade" }]`);
    await visit('settle-merge', () => press(changes.settleButton));
    await see('merge-banner', '.file-banners .notice');
    await visit(
      'problem-menu',
      () => page.locator('li:has(.problem-place) > button').first().click(RIGHT_CLICK),
      POPOVER,
    );
    await visit('export-refused', 'Export pack…');
    await run('Save as…');
    await page.locator('.dialog [type="submit"]').click();
    await page.locator('.dialog').waitFor({ state: 'detached' });
    await visit('open-recent', 'Open recent…', '.dialog:has(.lucide-folder-kanban)');
    expect(faults).toEqual([]);
  });

  test('all that opens in a live game’s week is sound', { concurrent: false }, async ({ expect, onTestFinished }) => {
    const tour = await startTour(look, onTestFinished, 'live-kitchen');
    const { page, grid, faults, run, press, see, dismiss, visit, chooseFile, pathOf } = tour;
    const log = `${gunzipSync(readFileSync(pathOf('logs/simulated-players.csv.gz')))}late,999,yesterday,free\n`;
    await visit('log-of-days', () =>
      chooseFile('Read a log of players…', 'days.csv', 'user,level,date\na,1,2025-03-03'),
    );
    await chooseFile('Read a log of players…', 'launch.csv', log);
    await see('log');
    await press(logMessages.read);
    await see('log-read', '.dialog:has(.notice)');
    await press(logMessages.add);
    await see('real-players', 'main:has(.lab-list)');

    await run('New variant…');
    await see('new-variant');
    await page.keyboard.type('Quick press');
    await page.keyboard.press('Enter');
    await page.getByTestId('variant-banner').waitFor();
    await grid.open('dishes');
    await grid.type('lemonade', 'name', 'Pink lemonade');
    await see('in-variant', 'html:has(.varied)');
    await visit('edit-in-base', () => run('Duplicate rows'));
    await page.getByRole('banner').getByRole('button', { name: variants.title[look.language] }).click();
    await see('variants', 'main');
    await press(variantMessages.compare);
    await see('variants-compared', 'main:has(figure)');

    await page.getByRole('menubar').getByRole('menuitem').nth(3).click();
    await page.getByRole('menuitem', { name: translations.open[look.language] }).click();
    await see('translations', 'main:has(.grid)');
    await visit('add-language', 'Add language…');
    await visit('content-language', 'Show content in…');
    await visit('send-translations', 'Save for translators…');
    const texts = 'address,ja\ndishes.lemonade.name,レモネード\ndishes.cocoa.name,ココア\n';
    await visit('take-translations', () => chooseFile('Take in translations…', 'ja.csv', texts));

    await grid.open('dishes');
    await page.getByRole('banner').getByRole('combobox').selectOption({ index: 0 });
    await run('Add column…');
    await page.locator('.dialog input').first().fill('icon');
    await page.locator('.dialog select:has([value="file"])').first().selectOption('file');
    await see('add-file-column');
    await page.keyboard.press('Enter');
    await grid.heading('icon').waitFor();
    await grid.select('lemonade', 'icon');
    await grid.press('F2');
    await see('files', POPOVER);
    await dismiss(POPOVER);
    await visit('report', 'Report…');
    expect(faults).toEqual([]);
  });
});

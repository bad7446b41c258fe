import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { refuseToClose } from './pages/shell.ts';
import { IS_ELECTRON } from './support/electron.ts';
import { serveOnFaultyDisk } from './support/faulty-server.ts';
import { expect, test } from './support/test.ts';

const DISHES = 'tables/dishes.json';
const TEA = { key: 'tea', price: 6, cookSeconds: 2, unlockCost: 10 };

test.use({
  project: {
    files: { 'idlewright.json': { formatVersion: 1, name: 'Tea', systems: ['tycoon'] }, [DISHES]: { rows: [TEA] } },
  },
});

const readTea = (app) => JSON.parse(app.readFile(DISHES)).rows[0];
const writeTea = (app, cells) => app.workspace.write(join(app.project, DISHES), { rows: [{ ...TEA, ...cells }] });

function countDrafts(app) {
  const drafts = join(app.workspace.dataFolder, 'drafts');
  return existsSync(drafts)
    ? readdirSync(drafts, { recursive: true }).filter((path) => path.endsWith('.json')).length
    : 0;
}

/** Leaves a price of 7 on disk and an unsaved 6 in the window, by undoing a change that came from disk. */
async function makeUnsavedEdit(app) {
  const files = new Files(app.page);
  await files.expectOpen('Tea');
  writeTea(app, { price: 7 });
  await files.press('Undo');
  await files.expectOpen('Tea', { unsaved: true });
  return files;
}

test('unsaved edits come back after a crash, merged with what changed meanwhile @core', async ({ app }) => {
  await makeUnsavedEdit(app);
  await expect.poll(() => countDrafts(app)).toBe(1);
  app.page.on('dialog', (dialog) => dialog.accept());
  await app.restart();
  const files = new Files(app.page);
  await files.expectOpen('Tea');

  writeTea(app, { price: 7, cookSeconds: 3 });
  await files.press('Restore');
  await files.expectOpen('Tea', { unsaved: true });
  await files.runCommand('Close project');
  await files.dialog('Save your changes to Tea?').getByRole('button', { name: 'Cancel' }).click();
  await files.save();
  expect(readTea(app)).toEqual({ ...TEA, price: 6, cookSeconds: 3 });
  await expect.poll(() => countDrafts(app)).toBe(0);

  await files.runCommand('Restore a backup');
  await app.page
    .getByRole('button', { name: /^Before the save/ })
    .first()
    .click();
  await files.expectOpen('Tea', { unsaved: true });
  await files.runCommand('Close project');
  await files.dialog('Save your changes to Tea?').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(app.page.getByRole('heading', { name: 'Recent projects' })).toBeVisible();
  expect(readTea(app).price).toBe(7);
});

test('a tab that outlives its server reconnects and saves, and meanwhile a new tab is offered its edits', async ({
  app,
}) => {
  test.skip(IS_ELECTRON, 'Electron has no server.');
  const { page, workspace } = app;
  app.allowErrors(/net::ERR_|401/);
  const first = await workspace.serve(app.project);
  await page.goto(first.url);
  const files = await makeUnsavedEdit(app);
  await expect.poll(() => countDrafts(app)).toBe(1);
  await first.kill();
  await expect(page.getByText('This tab has lost Idlewright’s server')).toBeVisible();
  await new Grid(page).open('dishes');
  await new Grid(page).cell('tea', 'cookSeconds').click();
  await page.keyboard.type('3\n');

  const { url } = await workspace.serve(app.project);
  const other = await page.context().newPage();
  await other.goto(url);
  await new Grid(other).open('dishes');
  await new Grid(other).cell('tea', 'price').click();
  await other.keyboard.type('9\n');
  await new Files(other).press('Restore');
  await expect(other.getByRole('dialog').getByRole('columnheader')).toHaveText([
    'Where',
    /^Recovered/,
    'In the project now',
  ]);
  await other.close();

  await page.keyboard.press('ControlOrMeta+S');
  await page.getByLabel('New address').fill(first.url);
  await page.keyboard.press('Enter');
  await expect(files.dialog('Reconnect')).toContainText('does not know this address');
  await page.getByLabel('New address').fill(url);
  await page.keyboard.press('Enter');
  await files.expectOpen('Tea');
  expect(readTea(app)).toEqual({ ...TEA, price: 6, cookSeconds: 3 });
  writeTea(app, { cookSeconds: 4 });
  await expect(new Grid(page).cell('tea', 'cookSeconds')).toHaveText('4s');

  // The source view is loaded only now, from the new server.
  await page.keyboard.press('ControlOrMeta+U');
  await page.locator('.source-pane .view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(',');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('The JSON that you typed for Dishes has an error, and was not saved.')).toBeVisible();
  writeTea(app, { cookSeconds: 5 });
  await expect(page.getByRole('button', { name: 'Copy what I typed' })).toBeVisible();
});

test('a clash with the disk is put to the designer, and a file that will not save offers another place', async ({
  app,
}) => {
  const files = await makeUnsavedEdit(app);
  writeTea(app, { price: 8, unlockCost: 99 });
  await expect(app.page.getByText('1 value was changed both here and on disk.')).toBeVisible();
  chmodSync(join(app.project, DISHES), 0o444);
  await files.press('Save');
  const conflict = files.dialog('Changed both here and on disk').getByRole('row', { name: /Dishes › tea › Price/i });
  await expect(conflict.getByLabel('6')).toBeChecked();
  await expect(conflict.getByLabel('8')).not.toBeChecked();
  await files.press('Keep these');

  await expect(files.dialog('The project could not be saved')).toContainText(`${DISHES}: This file is read-only`);
  await files.press('Save as…');
  await files.dialog('Save as').getByLabel('Name').fill('Rescued');
  await app.page.keyboard.press('Enter');
  await files.expectOpen('Tea');
  const rescued = JSON.parse(readFileSync(join(app.workspace.projectsFolder, 'Rescued', DISHES), 'utf8'));
  expect(rescued.rows).toEqual([{ ...TEA, price: 6, unlockCost: 99 }]);
  expect(readTea(app).price).toBe(8);
});

test('a file with git’s conflict markers is never saved over, blocks export, and can be mended', async ({ app }) => {
  const files = await makeUnsavedEdit(app);
  const marked = `<<<<<<< HEAD\n${app.readFile(DISHES)}\n=======\n{}\n>>>>>>> other\n`;
  app.workspace.write(join(app.project, DISHES), marked);
  await expect(app.page.getByRole('button', { name: 'Mend…' })).toBeVisible();
  await expect(app.page.getByTestId('problem-summary')).toContainText('1 error');
  await files.press('Save');
  await expect(files.dialog('The project could not be saved')).toContainText(DISHES);
  await files.press('Cancel');
  await files.runCommand('Export pack');
  await expect(files.dialog('Export pack').getByRole('alert')).toContainText(DISHES);
  await files.press('Cancel');
  expect(app.readFile(DISHES)).toBe(marked);

  await files.press('Mend…');
  const mending = app.page.getByRole('dialog');
  await expect(mending.locator('.monaco-editor.focused .squiggly-error')).toBeAttached();
  await expect(mending.locator('.notice')).toContainText('line 1');
  await app.page.keyboard.press('ControlOrMeta+A');
  await app.page.keyboard.press('Delete');
  await app.page.keyboard.insertText(JSON.stringify({ rows: [{ ...TEA, price: 7, cookSeconds: 5 }] }));
  await expect(mending.locator('.notice')).toBeHidden();
  await files.press('Save');
  await expect(app.page.getByRole('button', { name: 'Mend…', includeHidden: true })).toHaveCount(0);
  await files.save();
  expect(readTea(app)).toEqual({ ...TEA, price: 6, cookSeconds: 5 });
});

test('saving and closing take in a value that is still being typed, and a second window follows', async ({ app }) => {
  const { page } = app;
  await new Grid(page).open('dishes');
  await page.getByRole('gridcell', { name: '6', exact: true }).click();
  await page.keyboard.type('12.5');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readTea(app).price).toBe(12.5);
  await new Files(page).expectOpen('Tea');

  await page.keyboard.type('14');
  await refuseToClose(page);
  await new Files(page).expectOpen('Tea', { unsaved: true });

  // Electron has only the one window.
  const second = IS_ELECTRON ? undefined : await page.context().newPage();
  await second?.goto(page.url());
  if (second) {
    await new Grid(second).open('dishes');
    await new Grid(second).cell('tea', 'cookSeconds').click();
    await second.keyboard.type('3\n');
    await new Files(second).save();
    await expect(new Grid(page).cell('tea', 'cookSeconds')).toHaveText('3s');
  }
  await new Files(page).save();
  expect(readTea(app)).toMatchObject({ price: 14, cookSeconds: second ? 3 : 2 });
});

test('a disk that is full, read-only or locked says so, keeps the edits, and saves them once it can', async ({
  app,
}) => {
  test.skip(IS_ELECTRON, 'The failing disk is put under the loopback server.');
  let fault: string | undefined;
  const isInProject = (path: string) => path.startsWith(app.project);
  const server = await serveOnFaultyDisk(app, (_, paths) => paths.some(isInProject) && fault);
  const files = await makeUnsavedEdit(app);
  const failed = files.dialog('The project could not be saved');
  const reasons = { ENOSPC: 'disk is full', EROFS: 'disk is read-only', EACCES: 'was denied', EBUSY: 'file locked' };
  for (const [code, reason] of Object.entries(reasons)) {
    const button = fault ? 'Try again' : 'Save';
    fault = code;
    await files.press(button);
    await expect(failed).toContainText(reason);
    await files.expectOpen('Tea', { unsaved: true });
    expect(readTea(app).price).toBe(7);
  }
  fault = undefined;
  await files.press('Try again');
  await files.expectOpen('Tea');
  expect(readTea(app).price).toBe(6);

  await files.press('Redo');
  fault = 'ENOSPC';
  await files.press('Save');
  await failed.getByRole('button', { name: 'Save as…' }).click();
  await files.dialog('Save as').getByLabel('Name').fill('Elsewhere');
  await app.page.keyboard.press('Enter');
  await files.expectOpen('Tea');
  const copy = JSON.parse(readFileSync(join(app.workspace.projectsFolder, 'Elsewhere', DISHES), 'utf8'));
  expect([copy.rows[0].price, readTea(app).price]).toEqual([7, 6]);
  await server.close();
});

test('a crash stays in its panel, and closing the window asks first', async ({ app }) => {
  const { page } = app;
  const files = await makeUnsavedEdit(app);
  app.allowErrors(/A planted fault/);
  // The grid measures itself as it appears.
  const mend = await page.evaluateHandle(() => {
    const { observe } = ResizeObserver.prototype;
    ResizeObserver.prototype.observe = function (element, options) {
      if (element.closest('.grid')) throw new Error('A planted fault');
      observe.call(this, element, options);
    };
    return () => Object.assign(ResizeObserver.prototype, { observe });
  });
  await page.locator('nav.parts [aria-expanded="false"]').first().click();
  await page.locator('nav.parts [data-table]:not([aria-current])').first().click();
  await expect(page.getByRole('main')).toContainText('This panel has stopped working');
  await expect(page.getByText('This panel has stopped working')).toHaveCount(1);
  await expect(page.getByTestId('problem-summary')).toBeVisible();
  await mend.evaluate((run) => void run());
  await files.press('Try again');
  await expect(page.getByRole('grid')).toBeVisible();

  await refuseToClose(page);
  await files.expectOpen('Tea', { unsaved: true });
  await files.save();
  expect(readTea(app).price).toBe(6);
});

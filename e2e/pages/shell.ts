// What differs between a browser and Electron: menus, dialogs for files, and closing. Playwright cannot reach
// native controls, so in Electron a menu item is clicked, and a dialog answered, from the main process.
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { findDesktop } from '../support/electron.ts';

type Action = () => Promise<unknown>;

export async function pickFromMenu(page: Page, menu: string, name: string): Promise<void> {
  const electron = findDesktop(page)?.electron;
  if (!electron) {
    await page.getByRole('menuitem', { name: menu, exact: true }).click();
    return page.getByRole('menuitem', { name }).click();
  }
  const click = () =>
    electron.evaluate(
      ({ Menu }, wanted) => {
        const items = Menu.getApplicationMenu()?.items.find(({ label }) => label === wanted.menu)?.submenu?.items;
        const item = items?.find(({ label, enabled }) => enabled && label.toLowerCase().includes(wanted.name));
        item?.click({});
        return item !== undefined;
      },
      { menu, name: name.toLowerCase() },
    );
  // The native menus follow the page after a moment.
  await expect.poll(click, `${menu} › ${name}`).toBe(true);
}

/** The file that `act` hands to the designer: a download, or what is written after the save dialog. */
export async function catchSavedFile(page: Page, act: Action): Promise<Buffer> {
  const desktop = findDesktop(page);
  if (!desktop) {
    const [download] = await Promise.all([page.waitForEvent('download'), act()]);
    return readFileSync(await download.path());
  }
  const file = join(mkdtempSync(join(desktop.workspace.folder, '.saved-')), 'file');
  await desktop.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
  await act();
  await expect.poll(() => existsSync(file)).toBe(true);
  return readFileSync(file);
}

/** Answers the dialog that `ask` opens. In a browser that is the app's own, which `browse` may work its way through. */
export async function chooseFolder(page: Page, folder: string, ask: Action, browse?: Action): Promise<void> {
  const electron = findDesktop(page)?.electron;
  if (electron) mkdirSync(folder, { recursive: true });
  await electron?.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, folder);
  await ask();
  if (electron) return;
  if (browse) return void (await browse());
  const path = page.getByLabel('Folder path');
  await expect(path).not.toHaveValue('');
  await path.fill(folder);
  await path.press('Enter');
  await expect(path).toBeHidden();
}

/** Closes the window on unsaved edits, expects to be asked, and stays. */
export async function refuseToClose(page: Page): Promise<void> {
  const electron = findDesktop(page)?.electron;
  if (electron) {
    await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    return page
      .getByRole('dialog', { name: /^Save your changes/ })
      .getByRole('button', { name: 'Cancel' })
      .click();
  }
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();
}

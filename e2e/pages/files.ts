import { expect, type Page } from '@playwright/test';
import { pickFromMenu } from './shell.ts';

/** The File menu, its dialogs and its banners. */
export class Files {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  dialog(name: string | RegExp) {
    return this.page.getByRole('dialog', { name });
  }

  /** Presses a button in the top dialog, or in the window if none is open. */
  async press(name: string) {
    await this.page.getByRole('button', { name, exact: true }).last().click();
  }

  async runCommand(name: string) {
    await pickFromMenu(this.page, 'File', name);
  }

  async expectOpen(project: string, { unsaved = false } = {}) {
    await expect(this.page).toHaveTitle(`${unsaved ? '• ' : ''}${project} – Idlewright`);
  }

  async save() {
    await this.page.keyboard.press('ControlOrMeta+S');
    await expect(this.page).not.toHaveTitle(/^•/);
  }

  /** Exports to the folder that the dialog offers: at first, `pack` inside the project. */
  async exportPack() {
    await this.runCommand('Export pack');
    await this.dialog('Export pack').getByRole('button', { name: 'Export', exact: true }).click();
    await expect(this.dialog('Export pack')).toBeHidden();
  }
}

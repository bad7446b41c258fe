import { expect, type Page } from '@playwright/test';
import { pickFromMenu } from './shell.ts';

/** The formula bar, and the dialogs for references, own data and notes. */
export class Formulas {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get bar() {
    return this.page.getByRole('region', { name: 'Formula bar' });
  }

  get status() {
    return this.page.getByTestId('formula-status');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get suggestions() {
    return this.page.locator('.suggest-widget.visible');
  }

  async expectAt(address: string | RegExp) {
    await expect(this.bar.locator('.formula-address')).toHaveText(address);
  }

  /** Starts a formula afresh in the bar, and waits for Monaco. */
  async startFormula() {
    await this.page.keyboard.press('ControlOrMeta+F2');
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type('=');
    await expect(this.bar.locator('.monaco-editor.focused')).toBeVisible();
  }

  async runCommand(menu: string, name: string) {
    await pickFromMenu(this.page, menu, name);
  }

  async submit(button: string) {
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }
}

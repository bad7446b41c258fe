import { expect, type Page } from '@playwright/test';
import { pickFromMenu } from './shell.ts';

/** The title bar's picker, the banner of the picked variant, and the page that lists them. */
export class Variants {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get picker() {
    return this.page.getByRole('banner').getByRole('combobox', { name: 'Variant' });
  }

  get banner() {
    return this.page.getByTestId('variant-banner');
  }

  /** The new variant is left picked. Its key is its name in one word: "Cheap grill" has `CheapGrill`. */
  async create(name: string) {
    await pickFromMenu(this.page, 'Edit', 'New variant');
    await this.page.getByRole('dialog').getByLabel('Name').fill(name);
    await this.page.keyboard.press('Enter');
    await expect(this.banner).toContainText(name);
  }

  /** By its name, or "Base". */
  async pick(name: string) {
    await this.picker.selectOption({ label: name });
  }

  async open() {
    await this.page.getByRole('banner').getByRole('button', { name: 'Variants' }).click();
  }

  /** One variant's part of the open page. */
  card(name: string) {
    return this.page.getByRole('main').getByRole('region', { name, exact: true });
  }

  async press(name: string, button: string) {
    await this.card(name).getByRole('button', { name: button, exact: true }).click();
  }
}

import { expect, type Page } from '@playwright/test';
import { catchSavedFile } from './shell.ts';

/** The balance lab, and the pages listed beside it. */
export class Lab {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get main() {
    return this.page.getByRole('main');
  }

  get why() {
    return this.page.getByRole('region', { name: 'Why this number?' });
  }

  get changes() {
    return this.page.getByRole('region', { name: 'Since the baseline' });
  }

  get flags() {
    return this.page.getByRole('region', { name: 'Walls and losses' });
  }

  async open(name = 'Balance lab') {
    await this.page.locator('nav.parts').getByRole('button', { name }).first().click();
    await expect(this.main.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async press(name: string) {
    await this.main.getByRole('button', { name, exact: true }).first().click();
  }

  async show(view: string) {
    await this.main.getByRole('group', { name: 'Views' }).getByRole('button', { name: view }).click();
  }

  async choose(label: string, option: string) {
    await this.main.getByRole('combobox', { name: label }).first().selectOption({ label: option });
  }

  chart(title: string) {
    return this.main.getByRole('figure', { name: title, exact: true });
  }

  /** The figures in one row of a table to read. */
  figures(heading: string) {
    return this.main
      .getByRole('row')
      .filter({ has: this.page.getByRole('rowheader', { name: heading, exact: true }) })
      .getByRole('cell');
  }

  stat(label: string) {
    return this.main.locator('.stat').filter({ hasText: label }).locator('dd');
  }

  async save(title: string, kind: 'CSV' | 'PNG'): Promise<Buffer> {
    const button = this.chart(title).getByRole('button', { name: `Save as ${kind}` });
    return catchSavedFile(this.page, () => button.click());
  }
}

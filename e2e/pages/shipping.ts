import type { Page } from '@playwright/test';

/** The export view and the playtest. */
export class Shipping {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(part: 'Pack and release' | 'Playtest') {
    await this.page.getByRole('navigation').getByText(part, { exact: true }).click();
  }

  stat(label: string) {
    return this.page.locator('.stat', { hasText: label }).getByRole('definition');
  }
}

import { expect, type Locator, type Page } from '@playwright/test';

/** The live preview beside the editor. */
export class Preview {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('complementary', { name: 'Live preview' });
  }

  chart(title: string) {
    return this.root.getByRole('figure', { name: title });
  }

  get restaurant() {
    return this.root.getByRole('button', { name: 'Restaurant', exact: true });
  }

  /** A key figure. Its `title` is the exact value. */
  figure(label: string) {
    return this.root.locator('.stat', { hasText: label });
  }

  change(label: string) {
    return this.figure(label).locator('.stat-change');
  }

  curve(which: 'income' | 'income-ghost' = 'income') {
    return this.root.locator(`.series-${which} path`);
  }

  async pickPolicy(label: string) {
    await this.root.getByLabel('Simulated player').selectOption({ label });
  }

  async settle() {
    await expect(this.root.locator('[aria-busy="true"]')).toHaveCount(0);
  }

  /** The exact value behind a key figure. */
  async read(label: string): Promise<number> {
    await this.settle();
    const exact = await this.root.locator('.stat[title]', { hasText: label }).getAttribute('title');
    return Number.parseFloat(exact ?? '');
  }

  async pickRestaurant(words: string) {
    await this.root.getByRole('button', { name: 'Restaurant' }).click();
    await this.root.page().getByRole('combobox', { name: 'Search' }).fill(words);
    await this.root.page().keyboard.press('Enter');
  }
}

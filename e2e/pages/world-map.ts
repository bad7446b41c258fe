import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { hideTags } from '#core/engine/project/identity.ts';
import type { App } from '../support/test.ts';
import { Files } from './files.ts';
import { readPackRows } from './pack.ts';

/** The world map, and the notice of renumbered IDs. */
export class WorldMap {
  readonly page: Page;
  readonly grid: Locator;
  readonly notice: Locator;
  /** The line that says what is selected. */
  readonly bar: Locator;

  constructor(page: Page) {
    this.page = page;
    this.grid = page.getByRole('grid', { name: 'World map' });
    this.notice = page.getByRole('dialog', { name: /^This (changes the ID|removes)/ });
    this.bar = page.locator('.map-bar p');
  }

  async open() {
    await this.page.locator('[data-page="world-map"]').click();
  }

  slot(key: string) {
    return this.grid.locator(`[data-slot="${key}"]`);
  }

  city(key: string) {
    return this.grid.locator(`[data-city="${key}"]`).getByRole('rowheader');
  }

  slotsOf(city: string) {
    return this.grid.locator(`[data-city="${city}"]`).getByRole('gridcell');
  }

  /** Answers a picker that is open. */
  async pick(words: string) {
    await this.page.getByRole('dialog').getByRole('combobox').fill(words);
    await expect(this.page.getByRole('option', { selected: true })).toContainText(words);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('listbox')).toBeHidden();
  }

  async addCity(name: string) {
    await this.page.getByRole('button', { name: 'Add a city…' }).first().click();
    await this.page.getByRole('dialog').getByLabel('Name').fill(name);
    await this.page.keyboard.press('Enter');
  }

  async addSlot(city: string, template: string) {
    await this.city(city).click();
    await this.page.keyboard.press('a');
    await this.pick(template);
  }

  async acceptRenumbering({ forGood = false } = {}) {
    if (forGood) await this.notice.getByRole('checkbox').check();
    await this.notice.getByRole('button', { name: 'Renumber' }).click();
    await expect(this.notice).toBeHidden();
  }
}

/** Saves and exports, and gives readers of a table's rows in the project's files and in the pack. */
export async function saveAndExport(app: App) {
  const files = new Files(app.page);
  await files.save();
  await files.exportPack();
  const read = (path: string) => JSON.parse(readFileSync(join(app.project, path), 'utf8'));
  return {
    saved: (table: string) => read(`tables/${table}.json`).rows.map(hideTags),
    packed: (table: string) => readPackRows(join(app.project, 'pack'), table),
  };
}

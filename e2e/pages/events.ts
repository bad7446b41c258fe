import { expect, type Locator, type Page } from '@playwright/test';
import { Editor } from './editor.ts';
import { Grid } from './grid.ts';

/** The Events page. */
export class Events extends Editor {
  readonly ladder: Grid;
  readonly rewards: Grid;
  readonly cities: Grid;
  readonly verdicts: Locator;

  constructor(page: Page) {
    super(page);
    this.ladder = new Grid(page, 'rungs');
    this.rewards = new Grid(page, 'rewards');
    this.cities = new Grid(page, 'cities');
    this.verdicts = page.getByRole('table', { name: 'Rungs reached by the deadline' });
  }

  /** From any page, by the palette. It switches the system on, and ends on the new event with its results shown. */
  async add(name: string) {
    await this.page.locator('nav.parts').waitFor();
    await this.page.keyboard.press('ControlOrMeta+K');
    await this.dialog.getByRole('combobox').fill('Add an event');
    await expect(this.page.getByRole('option', { selected: true })).toContainText('Add an event');
    await this.page.keyboard.press('Enter');
    await this.field('Name', this.dialog).fill(name);
    await this.page.keyboard.press('Enter');
    await expect(this.root.getByRole('heading', { name, exact: true })).toBeVisible();
    await expect(this.verdicts).toBeVisible();
  }

  /** One player's row, such as "Casual 3 of 4 day 0, level 1 … No". */
  verdict(player: string) {
    return this.verdicts
      .getByRole('row')
      .filter({ has: this.page.getByRole('rowheader', { name: player, exact: true }) });
  }

  /** Types into one of the event's fields, such as "Lasts". */
  async set(field: string, text: string) {
    await this.type(this.field(field), text);
  }
}

import { expect, type Page } from '@playwright/test';
import { pickFromMenu } from './shell.ts';

/** Reading a log of players, and the lab's view of it. */
export class RealPlayers {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  /** The slots where players leave or take far longer than predicted, the worst first. */
  get stalls() {
    return this.page.getByRole('region', { name: 'Where players stall' }).getByRole('listitem');
  }

  get fit() {
    return this.page.getByRole('region', { name: 'Fit a player' });
  }

  column(role: string) {
    return this.dialog.getByRole('combobox', { name: role, exact: true });
  }

  /** Opens the dialog on a file. */
  async chooseLog(path: string) {
    // The command is disabled until the project has opened.
    await this.page.locator('nav.parts').waitFor();
    const chooser = this.page.waitForEvent('filechooser');
    await pickFromMenu(this.page, 'File', 'Read a log of players…');
    await (await chooser).setFiles(path);
    await this.column('Player').waitFor();
  }

  /** Reads the chosen log with the columns as they stand, and keeps it. The lab then shows it. */
  async finishReading() {
    for (const name of ['Read the log', 'Add to the project']) await this.dialog.getByRole('button', { name }).click();
    await expect(this.page.getByRole('figure', { name: 'Players who get this far' })).toBeVisible();
  }

  async readLog(path: string) {
    await this.chooseLog(path);
    await this.finishReading();
  }

  /** Goes to the cell behind a slot's longest wait, and gives its address. */
  async goToCell(slot: string): Promise<string | null> {
    const link = this.stalls.filter({ hasText: slot }).getByRole('button', { name: 'Go to cell' });
    const address = await link.getAttribute('title');
    await link.click();
    return address;
  }
}

import { expect, type Locator, type Page } from '@playwright/test';

/** A grid: by default the one on the table page. Rows go by key and columns by name, as in an address. */
export class Grid {
  readonly page: Page;
  readonly root: Locator;

  /** Name a table to pick one of the grids that an editor embeds. */
  constructor(page: Page, table?: string) {
    this.page = page;
    this.root = page.locator(table === undefined ? '.table-page .grid' : `.grid[data-table="${table}"]`);
  }

  /** Opens a table from the list of parts, unfolding the lists of tables until it is found. */
  async open(table: string) {
    const parts = this.page.locator('nav.parts');
    const item = parts.locator(`[data-table="${table}"]`);
    await parts.waitFor();
    while ((await item.count()) === 0) await parts.locator('[aria-expanded="false"]').first().click();
    await item.click();
    await expect(this.root).toHaveAttribute('data-table', table);
  }

  get scroller() {
    return this.root.locator('.grid-scroller');
  }

  get editor() {
    return this.root.locator('.grid-editor');
  }

  get footer() {
    return this.root.locator('.grid-footer');
  }

  get activeCell() {
    return this.root.locator('.grid-cell.active');
  }

  row(key: string) {
    return this.root.locator(`[role="row"][data-key=${JSON.stringify(key)}]`);
  }

  rowNumber(key: string) {
    return this.row(key).getByRole('rowheader');
  }

  /** Only rows in view are drawn: `select` or `scrollTo` a far one first. */
  cell(key: string, column: string) {
    return this.row(key).locator(`[data-column="${column}"]`);
  }

  /** A cell of the blank row at the end, where typing or pasting adds rows. */
  newCell(column: string) {
    return this.root.locator(`.blank [data-column="${column}"]`);
  }

  /** The cells of a column that are in view, from the top. */
  cells(column: string) {
    return this.root.locator(`[data-key] [data-column="${column}"]`);
  }

  heading(column: string) {
    return this.root.locator(`[role="columnheader"][data-column="${column}"]`);
  }

  /** Pages through the grid, from where it is and round again, until the row is drawn. */
  async scrollTo(key: string) {
    await expect(async () => {
      if ((await this.row(key).count()) > 0) return;
      await this.scroller.evaluate((scroller) => {
        const before = scroller.scrollTop;
        scroller.scrollTop += scroller.clientHeight;
        if (scroller.scrollTop === before) scroller.scrollTop = 0;
        return new Promise((resolve) => requestAnimationFrame(resolve));
      });
      throw new Error(`The grid has no row "${key}".`);
    }).toPass({ intervals: [20], timeout: 60_000 });
  }

  /** Clicks near a cell's left edge, clear of its tick box, its list button and the fill handle. */
  async select(key: string, column: string, modifiers: ('Shift' | 'ControlOrMeta')[] = []) {
    await this.scrollTo(key);
    await this.cell(key, column).click({ position: { x: 12, y: 12 }, modifiers });
  }

  async selectRange(from: [key: string, column: string], to: [key: string, column: string]) {
    await this.select(...from);
    await this.select(...to, ['Shift']);
  }

  /** Types over a cell and presses Enter. */
  async type(key: string, column: string, text: string) {
    await this.select(key, column);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Pastes at the selection, as if the text had been copied in a spreadsheet. */
  async paste(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press('Mod+V');
  }

  async copy(): Promise<string> {
    await this.press('Mod+C');
    return (await this.page.evaluate(() => navigator.clipboard.readText())).replaceAll('\r\n', '\n');
  }

  /** Picks a command from the context menu of a cell, a row number or a heading. */
  async pick(from: Locator, command: string | RegExp) {
    await from.click({ button: 'right', position: { x: 12, y: 12 } });
    await this.page.getByRole('menuitem', { name: command }).click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  async expectActive(key: string, column: string) {
    await expect(this.cell(key, column)).toHaveClass(/\bactive\b/);
    await expect(this.cell(key, column)).toBeInViewport();
  }
}

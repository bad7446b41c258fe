import { expect, type Locator, type Page } from '@playwright/test';

/** What the editors of templates, slots, curves and dishes have in common. */
export class Editor {
  readonly page: Page;
  readonly root: Locator;
  readonly dialog: Locator;
  readonly problems: Locator;

  constructor(page: Page) {
    this.page = page;
    this.root = page.getByRole('main');
    this.dialog = page.getByRole('dialog');
    this.problems = page.getByTestId('problem-summary');
  }

  async open(id: string) {
    await this.page.locator(`[data-page="${id}"]`).click();
  }

  button(name: string | RegExp, within = this.root) {
    return within.getByRole('button', { name, exact: true });
  }

  group(name: string, within = this.root) {
    return within.getByRole('group', { name, exact: true });
  }

  field(name: string, within = this.root) {
    return within.getByRole('textbox', { name, exact: true });
  }

  handle(name: string) {
    return this.root.getByRole('slider', { name, exact: true });
  }

  /** Types over a field that holds a value, and presses Enter. */
  async type(field: Locator, text: string) {
    await field.click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** Types over the one formula in a part of the page, once Monaco has taken it over. */
  async typeFormula(within: Locator, text: string) {
    await within.locator('.formula-frame').click();
    await expect(within.locator('.monaco-editor.focused')).toBeVisible();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  async pick(picker: string, words: string) {
    await this.button(picker).click();
    await this.page.getByRole('combobox', { name: 'Search' }).fill(words);
    await expect(this.page.getByRole('option', { selected: true }).last()).toContainText(words);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a dialog by its button, fills fields by their labels, and presses Enter. */
  async create(button: string, fields: Record<string, string>) {
    await this.button(button).first().click();
    for (const [label, text] of Object.entries(fields)) await this.field(label, this.dialog).fill(text);
    await this.page.keyboard.press('Enter');
    await expect(this.dialog).toBeHidden();
  }

  /** Presses a handle and moves it by so many pixels. The button stays down until `release`. */
  async grab(name: string, dx: number, dy: number) {
    const handle = this.handle(name);
    const knob = handle.locator('.chart-handle-knob, .lucide');
    await knob.hover();
    const box = await knob.boundingBox();
    if (!box) throw new Error(`The handle "${name}" is not shown.`);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width / 2 + dx, box.y + box.height / 2 + dy, { steps: 2 });
  }

  async release() {
    await this.page.mouse.up();
  }

  async read(name: string): Promise<number> {
    return Number(await this.handle(name).getAttribute('aria-valuenow'));
  }
}

export const byKey = (rows, key: string) => rows.find((row) => row.key === key);

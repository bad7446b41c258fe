import { expect, type Page } from '@playwright/test';

type Cell = readonly [x: number, y: number];

/** The page of floor plans: its tools, its canvas and the figures beside it. */
export class FloorPlan {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get canvas() {
    return this.page.getByRole('application', { name: /Floor plan|平面图/ });
  }

  get preview() {
    return this.page.getByRole('complementary');
  }

  async open() {
    await this.page.locator('nav [data-page="layouts"]').click();
  }

  async press(name: string) {
    await this.page.getByRole('button', { name, exact: true }).last().click();
  }

  async choose(layout: string) {
    await this.press('Layout');
    await this.page.getByRole('option', { name: layout }).click();
  }

  /** The checks have caught up, so the problem list will not open or close under the pointer. */
  async settle() {
    await expect(this.canvas).toHaveAttribute('aria-busy', 'false');
    await expect(this.page.getByTestId('problem-summary')).toHaveAttribute('aria-busy', 'false');
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  async pointAt([x, y]: Cell, steps = 1) {
    const point = await this.canvas
      .locator('svg > g')
      .first()
      .evaluate(
        (scene: SVGGElement, cell) =>
          new DOMPoint(cell.x + 0.5, cell.y + 0.5).matrixTransform(scene.getScreenCTM() as DOMMatrix).toJSON(),
        { x, y },
      );
    await this.page.mouse.move(point.x, point.y, { steps });
  }

  async hold(from: Cell, to: Cell, steps = 2) {
    await this.settle();
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to, steps);
  }

  async drag(from: Cell, to: Cell = from) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async draw(tool: string, from: Cell, to: Cell = from) {
    await this.press(tool);
    await this.drag(from, to);
  }

  async type(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The cells that are marked as errors on the drawing, as "x,y" of each rectangle. */
  async expectErrorsAt(...cells: string[]) {
    const read = async () => (await this.canvas.locator('.plan-error').getAttribute('d')) ?? '';
    await expect
      .poll(async () => [...(await read()).matchAll(/M(-?\d+) (-?\d+)/g)].map(([, x, y]) => `${x},${y}`))
      .toEqual(cells);
  }

  slotRow(name: string) {
    return this.preview.getByRole('table', { name: 'Slots on this plan' }).getByRole('row', { name });
  }
}

import AxeBuilder from '@axe-core/playwright';
import { writeProject } from '#core/engine/files/files.ts';
import { hideTags } from '#core/engine/project/identity.ts';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { Files } from './pages/files.ts';
import { FloorPlan } from './pages/floor-plan.ts';
import { Grid } from './pages/grid.ts';
import { catchSavedFile } from './pages/shell.ts';
import { expect, test } from './support/test.ts';

const filesOf = (project) => ({ files: Object.fromEntries(writeProject(project)) });

test.describe('from nothing', () => {
  const game = {
    ...LEMONADE_STAND,
    templates: [{ key: 'Stand', maxLevel: 2 }],
    slots: [{ key: 'first', city: 'Town', template: 'Stand', layout: 'Bistro' }],
  };
  test.use({ project: filesOf(buildProject(game, { walkSpeed: 4, levelPriceGrowth: 2, traffic: false })) });

  test('a designer draws a restaurant, mends a walled-off table, and earns more by moving a pad @core', async ({
    app,
  }) => {
    const { page } = app;
    const plan = new FloorPlan(page);
    const problems = page.getByTestId('problem-summary');
    await plan.open();
    await plan.press('New layout…');
    await page.getByLabel('Name').fill('Bistro');
    await page.getByLabel('Width').fill('13');
    await page.getByLabel('Height').fill('7');
    await plan.press('Create');

    await plan.drag([1, 1], [3, 5]);
    await page.getByLabel('Zone to paint').selectOption({ label: 'New zone: Dining room' });
    await plan.drag([5, 1], [11, 5]);
    // The missing walls, then the dining room that nothing leads to.
    await plan.expectErrorsAt('1,0', '5,0', '0,1', '4,1', '12,1', '1,6', '5,6', '5,1');
    await plan.press('Wall in the floor');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
      'No connector joins the zone “Dining room” to “Kitchen”',
    );
    await plan.draw('Place a connector', [4, 3]);
    await plan.draw('Place an entrance', [6, 6]);
    await plan.draw('Place a pad', [1, 3]);
    await plan.draw('Place customer spots', [6, 1]);
    await plan.draw('Place a table', [10, 3]);
    await expect(problems).toHaveText('No problems');

    await plan.settle();
    const ground = plan.canvas.locator('.plan-ground');
    const { height } = await ground.boundingBox();
    await plan.draw('Draw walls', [8, 1], [8, 5]);
    await plan.expectErrorsAt('9,3', '11,3');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Seat at (9, 3) cannot be reached');
    await plan.settle();
    expect((await ground.boundingBox()).height, 'the plan holds still as the list opens').toBeCloseTo(height, 0);
    await plan.draw('Erase', [8, 3]);
    await plan.expectErrorsAt();
    await expect(problems).toHaveText('No problems');

    // From (2, 3) the spot is 6 steps away, and the seats 7 and 11: a mean of 8, or 4 s there and back.
    // With 2 s of cooking, a dish that ends at 12 coins earns 2 a second. The one level costs 180, at 1 a second.
    const slot = plan.slotRow('Stand');
    await expect(slot.getByRole('cell')).toHaveText(['2/s', '3m', 'Kitchen']);

    // The legend shows and hides layers.
    const [paths, heat] = [plan.canvas.locator('.plan-paths'), plan.canvas.locator('.plan-heat')];
    await expect(paths).toHaveAttribute('d', /^M/);
    await expect(heat).toHaveCount(0);
    await plan.press('Walking paths');
    await plan.press('Heat map');
    await expect(paths).toHaveCount(0);
    await expect(heat.last()).toBeVisible();
    await expect(new Grid(page, 'layouts').row('Bistro').locator('svg.thumbnail')).toBeVisible();

    // Escape takes a drag back.
    await plan.press('Select and move');
    await plan.hold([1, 3], [3, 2]);
    await expect(slot).toContainText('+9.1%');
    await plan.type('Escape');
    await page.mouse.up();
    await expect(slot.getByRole('cell')).toHaveText(['2/s', '3m', 'Kitchen']);

    // Used from (3, 3), every walk is a step shorter: 3.5 s of carrying, so 12 ÷ 5.5 a second and 180 × 5.5 ÷ 6 s.
    await plan.drag([1, 3], [3, 2]);
    await expect(slot.getByRole('cell')).toHaveText(['2.18/s+9.1%', '2m 45s−8.3%', 'Kitchen']);
    await plan.type('ControlOrMeta+Z');
    await expect(slot).toContainText('2/s−8.3%');
    await plan.type('ControlOrMeta+Y');

    await new Files(page).save();
    expect(app.readFile('layouts/Bistro.json')).toContain('{ "key": "Bistro_pad", "x": 3, "y": 2, "$id": ');
    const { json } = await app.runCli('simulate', app.project, '--json');
    expect(json.income).toBeCloseTo(12 / 5.5, 9);
    expect((await new AxeBuilder({ page }).include('main').include('aside').analyze()).violations).toEqual([]);
  });
});

test.describe('with two layouts', () => {
  const [bistro, annexe] = [sketchLayout('Bistro', BISTRO), sketchLayout('Annexe', BISTRO)];
  const tables = Object.entries(bistro).map(([table, rows]) => [table, [...rows, ...annexe[table]]]);
  test.use({ project: filesOf(buildProject(Object.fromEntries(tables))) });

  test('the keyboard draws and copies between layouts, the tables keep in step, and Tiled brings it back', async ({
    app,
  }) => {
    const { page } = app;
    const plan = new FloorPlan(page);
    const files = new Files(page);
    const rowsOf = (layout: string) => JSON.parse(app.readFile(`layouts/${layout}.json`));
    await plan.open();

    // A two-cell pad, stretched from (1, 4), then turned and copied.
    await plan.canvas.focus();
    await plan.type('p', 'ArrowRight', ...Array(4).fill('ArrowDown'), 'Shift+ArrowRight', 'Enter');
    await plan.type('v', 'Enter', 'r', 'ArrowUp', 'ControlOrMeta+C');
    await new Grid(page, 'layouts').cell('Annexe', 'name').click();
    await expect(plan.preview).toContainText('What Annexe earns');
    await plan.canvas.focus();
    await plan.type('ControlOrMeta+V', 'ControlOrMeta+ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown');

    // The table shows the pasted pad, and typing in it moves the drawing off the grid.
    await page.getByRole('group', { name: 'Tables of the layout' }).getByRole('button', { name: 'Pads' }).click();
    const row = new Grid(page, 'layoutPads').row('Annexe_pad');
    await expect(row.getByRole('gridcell')).toHaveText(['Annexe_pad', '3', '5', '3', '1', '2']);
    await row.getByRole('gridcell', { name: '5' }).click();
    await plan.type('1', '2', 'Enter');
    await plan.expectErrorsAt('12,3');
    await plan.type('ControlOrMeta+Z');
    await plan.expectErrorsAt();
    await files.save();
    expect(rowsOf('Bistro').layoutPads.map(hideTags).at(-1)).toEqual({ key: 'Bistro_pad', x: 1, y: 3, height: 2 });

    const saved = app.readFile('layouts/Annexe.json');
    const buffer = await catchSavedFile(page, () => plan.press('Export the layout to Tiled…'));

    await plan.press('Resize the grid…');
    await page.getByRole('dialog').getByLabel('Width').selectText();
    await page.keyboard.type('300\n');
    await plan.press('Resize');
    await expect(page.getByText(/^Enter a whole number from/)).toBeVisible();
    await page.getByRole('dialog').getByLabel('Width').fill('10');
    await expect(page.getByRole('dialog')).toContainText('2 things will be out of bounds');
    await plan.press('Resize');
    await plan.press('Mirror the layout left to right');
    await files.save();
    expect(app.readFile('layouts/Annexe.json')).not.toBe(saved);

    const importMap = async (content: Buffer) => {
      const chooser = page.waitForEvent('filechooser');
      await plan.press('Import a Tiled map…');
      await (await chooser).setFiles({ name: 'annexe.tmx', mimeType: 'text/xml', buffer: content });
    };
    await importMap(Buffer.from(buffer.toString().replace('name="Floor"', 'name="Ground"')));
    await expect(page.getByRole('alert')).toContainText('It lacks a tile layer named “Floor”');
    await importMap(buffer);
    await plan.press('Replace');
    await plan.expectErrorsAt();
    await files.save();
    expect(app.readFile('layouts/Annexe.json')).toBe(saved);

    // Zooming and panning move the plan, and a click still lands on the cell under the pointer.
    const scene = plan.canvas.locator('svg > g').first();
    const [fitted, readScale] = [
      await scene.getAttribute('transform'),
      () => scene.evaluate((g) => g.getScreenCTM().a),
    ];
    const scale = await readScale();
    await plan.press('Zoom out of the plan');
    await expect.poll(readScale).toBeLessThan(scale);
    const zoomed = await scene.getAttribute('transform');
    await plan.pointAt([4, 3]);
    await page.mouse.down({ button: 'middle' });
    await plan.pointAt([6, 3]);
    await page.mouse.up({ button: 'middle' });
    expect([fitted, zoomed]).not.toContain(await scene.getAttribute('transform'));
    await plan.drag([5, 3]);
    await expect(page.locator('.plan-place')).toContainText(/pad 3/i);
  });
});

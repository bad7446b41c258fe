import { byKey, Editor } from './pages/editor.ts';
import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

test('a designer edits a template, overrides it in one slot, and pushes a value back', async ({ app }) => {
  const { page } = app;
  const [editor, preview] = [new Editor(page), new Preview(page)];
  const slots = JSON.parse(app.readFile('tables/slots.json')).rows;
  const uses = slots.flatMap(({ template }, order) => (template === 'LemonadeStand' ? order : []));
  const shortest = Math.min(...uses.slice(1).map((order, at) => order - uses[at] - 1));
  const reach = editor.root.locator('.reach-band');

  await editor.open('reuse');
  await expect(editor.root.locator('.stat', { hasText: 'Slots a template' })).toContainText('7.85');
  const cells = editor.root.locator('[data-template="LemonadeStand"] td');
  await expect(cells.nth(0)).toHaveText(String(uses.length));
  await expect(cells.nth(2)).toHaveText(String(shortest));
  await editor.button('Lemonade Stand').last().click();
  await expect(reach.getByRole('listitem')).toHaveCount(uses.length);
  await expect(reach.getByRole('listitem').last()).toBeInViewport({ ratio: 0.9 });
  await editor.root.locator('[data-address$=".startCoins"] .formula-frame').click();
  await expect(reach).toContainText(`changes ${uses.length - 1} slots · 1 keeps its own value`);

  // Final income is at the maximum level, so a second doubling from one star shows in full.
  const income = await preview.read('Final income');
  await editor.button('Stars and milestones').click();
  await new Grid(page, 'modifiers').type('LemonadeStand_goldStar', 'value', '4');
  await expect.poll(() => preview.read('Final income')).toBeCloseTo(income * 2, 6);
  const seconds = await preview.read('Time to finish');
  await editor.grab('Level of Bronze star', -60, 0);
  await editor.release();
  await expect(editor.handle('Level of Bronze star')).toHaveAttribute('aria-valuenow', '3');
  await expect.poll(() => preview.read('Time to finish')).toBeLessThan(seconds);

  await editor.button('1 · San Francisco').click();
  const value = (column) => editor.root.locator(`[data-address="templates.LemonadeStand.${column}"]`);
  await expect(value('startCoins')).toContainText('Overridden');
  await expect(value('maxLevel')).toContainText('Inherited');
  await editor.type(value('maxLevel').getByRole('textbox'), '50');
  await expect.poll(() => preview.read('Final income')).toBeCloseTo(income * 2 * 1.08 ** 25, 4);
  await editor.button('Only what differs').click();
  await expect(editor.root.locator('[data-address="modifiers.LemonadeStand_bronzeStar.level"]')).toContainText(
    'Follows',
  );
  await editor.button('All values').click();

  await value('stationRatio').getByRole('textbox').click();
  await page.keyboard.type('=');
  await editor.typeFormula(value('stationRatio'), '=maxLevel * 2');
  await expect(value('stationRatio')).toContainText('= 100');
  await editor.button('Revert', value('stationRatio')).click();
  await expect(value('stationRatio')).toContainText('Inherited');

  await editor.type(value('startCoins').getByRole('textbox'), 'abc');
  await expect(editor.button(/^Mend this value/, value('startCoins'))).toBeDisabled();
  await editor.type(value('startCoins').getByRole('textbox'), '20');
  await editor.button('Push to template', value('startCoins')).click();
  await expect(editor.dialog).toContainText(`${uses.length - 1} other slots will change to 20.`);
  await editor.button('Push to template', editor.dialog).click();
  await expect(value('startCoins')).toContainText('Inherited');

  await editor.button('Template', editor.root.locator('.slot-fields')).click();
  await page.getByRole('option', { name: 'Steakhouse' }).click();
  await expect(page.getByText('1 slot had too few pads for it, and got a larger layout.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');

  await editor.button('Open the template').click();
  await editor.button('Remove Levels and stars').click();
  await editor.button('Duplicate template').click();
  await editor.open('reuse');
  await expect(editor.root.locator('tr.is-flagged')).toContainText('Lemonade Stand copy');
  await expect(editor.root.locator('.lessons .is-flagged').first()).toContainText('Nothing new');

  const { saved, packed } = await saveAndExport(app);
  const slot = 'SanFrancisco_LemonadeStand';
  expect(saved('overrides').filter((row) => row.slot === slot)).toMatchObject([
    { address: 'templates.LemonadeStand.maxLevel', value: 50 },
  ]);
  expect(byKey(saved('modifiers'), 'LemonadeStand_bronzeStar').level).toEqual({
    formula: 'round(template.maxLevel * 0.12)',
  });
  expect(byKey(packed('templates'), 'LemonadeStand')).toMatchObject({ maxLevel: 25, startCoins: 20 });
  expect(byKey(packed('modifiers'), 'LemonadeStand_bronzeStar').level).toBe(3);
  const own = packed('overrides').find((row) => row.slot === slot);
  expect(own.stations[0].levelPrice).toHaveLength(50);
  expect(byKey(own.modifiers, 'LemonadeStand_bronzeStar').level).toBe(6);
});

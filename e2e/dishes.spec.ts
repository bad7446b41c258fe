import { byKey, Editor } from './pages/editor.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

test.use({ project: 'night-market' });

test('a designer regrows the dish ladder, mends a weak tier and builds a combo', async ({ app }) => {
  const { page } = app;
  const [editor, preview] = [new Editor(page), new Preview(page)];
  const tier = (number) => editor.root.locator(`[data-tier="${number}"]`);
  await editor.open('dish-tiers');
  await expect(tier(0)).toContainText('3.75');
  await expect(tier(19)).toContainText('1.222K');
  const income = await preview.read('Final income');

  // The last dish keeps its own 6600, which the steeper ladder now overtakes.
  const growth = editor.field('Each tier', editor.group('Price'));
  await growth.selectText();
  await page.keyboard.type('1,6\n');
  await expect(page.getByText('Write decimals with a point')).toBeVisible();
  await growth.blur();
  await expect(tier(19)).toContainText('1.222K');
  await editor.type(growth, '1.5');
  await editor.group('Price').getByLabel('Rounding').selectOption('2 significant digits');
  await expect(editor.field('Price of tier 4')).toHaveValue('30');
  await expect.poll(() => preview.read('Final income')).toBeGreaterThan(income);
  await expect(editor.root.locator('.is-worse')).toHaveAttribute('data-tier', '19');
  await editor.button('Back to the rule: Price of tier 19').click();
  await expect(editor.root.locator('.is-worse')).toHaveCount(0);

  await editor.grab('Price of tier 10', 0, 30);
  await editor.release();
  await expect(tier(10)).toHaveClass(/is-worse/);
  await editor.type(editor.field('Price of tier 10'), 'lots');
  await expect(editor.problems).toContainText('1 error');
  await expect(editor.field('Price of tier 10')).toHaveValue('lots');
  await editor.type(editor.field('Price of tier 10'), '0.333K');
  await expect(tier(10)).not.toHaveClass(/is-worse/);

  await editor.create('Generate ladder…', { Tiers: '21' });
  await expect(tier(20)).toContainText('Dish 20');

  await editor.open('combos');
  const plain = await preview.read('Final income');
  await editor.create('New combo…', { Name: 'Late supper' });
  const tick = (dish) => editor.root.getByRole('checkbox', { name: `${dish} in Late supper` });
  await tick('Tea egg').check();
  await tick('Dish 20').check();
  await expect(editor.root.locator('.combo-card')).toContainText('Never met · No station cooks Dish 20.');
  await tick('Dish 20').uncheck();
  await tick('Tea egg').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(editor.root.locator('.combo-card')).toContainText('Can be met in 1 restaurant');
  await expect.poll(() => preview.read('Final income')).toBeGreaterThan(plain * 1.4);

  const { saved, packed } = await saveAndExport(app);
  expect(JSON.parse(app.readFile('settings.json')).tierPriceGrowth).toBe(1.5);
  expect(saved('dishes').flatMap(({ price }) => price ?? [])).toEqual([333]);
  const prices = packed('dishes').map(({ price }) => price);
  expect(prices).toEqual(
    Array.from({ length: 21 }, (_, at) => (at === 10 ? 333 : Number((6 * 1.5 ** at).toPrecision(2)))),
  );
  expect(byKey(packed('combos'), 'LateSupper').dishes).toEqual(['teaEgg', 'scallionPancake']);
  expect(byKey(packed('modifiers'), 'LateSupper')).toMatchObject({ combo: 'LateSupper', value: [1.5] });
});

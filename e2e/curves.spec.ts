import { byKey, Editor } from './pages/editor.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

test('a designer reshapes cityMult, sees each city’s time move, and calls a curve of their own', async ({ app }) => {
  const { page } = app;
  const [editor, preview] = [new Editor(page), new Preview(page)];
  const [first, second, third] = [1, 2, 3].map((number) => editor.group(`Segment ${number}`));
  await editor.open('curves');
  await expect(editor.root.locator('[data-join]')).toContainText('Jump: 3.1 at 21, then 4 at 22');
  const campaign = await preview.read('Whole campaign');

  // Costs rise faster than prices, so a lower multiplier is a shorter game. It shows before the button is let go.
  await editor.grab('Value at 59', 0, 60);
  await expect.poll(() => preview.read('Whole campaign')).toBeLessThan(campaign);
  await expect(editor.root.locator('[data-series="effect"]')).toHaveAttribute('fill', 'var(--series-2)');
  await page.keyboard.press('Escape');
  await editor.release();
  await expect(editor.handle('Value at 59')).toHaveAttribute('aria-valuenow', '41');
  await expect(page).not.toHaveTitle(/^•/);

  await editor.grab('Breakpoint 1', 50, 0);
  await editor.release();
  const breakpoint = await editor.read('Breakpoint 1');
  expect(breakpoint).toBeGreaterThan(21);
  await expect(editor.field('From', second)).toHaveValue(String(breakpoint));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(editor.field('From', second)).toHaveValue('21');

  await editor.type(editor.field('From', second), '25');
  await expect(editor.root.getByText('Gap: no segment covers 21 to 25')).toBeVisible();
  await expect(editor.problems).toContainText('error');
  await editor.type(editor.field('From', second), '18');
  await expect(editor.root.getByText('Overlap: two segments cover 18 to 21')).toBeVisible();
  await editor.button('Close up').click();
  await expect(editor.field('From', second)).toHaveValue('21');

  await editor.button('Split at 11', first).click();
  await editor.button('Join').first().click();
  await editor.button('Split at 40', second).click();
  await expect(editor.root.getByText('Smooth at 40')).toBeVisible();
  await editor.button('Constant', third).click();
  await expect(editor.handle('Value at 59')).toHaveAttribute('aria-valuenow', '22');
  await editor.typeFormula(third, '22 + (x - 40) / 2');
  await editor.handle('Value at 59').press('ArrowUp');
  const top = await editor.read('Value at 59');
  expect(top).toBeGreaterThan(31.5);
  await editor.button('Exponential', second).click();
  await editor.button('Log').click();
  await expect(editor.root.getByText('Value (log)')).toBeVisible();

  await editor.create('New curve…', { 'Name in formulas': 'warmUp' });
  await editor.typeFormula(first, '1 + x / 20');
  await editor.pick('Curve', 'City multiplier');
  await editor.typeFormula(first, 'warmUp(x) * 1');

  const { saved, packed } = await saveAndExport(app);
  expect(saved('curveSegments').map(({ from, to }) => [from, to])).toEqual([
    [0, 21],
    [21, 40],
    [40, undefined],
    [0, undefined],
  ]);
  expect(byKey(saved('curveSegments'), 'cityMultLate').value).toEqual({ formula: '4 * 5.5 ^ ((x - 22) / 18)' });
  const mults = packed('cities').map(({ mult }) => mult);
  const expected = { 10: 1.5, 22: 4, 31: 4 * Math.sqrt(5.5), 40: 22, 59: top };
  for (const [index, mult] of Object.entries(expected)) expect(mults[index]).toBeCloseTo(mult, 9);
  await expect.poll(() => preview.read('Whole campaign')).toBeLessThan(campaign);
});

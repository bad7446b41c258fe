import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport, WorldMap } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

test('a designer tries encodings, applies one, and finds a slot by its new ID', async ({ app }) => {
  const { page } = app;
  const [map, files] = [new WorldMap(page), new Files(page)];
  const [stride, offset, id] = ['ID stride', 'ID offset', 'Slot ID'].map((label) => page.getByLabel(label));
  const main = page.locator('.page');
  await page.locator('[data-page="ids"]').click();

  await stride.fill('6');
  // Every city of seven but the last runs into the next: 56 less one.
  await expect(main).toContainText('55 IDs are shared by several slots: 7, 19, 25');
  await files.press('Try 8');
  await expect(main).toContainText('Every ID is unique');
  // That leaves 447, the last ID of city 55, so the four cities after it overflow.
  await offset.fill('2147483200');
  await expect(main).toContainText('28 IDs are past 2147483647');
  await files.expectOpen('World Tour');

  await offset.fill('10000');
  await stride.fill('10');
  await page.keyboard.press('Enter');
  await expect(map.notice).toContainText('This changes the IDs of 416 slots');
  await map.acceptRenumbering();

  for (const [typed, answer] of [
    ['twelve', 'An ID is a whole number from 10001 up.'],
    ['10017', 'it would be slot 7 of New York, which has 6.'],
    ['10013', 'Bagel Shop, slot 3 of New York'],
  ]) {
    await id.fill(typed);
    await expect(main.getByRole('status')).toContainText(answer);
  }
  await page.keyboard.press('Enter');
  await expect(map.slot('NewYork_BagelShop')).toHaveAttribute('aria-selected', 'true');
  await expect(map.grid).toBeFocused();
  await expect(new Preview(page).restaurant).toHaveText('Bagel Shop · New York');

  await test.step('the grid gives the same notice', async () => {
    const grid = new Grid(page);
    await grid.open('slots');
    await grid.type('SanFrancisco_TacoTruck', 'city', 'NewYork');
    await expect(map.notice.getByRole('row', { name: /^Taco Truck/ })).toContainText(/10003\s*10011/);
    await page.keyboard.press('Escape');
  });

  const { packed } = await saveAndExport(app);
  expect(JSON.parse(app.readFile('settings.json'))).toMatchObject({ idOffset: 10_000, idStride: 10 });
  expect([2, 415].map((at) => packed('slots')[at])).toMatchObject([{ key: 'SanFrancisco_TacoTruck' }, { id: 10_597 }]);
  expect(packed('gates').find(({ key }) => key === 'shop')).toMatchObject({
    slot: 'SanFrancisco_Diner',
    slotId: 10_006,
  });
});

test('a designer moves gates along the timeline, and is warned of one that is never reached', async ({ app }) => {
  const { page } = app;
  const [map, files] = [new WorldMap(page), new Files(page)];
  const row = (name) => page.getByRole('rowgroup', { name, exact: true });
  const handle = (name) => page.getByRole('slider', { name });
  const centreOf = async (name) => {
    const { x, y, width, height } = await handle(name).locator('circle').boundingBox();
    return [x + width / 2, y + height / 2] as const;
  };
  await page.locator('[data-page="gates"]').click();

  const { slots } = (await app.runCli('simulate', app.project, '--hours', '1', '--json')).json;
  const seconds = Math.round(slots[0].seconds + slots[1].seconds);
  await expect(row('Daily reward')).toContainText(`${Math.floor(seconds / 60)}m`);

  await test.step('a drag is one step, and Escape calls it off', async () => {
    const dragShopTo = async (name) => {
      const [from, to] = [await centreOf('Shop'), await centreOf(name)];
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
    };
    await dragShopTo('Gear');
    await expect(row('Shop')).toContainText('Chestnut Cart, London');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(row('Shop')).toContainText('Diner, San Francisco');
    await dragShopTo('World map');
    await page.mouse.up();
    await page.keyboard.press('ArrowRight');
    await expect(handle('Shop')).toHaveAttribute('aria-valuetext', 'Sandwich Truck, New York');
  });

  await row('Clubs').getByRole('textbox', { name: 'Level' }).fill('500');
  await page.keyboard.press('Enter');
  await expect(row('Clubs')).toContainText('it needs level 500, and the campaign ends at level 417');
  await expect(handle('Clubs')).toHaveCount(0);

  await row('Gear').getByRole('combobox', { name: 'Unlocks at' }).selectOption('Level');
  await files.press('Add a gate…');
  await page.getByRole('dialog').getByLabel('Feature').fill('Pets');
  await page.keyboard.press('Enter');
  await row('Pets').getByRole('button', { name: 'Slot' }).click();
  await map.pick('Bistro, Paris');
  await files.press('Delete the gate “Wardrobe”');

  const { saved, packed } = await saveAndExport(app);
  expect(saved('gates').filter(({ key }) => ['shop', 'gear', 'wardrobe', 'Pets'].includes(key))).toEqual([
    { key: 'shop', name: 'Shop', slot: 'NewYork_SandwichTruck' },
    { key: 'gear', name: 'Gear', playerLevel: 14 },
    { key: 'Pets', name: 'Pets', slot: 'Paris_Bistro' },
  ]);
  expect(packed('gates').filter(({ key }) => ['shop', 'Pets'].includes(key))).toMatchObject([
    { slotId: 102 },
    { slotId: 306 },
  ]);
});

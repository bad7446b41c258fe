import { Files } from './pages/files.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport, WorldMap } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

const inCity = (rows, city, column) => rows.filter((row) => row.city === city).map((row) => row[column]);

test('a designer rearranges the world by drag and by keyboard, and is told of each ID that changes', async ({
  app,
}) => {
  const { page } = app;
  const map = new WorldMap(page);
  await map.open();
  await expect(map.grid.getByRole('gridcell')).toHaveCount(416);
  await expect(map.slot('MexicoCity_LemonadeStand')).toBeInViewport();
  await expect(map.grid.getByRole('gridcell').last()).toBeInViewport();

  await test.step('a swap can be called off, and then made', async () => {
    const swap = () => map.slot('NewYork_GelatoStand').dragTo(map.slot('NewYork_BagelShop'));
    await swap();
    await expect(map.notice.getByRole('row')).toHaveText([
      /Old ID/,
      /Gelato Stand.*Gate: World map\s*101\s*103\s*Bagel Shop/,
      /Bagel Shop.*103\s*101\s*Gelato Stand/,
    ]);
    await page.keyboard.press('Escape');
    await new Files(page).expectOpen('World Tour');
    await swap();
    await map.acceptRenumbering({ forGood: true });
    await expect(map.bar).toContainText('Gelato Stand ID 103');
  });

  await test.step('two slots are dragged into a gap, nudged, cut and pasted', async () => {
    await map.slot('London_ChaatStall').click();
    await page.keyboard.press('Shift+ArrowRight');
    await map.slot('London_ChaatStall').dragTo(map.slot('NewYork_Pizzeria'), { targetPosition: { x: 2, y: 8 } });
    await expect(map.slotsOf('NewYork').nth(5)).toHaveText('Fish and Chip Van');
    await page.keyboard.press('Alt+ArrowLeft');
    await expect(map.slotsOf('NewYork').nth(3)).toHaveText('Chaat Stall');
    await map.slot('London_FishAndChipVan').click();
    for (const key of ['ControlOrMeta+X', 'ArrowDown', 'Home', 'ArrowRight', 'ControlOrMeta+V'])
      await page.keyboard.press(key);
    await expect(map.bar).toContainText('Fish and Chip Van ID 201 · London');
  });

  await test.step('templates are assigned, and the time follows', async () => {
    await map.slot('Paris_LemonadeStand').click();
    await expect(map.bar).toContainText(/· \d+m/);
    await map.slot('Istanbul_LemonadeStand').click({ modifiers: ['ControlOrMeta'] });
    await page.keyboard.press('t');
    await map.pick('Banquet Hall');
    await page.getByRole('button', { name: 'Time', exact: true }).click();
    await expect(map.slot('Paris_LemonadeStand')).toHaveText(/^\d\.\dh$/);
    await page.getByRole('button', { name: 'Template', exact: true }).click();
    await page.getByRole('button', { name: /^Pretzel Cart/ }).dragTo(map.slot('Barcelona_ChurroCart'));
    await expect(map.slot('Barcelona_ChurroCart')).toHaveText('Pretzel Cart');
  });

  await test.step('cities are added, moved and filled, and a slot is deleted', async () => {
    await map.city('Paris').click();
    await map.addCity('Lisbon');
    await map.addSlot('Lisbon', 'Tapas Bar');
    await map.city('Lisbon').dragTo(map.city('Barcelona'), { targetPosition: { x: 20, y: 14 } });
    await map.slot('Tokyo_CrepeStand').click();
    await page.keyboard.press('Delete');
    await expect(map.slotsOf('Tokyo')).toHaveCount(6);
  });

  await test.step('a second lemonade stand in the tutorial shows as a problem, until it is undone', async () => {
    await map.addSlot('SanFrancisco', 'Lemonade Stand');
    await page.getByRole('button', { name: 'Problems', exact: true }).first().click();
    await expect(map.grid.locator('[data-slot][data-severity]')).toHaveAccessibleName(/brings in no new mechanic/);
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(map.grid.locator('[data-severity]')).toHaveCount(0);
  });

  const { saved, packed } = await saveAndExport(app);
  const newYork = [
    'BagelShop',
    'SandwichTruck',
    'GelatoStand',
    'ChaatStall',
    'DoughnutDriveThrough',
    'Pizzeria',
    'Steakhouse',
  ];
  expect(inCity(saved('slots'), 'NewYork', 'template')).toEqual(newYork);
  expect(inCity(packed('slots'), 'NewYork', 'template')).toEqual(newYork);
  expect(inCity(packed('slots'), 'Lisbon', 'id')).toEqual([501]);
  expect(inCity(packed('slots'), 'Istanbul', 'template')[0]).toBe('BanquetHall');
  expect(packed('gates').find(({ key }) => key === 'worldMap')).toMatchObject({
    slot: 'NewYork_GelatoStand',
    slotId: 103,
  });
});

test('a designer adds a fifth round, reshuffles it and exports 520 valid slots', async ({ app }) => {
  const { page } = app;
  const [map, files] = [new WorldMap(page), new Files(page)];
  const proposal = page.getByRole('region', { name: 'Proposal' });
  await map.open();
  const preview = new Preview(page);
  const fourRounds = await preview.read('Whole campaign');
  await files.press('Add a round…');
  await page.getByLabel('Skin').fill('autumn');
  await expect(proposal.getByRole('rowheader').last()).toHaveText('Mexico City (autumn)');
  await files.press('Add round 5');
  await expect(map.grid.getByRole('gridcell')).toHaveCount(520);
  await expect(map.bar).toContainText(/15 cities 104 slots · \d+d/);

  await expect.poll(() => preview.read('Whole campaign')).toBeGreaterThan(1.25 * fourRounds);

  await files.press('Auto-fill…');
  const first = await proposal.textContent();
  await files.press('Shuffle again');
  await expect(proposal).not.toHaveText(first);
  const proposed = await proposal
    .getByRole('row')
    .first()
    .getByRole('cell')
    .evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
  await page.getByRole('button', { name: /^Change \d+ slots$/ }).click();
  await expect(map.slotsOf('SanFrancisco5')).toHaveText(proposed);

  await map.slotsOf('SanFrancisco5').first().click();
  await files.press('Auto-fill…');
  await expect(page.getByRole('dialog').locator('option:checked')).toHaveText(/select.* \(1\)$/i);
  await page.keyboard.press('Escape');

  const { saved, packed } = await saveAndExport(app);
  const ids = packed('slots').map(({ id }) => id);
  expect([saved('slots').length, new Set(ids).size, ids[415], ids[416], ids[519]]).toEqual([
    520, 520, 5907, 6001, 7407,
  ]);
  expect(inCity(packed('slots'), 'SanFrancisco5', 'name')).toEqual(proposed);
  expect(packed('cities').at(-1)).toMatchObject({ key: 'MexicoCity5', round: 5, skin: 'autumn', mult: 56 });
  expect((await app.runCli('validate', app.project, '--json')).json.problems).toEqual([]);
  expect((await app.runCli('verify', `${app.project}/pack`)).code).toBe(0);
});

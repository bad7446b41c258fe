import { join } from 'node:path';
import { byKey, Editor } from './pages/editor.ts';
import { Files } from './pages/files.ts';
import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport, WorldMap } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

test.use({ project: null });

test('a designer builds a small game from an empty project, without touching JSON @core', async ({ app }) => {
  const { page, workspace } = app;
  const [editor, files, map, preview] = [new Editor(page), new Files(page), new WorldMap(page), new Preview(page)];
  await files.press('New project…');
  await page.getByLabel('Name').fill('Snacks');
  await page.getByRole('radio', { name: 'Empty' }).check();
  await files.press('Create');
  await files.expectOpen('Snacks');

  await editor.open('dish-tiers');
  await editor.create('Generate ladder…', { Tiers: '4' });
  await new Grid(page, 'dishes').type('dish0', 'name', 'Lemonade');

  await editor.open('templates');
  await editor.create('New template…', { Name: 'Stand', 'Maximum level': '10' });
  await editor.create('New template…', { Name: 'Truck', Stations: '2', 'Maximum level': '50' });
  await editor.button('Add station').click();
  await editor.pick('Dish of station 3', 'Dish 3');
  await editor.type(editor.field('Maximum level'), '40');
  await editor.button('Stars and milestones').click();
  await editor.button('Add milestone').click();
  await editor.button('Upgrades').click();
  await editor.create('New upgrade…', { Name: 'Chef' });

  await editor.open('combos');
  await editor.create('New combo…', { Name: 'Meal deal' });
  for (const dish of ['Lemonade', 'Dish 1'])
    await editor.root.getByRole('checkbox', { name: `${dish} in Meal deal` }).check();

  await map.open();
  for (const city of ['Harbour', 'Hills']) {
    await map.addCity(city);
    for (const template of ['Stand', 'Truck']) await map.addSlot(city, template);
  }
  await editor.open('curves');
  await editor.typeFormula(editor.group('Segment 1'), '1 + x / 20');
  await expect(editor.problems).toHaveText('No problems');

  // One cooker at level 10 with five stars, in the second city, and with the player there.
  await preview.pickRestaurant('Stand Hills');
  await expect.poll(() => preview.read('Final income')).toBeCloseTo((6 * 1.08 ** 9 * 2 ** 5 * 1.05) / 1.6, 6);

  const project = join(workspace.projectsFolder, 'Snacks');
  const { saved, packed } = await saveAndExport({ ...app, project });
  expect(saved('stations').map(({ dish }) => dish)).toEqual(['dish0', 'dish0', 'dish1', 'dish3']);
  expect(packed('slots').map(({ id, template }) => `${id} ${template}`)).toEqual([
    '1 Stand',
    '2 Truck',
    '101 Stand',
    '102 Truck',
  ]);
  expect(packed('dishes').map(({ price }) => price)).toEqual([6, 8.7, 13, 18]);
  const bonuses = packed('modifiers').filter(({ template }) => template === 'Truck');
  expect(bonuses.map(({ level }) => level)).toEqual([8, 16, 24, 32, 40, 20, null]);
  expect(byKey(packed('upgrades'), 'Truck_Chef').cost).toEqual([300, 900, 2700, 8100, 24_300]);
  expect((await app.runCli('verify', join(project, 'pack'))).code).toBe(0);
  const simulated = await app.runCli('simulate', project, '--json');
  expect(await preview.read('Whole campaign')).toBeCloseTo(simulated.json.seconds, 3);
});

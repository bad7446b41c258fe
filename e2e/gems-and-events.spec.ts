import { writeProject } from '#core/engine/files/files.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { Events } from './pages/events.ts';
import { Grid } from './pages/grid.ts';
import { Preview } from './pages/preview.ts';
import { saveAndExport } from './pages/world-map.ts';
import { expect, test } from './support/test.ts';

const STANDS = buildProject({
  ...LEMONADE_STAND,
  templates: [{ key: 'Stand', maxLevel: 50 }],
  slots: ['first', 'second', 'third', 'fourth'].map((key) => ({ key, city: 'Town', template: 'Stand' })),
});

test.use({ project: { files: Object.fromEntries(writeProject(STANDS)) } });

test('a designer adds gems to a small game, sees the campaign shorten, adds an event and exports', async ({ app }) => {
  const { page } = app;
  const [editor, preview] = [new Events(page), new Preview(page)];
  const readCampaign = async () =>
    Number(await editor.root.locator('.stat', { hasText: 'The campaign takes' }).getAttribute('title'));
  await expect.poll(() => preview.read('Whole campaign')).toBeGreaterThan(0);
  const plain = await preview.read('Whole campaign');

  await editor.open('settings');
  await editor.root.getByRole('checkbox', { name: 'Wallets' }).check();
  await editor.open('currencies');
  await editor.button('Add gems').click();
  await expect.poll(readCampaign).toBeLessThan(plain);
  const withGems = await readCampaign();

  const flows = editor.root.getByRole('figure', { name: 'Sources and sinks of Gems' });
  await editor.button('Daily gift', flows).click();
  await new Grid(page, 'rewards').type('dailyGems', 'amount', '100');
  await expect.poll(readCampaign).toBeLessThan(withGems);
  const withMore = await readCampaign();

  await editor.button('Secret recipe', flows).click();
  const perks = new Grid(page, 'perks');
  await expect(perks.cell('secretRecipe', 'play.gain')).toContainText('sooner');
  await perks.type('secretRecipe', 'cost', '1B');
  await expect(perks.cell('secretRecipe', 'play.first')).toHaveText('Never');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(perks.cell('secretRecipe', 'play.first')).toHaveText('0s');

  await editor.add('Spring Fair');
  await expect(editor.verdict('Active')).toContainText('4 of 4');

  const { packed } = await saveAndExport(app);
  expect(packed('rewards').filter(({ trigger }) => trigger === 'rung')).toHaveLength(4);
  expect(packed('slots').map(({ id }) => id)).toEqual([1, 2, 3, 4, 100_001, 100_002, 100_003, 100_004]);
  const { seconds, wallets, perks: levels } = (await app.runCli('simulate', app.project, '--json')).json;
  expect(seconds).toBeLessThanOrEqual(withMore);
  expect(wallets.gems.earned).toBeGreaterThan(100);
  expect(levels.secretRecipe).toBeGreaterThan(3);
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeProject } from '#core/engine/files/files.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { Files } from './pages/files.ts';
import { Shipping } from './pages/shipping.ts';
import { expect, test } from './support/test.ts';

const STALLS = {
  ...LEMONADE_STAND,
  templates: [{ key: 'Stand', maxLevel: 5 }],
  slots: [...LEMONADE_STAND.slots, { key: 'second', city: 'Town', template: 'Stand', name: 'Pier stand' }],
  gates: [{ key: 'shop', name: 'Shop', slot: 'second' }],
};
test.use({ project: { files: Object.fromEntries(writeProject(buildProject(STALLS, { vipPaySeconds: 8 }))) } });

test('a designer ships an update that renumbers slots, and then feeds a running game on each save @core', async ({
  app,
}) => {
  const { page, workspace, project, runCli } = app;
  const [files, shipping] = [new Files(page), new Shipping(page)];
  const [shipped, pack] = [join(project, 'shipped.zip'), join(project, 'pack')];
  await files.expectOpen('Test');
  await files.exportPack();
  await runCli('export', project, '--out', shipped);
  await runCli('set', project, 'settings.idOffset=1');

  await shipping.open('Pack and release');
  await expect(
    page.getByRole('row', { name: /tables\/slots Changed Stand · Town, Pier stand · Town/ }).first(),
  ).toBeVisible();
  await shipping.button('Mark as shipped…').click();
  await expect(page.getByText(/^The last export: release/)).toBeVisible();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), shipping.button('Choose a zip…').click()]);
  await chooser.setFiles(shipped);
  await expect(page.getByText(/^shipped\.zip: release/)).toBeVisible();
  await shipping.button('Mark as shipped').click();
  await expect(
    page.getByText('ID 2 meant Pier stand · Town and now means Stand · Town. Saves there move to ID 3.'),
  ).toBeVisible();
  await expect(shipping.button('Export now')).toBeDisabled();
  await page.getByLabel('Accept, and write the map').check();
  await shipping.button('Export now').click();
  await expect(page.getByText('Nothing has changed.')).toBeVisible();
  const { json } = await runCli('export', project, '--out', 'from-node', '--accept', '--json');
  expect(JSON.parse(readFileSync(join(pack, 'manifest.json'), 'utf8')).files).toEqual(json.files);

  await shipping.button('Mark as shipped…').click();
  await shipping.button('Mark as shipped').click();
  await expect(page.getByText(`Saves from release ${json.release.slice(0, 12)} load as they are.`)).toBeVisible();

  await page.getByLabel('C# for Unity loader').check();
  await page.getByLabel('Export on save').check();
  await files.save();
  await expect.poll(() => existsSync(join(pack, 'loaders', 'Pack.cs'))).toBe(true);
  expect(JSON.parse(app.readFile('idlewright.json'))).toMatchObject({ exportOnSave: true });

  // This folder is within the host's reach, but the designer never chose it for this project.
  await runCli('set', project, 'project.exportFolder=../My projects/other');
  await expect(page.getByText(/which you have not chosen on this computer/)).toBeVisible();
  await expect(shipping.button('Export now')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText(/Saved, but not exported/)).toBeVisible();
  expect(existsSync(join(workspace.projectsFolder, 'other'))).toBe(false);
});

test('a designer plays a restaurant to its end, and the next one opens', async ({ app: { page } }) => {
  const shipping = new Shipping(page);
  await shipping.open('Playtest');
  await expect(shipping.stat('Income a second')).toHaveText('2.31');
  await page.getByLabel('Tap for me').check();
  await expect(shipping.stat('Income a second')).toHaveText('3');
  await page.getByLabel('Tap for me').uncheck();

  await shipping.button('1000×').click();
  await expect(shipping.button('Serve the VIP')).toBeVisible();
  await shipping.button('Pause').click();
  await shipping.button('Tap the restaurant').click({ position: { x: 50, y: 80 } });
  await expect(shipping.button('Serve the VIP')).toBeHidden();

  await shipping.button('Start this restaurant again').click();
  await shipping.button('24h').click();
  // 6 every 2 s, ÷ 1.3 while away, for the 8 hours of the cap.
  await expect(page.getByText('The offline cap dropped 133K.')).toBeVisible();
  await shipping.button('Collect 66.5K').click();
  await shipping.button('Level up: lemonade, 180').click();
  await expect(shipping.stat('Coins')).toHaveText('66.3K');
  await expect(page.getByText('Predicted: Active')).toBeVisible();
  await shipping.button('Buy every level of lemonade that you can afford').click();
  await shipping.button('Open Pier stand').click();
  await expect(page.getByText('Unlocked: Shop')).toBeVisible();
  await expect(shipping.stat('Coins')).toHaveText('0');
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeProject } from '#core/engine/files/files.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { chooseFolder } from './pages/shell.ts';
import { Shipping } from './pages/shipping.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: Object.fromEntries(writeProject(buildProject(LEMONADE_STAND))) } });

test('a designer keeps a table for the server, and exports each side, with a Unity package for the client', async ({
  app: { page, project, workspace },
}) => {
  const shipping = new Shipping(page);
  const exportNow = async () => {
    await shipping.button('Export now').click();
    await expect(page.getByText('Nothing has changed.')).toBeVisible();
  };
  await shipping.open('Pack and release');
  await exportNow();
  await expect(shipping.button('Server')).toBeHidden();

  await page.getByRole('navigation').getByText('Add table…').click();
  await page.getByRole('dialog').getByLabel('Name').fill('testers');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Ships to' }).selectOption('Server only');
  await shipping.button('Add').click();
  await shipping.open('Pack and release');
  await expect(page.getByText('Left out: testers.')).toBeVisible();
  await shipping.button('Both in one').click();
  await expect(page.getByText(/holds what only the server should have: testers/)).toBeVisible();
  await expect(page.getByRole('row', { name: 'testers Addition New table' })).toBeVisible();

  await shipping.button('Client').click();
  await page.getByLabel('C# for Unity loader').check();
  await page.getByText('File names and code folder').click();
  await page.getByLabel('Stable file names').check();
  const code = join(workspace.projectsFolder, 'content');
  workspace.write(join(code, 'notes.txt'), 'Ours');
  await chooseFolder(page, code, () => shipping.button('Put the code apart…').click());
  await expect(page.getByLabel('Code folder')).toHaveValue(code);
  await exportNow();
  await shipping.button('Server').click();
  await expect(page.getByLabel('Server’s pack folder')).toBeVisible();
  await exportNow();

  const paths = [
    'pack/tables/dishes.json',
    'pack/tables/testers.json',
    'pack/loaders',
    'server-pack/tables/testers.json',
  ];
  expect(paths.map((path) => existsSync(join(project, path)))).toEqual([true, false, false, true]);
  expect(existsSync(join(code, 'Runtime/Idlewright.Content.asmdef'))).toBe(true);
});

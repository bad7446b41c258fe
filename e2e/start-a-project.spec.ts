import { join } from 'node:path';
import { Files } from './pages/files.ts';
import { chooseFolder } from './pages/shell.ts';
import { expect, test } from './support/test.ts';

test.use({ project: null });

test('a designer makes a project where they choose, closes it and finds it again', async ({ app }) => {
  const { page, workspace, runCli } = app;
  const files = new Files(page);
  await files.press('New project…');
  await page.getByLabel('Name').fill('a/b');
  await expect(page.getByRole('button', { name: 'Create' })).toBeDisabled();
  await page.getByLabel('Name').fill('小吃摊');
  await chooseFolder(
    page,
    join(workspace.folder, 'studio'),
    () => files.press('Browse…'),
    async () => {
      await files.press('Up one folder');
      await expect(page.getByLabel('Folder path')).toHaveValue(workspace.folder);
      await files.press('New folder…');
      await files.dialog('New folder').getByLabel('Name').fill('studio');
      await page.keyboard.press('Enter');
      await expect(page.getByLabel('Folder path')).toHaveValue(join(workspace.folder, 'studio'));
      await files.press('Choose this folder');
      await expect(files.dialog('Location')).toBeHidden();
    },
  );
  await expect(page.getByLabel('Location')).toHaveValue(join(workspace.folder, 'studio'));
  await files.press('Create');
  await files.expectOpen('小吃摊');
  const project = join(workspace.folder, 'studio', '小吃摊');
  expect((await runCli('validate', project)).code).toBe(0);

  await page.reload();
  await files.expectOpen('小吃摊');
  await files.runCommand('Close project');
  await page.getByRole('button', { name: /^小吃摊/ }).click();
  await files.expectOpen('小吃摊');

  await files.runCommand('Open recent');
  await expect(page.getByText('There is no other recent project')).toBeVisible();
  await files.runCommand('Close project');
  await expect(page.getByRole('heading', { name: 'Recent projects' })).toBeVisible();
  await files.runCommand('Open recent');
  await page.getByRole('option', { name: project }).click();
  await files.expectOpen('小吃摊');

  const tooNew = workspace.addProject({ files: { 'idlewright.json': { formatVersion: 99 } } });
  await chooseFolder(
    page,
    tooNew,
    () => files.runCommand('Open project'),
    async () => {
      await page.getByLabel('Folder path').fill(join(workspace.folder, 'typo'));
      await page.keyboard.press('Enter');
      await expect(page.getByRole('alert')).toContainText('There is no folder');
      await page.getByLabel('Folder path').fill(tooNew);
      await page.keyboard.press('Enter');
    },
  );
  await expect(page.getByRole('alert')).toContainText(/idlewright\.json.*99/);
  await files.expectOpen('小吃摊');
});

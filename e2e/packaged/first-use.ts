import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, chromium, expect, type Page } from '@playwright/test';
import { Files } from '../pages/files.ts';
import { Grid } from '../pages/grid.ts';
import { readPackRows } from '../pages/pack.ts';
import { Workspace } from '../support/workspace.ts';

const QUIT_PATIENCE_MS = 10_000;

/** The fuses shut out Node's inspector, which Playwright's launcher needs. Chromium's own debugging port stays. */
function launch(workspace: Workspace) {
  const app = spawn(process.env.IDLEWRIGHT_TEST_PACKAGED ?? '', ['--remote-debugging-port=0'], {
    cwd: workspace.folder,
    env: workspace.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(app, 'exit');
  const endpoint = new Promise<string>((resolve, reject) => {
    let printed = '';
    app.stderr.on('data', (chunk) => {
      printed += chunk;
      const [, address] = /DevTools listening on (ws:\S+)\s/.exec(printed) ?? [];
      if (address) resolve(address);
    });
    app.on('error', reject).on('close', () => reject(new Error(`The app ended before it had a window: ${printed}`)));
  });
  // With unsaved edits it would not quit when asked.
  const kill = async () => {
    app.kill();
    const timer = setTimeout(() => app.kill('SIGKILL'), QUIT_PATIENCE_MS);
    await exited.finally(() => clearTimeout(timer));
  };
  return { endpoint, kill };
}

const test = base.extend<{ app: { page: Page; workspace: Workspace } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  app: async ({}, use, { outputDir }) => {
    const workspace = new Workspace();
    workspace.write(join(workspace.dataFolder, 'preferences.json'), { language: 'en' });
    const { endpoint, kill } = launch(workspace);
    try {
      const [context] = (await chromium.connectOverCDP(await endpoint)).contexts();
      if (!context) throw new Error('The app has no session.');
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await use({ page, workspace });
      await page.screenshot({ path: join(outputDir, 'end.png') });
    } finally {
      await kill().finally(() => workspace.dispose());
    }
  },
});

// Native menus are out of reach from here, so commands are given by their keys.
test('the packaged app opens a sample, and edits, saves and exports it', async ({ app: { page, workspace } }) => {
  const [files, grid] = [new Files(page), new Grid(page)];
  const project = join(workspace.projectsFolder, 'World Tour');
  await page.getByRole('button', { name: /^World Tour/ }).click();
  await files.expectOpen('World Tour');
  await expect(page.getByTestId('problem-summary')).toHaveText('No problems');

  await grid.open('dishes');
  await grid.type('lemonade', 'price', '4321');
  await files.expectOpen('World Tour', { unsaved: true });
  await files.save();
  expect(readFileSync(join(project, 'tables', 'dishes.json'), 'utf8')).toMatch(/"lemonade".*"price": 4321\b/);

  await grid.press('Mod+E');
  await files.dialog('Export pack').getByRole('button', { name: 'Export', exact: true }).click();
  await expect(files.dialog('Export pack')).toBeHidden();
  expect(readPackRows(join(project, 'pack'), 'dishes')).toContainEqual(
    expect.objectContaining({ key: 'lemonade', price: 4321 }),
  );
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createRepository } from '../electron/testing/git.ts';
import { Editor } from './pages/editor.ts';
import { Files } from './pages/files.ts';
import { cutToFirstRound } from './support/first-round.ts';
import { expect, test } from './support/test.ts';

const DISHES = 'tables/dishes.json';

function replaceIn(app, path, from, to) {
  const text = app.readFile(path);
  expect(text.replace(from, to)).not.toBe(text);
  app.workspace.write(join(app.project, path), text.replace(from, to));
}

test.use({ project: cutToFirstRound() });

test.describe('on the night market', () => {
  test.use({ project: 'night-market' });

  test('two designers merge their branches, and settle their true conflicts in the app', async ({ app }) => {
    const [editor, files] = [new Editor(app.page), new Files(app.page)];
    const { git, tryGit, commit } = createRepository(app.project);
    expect(await app.runCli('setup-git', app.project)).toMatchObject({ code: 0 });
    commit('Merge by row and cell');
    const workOn = (branch, ...edits) => {
      git('switch', branch);
      for (const [from, to] of edits) replaceIn(app, DISHES, from, to);
      commit(`Work on ${branch}`);
    };
    const addRow = (key, name = key) => [
      /\n {2}\]/,
      `,\n    { "key": "${key}", "name": "${name}", "category": "snacks" }\n  ]`,
    ];
    const readDishes = () => JSON.parse(app.readFile(DISHES)).rows;

    await test.step('different cells of one line, and rows added at one place, merge cleanly', async () => {
      git('branch', 'menu');
      workOn('menu', ['"Tea egg"', '"Marbled egg"'], addRow('mochi'));
      workOn('main', ['"Tea egg", "category": "snacks"', '"Tea egg", "category": "drinks"'], addRow('bao'));
      git('merge', 'menu', '--no-edit');
      expect(readDishes()[0]).toEqual({ key: 'teaEgg', name: 'Marbled egg', category: 'drinks' });
      expect(readDishes().map(({ key }) => key)).toEqual(expect.arrayContaining(['mochi', 'bao']));
    });

    await test.step('one cell changed on both stops the merge and the export', async () => {
      workOn('menu', ['"Bubble tea"', '"Boba"'], addRow('bun', 'Sweet bun'));
      workOn('main', ['"Bubble tea"', '"Pearl tea"'], addRow('bun', 'Pork bun'));
      expect(tryGit('merge', 'menu')).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('dishes.bubbleTea.name'),
      });
      expect(await app.runCli('export', app.project, '--out', 'pack')).toMatchObject({ code: 1 });
    });

    await test.step('the app shows both values and keeps the chosen one', async () => {
      await expect(app.page.getByText('A merge left 2 conflicts.')).toBeVisible();
      await files.press('Settle…');
      await expect(editor.dialog.getByLabel('Pearl tea')).toBeChecked();
      await expect(editor.dialog.getByLabel('Keep both')).toBeChecked();
      await editor.dialog.getByLabel('Boba').check();
      await files.press('Keep these');
      await expect(app.page.getByText('A merge left')).toBeHidden();
      await editor.open('changes');
      await expect(editor.root.locator('.change-line')).toHaveText([/Boba.*Name.*Pearl tea.*Boba/]);
      await files.save();
      await expect(editor.root.getByText('Everything is saved.')).toBeVisible();
      expect(readDishes()).toContainEqual({ key: 'bubbleTea', name: 'Boba', category: 'drinks' });
      await editor.root.getByText('Git revision', { exact: true }).click();
      await expect(editor.root.locator('.change-line')).toHaveText([/Pearl tea.*Boba/, /Sweet bun/]);
      commit('Merge the menu');
      await expect(editor.root.locator('.change-line')).toHaveCount(0);
      expect(git('log', '-1', '--format=%p').split(' ')).toHaveLength(2);
    });
  });
});

test('a lead reviews a branch: targets first, notes, layouts side by side, then pacing', async ({ app, context }) => {
  const editor = new Editor(app.page);
  // One player is enough, and a quarter of the simulating.
  const [active] = JSON.parse(app.readFile('tables/policies.json')).rows;
  app.workspace.write(join(app.project, 'tables/policies.json'), { rows: [active] });
  createRepository(app.project);
  cpSync(app.project, join(app.workspace.folder, 'release'), { recursive: true });
  const [target] = JSON.parse(app.readFile('tables/targets.json')).rows;
  replaceIn(app, 'tables/targets.json', JSON.stringify(target.name), '"Opening"');
  const settings = JSON.parse(app.readFile('settings.json'));
  app.workspace.write(join(app.project, 'settings.json'), { ...settings, cityCostExponent: 1.4 });
  replaceIn(app, 'layouts/ArcadeCafe.json', /"x": 5, "y": 1, "width": 8/, '"x": 6, "y": 1, "width": 7');
  const note = { key: 'why', address: 'settings.cityCostExponent', text: 'Late cities were too cheap' };
  app.workspace.write(join(app.project, 'tables/notes.json'), { rows: [note] });

  await editor.open('changes');
  await editor.root.getByText('Git revision', { exact: true }).click();
  const lines = editor.root.locator('.change-line');
  await expect(lines.first()).toContainText('Opening');
  await expect(lines.filter({ hasText: '1.4' }).first()).toContainText(note.text);
  await expect(editor.root.getByRole('region', { name: 'Layouts side by side' }).getByRole('img')).toHaveCount(2);
  await expect(editor.root.getByRole('region', { name: 'What it does to pacing' })).toContainText('longer', {
    timeout: 60_000,
  });

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.button('Copy as Markdown').click();
  const { stdout } = await app.runCli('diff', app.project, '--markdown');
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toBe(stdout);

  await editor.root.getByLabel('Branch, tag or commit').fill('nowhere');
  await editor.button('Compare').click();
  await expect(editor.root.getByRole('alert')).toContainText('no revision called “nowhere”');

  await editor.root.getByText('Another folder', { exact: true }).click();
  await editor.button('Choose…').click();
  await editor.dialog.getByText('release', { exact: true }).click();
  await editor.root.getByLabel('Filter changes').fill('opening');
  await expect(lines).toHaveCount(1);
  await lines.getByRole('button').click();
  await expect(editor.root.getByRole('heading', { level: 1 })).toHaveText('Targets');
});

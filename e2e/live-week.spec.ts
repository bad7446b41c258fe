import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeProject } from '#core/engine/files/files.ts';
import { setHabits } from '#core/game/observed/fit-player.ts';
import { printCsv, simulatePopulation } from '#core/game/observed/testing/population.ts';
import { HABITS, WALL, WALLED_STREET } from '#core/game/observed/testing/street.ts';
import { Game, loadPack } from '#core/runtime/index.ts';
import { Grid } from './pages/grid.ts';
import { Lab } from './pages/lab.ts';
import { RealPlayers } from './pages/real-players.ts';
import { saveReport } from './pages/report.ts';
import { Shipping } from './pages/shipping.ts';
import { Variants } from './pages/variants.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: Object.fromEntries(writeProject(setHabits(WALLED_STREET, 'casual', HABITS))) } });

test('a wall in a simulated log is mended in a variant, which ships beside the base and is reported', async ({
  app,
}) => {
  const { page, workspace } = app;
  const [players, variants, shipping] = [new RealPlayers(page), new Variants(page), new Shipping(page)];
  const log = join(workspace.folder, 'simulated.csv');
  const population = { players: 60, policy: 'casual', habits: HABITS, patienceSeconds: 20_000 };
  workspace.write(log, printCsv(simulatePopulation(WALLED_STREET, population)));

  await new Lab(page).open();
  await players.readLog(log);
  await variants.create('Cheap pie');
  expect(await players.goToCell('Pie stall')).toBe(WALL.address);
  await new Grid(page, 'stations').type('largePie', 'openCost', '360');
  await expect(variants.banner).toContainText('1 changed cell');

  await shipping.open('Pack and release');
  await expect(page.getByText('It holds the base, and 1 variant as a patch.')).toBeVisible();
  await shipping.button('Export now').click();
  await expect(page.getByText('Nothing has changed.')).toBeVisible();
  const read = (path) => readFileSync(join(app.project, 'pack', path), 'utf8');
  const [base, mended] = [await loadPack(read), await loadPack(read, { variant: 'CheapPie' })];
  const findCost = (game) => game.offers.find(({ kind, key }) => kind === 'open' && key === 'largePie').cost;
  const stalled = Game.start(base, { slotId: WALL.id });
  stalled.advance(600);
  const moved = Game.resume(mended, stalled.save());
  expect([findCost(stalled), findCost(moved), moved.coins]).toEqual([200_000, 360, stalled.coins]);
  expect(moved.logRow('player', 0).variant).toBe('CheapPie');

  await variants.pick('Base');
  const html = await saveReport(page);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('banner')).not.toContainText('Unsaved');
  await app.runCli('report', app.project, '--out', 'report.html');
  expect(readFileSync(join(workspace.folder, 'report.html'), 'utf8')).toBe(html);

  const reader = await page.context().newPage();
  await reader.setContent(html);
  await expect(reader.getByRole('definition').nth(2)).toContainText('players stall in Pie stall');
  await expect(reader.getByRole('row', { name: /^Pie stall \d+% leave/ })).toContainText('Stations › Large pie');
  await expect(reader.getByRole('row', { name: /^Stations › Large pie/ }).getByRole('cell')).toHaveText([
    '200K',
    '360',
  ]);
  await expect(reader.getByRole('img', { name: 'Players who get this far' })).toBeVisible();
});

import { join } from 'node:path';
import { writeProject } from '#core/engine/files/files.ts';
import { printCsv, simulatePopulation } from '#core/game/observed/testing/population.ts';
import { HABITS, WALL, WALLED_STREET } from '#core/game/observed/testing/street.ts';
import { Lab } from './pages/lab.ts';
import { RealPlayers } from './pages/real-players.ts';
import { expect, test } from './support/test.ts';

test.use({ project: { files: Object.fromEntries(writeProject(WALLED_STREET)) } });

test('a designer reads a simulated log, fits a player to it, and finds the cell behind a planted wall', async ({
  app,
}) => {
  const { page, workspace } = app;
  const [lab, players] = [new Lab(page), new RealPlayers(page)];
  const log = join(workspace.folder, 'launch.csv');
  const rows = simulatePopulation(WALLED_STREET, {
    players: 80,
    policy: 'casual',
    habits: HABITS,
    patienceSeconds: 20_000,
  });
  workspace.write(log, `${printCsv(rows).replace('cohort', 'joined')}lost,999,2025-03-04T10:00:00Z,week 1\n`);
  await lab.open();
  await expect(lab.main.getByRole('button', { name: 'Real players' })).toHaveCount(0);

  await players.chooseLog(log);
  await expect(players.column('Time')).toHaveValue('event_time');
  await players.column('Cohort').selectOption('joined');
  await players.finishReading();
  await expect(lab.main).toContainText(/80 players, .* 1 row left out\./);
  await expect(lab.main.getByRole('combobox', { name: 'Cohort' })).toContainText('week 2');

  await players.fit.getByRole('button', { name: 'Fit a player' }).click();
  await players.fit.getByRole('button', { name: 'Add as a player' }).click();
  await expect(lab.main.getByRole('combobox', { name: 'Compared with' })).toHaveValue('FittedToLaunch');
  await expect(players.stalls).toHaveText([/Pie stall \d+% leave.*Longest wait: .*Large pie/]);
  expect(await players.goToCell('Pie stall')).toBe(WALL.address);
  await expect(lab.main.getByRole('heading', { level: 1 })).not.toHaveText('Balance lab');
});

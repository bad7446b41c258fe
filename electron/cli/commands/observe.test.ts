import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { setHabits } from '#core/game/observed/fit-player.ts';
import { printCsv, simulatePopulation } from '#core/game/observed/testing/population.ts';
import { HABITS, WALL, WALLED_STREET } from '#core/game/observed/testing/street.ts';
import { Game, loadPack } from '#core/runtime/index.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { createSandbox, snapshot } from '../../testing/sandbox.ts';

function prepare(log) {
  const sandbox = createSandbox();
  const project = sandbox.addProject(setHabits(WALLED_STREET, 'casual', HABITS));
  writeFileSync(sandbox.path('log'), log);
  const observe = (...words) => sandbox.runCli('observe', project, sandbox.path('log'), '--name', 'launch', ...words);
  return { ...sandbox, project, observe };
}

test('a simulated log is saved as an observation, and its planted wall is named with its cell', async () => {
  const rows = simulatePopulation(WALLED_STREET, {
    players: 60,
    policy: 'casual',
    habits: HABITS,
    patienceSeconds: 20_000,
  });
  const { observe, runCli, project } = prepare(gzipSync(printCsv(rows)));
  const { json } = await observe('--json');
  const count = (id) => rows.filter(({ slot }) => slot === id).length;
  expect(json.players).toBe(60);
  expect(json.slots[WALL.id - 1]).toMatchObject({
    id: WALL.id,
    entered: count(WALL.id),
    completed: count(WALL.id + 1),
  });
  expect(json.stalls).toMatchObject([{ id: WALL.id, playersLeave: true, address: WALL.address }]);
  expect((await runCli('show', project, 'observations', '--json')).json).toMatchObject([
    { key: 'launch', file: 'log', players: 60 },
  ]);
  const saved = snapshot(project);
  expect((await observe()).stdout).toContain(
    'Columns: player = player_id, slot = slot_id, time = event_time, cohort = cohort.',
  );
  expect(snapshot(project)).toEqual(saved);
});

test('the rows that the runtime gives are read as they are', async () => {
  const pack = await loadPack(readerOf(packOf(WALLED_STREET)));
  const rows = [1, 2].map((slotId) => Game.start(pack, { slotId }).logRow('ann', 1_740_960_000_000 + slotId * 90_500));
  const { json } = await prepare(rows.map((row) => JSON.stringify(row)).join('\n')).observe('--json');
  expect(json.slots[0]).toMatchObject({ id: 1, entered: 1, completed: 1, left: 0, p50: 90.5, tooFew: true });
  expect(json.columns).toMatchObject({ release: 'release', variant: 'variant' });
});

test('a gzip file that is cut short is refused, however much of it is sound', async () => {
  const rows = Array.from({ length: 60_000 }, (_, at) => `${at},1,${1_740_960_000 + at}`);
  const { code, stderr } = await prepare(gzipSync(`player,slot,time\n${rows.join('\n')}`).subarray(0, -100)).observe();
  expect([code, stderr]).toEqual([2, expect.stringContaining('damaged or cut short')]);
});

test('columns that cannot be guessed are asked for, and nothing is saved until they are named', async () => {
  const { observe, project } = prepare('a,b,c,d\n1,1,2,1740960000\n1,2,2,1740960060\n');
  const before = snapshot(project);
  const refusals = [[], ['--player', 'who'], ['--until', 'May'], ['--policy', 'nobody']];
  const results = await Promise.all(refusals.map((words) => observe(...words)));
  expect(results.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual([
    expect.stringMatching(/^2 .*Say which column has the player, with --player\. The log has: a, b, c, d\./),
    expect.stringMatching(/^2 .*no column “who”/),
    expect.stringMatching(/^2 .*--until needs a day/),
    expect.stringMatching(/^2 .*no policy “nobody”/),
  ]);
  expect((await observe('--player', 'A', '--slot', '2', '--dry-run', '--json')).json.slots[0].p50).toBe(60);
  expect(snapshot(project)).toEqual(before);
});

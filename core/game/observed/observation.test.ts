import { expect, test } from 'vitest';
import { insertRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems } from '#core/testing/projects.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { reportCampaign } from '../lab/campaign-report.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { describePace, findNearest, findStalls } from './compare.ts';
import { addFittedPlayer, fitPlayer, setHabits } from './fit-player.ts';
import { keepObservation, listLabels, readObserved, requireObservable } from './observation.ts';
import { listNotes } from './reading.ts';
import { printCsv, readGuessed, simulatePopulation } from './testing/population.ts';
import { HABITS, STREET, WALL, WALLED_STREET } from './testing/street.ts';

/** A project with the observation "launch" of a simulated population, which may have played another. */
async function observe(project, population = {}, played = project) {
  const rows = simulatePopulation(played, { players: 60, policy: 'casual', habits: HABITS, ...population });
  const resolver = new Resolver(keepObservation(project, 'launch', await readGuessed(project, printCsv(rows))));
  return { resolver, observed: readObserved(resolver, 'launch') };
}

const keep = async (project, lines) =>
  keepObservation(project, 'launch', await readGuessed(project, `player,slot,time\n${lines.join('\n')}`));

test('the project keeps no player’s ID, gains no problem, and exports the same pack', async () => {
  const { resolver } = await observe(STREET);
  expect([...writeProject(resolver.project).values()].join()).not.toContain('sim-');
  expect(listLabels(resolver, 'launch', 'cohort')).toEqual(['week 1', 'week 2']);
  expect(listProblems(resolver.project)).toEqual(listProblems(STREET));
  expect(buildPack(resolver)).toEqual(buildPack(new Resolver(STREET)));
});

test('reading again renews the rows that stay and drops the rest, and a deleted slot takes its rows', async () => {
  const first = await keep(STREET, ['a,1,0', 'a,2,5', 'a,3,9']);
  const again = await keep(first, ['a,1,0', 'a,2,7']);
  const list = (project) => rowsOf(project, 'observedSlots').map(({ key, p50 }) => `${key} ${p50}`);
  expect(list(again)).toEqual(['launch_Tea 7', 'launch_Bun undefined']);
  expect(list(deleteRows(first, 'slots', [1], { takesDependents: true }))).toHaveLength(2);
});

test('those still playing neither lower survival nor raise it', async () => {
  // Of four, one leaves the first slot. In the second, one leaves, one goes on and one is still playing.
  const project = await keep(STREET, ['a,1,0', 'b,1,0', 'b,2,1', 'c,1,0', 'c,2,1', 'c,3,2', 'd,1,0', 'd,2,900000']);
  expect(readObserved(new Resolver(project), 'launch')).toMatchObject([
    { survival: 1, leftShare: 0.25, hasTooFew: true },
    { survival: 0.75, leftShare: 0.5 },
    { survival: 0.375 },
  ]);
});

test('a table of the designer’s own is never written over', () => {
  const project = insertRows(STREET, 'tables', [{ key: 'observations' }]);
  expect(() => requireObservable(new Resolver(project))).toThrow('Rename yours first');
});

test('a planted wall that drives simulated players off is the one stall, and leads to its cell', async () => {
  const project = setHabits(WALLED_STREET, 'casual', HABITS);
  const { resolver, observed } = await observe(project, { patienceSeconds: 20_000 });
  const played = ['active', 'idle', 'casual'].map((policy) => reportCampaign(resolver, policy));
  const nearest = findNearest(observed, played);
  expect(nearest.policy).toBe('casual');
  expect(findStalls(resolver, observed, nearest)).toMatchObject([
    { observed: { slot: WALL.slot }, isLeft: true, isSlow: false, wait: { address: WALL.address } },
  ]);
});

test('a wall that the project lacks shows as a slot far slower than predicted, and with none nothing is listed', async () => {
  const project = setHabits(STREET, 'casual', HABITS);
  const list = ({ resolver, observed }) => findStalls(resolver, observed, reportCampaign(resolver, 'casual'));
  expect(list(await observe(project, {}, WALLED_STREET))).toMatchObject([
    { observed: { slot: WALL.slot }, isLeft: false, isSlow: true },
  ]);
  expect(list(await observe(project))).toEqual([]);
});

test('neither players who are slower throughout nor the end of the log make stalls', async () => {
  // The later slots take weeks, so those still in them when the log ends count as having left.
  const population = { players: 120, spread: 0.4, logDays: 60 };
  const rows = simulatePopulation(STREET, { policy: 'casual', habits: HABITS, ...population });
  const reading = await readGuessed(STREET, printCsv(rows));
  expect(listNotes(reading)[0].en).toMatch(/may still be in a slot that takes more than 7 days/);
  const resolver = new Resolver(keepObservation(STREET, 'launch', reading));
  const [observed, played] = [readObserved(resolver, 'launch'), reportCampaign(resolver, 'casual')];
  expect(Math.max(...observed.filter(({ hasTooFew }) => !hasTooFew).map(({ leftShare }) => leftShare))).toBeGreaterThan(
    0.1,
  );
  expect(findStalls(resolver, observed, played)).toEqual([]);
  expect(describePace(resolver, observed, played).en).toMatch(/about 2\.\d× as long as Casual/);
});

test('a fitted player recovers planted habits, and is within 10% on slots that it was not fitted to', async () => {
  const { resolver, observed } = await observe(STREET);
  const fit = await fitPlayer(resolver, observed, 'casual', { maxTrials: 800 });
  expect(fit.habits.visitsPerDay).toBe(HABITS.visitsPerDay);
  expect(Math.abs(fit.habits.visitSeconds / HABITS.visitSeconds - 1)).toBeLessThan(0.1);

  const { project, key } = addFittedPlayer(resolver.project, fit, 'Launch players');
  expect(listProblems(project)).toEqual(listProblems(STREET));
  expect(rowsOf(project, 'visits').filter(({ policy }) => policy === 'casual')).toEqual(rowsOf(STREET, 'visits'));
  const played = simulateCampaign(new Resolver(project), { policy: key }).slots;
  const unseen = fit.slots.filter(({ isUnseen }) => isUnseen);
  expect(unseen.map(({ slot }) => slot)).toEqual(['Curry', 'Pasta', 'Cake', 'Steak']);
  for (const { slot, real, predicted } of unseen) {
    expect(played.find((run) => run.key === slot).seconds).toBeCloseTo(predicted, 3);
    expect(Math.abs(predicted / real - 1)).toBeLessThan(0.1);
  }

  // Were the later slots seen, this would move the habits.
  const slowed = observed.map((slot) => (slot.order < 7 ? slot : { ...slot, p50: slot.p50 * 2, totalP50: 1 }));
  const misled = await fitPlayer(resolver, slowed, 'casual', { maxTrials: 800 });
  expect(misled.habits).toEqual(fit.habits);
  expect(misled.unseen.total).toBeCloseTo(-0.5, 1);
});

test('too few players are not fitted', async () => {
  const { resolver, observed } = await observe(STREET, { players: 10 });
  await expect(fitPlayer(resolver, observed, 'casual')).rejects.toThrow('at least 3 slots');
});

import { expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { buildStalls, listStalls } from '#core/game/events/testing/fair.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createSandbox } from '../../testing/sandbox.ts';

/** Two stands of three levels. The first takes 180 ÷ 3 + 198 ÷ 3.24 seconds. */
const SECONDS = 60 + 198 / 3.24;

function start(tables = {}) {
  const { addProject, runCli } = createSandbox();
  const folder = addProject(
    buildProject({
      ...LEMONADE_STAND,
      templates: [{ key: 'Stand', maxLevel: 3 }],
      slots: [...LEMONADE_STAND.slots, { key: 'second', city: 'Town', template: 'Stand' }],
      targets: [
        { key: 'town', policy: 'active', city: 'Town', min: 240, max: 250 },
        { key: 'early', policy: 'active', slot: 'second', metric: 'income', atSeconds: 70, min: 3.2 },
      ],
      ...tables,
    }),
  );
  return (command, ...words) => runCli(command, folder, ...words);
}

test('simulate gives the end state of the campaign, of one slot, or at a time', async () => {
  const run = start();
  const whole = await run('simulate', '--json');
  expect(whole.json).toMatchObject({
    purchases: 4,
    cookers: 1,
    dishes: 1,
    upgrades: {},
    slots: [{ id: 1 }, { id: 2 }],
  });
  expect(whole.json.seconds).toBeCloseTo(2 * SECONDS, 9);
  expect(whole.json.earned).toBeCloseTo(2 * 378, 9);

  const { json } = await run('simulate', '--slot', '2', '--hours', '0.01', '--minutes', '1', '--trace', '--json');
  expect(json).toMatchObject({ seconds: 96, slots: [{ id: 2 }], trace: [{ seconds: 60, kind: 'level', cost: 180 }] });
  expect((await run('simulate', '--policy', 'idle')).stdout).toContain('idle played 2 slots in 5m 15s');
});

test('simulate counts a wait that is still running', async () => {
  const { stdout } = await start()('simulate', '--minutes', '0.5');
  expect(stdout).toMatch(/1 first +30s +30s/);
});

test('simulate sums up many upgrades for people, and lists them all for programs', async () => {
  const upgrades = Array.from({ length: 30 }, (_, at) => ({ key: `extra${at}`, template: 'Stand', cost: 1000 }));
  const run = start({ upgrades });
  const { stdout } = await run('simulate', '--minutes', '0.5');
  expect(stdout).toMatch(/Upgrades bought +0 of 30/);
  expect(stdout).not.toContain('extra');
  expect(Object.keys((await run('simulate', '--json')).json.upgrades)).toHaveLength(30);
});

test('simulate spreads seeded runs, and compares active with idle', async () => {
  const run = start();
  const { runs } = (await run('simulate', '--set', 'settings.vipPaySeconds=30', '--runs', '30', '--json')).json;
  expect(runs.p10.seconds).toBeLessThan(runs.p90.seconds);
  const { json } = await run('simulate', '--compare', '--json');
  for (const way of ['sameStall', 'endTakings', 'timeAhead']) expect(json[way]).toBeCloseTo(1.3, 9);
});

test.each([
  [['--policy', 'nobody'], 2, 'policies.nobody'],
  [['--slot', '77'], 2, 'slots'],
  [['--hours', '-1'], 2, undefined],
  [['--set', 'stations.press.levelCost=0'], 1, 'stations.press.levelCost'],
  [['--set', 'dishes.lemonade.price=free'], 1, 'dishes.lemonade.price'],
])('simulate %j ends with %i and its place', async (words, code, address) => {
  const result = await start()('simulate', ...words, '--json');
  expect([result.code, result.json.error.address]).toEqual([code, address]);
});

test('check passes while the targets are met, and fails a build on a miss', async () => {
  const run = start();
  const met = await run('check', '--json');
  expect(met).toMatchObject({
    code: 0,
    json: { targets: [{ key: 'town', min: 240, max: 250, met: true }, { met: true }] },
  });
  expect(met.json.targets[1].value).toBeCloseTo(3.24, 12);
  const missed = await run('check', '--set', 'settings.levelCostFactor=60');
  expect(missed.code).toBe(1);
  expect(missed.stdout).toMatch(/town +8m 4s +4m to 4m 10s +MISSED/);
});

test('simulate --event times the rungs of the first occurrence, and refuses what it cannot play', async () => {
  const { addProject, runCli } = createSandbox();
  const folder = addProject(
    buildStalls({
      events: [{ key: 'Fair', firstDay: 2, durationSeconds: 300, idOffset: 9000 }],
      cities: [{ key: 'Town' }, { key: 'Green', event: 'Fair', costMult: 100 }],
      slots: [...listStalls('Town', 1), ...listStalls('Green', 2)],
      rungs: [1, 2].map((slots) => ({ key: `r${slots}`, event: 'Fair', slots })),
    }),
  );
  const run = (...words) => runCli('simulate', folder, '--event', ...words);
  expect((await run('Fair', '--json')).json).toMatchObject({
    startSeconds: 172_800,
    slots: [
      { id: 9001, seconds: 200, isComplete: true },
      { id: 9002, seconds: 100, isComplete: false },
    ],
    rungs: [{ key: 'r1', seconds: 200 }],
  });
  expect((await run('Fair')).stdout).toContain('active entered Fair on day 2 at level 2, and reached 1 of 2 rungs.');
  expect((await run('Fare')).stderr).toContain('events.Fare');
  expect((await run('Fair', '--trace')).code).toBe(2);
  expect((await start()('simulate', '--event', 'Fair')).stderr).toContain('The project has no events.');
});

test('simulate plays the first player of a project that has no active one', async () => {
  expect((await start()('simulate', '--set', 'policies.active.key=free', '--json')).json.policy).toBe('free');
});

test('simulate names the longest wait if it is a wall, and says whether it is only the buyer’s', async () => {
  // At 1 coin a second, payback saves 10,000 s for the cow. Four hens of 100 s each would bring the milestone.
  const station = (key, more) => ({ key, template: 'Stand', dish: key, maxCookers: 1, ...more });
  const run = start({
    templates: [{ key: 'Stand', maxLevel: 5, stationRatio: 1, startCoins: 0 }],
    slots: [{ key: 'farm', city: 'Town', template: 'Stand', endless: true }],
    dishes: [1, 5].map((price, tier) => ({ key: ['hen', 'cow'][tier], tier, price, cookSeconds: 1, unlockCost: 10 })),
    stations: [
      station('hen', { levelCost: 100, levelPrice: formula('1 + (level - 1) / 1e5') }),
      station('cow', { maxLevel: 1, openCost: 10_000 }),
    ],
    modifiers: [{ key: 'fifth', condition: 'stationLevel', station: 'hen', level: 5, value: 1000 }],
    targets: [],
  });
  const simulate = (...words) => run('simulate', '--set', 'settings.traffic=false', ...words);
  const wall = { slot: 1, waitSeconds: expect.closeTo(10_000, 6), address: 'stations.cow.openCost' };
  expect((await simulate('--json')).json.wall).toEqual({
    ...wall,
    isBuyers: true,
    plannerWaitSeconds: expect.closeTo(100, 1),
  });
  expect((await simulate()).stdout).toMatch(/stations\.cow\.openCost.*\n.*the buyer’s.*1m 40s/);

  const weak = ['--set', 'modifiers.fifth.value=1.0001'];
  expect((await simulate(...weak, '--json')).json.wall).toEqual({ ...wall, isBuyers: false, plannerWaitSeconds: null });
  expect((await simulate(...weak)).stdout).not.toContain('the buyer’s');
  expect((await simulate('--set', 'settings.wallSeconds=20000', '--json')).json).not.toHaveProperty('wall');
});

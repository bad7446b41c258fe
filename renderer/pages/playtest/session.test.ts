import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildStalls, listStalls } from '#core/game/events/testing/fair.ts';
import { reportLives } from '#core/game/prestige/lives.ts';
import { startPrestige } from '#core/game/prestige/reset-edits.ts';
import { prestigeSystem } from '#core/game/prestige/system.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { STARTERS, startGame } from '#core/game/starters/starters.ts';
import { loadPack } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { listFollowedPlayers } from './players.ts';
import { Session } from './session.ts';

const load = (project) => loadPack(readerOf(packOf(project)));

test.each([
  ['active', 'payback'],
  ['idle', 'payback'],
  ['active', 'cheapest'],
])('played as %s by %s at 1000×, income keeps to the prediction', async (policy, buyer) => {
  // VIPs come by chance.
  const sample = patchRows(readSample('night-market'), 'settings', [['', { vipPaySeconds: 0 }]]);
  const project = patchRows(sample, 'policies', [[policy, { buyer }]]);
  const resolver = new Resolver(project);
  const session = new Session(await load(project));
  session.playAs(compilePlayer(resolver, policy));
  session.speed = 1000;
  for (let frame = 0; frame < 60; frame++) session.tick(0.03);
  const { run } = traceSlot(resolver, session.game.slot.key, policy, { stopSeconds: 1800 });
  expect(session.seconds).toBeCloseTo(1800);
  expect(session.game.flow.income / run.income).toBeCloseTo(1, 1);
});

test('VIPs come once they are switched on in mid-play, and go when they are switched off', async () => {
  const [off, on] = await Promise.all(
    [0, 30].map((vipPaySeconds) =>
      load(buildProject(LEMONADE_STAND, { vipPaySeconds, vipMinSeconds: 10, vipMaxSeconds: 20 })),
    ),
  );
  const session = new Session(off);
  session.tick(60);
  session.reload(on);
  expect(session.isVipWaiting).toBe(false);
  session.tick(20);
  expect(session.isVipWaiting).toBe(true);
  session.reload(off);
  expect(session.isVipWaiting).toBe(false);
});

test('a player who comes and goes is not offered', () => {
  const visits = [{ key: 'lunch', policy: 'idle', startSeconds: 0, durationSeconds: 60 }];
  const keys = listFollowedPlayers(new Resolver(buildProject({ ...LEMONADE_STAND, visits }))).map(({ key }) => key);
  expect(keys).toContain('active');
  expect(keys).not.toContain('idle');
});

test('an event is played to its deadline, through an edit, and leaves the campaign where it was', async () => {
  const project = buildStalls({
    events: [{ key: 'Fair', firstDay: 3, durationSeconds: 250, idOffset: 9000 }],
    cities: [{ key: 'Town' }, { key: 'Green', event: 'Fair', costMult: 100 }],
    slots: [...listStalls('Town', 2), ...listStalls('Green', 2)],
    rungs: [1, 2, 3].map((stars) => ({ key: `r${stars}`, event: 'Fair', stars })),
  });
  const session = new Session(await load(project));
  session.startAt(2);
  session.startAt(9001);
  session.playAs(compilePlayer(new Resolver(project), 'idle'));
  session.tick(150);
  session.reload(await load(patchRows(project, 'events', [['Fair', { idOffset: 7000 }]])));
  expect([session.game.slot.id, session.game.playerLevel, session.occurrence.rungs]).toEqual([7001, 2, ['r1']]);
  session.tick(150);
  session.moveOn();
  session.tick(150);
  expect([session.eventSecondsLeft, session.occurrence.rungs]).toEqual([0, ['r1', 'r2']]);
  session.leaveEvent();
  expect(session.game.slot.key).toBe('Town2');
});

test('a clicker that plays itself resets when the simulated player does', async () => {
  const farm = switchSystem(startGame('Farm', STARTERS.clicker, 'en'), prestigeSystem, true);
  const project = startPrestige(patchRows(farm, 'settings', [['', { endlessSeconds: 7200 }]]), 'en');
  const resolver = new Resolver(project);
  const [first, second] = reportLives(resolver, 'active');
  const session = new Session(await load(project));
  session.playAs(compilePlayer(resolver, 'active'));
  session.tick(first.seconds - 5);
  expect([session.game.wallet.balances.stars, session.game.stations[3].level > 0]).toEqual([0, true]);
  session.tick(10);
  expect([session.game.wallet.balances.stars, session.game.stations[3].level]).toEqual([10, 0]);
  session.tick(second.seconds);
  expect(session.game.wallet.balances.stars).toBe(20);
});

test('taps earn what the settings say, and wake a generator that has no manager', async () => {
  const session = new Session(await load(startGame('Farm', STARTERS.clicker, 'en')));
  session.game.coins = 150;
  session.buy({ kind: 'open', key: 'beehive' });
  session.tick(1);
  expect(session.game.coins).toBeCloseTo(1);
  for (let tap = 0; tap < 6; tap++) session.tapCoin();
  for (let frame = 0; frame < 7; frame++) session.tick(0.25);
  expect(session.game.coins).toBeCloseTo(1 + 6 + 1.75 * (1 + 8));
});

import { expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems } from '#core/testing/projects.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { compareAttention } from '../simulation/compare.ts';
import { listLives, totalCurrencies } from '../simulation/ledger.ts';
import { traceSlot } from '../simulation/trace.ts';
import { measureTargets } from '../targets/targets.ts';
import { buildStall, DAY, HOUR, ROOT_RESET, ROUTE } from '../wallet-system/testing/stall.ts';

const PLAYER = { resetRatio: 1, resetAtLeast: 10 };
const build = (tables = {}, player = PLAYER, settings = {}) =>
  buildStall({ ...ROOT_RESET, ...tables }, { endlessSeconds: 70_000, ...settings }, player);
const withReset = (cells) => ({ resets: [{ ...ROOT_RESET.resets[0], ...cells }] });
const play = (project, options = {}) => simulateCampaign(new Resolver(project), { policy: 'player', ...options });
const round = (number) => Math.round(number * 1e6) / 1e6;
const livesOf = ({ slots }) =>
  listLives(slots).map(({ seconds, earned, gained }) => [seconds, earned, gained].map(round));

test.each(['slot', 'campaign'])(
  'with the scope %s, lives last 10,000, 15,000 and 40,000 s, and pay 10, 10 and 20',
  (scope) => {
    const campaign = play(build(withReset({ scope })));
    expect(livesOf(campaign)).toEqual([
      [10_000, 10_000, 10],
      [15_000, 30_000, 10],
      [40_000, 120_000, 20],
    ]);
    expect([campaign.seconds, campaign.earned].map(round)).toEqual([70_000, 160_000 + 5 * 5000]);
    expect(totalCurrencies(campaign.slots).gems).toEqual({ earned: 40, spent: 0, balance: 40 });
  },
);

test('a blank ratio never resets, and nor does anybody behind a closed gate', () => {
  expect(livesOf(play(build({}, {})))).toEqual([]);
  expect(livesOf(play(build({ ...withReset({ gate: 'late' }), gates: [{ key: 'late', playerLevel: 5 }] })))).toEqual(
    [],
  );
});

test('a player who is away resets on return, for all that has been earned by then', () => {
  const visits = [0, 10].map((hour) => ({
    key: `v${hour}`,
    policy: 'player',
    startSeconds: hour * HOUR,
    durationSeconds: 60,
  }));
  expect(livesOf(play(build({ visits })))).toEqual([[36_000, 36_000, 18]]);
});

test('a reset takes coins and levels, and a trace follows it', () => {
  const project = build({
    templates: [{ key: 'Stall', maxLevel: 2, startCoins: 0 }],
    stations: [{ key: 'pot', template: 'Stall', dish: 'tea', levelCost: 1000, levelPrice: formula('level') }],
  });
  const { purchases, samples } = traceSlot(new Resolver(project), 'first', 'player', { stopSeconds: 7000 });
  // 1,000 s at 1 and 4,500 s at 2 make the first life. The second starts at 2 a second.
  expect(purchases.map(({ seconds, level }) => [round(seconds), level])).toEqual([
    [1000, 2],
    [6000, 2],
  ]);
  expect(samples.at(-1)).toMatchObject({ income: 4, shares: [1] });
});

test('the campaign’s reset goes back to the first slot, and gates stay open', () => {
  const tables = {
    ...ROUTE,
    ...withReset({ gain: formula('lifeEarned / 25'), cumulative: false, scope: 'campaign' }),
    gates: [{ key: 'port', slot: 'c' }],
    currencies: [{ key: 'gems' }, { key: 'stamps' }],
    rewards: [{ key: 'stamp', currency: 'stamps', gate: 'port' }],
    targets: [{ key: 'port', policy: 'player', city: 'Port', min: 0 }],
  };
  const project = build(tables, { resetRatio: 2, resetAtLeast: 10 });
  const { slots } = play(project);
  expect(slots.map(({ key, seconds }) => `${key} ${round(seconds)}`)).toEqual([
    'a 100',
    'b 100',
    'c 50',
    'a 50',
    'b 50',
    'c 50',
  ]);
  expect(totalCurrencies(slots).stamps.earned).toBe(3);
  expect(round(measureTargets(new Resolver(project))[0].value)).toBe(200);
  expect(compareAttention(new Resolver(project), { policy: 'player' }).timeAhead).toBeCloseTo(300 / 400);
});

test('a life that lasts years is solved for through the days that are skipped', () => {
  const visits = [{ key: 'visit', policy: 'player', startSeconds: 0, durationSeconds: 60 }];
  const project = build({ visits }, { resetRatio: 1, resetAtLeast: 1000 });
  expect(livesOf(play(project, { seconds: 1160 * DAY }))).toEqual([[1158 * DAY, 1158 * DAY, 1000]]);
});

test('targets measure lives, and the length of one', () => {
  const target = (key, metric, more) => ({ key, metric, policy: 'player', max: 50_000, ...more });
  const targets = [
    target('count', 'lives', { atSeconds: 30_000 }),
    target('last', 'lifeSeconds'),
    target('first', 'lifeSeconds', { life: 1 }),
    target('unfinished', 'lifeSeconds', { life: 4 }),
  ];
  expect(measureTargets(new Resolver(build({ targets }))).map(({ value, met }) => [round(value), met])).toEqual([
    [2, true],
    [40_000, true],
    [10_000, true],
    [5000, false],
  ]);
});

test('the worked reset has no problems', () => {
  expect(listProblems(build())).toEqual([]);
});

test.each([
  [
    withReset({ gain: formula('lifeEarned * (1e6 - lifeEarned)') }),
    PLAYER,
    /^error resets.retire.gain: The gain must never fall/,
  ],
  [
    withReset({ gain: formula('lifeEarned / (1 + lifetimeEarned)') }),
    PLAYER,
    /^error resets.retire.gain: .* when lifetimeEarned/,
  ],
  [withReset({ cumulative: false }), PLAYER, /^error resets.retire.gain: .* every instant/],
  [withReset({ gain: 5, cumulative: false }), { resetRatio: 0 }, /^error resets.retire.gain: .* every instant/],
  ...['slot', 'campaign'].map((scope) => [
    withReset({ gain: formula('lifeEarned * 10'), cumulative: false, scope }),
    { resetRatio: 0 },
    /^error policies.player.resetRatio: .* every instant: 100 lives/,
  ]),
  [
    { ...withReset({ gain: formula('lifeEarned / 2'), cumulative: false }), modifiers: [] },
    { resetRatio: 0 },
    /^error policies.player.resetRatio: .* 10,?000/,
  ],
  [
    withReset({ gain: formula('lifetimeEarned / 1e9') }),
    PLAYER,
    /^warning resets.retire.gain: The first reset never pays: no player/,
  ],
  [{ modifiers: [] }, PLAYER, /^warning resets.retire.currency: The first reset never pays/],
  [
    { modifiers: [], perks: [{ key: 'crown', currency: 'gems', cost: 15 }] },
    PLAYER,
    /^warning resets.retire.gain: .* buy nothing/,
  ],
  [{}, {}, /^warning resets.retire: No player resets/],
])('%j for %j is told once', (tables, player, problem) => {
  expect(listProblems(build(tables, player)).filter((each) => problem.test(each))).toHaveLength(1);
});

import { describe, expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { findRow, formula, rowsOf, withRows } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { STARTERS, startGame } from '../starters/starters.ts';
import { turnKnobs } from '../tuning/knobs.ts';
import { prepareTask } from '../tuning/proposal.ts';
import { searchKnobs } from '../tuning/search.ts';
import { Bench } from '../tuning/trial.ts';
import { applyShape, findShape, measureFirstReset } from './gain.ts';
import { reportLives } from './lives.ts';
import { aimFirstReset, readAimedSeconds, startPrestige } from './reset-edits.ts';
import { prestigeSystem } from './system.ts';
import { sweepRatios } from './trials.ts';

/** One coin a second and nothing to buy, for a day. Lives last 10,000, 15,000 and 40,000 s. */
const stall = patchRows(
  buildProject(
    {
      ...LEMONADE_STAND,
      templates: [{ key: 'Stand', maxLevel: 1 }],
      dishes: [{ key: 'lemonade', price: 1, cookSeconds: 1, unlockCost: 0 }],
      slots: [{ ...LEMONADE_STAND.slots[0], endless: true }],
      currencies: [{ key: 'gems' }],
      resets: [{ key: 'retire', currency: 'gems', gain: formula('sqrt(lifetimeEarned / 100)'), cumulative: true }],
      modifiers: [{ key: 'shine', value: formula('1 + 0.1 * count'), perCurrency: 'gems' }],
    },
    { traffic: false, attendedBonus: 1 },
    ['tycoon', 'wallets', 'prestige'],
  ),
  'policies',
  [['idle', { resetRatio: 1, resetAtLeast: 10 }]],
);
const withGain = (source) => patchRows(stall, 'resets', [['retire', { gain: formula(source) }]]);
const livesOf = (project, policy = 'idle') => reportLives(new Resolver(project), policy);

test('lives lie end to end, each with its own income, and the last is not over', () => {
  const read = ({ startSeconds, seconds, gained, income }) => [
    startSeconds,
    seconds,
    gained,
    income[0][1],
    income.at(-1)[1],
  ];
  expect(livesOf(stall).map((life) => read(life).map((each) => each && Math.round(each)))).toEqual([
    [0, 10_000, 10, 1, 1],
    [10_000, 15_000, 10, 2, 2],
    [25_000, 40_000, 20, 3, 3],
    [65_000, 21_400, undefined, 5, 5],
  ]);
});

test.each([
  ['squareRoot', 4],
  ['cubeRoot', 8],
  ['lifePower', 2 ** 2.5],
])('the shape %s keeps the first reset where it was, and doubles for %d times the earnings', (shape, times) => {
  const resolver = new Resolver(applyShape(withGain('lifetimeEarned / 1000'), 'retire', 'idle', shape));
  const { earned, timesToDouble } = measureFirstReset(resolver, 'retire', 'idle');
  expect(findShape(resolver, 'retire')).toBe(shape);
  expect(earned / 10_000).toBeCloseTo(1, 2);
  expect(timesToDouble).toBeCloseTo(times);
});

test('a gain that has a ceiling cannot be doubled past it', () => {
  const resolver = new Resolver(withGain('min(15, lifetimeEarned)'));
  expect(measureFirstReset(resolver, 'retire', 'idle').timesToDouble).toBeUndefined();
});

describe('when to reset', () => {
  test('where a reset costs nothing, sooner is better', () => {
    const { trials, best } = sweepRatios(new Resolver(stall), 'idle');
    const earnedAt = (wanted) => trials.find(({ ratio }) => ratio === wanted).earned;
    expect([earnedAt(null), earnedAt(1), earnedAt(50)].map(Math.round)).toEqual([
      86_400,
      160_000 + 5 * 21_400,
      162_800,
    ]);
    expect(best.earned).toBe(earnedAt(0.1));
    expect(best.earned).toBeGreaterThan(earnedAt(1));
  });

  test('with a bonus that harms, never is best, and the first reset is flagged', () => {
    const project = patchRows(stall, 'modifiers', [['shine', { value: formula('1 / (1 + count)') }]]);
    expect(sweepRatios(new Resolver(project), 'idle').best.ratio).toBeNull();
    expect(listProblems(project)).toEqual([
      expect.stringMatching(/^warning resets.retire.gain: .* no further than without it/),
    ]);
  });
});

describe('tuning the first reset', () => {
  test.each([600, 200_000])('the tuner brings it to %d s, however far that is from now', async (seconds) => {
    const aimed = aimFirstReset(aimFirstReset(stall, 'retire', 'idle', 50, 'en'), 'retire', 'idle', seconds, 'en');
    expect([rowsOf(aimed, 'knobs').length, rowsOf(aimed, 'targets').length]).toEqual([1, 1]);
    expect(readAimedSeconds(new Resolver(stall), 'idle')).toBeUndefined();
    expect(readAimedSeconds(new Resolver(aimed), 'idle')).toBeCloseTo(seconds);
    const [task, bench] = [prepareTask(new Resolver(aimed)), new Bench(aimed)];
    const score = async (trials) => trials.map((trial) => bench.score(task, trial));
    const { values } = await searchKnobs(task.knobs, { seed: 1, maxTrials: 300, score });
    expect(Math.abs(livesOf(turnKnobs(aimed, task.knobs, values))[0].seconds / seconds - 1)).toBeLessThan(0.0501);
  });

  test('the knob is on the divisor, and a gain with none says so', () => {
    const aim = (source) => aimFirstReset(withGain(source), 'retire', 'idle', 600, 'en');
    expect(findRow(aim('150 * sqrt(lifetimeEarned / 1e6)'), 'knobs', 'gainScale').parameter).toBe(2);
    expect(() => aim('ln(lifetimeEarned)')).toThrow('has none');
  });
});

test.each(['clicker', 'restaurant'])('prestige that is added to a new %s pays off at once', (kind) => {
  const project = startPrestige(switchSystem(startGame('Mine', STARTERS[kind], 'en'), prestigeSystem, true), 'en');
  expect(livesOf(project, 'active')[0].gained).toBeGreaterThanOrEqual(10);
  expect(listProblems(project)).toEqual([]);
});

test('prestige that is added again takes up the currency and bonus that were left', () => {
  const first = startPrestige(switchSystem(startGame('Mine', STARTERS.clicker, 'en'), prestigeSystem, true), 'en');
  const again = startPrestige(withRows(first, 'resets', []), 'en');
  for (const table of ['currencies', 'modifiers', 'resets']) expect(rowsOf(again, table)).toEqual(rowsOf(first, table));
});

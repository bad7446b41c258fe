import { describe, expect, test } from 'vitest';
import { insertRows } from '#core/engine/edits/rows.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSample } from '#core/testing/projects.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { applyFits, fitPacing } from './fit-pacing.ts';
import { listKnobs, turnKnobs } from './knobs.ts';
import { describeProposal, prepareTask } from './proposal.ts';
import { listTidier, suggestBounds } from './scale.ts';
import { searchKnobs } from './search.ts';
import { Bench, shareOut } from './trial.ts';

const knob = (key, address, min, max, step, more = {}) => ({ key, address, min, max, step, ...more });
const COST = knob('cost', 'settings.levelCostFactor', 5, 100, 0.1);
const COOK = knob('cook', 'dishes.lemonade.cookSeconds', 1, 4, 0.01);
const UNRELATED = knob('walk', 'settings.walkSpeed', 1, 10, 0.1);

// One level to buy. It costs levelCostFactor dishes, and one is sold every cookSeconds: 30 × 2 = 60 s.
const stand = (knobs, min, max) =>
  buildProject(
    {
      ...LEMONADE_STAND,
      templates: [{ key: 'Stand', maxLevel: 2 }],
      knobs,
      targets: [{ key: 'time', metric: 'seconds', policy: 'idle', min, max }],
    },
    { traffic: false, attendedBonus: 1 },
  );

async function tune(project, { seed = 1, cores = 1, maxTrials = 3000 } = {}) {
  const resolver = new Resolver(project);
  const task = prepareTask(resolver);
  const lanes = Array.from({ length: cores }, () => new Bench(project)).map(
    (bench) => async (trials) => trials.map((trial) => bench.score(task, trial)),
  );
  const { values } = await searchKnobs(task.knobs, { seed, maxTrials, score: (trials) => shareOut(trials, lanes) });
  return describeProposal(resolver, task.knobs, values);
}
const changesOf = ({ knobs }) =>
  Object.fromEntries(knobs.filter(({ knob, to }) => to !== knob.value).map(({ knob, to }) => [knob.key, to]));

describe('tuning', () => {
  test('changes nothing when the targets are met', async () => {
    expect(changesOf(await tune(stand([COST, COOK], 50, 70)))).toEqual({});
  });

  test('makes one tidy change when one will do, and reports what that very value gives', async () => {
    const proposal = await tune(stand([UNRELATED, COST, COOK], 75, 85));
    expect(changesOf(proposal)).toEqual({ cost: 40 });
    expect(proposal.targets).toMatchObject([
      { before: expect.closeTo(60), wasMet: false, value: expect.closeTo(80), met: true },
    ]);
  });

  test('leaves a held knob alone', async () => {
    expect(changesOf(await tune(stand([{ ...COST, held: true }, COOK], 85, 95)))).toEqual({ cook: 3 });
  });

  test('reports an impossible target as missed, by how much, and which knobs are at their bounds', async () => {
    const proposal = await tune(stand([UNRELATED, COST, COOK], 1000, 2000));
    expect(proposal.met).toBe(false);
    expect(proposal.targets[0].missedBy).toBeCloseTo(100 * 4 - 1000);
    expect(proposal.knobs.map(({ to, bound }) => [to, bound])).toEqual([
      [5, null],
      [100, 'max'],
      [4, 'max'],
    ]);
  });

  test('gives the same answer for a seed on any number of cores, and meets targets that need two knobs together', async () => {
    // Only cooking in about 1.3 s gives this income, and the time then pins the cost.
    const income = { key: 'income', metric: 'income', policy: 'idle', min: 4.96, max: 5 };
    const project = insertRows(stand([COST, COOK, UNRELATED], 99.9, 100.1), 'targets', [income]);
    const [one, two, five] = await Promise.all([1, 2, 5].map((cores) => tune(project, { seed: 7, cores })));
    expect([two, five]).toEqual([one, one]);
    expect(changesOf(one)).toEqual({ cook: 1.3, cost: expect.closeTo(100 / 1.3, 0) });
    expect(one.met).toBe(true);
  });
});

describe('a knob', () => {
  const turn = (rows, values) => {
    const project = buildProject({ ...LEMONADE_STAND, knobs: rows });
    return turnKnobs(project, listKnobs(new Resolver(project)), values);
  };

  test('turns one number of a curve’s formula, alongside another', () => {
    const rows = [1, 2].map((parameter) =>
      knob(`p${parameter}`, 'curveSegments.cityMultEarly.value', -5, 5, 0.01, { parameter }),
    );
    const turned = turn(rows, [-0.25, 3]);
    expect(findRow(turned, 'curveSegments', 'cityMultEarly').value).toEqual(formula('-0.25 * x + 3'));
    expect(listKnobs(new Resolver(turned)).map(({ value }) => value)).toEqual([-0.25, 3]);
  });

  test('moves both sides of a curve’s join', () => {
    const turned = turn([knob('join', 'curveSegments.cityMultEarly.to', 10, 40, 1)], [30]);
    expect(rowsOf(turned, 'curveSegments')).toMatchObject([{ from: 0, to: 30 }, { from: 30 }]);
  });

  test.each([
    [knob('k', 'dishes.lemonade.name', 1, 2, 0.1), 'address: dishes.lemonade.name is not a number'],
    [knob('k', 'slots.first.id', 1, 9, 1), 'address: slots.first.id is not a number'],
    [knob('k', 'dishes.lemonade.price', 5, 2, 1), 'max: The bounds must hold'],
    [knob('k', 'dishes.lemonade.price', 0, 9, 1), 'min: The cell cannot take this: 0 must be more than 0'],
    [knob('k', 'templates.Stand.maxLevel', 1, 9, 0.5), 'step: The cell holds a whole number'],
    [
      knob('k', 'curveSegments.cityMultLate.value', 1, 9, 1, { parameter: 2 }),
      'parameter: The formula of curveSegments.cityMultLate.value has 1 number',
    ],
  ])('%j is flagged', (row, words) => {
    expect(listProblems(buildProject({ ...LEMONADE_STAND, knobs: [row] }))).toEqual([
      expect.stringContaining(`warning knobs.k.${words}`),
    ]);
  });

  test('has tidier values nearby, and bounds to start from', () => {
    expect(listTidier({ min: 80, max: 800, step: 1 }, 263)).toEqual([300, 200, 250, 260, 270, 265]);
    expect(listTidier({ min: 80, max: 800, step: 1 }, 300)).toEqual([]);
    expect([suggestBounds(260, false), suggestBounds(1.1, false)]).toEqual([
      { min: 87, max: 780, step: 1 },
      { min: 1.05, max: 1.2, step: 0.01 },
    ]);
  });
});

test('the world tour follows a drawn pacing in the cities that were drawn, and keeps the others', () => {
  const tour = readSample('world-tour');
  const wanted = new Map([
    ['SanFrancisco', 3600],
    ['London', 86_400],
  ]);
  const timeCities = (project) => {
    const { slots } = simulateCampaign(new Resolver(project), {
      policy: 'active',
      lastSlot: new Resolver(project).keys('slots', 'London').at(-1),
    });
    return ['SanFrancisco', 'NewYork', 'London'].map((city) =>
      slots.reduce((sum, slot) => sum + (slot.city === city ? slot.seconds : 0), 0),
    );
  };
  const fits = fitPacing(tour, 'active', wanted);
  const [first, second, third] = timeCities(applyFits(tour, fits));
  expect([first / 3600, third / 86_400]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  expect(second).toBe(timeCities(tour)[1]);
  expect(fits.map(({ seconds }) => seconds)).toEqual([first, third]);
});

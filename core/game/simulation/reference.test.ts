import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { simulateSlot } from './campaign.ts';
import { explainIncome } from './explain.ts';
import { clickers } from './testing/clickers.ts';
import { buildGameProject, games } from './testing/game.ts';
import { playInFixedSteps } from './testing/reference.ts';
import { traceSlot } from './trace.ts';

const nameAll = (purchases) => purchases.map(({ kind, index }) => `${kind} ${index}`);

test.each([
  ['restaurants', 50, games],
  ['clickers', 15, clickers],
])('on random %s it makes the purchases of a fixed-step reference, and at its times', (_, numRuns, designs) => {
  fc.assert(
    fc.property(designs, (game) => {
      const expected = playInFixedSteps(game);
      const resolver = new Resolver(buildGameProject(game));
      const { run, purchases } = traceSlot(resolver, 'first', 'player');
      expect(nameAll(purchases)).toEqual(nameAll(expected.purchases));
      expect(Math.abs(run.seconds / expected.seconds - 1)).toBeLessThan(0.005);
      expect(Math.abs(run.income / expected.income - 1)).toBeLessThan(0.005);
      expect(simulateSlot(resolver, 'first', 'player')).toEqual(run);
    }),
    { numRuns: numRuns * FUZZ_TIMES },
  );
});

/** (base + all that is added) × all that multiplies, over the modifiers among some factors. */
function combine(base, factors) {
  const values = (operation) => factors.filter((each) => each.kind === 'modifier' && each.operation === operation);
  const added = values('add').reduce((sum, { value }) => sum + value, base);
  return values('multiply').reduce((product, { value }) => product * value, added);
}

test('at any moment, the factors that explain the income multiply out to it, and each has a cell', () => {
  fc.assert(
    fc.property(games, fc.integer({ min: 0, max: 900 }), (game, seconds) => {
      const resolver = new Resolver(buildGameProject(game));
      const { stations, salesFactors, income, saving } = explainIncome(resolver, 'first', 'player', seconds);
      let total = 0;
      for (const { priceFactors, cookerFactors, cycleFactors } of stations) {
        const all = [...priceFactors, ...cookerFactors, ...cycleFactors, ...salesFactors];
        for (const { address } of all) resolver.requireAddress(address);
        const read = (kind) => all.find((factor) => factor.kind === kind)?.value ?? 0;
        const price =
          combine(1, priceFactors) * read('dishPrice') * read('scale') * read('levelPrice') * read('cityMult');
        const cycle = read('cookSeconds') / combine(1, cycleFactors) + read('carrySeconds');
        total += (price * combine(read('cookers'), cookerFactors)) / cycle;
      }
      expect(salesFactors.reduce((product, { value }) => product * value, total) / income).toBeCloseTo(1, 9);
      if (saving) {
        const [base, ...rest] = saving.costFactors;
        for (const { address } of saving.costFactors) resolver.requireAddress(address);
        expect((base.value * combine(1, rest) * rest.at(-1).value) / saving.cost).toBeCloseTo(1, 9);
      }
      expect(income).toBe(simulateSlot(resolver, 'first', 'player', { stopSeconds: seconds }).income);
    }),
    { numRuns: 40 },
  );
});

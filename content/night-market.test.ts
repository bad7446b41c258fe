import { describe, expect, it } from 'vitest';
import { dishes } from '#core/game/economy/tables.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compareAttention } from '#core/game/simulation/compare.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { listProblems, readSample, readSampleFiles } from '#core/testing/projects.ts';

const project = readSample('night-market');
const resolver = new Resolver(project);
const trace = (stopSeconds) => traceSlot(resolver, 'NightMarket', 'active', { stopSeconds });

describe('the night market', () => {
  it('has no problems, misses no target, and is stored as it would be saved', () => {
    expect(listProblems(project)).toEqual([]);
    expect(writeProject(project)).toEqual(readSampleFiles('night-market'));
  });

  it('has 20 dishes in 7 categories, whose value a second rises from 3.75 to 1222', () => {
    const menu = resolver.rows(dishes);
    expect([menu.length, new Set(menu.map(({ category }) => category)).size]).toEqual([20, 7]);
    expect([menu[0].valuePerSecond, Math.round(menu[19].valuePerSecond)]).toEqual([3.75, 1222]);
    expect(menu[18].price * 1.45).toBeCloseTo(6984.6, 1);
    expect(menu[7].unlockCost / menu[6].unlockCost).toBeCloseTo(3, 12);
  });

  it('gives the published figures within 10%', () => {
    const [early, late] = [trace(300).run, trace(1800).run];
    const { endTakings, warning } = compareAttention(resolver, { policy: 'active', seconds: 4 * 3600 });
    const figures = [early.income, early.cookers, early.upgrades.staff, late.income, late.cookers, late.dishes, endTakings];
    for (const [at, published] of [38, 8, 3, 21_000, 34, 8, 2.55].entries())
      expect(Math.abs(figures[at] / published - 1), `figure ${published}`).toBeLessThanOrEqual(0.1);
    expect(warning).toBeNull();
  });

  it('has no wait over 2 hours in 24, and tips that fade as the stall grows', () => {
    const { purchases, samples } = trace(86_400);
    const waits = [...purchases.map(({ waitSeconds }) => waitSeconds), 86_400 - purchases.at(-1).seconds];
    expect(Math.max(...waits)).toBeLessThan(7200);
    // At first every dish is tapped. By the end the tip jar is full, but only two dishes a second are.
    const [first, last] = [samples[0], samples.at(-1)];
    expect(first.tips / first.income).toBeCloseTo(0.02, 12);
    expect(last.tips / last.income).toBeCloseTo((0.12 * 2) / last.capacity, 12);
    expect(last.tips / last.income).toBeLessThan(0.01);
  });
});

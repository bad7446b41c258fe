import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readSample } from '#core/testing/projects.ts';
import { hasBadRows } from './checks.ts';
import { measureLayout } from './measure.ts';
import { listThings, type Plan, readPlan } from './plan.ts';
import { findPlanProblems } from './plan-problems.ts';
import { listCells } from './rect.ts';

const resolver = new Resolver(readSample('world-tour'));
const plans = resolver.keys('layouts').map((key) => readPlan(resolver, key));
const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('the world tour has 72 named layouts, with no problem among them', () => {
  expect(plans).toHaveLength(72);
  expect(plans.filter(({ key }) => /\d/.test(key) || hasBadRows(resolver, key))).toEqual([]);
  expect(plans.flatMap(findPlanProblems)).toEqual([]);
});

test('no layout has the rooms of another, however it is turned or mirrored', () => {
  const listViews = (plan: Plan) => {
    const walls = new Set(listThings(plan, 'wall', 'connector', 'entrance').flatMap((wall) => listCells(wall, plan)));
    let rows = Array.from({ length: plan.height }, (_, y) =>
      Array.from({ length: plan.width }, (_, x) => Number(walls.has(y * plan.width + x))),
    );
    return Array.from({ length: 8 }, (_, step) => {
      rows = step % 2 ? rows.toReversed() : (rows[0] ?? []).map((_, x) => rows.map((row) => row[x] ?? 0));
      return rows.join('/');
    });
  };
  expect(new Set(plans.map((plan) => listViews(plan).sort()[0])).size).toBe(72);
});

test('pads never fall down the table, and zones and density grow with each third of it', () => {
  const pads = plans.map((plan) => listThings(plan, 'pad').length);
  expect(pads).toEqual(pads.toSorted((a, b) => a - b));
  expect(new Set(pads)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
  const countZones = (plan: Plan) => plan.zones.length;
  const measureDensity = (plan: Plan) =>
    listThings(plan, 'pad', 'spot', 'table', 'seat').length / (plan.width * plan.height);
  for (const figure of [countZones, measureDensity]) {
    const thirds = [0, 24, 48].map((from) => mean(plans.slice(from, from + 24).map(figure)));
    expect(thirds).toEqual(thirds.toSorted((a, b) => a - b));
  }
});

test('carrying takes a few seconds, and seats hold back a full kitchen in only some layouts', () => {
  const measures = plans.map(({ key }) => measureLayout(resolver, key));
  const means = measures.map(({ carrySeconds }) => mean(carrySeconds));
  expect(Math.min(...means)).toBeGreaterThan(1);
  expect(Math.max(...means)).toBeLessThan(7);
  // Three cookers a station, each taking two seconds over a dish.
  const seatBound = measures.filter(
    ({ carrySeconds, seatLimit }) => carrySeconds.reduce((sum, carry) => sum + 3 / (2 + carry), 0) > seatLimit,
  );
  expect(seatBound.length).toBeGreaterThanOrEqual(3);
  expect(seatBound.length).toBeLessThan(18);
});

import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { measureComplexity } from '../layout/summary.ts';
import { BISTRO, sketchLayout } from '../layout/testing/sketch.ts';
import { playSlotsOn } from './earnings.ts';

function resolve(settings = {}) {
  const slots = [
    { key: 'first', city: 'Town', template: 'Stand', layout: 'A' },
    { key: 'elsewhere', city: 'Town', template: 'Stand' },
    { key: 'broken', city: 'Town', template: 'Gone', layout: 'A' },
  ];
  const tables = { ...LEMONADE_STAND, ...sketchLayout('A', BISTRO), templates: [{ key: 'Stand', maxLevel: 2 }], slots };
  return new Resolver(buildProject(tables, { walkSpeed: 4, levelPriceGrowth: 2, traffic: false, ...settings }));
}

test('carrying slows the kitchen, and so sets a slot’s income and time', () => {
  const [first, broken] = playSlotsOn(resolve(), 'A', 'active');
  // A dish takes 2 s to cook and 11/3 s to carry. It sells for 6, and for 12 after the one level, which costs 180.
  expect(first?.earnings).toMatchObject({
    kitchenRate: expect.closeTo(3 / 17, 9),
    income: expect.closeTo(36 / 17, 9),
    seconds: expect.closeTo(170, 6),
    bottleneck: 'kitchen',
  });
  expect(broken).toMatchObject({ slot: 'broken', failure: { place: { address: 'slots.broken.template' } } });
});

test('with slow customers the seats are the bottleneck', () => {
  const [first] = playSlotsOn(resolve({ counterSeconds: 20, diningSeconds: 40 }), 'A', 'active');
  expect(first?.earnings).toMatchObject({ seatLimit: 0.1, income: expect.closeTo(1.2, 9), bottleneck: 'seats' });
});

test('a city’s complexity is the mean over its slots that have a layout', () => {
  expect(measureComplexity(resolve())).toEqual([
    { index: 0, zones: 2, pads: 2, meanWalk: expect.closeTo(19 / 3, 9), density: expect.closeTo(600 / 66, 9) },
  ]);
});

import { expect, test, vi } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { simulateSlot } from './campaign.ts';
import { Plan } from './plan.ts';
import { traceSlot } from './trace.ts';

const DAY = 86_400;
const stand = (tables = {}, settings = {}) => new Resolver(buildProject({ ...LEMONADE_STAND, ...tables }, settings));
const attending = (key, cells = {}) => ({ key, attended: true, tapsPerSecond: 2, ...cells });
const VISITOR = {
  policies: [attending('active'), attending('visitor'), attending('slow', { tapsPerSecond: 1 })],
  visits: [{ key: 'daily', policy: 'visitor', startSeconds: 0, durationSeconds: 600 }],
};

test('players who buy alike share a plan, whatever their visits, luck and stop', () => {
  const resolver = stand(VISITOR, { vipPaySeconds: 8 });
  const start = vi.spyOn(Plan, 'start');
  simulateSlot(resolver, 'first', 'active', { stopSeconds: 100 });
  const shared = simulateSlot(resolver, 'first', 'visitor', { seed: 4, clockSeconds: 500 });
  expect(start).toHaveBeenCalledTimes(1);
  simulateSlot(resolver, 'first', 'slow');
  expect(start).toHaveBeenCalledTimes(2);
  start.mockRestore();
  const alone = stand(VISITOR, { vipPaySeconds: 8 });
  expect(shared).toEqual(simulateSlot(alone, 'first', 'visitor', { seed: 4, clockSeconds: 500 }));
});

test('a run is kept for every carry that reads alike, and through edits that change no number', () => {
  const resolver = stand(VISITOR);
  const play = (policy, clockSeconds) => simulateSlot(resolver, 'first', policy, { clockSeconds });
  const run = play('visitor', DAY + 60);
  expect(play('active', 1234)).toBe(play('active', 0));
  expect(play('visitor', 5 * DAY + 60)).toBe(run);
  expect(play('visitor', DAY + 61)).not.toBe(run);
  resolver.update(patchRows(resolver.project, 'dishes', [['lemonade', { name: 'Pink lemonade' }]]));
  expect(play('visitor', DAY + 60)).toBe(run);
});

test('when a boost ends, the player buys what they were saving for, and then goes by a new plan', () => {
  // Of three upgrades, the boost halves the price of the two at the press.
  const resolver = stand({
    templates: [{ key: 'Stand', maxLevel: 1 }],
    slots: [{ ...LEMONADE_STAND.slots[0], endless: true }],
    upgrades: [
      { key: 'lemons', station: 'press', cost: 120 },
      { key: 'ice', station: 'press', cost: 150 },
      { key: 'sign', cost: 90 },
    ],
    items: [{ key: 'sale', durationSeconds: 10 }],
    modifiers: [
      { key: 'half', stat: 'cost', value: 0.5, target: 'dish', dish: 'lemonade', condition: 'item', item: 'sale' },
    ],
    policies: [attending('player', { buyer: 'cheapest' })],
    policyItems: [{ key: 'daily', policy: 'player', item: 'sale', usesPerDay: 1 }],
  });
  // At 3 coins a second. The second trace shows that the first left the shared plan as it was.
  for (const stopSeconds of [200, 300])
    expect(traceSlot(resolver, 'first', 'player', { stopSeconds }).purchases).toMatchObject([
      { key: 'lemons', cost: 120, seconds: 40 },
      { key: 'sign', cost: 90, seconds: 70 },
      { key: 'ice', cost: 150, seconds: 120 },
    ]);
});

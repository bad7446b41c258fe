import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '../../economy/compile-slot.ts';
import { PlanFollower } from '../plan-follower.ts';
import { compilePlayer } from '../player.ts';
import { compareWithBest } from '../testing/best-order.ts';
import { longClickers } from '../testing/clickers.ts';
import { buildGameProject } from '../testing/game.ts';
import { listReferenceOrder } from '../testing/reference.ts';

function follow(project, slot, policy) {
  const resolver = new Resolver(project);
  const player = compilePlayer(resolver, policy);
  return new PlanFollower(compileSlot(resolver, slot), player, player.firstDay[0].items);
}

function buyAll(follower, afterEach = () => {}) {
  const order = [];
  while (follower.savingFor) {
    order.push(follower.savingFor);
    follower.buy();
    afterEach();
  }
  return order;
}

test('it buys what a planner would that tried every bundle in every round, even if it must plan afresh at each step', () => {
  fc.assert(
    fc.property(longClickers, (game) => {
      const [project, expected] = [buildGameProject(game), listReferenceOrder(game)];
      expect(buyAll(follow(project, 'first', 'player'))).toEqual(expected);
      const restless = follow(project, 'first', 'player');
      expect(buyAll(restless, () => restless.replan())).toEqual(expected);
    }),
    { numRuns: 12 },
  );
});

test('no buyer beats the best order, and the planner comes nearest to it', () => {
  const games = [0, 1, 2, 3, 4, 5].map(compareWithBest);
  for (const game of games) expect(Math.min(...Object.values(game))).toBeGreaterThan(1 - 1e-9);
  const total = (buyer) => games.reduce((sum, game) => sum + game[buyer], 0);
  expect(total('planner')).toBeLessThan(total('payback'));
  expect(total('planner') / games.length).toBeLessThan(1.05);
});

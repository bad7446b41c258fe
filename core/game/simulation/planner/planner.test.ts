import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '../../economy/compile-slot.ts';
import { PlanFollower } from '../plan-follower.ts';
import { compilePlayer } from '../player.ts';
import { clickers, longClickers } from '../testing/clickers.ts';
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
    fc.property(process.env.ZY ? clickers : longClickers, (game) => {
      const [project, expected] = [buildGameProject(game), listReferenceOrder(game)];
      expect(buyAll(follow(project, 'first', 'player'))).toEqual(expected);
      const restless = follow(project, 'first', 'player');
      expect(buyAll(restless, () => restless.replan())).toEqual(expected);
    }),
    { numRuns: Number(process.env.ZZ ?? 25), endOnFailure: true },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { Buyer } from './buyer.ts';
import { recallOrder } from './order.ts';
import { PlanFollower } from './plan-follower.ts';
import { compilePlayer } from './player.ts';
import { clickers } from './testing/clickers.ts';
import { between, buildGameProject, games, whole } from './testing/game.ts';
import { openRestaurant } from './wealth.ts';

const boost = (key, cells) => ({ key, condition: 'item', item: key, target: 'all', value: 2, ...cells });
const BOOSTS = [
  boost('prices'),
  boost('sale', { stat: 'cost', value: 0.9 }),
  boost('nights', { stat: 'offlineCap' }),
  boost('shoes', { stat: 'speed' }),
  boost('lemons', { target: 'dish', dish: 'lemonade' }),
  boost('extra', { operation: 'add' }),
];

test('cities and boosts that scale everything share one order, and any other boost has its own', () => {
  const resolver = new Resolver(
    buildProject({
      ...LEMONADE_STAND,
      cities: [
        { key: 'Near', mult: 1 },
        { key: 'Far', mult: 40, costMult: 7 },
      ],
      slots: ['Near', 'Far'].map((city) => ({ key: city, city, template: 'Stand' })),
      items: BOOSTS.map(({ key }) => ({ key })),
      modifiers: BOOSTS,
      policies: [{ key: 'active', attended: true }, { key: 'idle' }],
    }),
  );
  const find = (slot, items = [], policy = 'active') =>
    recallOrder(openRestaurant(compileSlot(resolver, slot), items), compilePlayer(resolver, policy));
  const order = find('Near');
  expect(order).toBeDefined();
  const sharing = BOOSTS.map(({ key }) => key).filter((item) => find('Far', [item]) === order);
  expect(sharing).toEqual(['prices', 'sale', 'nights']);
  expect(find('Near', [], 'idle')).not.toBe(order);
});

test('at any scale, with an item coming and going, a player buys what a buyer in that very restaurant would', () => {
  const scales = between(-20, 20).map((power) => 10 ** power);
  const turns = fc.array(whole(0, 12), { maxLength: 4 });
  fc.assert(
    fc.property(fc.oneof(games, clickers), scales, scales, turns, (game, mult, costMult, turnsAt) => {
      const resolver = new Resolver(buildGameProject(game));
      const compiled = compileSlot(resolver, 'first');
      // A slot that starts closed must stay within its start coins.
      const economy = compiled.template.startsClosed ? { ...compiled, mult } : { ...compiled, mult, costMult };
      const player = {
        ...compilePlayer(resolver, 'player'),
        buyer: game.buyer === 'cheapest' ? 'cheapest' : 'payback',
      };
      const follower = new PlanFollower(economy, player, []);
      const restaurant = openRestaurant(economy);
      for (let step = 0; !restaurant.isComplete; step++) {
        const pick = new Buyer(restaurant, player).pick();
        if (turnsAt.includes(step)) {
          follower.items = follower.items.length > 0 ? [] : ['charm'];
          follower.replan();
          restaurant.useItems(follower.items);
        }
        expect(follower.savingFor).toEqual(pick && { kind: pick.kind, index: pick.index });
        if (!pick) return;
        expect([follower.cost, follower.kitchenValue]).toEqual([restaurant.costOf(pick), restaurant.kitchenValue]);
        restaurant.buy(pick);
        follower.buy();
      }
      expect(follower.stage.isComplete).toBe(true);
    }),
    { numRuns: 40 * FUZZ_TIMES },
  );
});

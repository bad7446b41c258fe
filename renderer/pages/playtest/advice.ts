import { Buyer } from '#core/game/simulation/buyer.ts';
import type { Player } from '#core/game/simulation/player.ts';
import { locatePurchase } from '#core/game/simulation/purchases.ts';
import type { Game, Offer, Pack } from '#core/runtime/index.ts';
import { Restaurant } from '#core/runtime/restaurant.ts';
import { readSlotEconomy } from '#core/runtime/slot-economy.ts';

/** A game keeps its restaurant to itself, so the simulator's buyer is shown a copy. */
const copies = new WeakMap<Game, Restaurant>();

/** What a simulated player would save for next in this game, if anything. */
export function adviseOffer(pack: Pack, game: Game, player: Player): Offer | undefined {
  let restaurant = copies.get(game);
  if (restaurant?.economy.key !== game.slot.key) {
    restaurant = new Restaurant(readSlotEconomy(pack, game.slot.key));
    copies.set(game, restaurant);
  }
  const { template } = restaurant.economy;
  const { upgrades, items } = game.save();
  restaurant.restore({
    stations: game.stations,
    upgradeLevels: template.upgrades.map(({ key }) => upgrades[key] ?? 0),
    items,
  });
  const pick = new Buyer(restaurant, player).pick();
  return pick && { kind: pick.kind, key: locatePurchase(template, pick).key, cost: pick.cost };
}

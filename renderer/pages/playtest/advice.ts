import { Buyer } from '#core/game/simulation/buyer.ts';
import type { Player } from '#core/game/simulation/player.ts';
import { locatePurchase } from '#core/game/simulation/purchases.ts';
import type { ClimbState } from '#core/runtime/event-climb.ts';
import { placeInEvent } from '#core/runtime/event-rules.ts';
import type { Game, Offer, Pack, Progress } from '#core/runtime/index.ts';
import { Restaurant } from '#core/runtime/restaurant.ts';
import { readSlotEconomy } from '#core/runtime/slot-economy.ts';

/** A game keeps its restaurant to itself, so the simulator's buyer is shown a copy. */
const copies = new WeakMap<Game, Restaurant>();

/** What a simulated player would save for next in this game, if anything. */
export function adviseOffer(
  pack: Pack,
  game: Game,
  player: Player,
  { upgrades, items, entrant }: Progress & Partial<ClimbState>,
): Offer | undefined {
  let restaurant = copies.get(game);
  if (restaurant?.economy.key !== game.slot.key) {
    const economy = readSlotEconomy(pack, game.slot.key);
    restaurant = entrant ? new Restaurant(placeInEvent(economy, entrant), items, entrant) : new Restaurant(economy);
    copies.set(game, restaurant);
  }
  const { template } = restaurant.economy;
  restaurant.restore({
    stations: game.stations,
    upgradeLevels: template.upgrades.map(({ key }) => upgrades[key] ?? 0),
    items,
  });
  const pick = new Buyer(restaurant, player).pick();
  return pick && { kind: pick.kind, key: locatePurchase(template, pick).key, cost: pick.cost };
}

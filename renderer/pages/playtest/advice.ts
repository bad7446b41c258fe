import type { Goal } from '#core/game/simulation/chooser.ts';
import { createChooser } from '#core/game/simulation/plan.ts';
import type { Player } from '#core/game/simulation/player.ts';
import { locatePurchase } from '#core/game/simulation/purchases.ts';
import type { ClimbState } from '#core/runtime/event-climb.ts';
import { placeInEvent } from '#core/runtime/event-rules.ts';
import type { Game, Offer, Pack, Progress } from '#core/runtime/index.ts';
import { Restaurant } from '#core/runtime/restaurant.ts';
import { readSlotEconomy } from '#core/runtime/slot-economy.ts';

const copies = new WeakMap<Game, Restaurant>();

/** A game keeps its restaurant to itself, so the simulator's buyer is shown a copy, as it now stands. */
export function copyRestaurant(
  pack: Pack,
  game: Game,
  { upgrades, items, entrant, walletState }: Progress & Partial<ClimbState>,
): Restaurant {
  let restaurant = copies.get(game);
  if (restaurant?.economy.key !== game.slot.key) {
    const economy = readSlotEconomy(pack, game.slot.key);
    restaurant = entrant ? new Restaurant(placeInEvent(economy, entrant), items, entrant) : new Restaurant(economy);
    copies.set(game, restaurant);
  }
  const wallet = entrant ? undefined : walletState;
  const won = Object.keys(wallet?.items ?? {}).filter((key) => !pack.row('items', key).durationSeconds);
  restaurant.restore({
    stations: game.stations,
    upgradeLevels: restaurant.economy.template.upgrades.map(({ key }) => upgrades[key] ?? 0),
    items: [...new Set([...items, ...won, ...Object.keys(wallet?.boosts ?? {})])],
    wealth: wallet && { perks: game.wallet.perks, balances: game.wallet.balances },
  });
  return restaurant;
}

/** What a simulated player would save for next, if anything. The planner keeps to its `goal` until that is reached. */
export function adviseOffer(
  restaurant: Restaurant,
  player: Player,
  goal: Goal | undefined,
): { offer?: Offer; goal?: Goal } {
  const chooser = createChooser(restaurant, player);
  chooser.resume(-1, goal);
  const pick = chooser.pick();
  const offer = pick && {
    kind: pick.kind,
    key: locatePurchase(restaurant.economy.template, pick).key,
    cost: pick.cost,
  };
  return { offer, goal: chooser.goal };
}

/** The key of the reset that a simulated player would make now, if any. */
export function adviseReset(game: Game, { means }: Player): string | undefined {
  if (!means || means.resetRatio === null) return undefined;
  const { resetRatio, resetAtLeast } = means;
  const due = game.resets.filter(({ pay }) => pay >= Math.max(1, resetAtLeast));
  return due.find(({ key, pay }) => pay >= resetRatio * (game.save().walletState?.resetsPaid[key] ?? 0))?.key;
}

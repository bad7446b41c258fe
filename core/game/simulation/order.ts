import type { ModifierEconomy, Purchase, PurchaseKind, SlotEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { countHolds, NO_WEALTH } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { shapeSlot, shapeTemplate } from '../economy/one-shape.ts';
import { Recall } from '../economy/recall.ts';
import { Buyer } from './buyer.ts';
import { type Choice, type Chooser, STEPS_AHEAD, type Taste } from './chooser.ts';
import { fingerprint } from './fingerprint.ts';
import { keepWarm } from './keep-warm.ts';
import { recallPurchases } from './purchases.ts';
import { narrowWealth, openRestaurant } from './wealth.ts';

// A buyer only compares one score with another. So where all takings are in proportion to prices, multiplying every
// price or every cost changes nothing that they buy: neither a city does, nor a boost that doubles all prices.

/** Nothing that is bought in a slot changes whether it holds. */
function isStanding({ condition: { kind } }: ModifierEconomy): boolean {
  return kind === 'always' || kind === 'slotReached' || kind === 'playerLevel' || kind === 'item' || kind === 'perk';
}

function keepsOrder(modifier: ModifierEconomy): boolean {
  const { stat, operation, stations, counter } = modifier;
  const scalesAll = (stat === 'price' || stat === 'cost') && operation === 'multiply' && stations === null;
  return isStanding(modifier) && counter === null && (scalesAll || stat === 'offlineCap' || stat === 'queuePlaces');
}

/** A template without the modifiers that cannot change what is bought. */
interface BareTemplate {
  readonly template: TemplateEconomy;
  /** Those left that hold in some slots, or for some players. */
  readonly standing: readonly ModifierEconomy[];
  /** Taps pay coins of their own, so takings are not in proportion to prices. */
  readonly hasFlatTakings: boolean;
}

const bareTemplates = new Recall<BareTemplate>(1);

function stripTemplate(whole: TemplateEconomy): BareTemplate {
  const modifiers = whole.modifiers.filter((modifier) => !keepsOrder(modifier));
  return {
    template: modifiers.length === whole.modifiers.length ? whole : shapeTemplate({ ...whole, modifiers }),
    standing: modifiers.filter(isStanding),
    hasFlatTakings: whole.tapCoins > 0 || modifiers.some(({ stat }) => stat === 'tapCoins'),
  };
}

function recallBare({ template }: SlotEconomy): BareTemplate {
  return bareTemplates.get(template, '', () => stripTemplate(template));
}

/** Stands for what a player has brought into a restaurant, as far as that can change the order. */
function nameStanding(restaurant: Restaurant): string {
  const { template, standing } = recallBare(restaurant.economy);
  const wealth = narrowWealth(template, restaurant.wealth);
  return `${standing.map((each) => countHolds(each, restaurant)).join()} ${wealth === NO_WEALTH || JSON.stringify(wealth)}`;
}

/**
 * What a buyer buys, and nothing of what it costs or earns. It is worked out with no city's multipliers, so it is the
 * same whichever slot asks first, and only a little further than it is read.
 */
export class Order {
  readonly purchases: readonly Purchase[];
  private readonly standing: string;
  /** Places in `purchases`. The last is -1, once nothing is left to buy. */
  private readonly ids: number[] = [];
  private buyer: Buyer | undefined;

  constructor(restaurant: Restaurant, taste: Taste, standing: string) {
    this.buyer = new Buyer(restaurant, taste);
    this.purchases = recallPurchases(restaurant.economy.template);
    this.standing = standing;
  }

  /** Whether it still holds, now that a restaurant which has kept to it has other items or wealth. */
  suits(restaurant: Restaurant): boolean {
    return nameStanding(restaurant) === this.standing;
  }

  idAfter(bought: number): number {
    while (bought >= this.ids.length && this.buyer) this.extend(this.buyer);
    return this.ids[bought] as number;
  }

  private extend(buyer: Buyer): void {
    const { restaurant } = buyer;
    for (let count = 0; count < STEPS_AHEAD; count++) {
      const pick = restaurant.isComplete ? undefined : buyer.pick();
      this.ids.push(pick ? pick.id : -1);
      if (!pick) {
        this.buyer = undefined;
        return;
      }
      if (pick.kind === 'level' && restaurant.isNextLevelPlain(pick.index)) {
        restaurant.buyPlainLevel(pick.index);
        buyer.seePlainLevel(pick);
      } else {
        restaurant.buy(pick);
        buyer.seePurchase(pick);
      }
    }
  }
}

/** Enough for a template that a few hundred slots use, each with a floor plan of its own. */
const orders = new Recall<Order>(512);

/** For a restaurant in which nothing has been bought. Nothing, if its order would depend on the size of amounts. */
export function recallOrder(restaurant: Restaurant, taste: Taste): Order | undefined {
  const { economy, items, wealth } = restaurant;
  // In an endless slot, the largest amount limits what is on offer.
  if (taste.buyer === 'planner' || economy.endless) return undefined;
  const { template, hasFlatTakings } = recallBare(economy);
  if (hasFlatTakings) return undefined;
  const standing = nameStanding(restaurant);
  const place = `${economy.seatLimit} ${economy.carrySeconds.join()} ${fingerprint(economy.settings)}`;
  return orders.get(template, `${taste.buyer} ${taste.attended && taste.tapsPerSecond} ${place} ${standing}`, () => {
    const unscaled = shapeSlot({ ...economy, template, mult: 1, costMult: 1 });
    return new Order(openRestaurant(unscaled, items, wealth), taste, standing);
  });
}

/** An opening brings a level and a cooker, and the first may be free. */
function countBought({ economy, stations, upgradeLevels }: Restaurant): number {
  let bought = economy.template.startsClosed ? 0 : -1;
  for (const { level, cookers } of stations) bought += level + Math.max(0, cookers - 1);
  return upgradeLevels.reduce((sum, level) => sum + level, bought);
}

/** Chooses by reading an order. */
export class OrderReader implements Chooser {
  readonly goal = undefined;
  readonly restaurant: Restaurant;
  private readonly order: Order;
  private bought = 0;
  private readonly choice = { kind: 'open' as PurchaseKind, index: 0, id: 0, cost: Number.NaN };

  constructor(restaurant: Restaurant, order: Order) {
    this.restaurant = restaurant;
    this.order = order;
    keepWarm(this);
  }

  pick(): Choice | undefined {
    return this.quote(this.order.idAfter(this.bought));
  }

  seePlainLevel(): void {
    this.bought++;
  }

  seePurchase(): void {
    this.bought++;
  }

  resume(id: number): Choice | undefined {
    this.bought = countBought(this.restaurant);
    return this.quote(id);
  }

  private quote(id: number): Choice | undefined {
    if (id < 0) return undefined;
    const { choice } = this;
    const { kind, index } = this.order.purchases[id] as Purchase;
    choice.kind = kind;
    choice.index = index;
    choice.id = id;
    choice.cost = this.restaurant.costOf(choice);
    return choice;
  }
}

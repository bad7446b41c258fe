import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import type { Holdings } from '#core/runtime/modifiers.ts';
import { listPurchases, Restaurant } from '#core/runtime/restaurant.ts';
import { Recall } from '../economy/recall.ts';
import { Buyer, type Offer, type Taste } from './buyer.ts';
import { listStarsJustWon } from './purchases.ts';
import { Tape } from './tape.ts';

/** What holds from one step until a purchase does more than raise a price. */
export interface Stage {
  readonly firstStep: number;
  readonly kitchenRate: number;
  readonly tipRate: number;
  readonly offlineCapSeconds: number;
  readonly isComplete: boolean;
  /** The keys of the star modifiers won by the purchase that began it. */
  readonly stars: readonly string[];
}

export const NO_STARS: readonly string[] = [];

/** A step's numbers: the kitchen's value, then what is saved for (its place in `purchases`, or -1) and its cost. */
const STEP_WIDTH = 3;
const STEPS_AHEAD = 64;
const MAX_FIRST_STEPS = 2048;

function countSteps({ template }: SlotEconomy): number {
  const inStations = template.stations.reduce((sum, { maxLevel, maxCookers }) => sum + maxLevel + maxCookers, 0);
  return template.upgrades.reduce((sum, { costs }) => sum + costs.length, inStations);
}

/**
 * What a buyer buys in one slot, in order, with each cost and the rates that follow. Step n is how things stand after n
 * purchases. It knows nothing of coins, time or luck, and is worked out only a little further than it is read.
 */
export class Plan {
  readonly purchases: readonly Purchase[];
  readonly stages: Stage[] = [];
  private readonly economy: SlotEconomy;
  private readonly taste: Taste;
  private readonly steps: Tape;
  /** The restaurant at the last step worked out. It is let go when nothing is left to buy. */
  private buyer: Buyer | undefined;
  private pick: Offer | undefined;

  private constructor(economy: SlotEconomy, taste: Taste) {
    this.economy = economy;
    this.taste = taste;
    this.purchases = listPurchases(economy.template);
    this.steps = new Tape(STEP_WIDTH * Math.min(countSteps(economy), MAX_FIRST_STEPS));
  }

  /** From the start of a slot. */
  static start(economy: SlotEconomy, taste: Taste, items: readonly string[]): Plan {
    const plan = new Plan(economy, taste);
    const buyer = new Buyer(new Restaurant(economy, items), taste);
    plan.addStage(buyer.restaurant, NO_STARS);
    plan.addStep(buyer, buyer.restaurant.isComplete ? undefined : buyer.pick());
    return plan;
  }

  /**
   * A plan from the middle of the slot, for a player who keeps saving for the same thing. With `isSpent`, nobody reads
   * this plan again, so it is written over.
   */
  branch(holdings: Holdings, savingFor: Purchase | undefined, isSpent: boolean): Plan {
    const plan = isSpent ? this : new Plan(this.economy, this.taste);
    const buyer = plan.buyer ?? new Buyer(new Restaurant(this.economy), this.taste);
    buyer.restaurant.restore(holdings);
    buyer.update();
    plan.steps.rewind();
    plan.stages.length = 0;
    plan.addStage(buyer.restaurant, NO_STARS);
    plan.addStep(buyer, savingFor && buyer.catalogue[this.purchases.indexOf(savingFor)]);
    return plan;
  }

  /** Makes sure that the step after this one is worked out, and gives the last that is reached by plain levels alone. */
  lookAhead(step: number, stageAt: number): number {
    if ((step + 1) * STEP_WIDTH === this.steps.length && this.buyer) this.extend(this.buyer);
    return (this.stages.at(stageAt + 1)?.firstStep ?? this.steps.length / STEP_WIDTH) - 1;
  }

  kitchenValueAt(step: number): number {
    return this.steps.numbers[step * STEP_WIDTH] as number;
  }

  /** Nothing, if the slot is complete or nothing is worth buying. */
  purchaseAt(step: number): Purchase | undefined {
    const id = this.steps.numbers[step * STEP_WIDTH + 1] as number;
    return id < 0 ? undefined : this.purchases[id];
  }

  costAt(step: number): number {
    return this.steps.numbers[step * STEP_WIDTH + 2] as number;
  }

  /** Plans up to the next stage, or else a good way. */
  private extend(buyer: Buyer): void {
    const { restaurant } = buyer;
    for (let count = 0; count < STEPS_AHEAD && this.pick; count++) {
      const { pick } = this;
      if (pick.kind !== 'level' || !restaurant.isNextLevelPlain(pick.index)) {
        this.beginStage(buyer, pick);
        return;
      }
      restaurant.buyPlainLevel(pick.index);
      buyer.quote(pick);
      this.addStep(buyer, buyer.pick());
    }
  }

  private beginStage(buyer: Buyer, pick: Offer): void {
    const { restaurant } = buyer;
    const { kind, index } = pick;
    restaurant.buy(pick);
    buyer.update();
    this.addStage(restaurant, kind === 'level' || kind === 'open' ? listStarsJustWon(restaurant, index) : NO_STARS);
    this.addStep(buyer, restaurant.isComplete ? undefined : buyer.pick());
  }

  private addStage({ kitchenRate, tipRate, offlineCapSeconds, isComplete }: Restaurant, stars: Stage['stars']): void {
    const firstStep = this.steps.length / STEP_WIDTH;
    this.stages.push({ firstStep, kitchenRate, tipRate, offlineCapSeconds, isComplete, stars });
  }

  private addStep(buyer: Buyer, pick: Offer | undefined): void {
    const at = this.steps.extend(STEP_WIDTH);
    const { numbers } = this.steps;
    numbers[at] = buyer.restaurant.kitchenValue;
    numbers[at + 1] = pick ? pick.id : -1;
    numbers[at + 2] = pick ? pick.cost : Infinity;
    this.pick = pick;
    this.buyer = pick && buyer;
  }
}

const plans = new Recall<Plan>(6);

/** The one plan of all players who buy alike, whatever their visits, their clock and their luck. */
export function recallPlan(economy: SlotEconomy, taste: Taste, items: readonly string[]): Plan {
  const id = `${taste.buyer} ${taste.attended && taste.tapsPerSecond} ${items.join()}`;
  return plans.get(economy, id, () => Plan.start(economy, taste, items));
}

import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import { type Holdings, NO_WEALTH, type Wealth } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { Recall } from '../economy/recall.ts';
import { Buyer } from './buyer.ts';
import { type Choice, type Chooser, type Goal, STEPS_AHEAD, type Taste } from './chooser.ts';
import { type Order, OrderReader, recallOrder } from './order.ts';
import { measureDay } from './planner/mean-takings.ts';
import { Planner } from './planner/planner.ts';
import { listStarsJustWon, recallPurchases } from './purchases.ts';
import { NO_STARS, Stages } from './stages.ts';
import { requireStart } from './start.ts';
import { Tape } from './tape.ts';
import { narrowWealth, openRestaurant } from './wealth.ts';

/** A step's numbers: the kitchen's value, then what is saved for (its place in `purchases`, or -1) and its cost. */
const STEP_WIDTH = 3;
const MAX_FIRST_STEPS = 2048;

function countSteps({ template }: SlotEconomy): number {
  const inStations = template.stations.reduce((sum, { maxLevel, maxCookers }) => sum + maxLevel + maxCookers, 0);
  return template.upgrades.reduce((sum, { costs }) => sum + costs.length, inStations);
}

export function createChooser(restaurant: Restaurant, taste: Taste): Chooser {
  return taste.buyer === 'planner' ? new Planner(restaurant, taste) : new Buyer(restaurant, taste);
}

/**
 * What a buyer buys in one slot, in order, with each cost and the rates that follow. Step n is how things stand after n
 * purchases. It knows nothing of coins, time or luck, and is worked out only a little further than it is read.
 */
export class Plan {
  readonly purchases: readonly Purchase[];
  readonly stages = new Stages();
  private readonly economy: SlotEconomy;
  private readonly taste: Taste;
  private readonly steps: Tape;
  /** By step, where some stations are manual. */
  private readonly autoValues: Tape | undefined;
  /** By step, for the planner. */
  private readonly goals: (Goal | undefined)[] | undefined;
  /** The restaurant at the last step worked out. It is let go when nothing is left to buy. */
  private buyer: Chooser | undefined;
  private pick: Choice | undefined;
  /** The order that it keeps to, if it shares one. */
  private order: Order | undefined;

  private constructor(economy: SlotEconomy, taste: Taste) {
    this.economy = economy;
    this.taste = taste;
    this.purchases = recallPurchases(economy.template);
    this.steps = new Tape(STEP_WIDTH * Math.min(countSteps(economy), MAX_FIRST_STEPS));
    this.autoValues = economy.template.stations.some(({ manual }) => manual) ? new Tape() : undefined;
    this.goals = taste.buyer === 'planner' ? [] : undefined;
  }

  /** From the start of a slot. */
  static start(economy: SlotEconomy, taste: Taste, items: readonly string[], wealth: Wealth): Plan {
    if (economy.template.startsClosed) requireStart(economy);
    const plan = new Plan(economy, taste);
    const restaurant = openRestaurant(economy, items, wealth);
    plan.order = recallOrder(restaurant, taste);
    const buyer = plan.order ? new OrderReader(restaurant, plan.order) : createChooser(restaurant, taste);
    plan.addStage(restaurant, NO_STARS);
    plan.addStep(buyer, restaurant.isComplete ? undefined : buyer.pick());
    return plan;
  }

  /**
   * A plan from one of this plan's steps, for a player who keeps saving for the same thing. One who was saving for
   * nothing picks again if `mayPick`. With `isSpent`, nobody reads this plan again, so it is written over.
   */
  branch(holdings: Holdings, step: number, mayPick: boolean, isSpent: boolean): Plan {
    const [id, goal] = [this.steps.numbers[step * STEP_WIDTH + 1] as number, this.goals?.[step]];
    const plan = isSpent ? this : new Plan(this.economy, this.taste);
    const buyer = plan.restore(holdings, this.order);
    const kept = buyer.resume(id, goal);
    plan.steps.rewind();
    plan.autoValues?.rewind();
    if (plan.goals) plan.goals.length = 0;
    plan.stages.clear();
    plan.addStage(buyer.restaurant, NO_STARS);
    plan.addStep(buyer, kept ?? (mayPick && !buyer.restaurant.isComplete ? buyer.pick() : undefined));
    return plan;
  }

  /** Makes sure that the step after this one is worked out, and gives the last that is reached by plain levels alone. */
  lookAhead(step: number, stageAt: number): number {
    if ((step + 1) * STEP_WIDTH === this.steps.length && this.buyer) this.extend(this.buyer);
    const known = this.steps.length / STEP_WIDTH;
    return (this.stages.firstSteps.at(stageAt + 1) ?? known) - 1;
  }

  /** What the kitchen's dishes are worth a second, with or without those of manual stations. */
  valueAt(step: number, skipsManual: boolean): number {
    const { steps, autoValues } = this;
    return (skipsManual && autoValues ? autoValues.numbers[step] : steps.numbers[step * STEP_WIDTH]) as number;
  }

  /** Nothing, if the slot is complete or nothing is worth buying. */
  purchaseAt(step: number): Purchase | undefined {
    const id = this.steps.numbers[step * STEP_WIDTH + 1] as number;
    return id < 0 ? undefined : this.purchases[id];
  }

  costAt(step: number): number {
    return this.steps.numbers[step * STEP_WIDTH + 2] as number;
  }

  /** A chooser for a player who owns these, and has kept to `order` so far. */
  private restore(holdings: Holdings, order: Order | undefined): Chooser {
    const restaurant = this.buyer?.restaurant ?? openRestaurant(this.economy);
    if (!order) {
      const buyer = this.buyer ?? createChooser(restaurant, this.taste);
      restaurant.restore(holdings);
      return buyer;
    }
    restaurant.restore(holdings);
    this.order = order.suits(restaurant) ? order : undefined;
    return this.order ? new OrderReader(restaurant, order) : createChooser(restaurant, this.taste);
  }

  /** Plans up to the next stage, or else a good way. */
  private extend(buyer: Chooser): void {
    const { restaurant } = buyer;
    for (let count = 0; count < STEPS_AHEAD && this.pick; count++) {
      const { pick } = this;
      if (pick.kind !== 'level' || !restaurant.isNextLevelPlain(pick.index)) {
        this.beginStage(buyer, pick);
        return;
      }
      restaurant.buyPlainLevel(pick.index);
      buyer.seePlainLevel(pick);
      this.addStep(buyer, buyer.pick());
    }
  }

  private beginStage(buyer: Chooser, pick: Choice): void {
    const { restaurant } = buyer;
    const { kind, index } = pick;
    restaurant.buy(pick);
    buyer.seePurchase(pick);
    this.addStage(restaurant, kind === 'level' || kind === 'open' ? listStarsJustWon(restaurant, index) : NO_STARS);
    this.addStep(buyer, restaurant.isComplete ? undefined : buyer.pick());
  }

  private addStage(restaurant: Restaurant, stars: readonly string[]): void {
    this.stages.add(this.steps.length / STEP_WIDTH, restaurant, this.taste, stars);
  }

  private addStep(buyer: Chooser, pick: Choice | undefined): void {
    const at = this.steps.extend(STEP_WIDTH);
    const { numbers } = this.steps;
    numbers[at] = buyer.restaurant.kitchenValue;
    numbers[at + 1] = pick ? pick.id : -1;
    numbers[at + 2] = pick ? pick.cost : Infinity;
    if (this.autoValues) {
      const step = this.autoValues.extend(1);
      this.autoValues.numbers[step] = buyer.restaurant.autoValue;
    }
    this.goals?.push(buyer.goal);
    this.pick = pick;
    this.buyer = pick && buyer;
  }
}

const plans = new Recall<Plan>(6);

/** The one plan of all players who buy alike, whatever their clock and their luck. Only the planner's follows their visits. */
export function recallPlan(economy: SlotEconomy, taste: Taste, items: readonly string[], wealth = NO_WEALTH): Plan {
  const read = narrowWealth(economy.template, wealth);
  const buyer = taste.buyer === 'planner' ? JSON.stringify(measureDay(taste)) : taste.buyer;
  const id = `${buyer} ${taste.attended && taste.tapsPerSecond} ${items.join()} ${read === NO_WEALTH || JSON.stringify(read)}`;
  return plans.get(economy, id, () => Plan.start(economy, taste, items, read));
}

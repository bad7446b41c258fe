import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import type { Kitchen } from '#core/runtime/income.ts';
import { type Holdings, NO_WEALTH, type Wealth } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import type { Taste } from './chooser.ts';
import { type Plan, recallPlan } from './plan.ts';
import { Stage } from './stages.ts';
import { narrowWealth, openRestaurant, readsAlike } from './wealth.ts';

/** One player's place in a plan: what they own, what it earns and what they save for. It works out no rule itself. */
export class PlanFollower implements Kitchen, Holdings {
  readonly economy: SlotEconomy;
  readonly stations: { level: number; cookers: number }[] = [];
  readonly upgradeLevels: number[];
  items: readonly string[];
  /** Only what the slot reads. Change it with `useWealth`. */
  wealth: Wealth;
  readonly stage = new Stage();
  kitchenValue = 0;
  savingFor: Purchase | undefined;
  /** Of that, or Infinity. */
  cost = 0;
  plan: Plan;
  step = 0;
  stageAt = 0;
  private isPlanOwn = false;
  private lastPlainStep = 0;

  constructor(economy: SlotEconomy, taste: Taste, items: readonly string[], wealth = NO_WEALTH) {
    const firstOpen = economy.template.startsClosed ? -1 : 0;
    this.economy = economy;
    this.items = items;
    this.wealth = narrowWealth(economy.template, wealth);
    for (let at = 0; at < economy.template.stations.length; at++)
      this.stations.push({ level: Number(at === firstOpen), cookers: Number(at === firstOpen) });
    this.upgradeLevels = new Array(economy.template.upgrades.length).fill(0);
    this.plan = recallPlan(economy, taste, items, this.wealth);
    this.plan.stages.read(0, this.stage);
    this.moveTo(0);
  }

  get kitchenRate(): number {
    return this.stage.kitchenRate;
  }

  get autoRate(): number {
    return this.stage.autoRate;
  }

  get autoValue(): number {
    return this.plan.valueAt(this.step, true);
  }

  get tapCoins(): number {
    return this.stage.tapCoins;
  }

  get tapShare(): number {
    return this.stage.tapShare;
  }

  get tipRate(): number {
    return this.stage.tipRate;
  }

  get offlineCapSeconds(): number {
    return this.stage.offlineCapSeconds;
  }

  /** Whether play can go on at these takings. There may be none while nothing is open, or all that is open is manual. */
  acceptsTakings(takings: number): boolean {
    return this.stage.isSound && (takings > 0 ? takings <= MAX_AMOUNT : takings === 0 && this.isIdleByDesign());
  }

  /** The furthest step that is known to be reached by levels that only raise a price. It may be this one. */
  findLastPlainStep(): number {
    if (this.step >= this.lastPlainStep) this.lastPlainStep = this.plan.lookAhead(this.step, this.stageAt);
    return this.lastPlainStep;
  }

  /** Takes what is being saved for, and gives how many of it are then owned. Paying is the caller's business. */
  buy(): number {
    const { kind, index } = this.savingFor as Purchase;
    if (this.step >= this.findLastPlainStep()) this.plan.stages.read(++this.stageAt, this.stage);
    this.moveTo(this.step + 1);
    if (kind === 'upgrade') return ++(this.upgradeLevels[index] as number);
    const station = this.stations[index] as PlanFollower['stations'][number];
    if (kind !== 'level') station.cookers++;
    return kind === 'cooker' ? station.cookers : ++station.level;
  }

  /** Within a stage. Counting the levels on the way is the caller's business. */
  moveTo(step: number): void {
    const { plan } = this;
    this.step = step;
    this.kitchenValue = plan.valueAt(step, false);
    this.savingFor = plan.purchaseAt(step);
    this.cost = plan.costAt(step);
  }

  /** Takes a copy of what the slot reads. If that has changed, it plans afresh and says so. */
  useWealth(wealth: Wealth): boolean {
    const { template } = this.economy;
    if (readsAlike(template, wealth, this.wealth)) return false;
    this.wealth = narrowWealth(template, wealth);
    this.replan(true);
    return true;
  }

  /** Plans the rest of the slot afresh. Call it after changing `items`. */
  replan(mayPick = false): void {
    this.plan = this.plan.branch(this, this.step, mayPick, this.isPlanOwn);
    this.isPlanOwn = true;
    this.stageAt = this.lastPlainStep = 0;
    this.plan.stages.read(0, this.stage);
    this.moveTo(0);
  }

  /** The whole restaurant as it stands, for those who ask why. It is too slow for every purchase. */
  buildRestaurant(): Restaurant {
    const restaurant = openRestaurant(this.economy);
    restaurant.restore(this);
    return restaurant;
  }

  private isIdleByDesign(): boolean {
    const isManual = this.kitchenValue > 0 && this.autoRate === 0;
    return isManual || this.stations.every(({ level }) => level === 0);
  }
}

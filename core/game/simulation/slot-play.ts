import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { createRandom, type Random } from '#core/base/math/random.ts';
import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import { type Attention, findOfflineEarnings, findRates, type Rates, UNATTENDED } from '#core/runtime/income.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import type { Carry } from './carry.ts';
import { failOnCenturies, failOnCost, failOnIncome } from './failures.ts';
import { NO_STARS } from './plan.ts';
import { PlanFollower } from './plan-follower.ts';
import { followsClock, type Player, Routine } from './player.ts';
import { type Bought, lowersIncome, PurchaseNote } from './purchases.ts';
import { type Earnings, sumEarnings, Till } from './till.ts';

export const CENTURY_SECONDS = 100 * 365 * DAY_SECONDS;
/** Once a wait has lasted this long, and has as long to go, the days between are taken to be like the last. */
const LONG_WAIT_DAYS = 14;

/** What the player brings to a slot, and how it is played. */
export interface PlayOptions extends Partial<Carry> {
  /** Stops this long into the slot. An endless slot needs it. */
  readonly stopSeconds?: number;
  /** Stops once takings reach this. */
  readonly stopTakings?: number;
  /** With a seed each VIP comes by chance. With none they count at their mean. */
  readonly seed?: number;
  /** A perk that is never bought or won. */
  readonly withoutPerk?: string;
  /** The slot is played beside the campaign: the wallet's perks, balances and lasting items apply, and it never changes. */
  readonly isAside?: boolean;
}

/** Watches a slot being played. */
export interface Observer {
  /** Time is about to pass, with no event before `untilSeconds`. */
  beforeTime(untilSeconds: number): void;
  afterTime(): void;
  /** `bought` is written over afterwards. */
  onPurchase(bought: Bought, stars: readonly string[]): void;
  onLeave(): void;
  onReturn(absence: Absence): void;
}

export interface Absence {
  seconds: number;
  paid: number;
  dropped: number;
}

/** Times one player's way through a slot's plan. It jumps from event to event: a purchase, a VIP, a visit or a boost. */
export class SlotPlay {
  readonly follower: PlanFollower;
  readonly player: Player;
  readonly till: Till;
  seconds = 0;
  playSeconds = 0;
  purchases = 0;
  stars = 0;
  longestWait: PurchaseNote | undefined;
  /** The purchases that lowered income. */
  readonly losses: Bought[] = [];
  /** Set while the player is offline. */
  absence: Absence | undefined;
  observer: Observer | undefined;
  private readonly options: PlayOptions;
  private readonly routine: Routine;
  private readonly random: Random | undefined;
  private stopSeconds = Infinity;
  private stretchEndSeconds = Infinity;
  private vipSeconds = Infinity;
  private lastPurchasePlaySeconds = 0;
  private spareRecord = new PurchaseNote();
  private dawn: { purchases: number; days: number; playSeconds: number; earned: Earnings } | undefined;

  constructor(economy: SlotEconomy, player: Player, options: PlayOptions) {
    const { clockSeconds = 0, stopSeconds = Infinity, seed } = options;
    const hasVips = seed !== undefined && player.attended && economy.settings.vipPaySeconds > 0;
    this.player = player;
    this.options = options;
    this.stopSeconds = stopSeconds;
    this.routine = new Routine(player, clockSeconds);
    this.stretchEndSeconds = followsClock(player) || hasVips ? this.routine.endSeconds : Infinity;
    this.absence = this.routine.stretch.isPresent ? undefined : { seconds: 0, paid: 0, dropped: 0 };
    this.follower = new PlanFollower(economy, player, this.routine.stretch.items);
    this.till = new Till(this.follower, player, !hasVips);
    this.random = hasVips ? createRandom(seed, economy.id) : undefined;
    this.awaitVip();
  }

  /** How long the player has been saving for the next purchase. */
  get waitingSeconds(): number {
    return this.follower.savingFor ? this.playSeconds - this.lastPurchasePlaySeconds : 0;
  }

  get attention(): Attention {
    return this.absence ? UNATTENDED : this.player;
  }

  findRatesAt(seconds: number): Rates {
    return this.absence ? findRates(this.follower, UNATTENDED) : this.till.findRatesAt(seconds);
  }

  /** Plays until the slot is complete or it is time to stop. Throws a Failure if the economy breaks down. */
  run(): void {
    const { follower, till } = this;
    this.review();
    while (!follower.stage.isComplete) {
      if (!this.observer && !this.absence && this.options.stopTakings === undefined) this.buyPlainLevels();
      if (!this.save()) break;
      this.buy();
    }
    if (!(sumEarnings(till.earned) <= MAX_AMOUNT)) throw failOnIncome(follower.buildRestaurant(), Infinity);
  }

  /**
   * Most purchases are levels that only raise a price, with no event in the wait for them. They are made here in a row,
   * to the same result as `save` and `buy`.
   */
  private buyPlainLevels(): void {
    const { follower, till } = this;
    const until = this.seconds >= till.caughtUpSeconds ? this.findNextEvent() : -1;
    while (follower.isNextPlain) {
      const { cost, savingFor } = follower;
      if (!(cost > 0 && cost <= MAX_AMOUNT)) return;
      if (till.coins >= cost) till.coins -= cost;
      else {
        const wait = (cost - till.coins) / till.fullTakings;
        if (!(this.seconds + wait < until)) return;
        till.earnSteadily(wait);
        till.coins = 0;
        this.seconds += wait;
        this.playSeconds += wait;
      }
      const incomeBefore = till.steadyIncome;
      const level = follower.buyPlainLevel();
      this.requireTakings();
      this.count(savingFor as Purchase, level, cost, incomeBefore, NO_STARS);
    }
  }

  private findNextEvent(): number {
    return Math.min(
      this.stopSeconds,
      this.stretchEndSeconds,
      this.absence ? Infinity : this.vipSeconds,
      CENTURY_SECONDS,
    );
  }

  /** Lets time pass until the next purchase can be paid for, and tells whether that came before the stop. */
  private save(): boolean {
    const { follower, till } = this;
    for (;;) {
      const { savingFor, cost } = follower;
      if (savingFor && !(cost > 0 && cost <= MAX_AMOUNT)) throw failOnCost(follower.buildRestaurant(), savingFor, cost);
      const canBuy = savingFor !== undefined && this.absence === undefined;
      if (canBuy && till.coins >= cost) return true;
      if (this.seconds >= this.stopSeconds) return false;
      if (this.seconds >= CENTURY_SECONDS) {
        if (!savingFor) return false;
        throw failOnCenturies(follower.buildRestaurant(), this.player.key, savingFor, till.steadyIncome);
      }

      const until = this.findNextEvent();
      const wait = canBuy ? till.secondsToEarn(this.seconds, cost - till.coins) : Infinity;
      if (this.seconds + wait <= until) {
        this.pass(wait, this.seconds + wait);
        till.coins = cost;
        return true;
      }
      this.pass(until - this.seconds, until);
      if (until === this.stretchEndSeconds) this.enterNextStretch(cost);
      if (!this.absence && this.vipSeconds <= this.seconds) this.serveVip();
    }
  }

  /** The span is given apart from its end, since late on the clock a short one would be lost in rounding. */
  private pass(span: number, untilSeconds: number): void {
    const { absence } = this;
    this.observer?.beforeTime(untilSeconds);
    if (absence) {
      const { paid, dropped } = findOfflineEarnings(this.follower, span, absence.seconds);
      absence.seconds += span;
      absence.paid += paid;
      absence.dropped += dropped;
    } else {
      this.till.earn(this.seconds, span);
      this.playSeconds += span;
    }
    this.seconds = untilSeconds;
    this.observer?.afterTime();
  }

  private buy(): void {
    const { follower, till, seconds } = this;
    const { cost, stage, savingFor } = follower;
    const incomeBefore = till.steadyIncome;
    till.coins -= cost;
    const level = follower.buy();
    let stars = NO_STARS;
    if (follower.stage !== stage) {
      till.update(seconds);
      stars = follower.stage.stars;
      this.stars += stars.length;
    }
    this.review();
    this.count(savingFor as Purchase, level, cost, incomeBefore, stars);
  }

  private count(
    { kind, index }: Purchase,
    level: number,
    cost: number,
    incomeBefore: number,
    stars: readonly string[],
  ) {
    const { till, seconds, playSeconds, observer } = this;
    this.purchases++;
    const incomeAfter = till.steadyIncome;
    const waitSeconds = playSeconds - this.lastPurchasePlaySeconds;
    this.lastPurchasePlaySeconds = playSeconds;
    const isLongest = !this.longestWait || waitSeconds > this.longestWait.waitSeconds;
    const isLoss = lowersIncome(incomeBefore, incomeAfter);
    if (!(isLongest || isLoss || observer)) return;

    // Waits mostly grow, so nearly every purchase is the longest yet. Two records take turns, and none is allocated.
    const bought = this.spareRecord;
    bought.kind = kind;
    bought.index = index;
    bought.level = level;
    bought.cost = cost;
    bought.seconds = seconds;
    bought.playSeconds = playSeconds;
    bought.waitSeconds = waitSeconds;
    bought.incomeBefore = incomeBefore;
    bought.incomeAfter = incomeAfter;
    if (isLoss) this.losses.push({ ...bought });
    observer?.onPurchase(bought, stars);
    if (isLongest) {
      this.spareRecord = this.longestWait ?? new PurchaseNote();
      this.longestWait = bought;
    }
  }

  private requireTakings(): void {
    const takings = this.till.steadyTakings;
    if (!(takings > 0 && takings <= MAX_AMOUNT)) throw failOnIncome(this.follower.buildRestaurant(), takings);
  }

  /** Looks at the takings after a change: whether they are sound, and when they will reach a goal. */
  private review(): void {
    this.requireTakings();
    const { stopTakings } = this.options;
    if (stopTakings === undefined) return;
    const takings = this.till.steadyTakings;
    const isInReach = takings >= stopTakings && !this.absence;
    const wait = isInReach ? this.till.secondsToReach(this.seconds, stopTakings / takings) : Infinity;
    this.stopSeconds = Math.min(this.options.stopSeconds ?? Infinity, this.seconds + wait);
  }

  private enterNextStretch(cost: number): void {
    const { routine, follower, till, absence } = this;
    const isDawn = routine.advance();
    const { isPresent, items } = routine.stretch;
    if (items.length !== follower.items.length || items.some((item, at) => item !== follower.items[at])) {
      follower.items = items;
      follower.replan();
      till.update(this.seconds);
    }
    if (absence && isPresent) {
      this.absence = undefined;
      till.receive('offline', absence.paid);
      till.welcomeBack(this.seconds);
      this.observer?.onReturn(absence);
    } else if (!absence && !isPresent) {
      this.absence = { seconds: 0, paid: 0, dropped: 0 };
      this.observer?.onLeave();
    }
    if (isDawn) this.skipEmptyDays(cost);
    this.review();
    this.stretchEndSeconds = routine.endSeconds;
  }

  /** A wait of decades must not be played visit by visit. */
  private skipEmptyDays(cost: number): void {
    const { till, dawn, purchases } = this;
    const days = dawn?.purchases === purchases ? dawn.days + 1 : 0;
    if (dawn && days >= LONG_WAIT_DAYS) {
      const daysToSave = (cost - till.coins) / (sumEarnings(till.earned) - sumEarnings(dawn.earned));
      const daysLeft = (Math.min(this.stopSeconds, CENTURY_SECONDS) - this.seconds) / DAY_SECONDS;
      const skipped = Math.floor(Math.min(daysToSave, daysLeft)) - LONG_WAIT_DAYS;
      if (skipped > 0) {
        for (const source of ['sales', 'tips', 'vips', 'offline'] as const)
          till.receive(source, skipped * (till.earned[source] - dawn.earned[source]));
        this.playSeconds += skipped * (this.playSeconds - dawn.playSeconds);
        this.seconds += skipped * DAY_SECONDS;
        this.vipSeconds += skipped * DAY_SECONDS;
        till.shift(skipped * DAY_SECONDS);
        this.routine.skipDays(skipped);
      }
    }
    this.dawn = { purchases, days, playSeconds: this.playSeconds, earned: { ...till.earned } };
  }

  private serveVip(): void {
    const { income } = this.till.findRatesAt(this.seconds);
    this.till.receive('vips', income * this.follower.economy.settings.vipPaySeconds);
    this.awaitVip();
  }

  private awaitVip(): void {
    const { vipMinSeconds, vipMaxSeconds } = this.follower.economy.settings;
    if (this.random) this.vipSeconds = this.seconds + vipMinSeconds + this.random() * (vipMaxSeconds - vipMinSeconds);
  }
}

import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { createRandom, type Random } from '#core/base/math/random.ts';
import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import { type Attention, findOfflineEarnings, findRates, type Rates, UNATTENDED } from '#core/runtime/income.ts';
import type { Wallet } from '#core/runtime/wallet.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { failOnCenturies, failOnCost, failOnIncome } from './failures.ts';
import { CENTURY_SECONDS, LongWait } from './long-wait.ts';
import { buyPlainLevels } from './plain-levels.ts';
import { PlanFollower } from './plan-follower.ts';
import { followsClock, type Player, Routine } from './player.ts';
import type { Bought } from './purchases.ts';
import { holdWallet, Purse, type PurseOptions } from './purse.ts';
import { Receipts } from './receipts.ts';
import { NO_STARS } from './stages.ts';
import { sumEarnings, Till } from './till.ts';

export { CENTURY_SECONDS };

/** What the player brings to a slot, and how it is played. */
export interface PlayOptions extends PurseOptions {
  /** Stops this long into the slot. An endless slot needs it. */
  readonly stopSeconds?: number;
  /** Stops once takings reach this. */
  readonly stopTakings?: number;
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
  /** A reset has started the restaurant again. */
  onReset?(): void;
  onLeave(): void;
  onReturn(absence: Absence): void;
}

export interface Absence {
  seconds: number;
  paid: number;
  dropped: number;
}

/**
 * Times one player's way through a slot's plan. It jumps from event to event: a purchase, a VIP, a visit, a boost, a
 * reward or a reset.
 */
export class SlotPlay {
  /** Each life has a follower and a till of its own. */
  follower: PlanFollower;
  till: Till;
  readonly player: Player;
  /** Missing where the wallet cannot change. */
  readonly purse: Purse | undefined;
  seconds = 0;
  playSeconds = 0;
  readonly receipts = new Receipts();
  stars = 0;
  /** When each was won. They are noted only in a slot that is played aside. */
  readonly starSeconds: number[] = [];
  /** Counts what has changed the restaurant's figures, other than a purchase or the policy's own day. */
  upheavals = 0;
  /** Set while the player is offline. */
  absence: Absence | undefined;
  observer: Observer | undefined;
  private readonly options: PlayOptions;
  private readonly routine: Routine;
  private readonly random: Random | undefined;
  private readonly wallet: Wallet | undefined;
  private stopSeconds = Infinity;
  private purseSeconds = Infinity;
  private resetEarned = Infinity;
  private isResetDue = false;
  private walletRevision = 0;
  private stretchEndSeconds = Infinity;
  private vipSeconds = Infinity;
  private readonly longWait = new LongWait();

  constructor(economy: SlotEconomy, player: Player, options: PlayOptions) {
    const { clockSeconds = 0, stopSeconds = Infinity, seed } = options;
    const hasVips = seed !== undefined && player.attended && economy.settings.vipPaySeconds > 0;
    this.player = player;
    this.options = options;
    this.stopSeconds = stopSeconds;
    this.routine = new Routine(player, clockSeconds);
    const { means } = player;
    const countsDays =
      followsClock(player) || hasVips || (means?.hasTimedRewards && !options.isAside) || options.sideline;
    this.stretchEndSeconds = countsDays ? this.routine.endSeconds : Infinity;
    this.absence = this.routine.stretch.isPresent ? undefined : { seconds: 0, paid: 0, dropped: 0 };
    this.purse = means && !options.isAside ? new Purse(economy, player, means, options) : undefined;
    this.wallet = this.purse?.wallet ?? (means && holdWallet(means, options));
    this.settlePurse();
    this.follower = new PlanFollower(economy, player, this.listItems(), this.wallet);
    this.till = new Till(this.follower, player, !hasVips);
    this.random = hasVips ? createRandom(seed, economy.id) : undefined;
    this.awaitVip();
  }

  get purchases(): number {
    return this.receipts.count;
  }

  /** How long the player has been saving for the next purchase. */
  get waitingSeconds(): number {
    return this.follower.savingFor ? this.playSeconds - this.receipts.lastPlaySeconds : 0;
  }

  get attention(): Attention {
    return this.absence ? UNATTENDED : this.player;
  }

  findRatesAt(seconds: number): Rates {
    return this.absence ? findRates(this.follower, UNATTENDED) : this.till.findRatesAt(seconds);
  }

  /** Plays until the slot is complete or it is time to stop. Throws a Failure if the economy breaks down. */
  run(): void {
    const { purse } = this;
    do this.live();
    while (this.isResetDue && this.reset(purse as Purse));
    if (!purse) return;
    purse.passTo(this.seconds, this.playSeconds);
    if (this.follower.stage.isComplete) purse.completeSlot();
    this.settlePurse();
  }

  /** Plays until the slot is complete, or it is time to stop or to reset. */
  private live(): void {
    const { follower, till } = this;
    this.review();
    while (!follower.stage.isComplete) {
      if (!this.observer && !this.absence && this.options.stopTakings === undefined)
        buyPlainLevels(this, this.seconds >= till.caughtUpSeconds ? this.findNextEvent() : -1, this.resetEarned);
      if (!this.save()) break;
      this.buy();
    }
    if (!(sumEarnings(till.earned) <= MAX_AMOUNT)) throw failOnIncome(follower.buildRestaurant(), Infinity);
  }

  /** Tells whether the next life is in this slot. */
  private reset(purse: Purse): boolean {
    const { earned } = this.till;
    this.isResetDue = false;
    purse.passTo(this.seconds, this.playSeconds);
    purse.reset(sumEarnings(earned));
    if (purse.restartsCampaign) return false;
    this.settlePurse();
    this.follower = new PlanFollower(this.follower.economy, this.player, this.listItems(), this.wallet);
    this.till = new Till(this.follower, this.player, !this.random);
    this.till.shift(this.seconds);
    Object.assign(this.till.earned, earned);
    this.receipts.lastPlaySeconds = this.playSeconds;
    this.upheavals++;
    this.observer?.onReset?.();
    return true;
  }

  private findNextEvent(): number {
    return Math.min(
      this.stopSeconds,
      this.stretchEndSeconds,
      this.purseSeconds,
      this.absence ? Infinity : this.vipSeconds,
      CENTURY_SECONDS,
    );
  }

  private findCoinsToReset(): number {
    return this.resetEarned === Infinity || this.absence ? Infinity : this.resetEarned - sumEarnings(this.till.earned);
  }

  /** Lets time pass until the next purchase can be paid for, and tells whether that came before a stop or a reset. */
  private save(): boolean {
    const { follower, till } = this;
    for (;;) {
      const { savingFor, cost } = follower;
      if (savingFor && !(cost > 0 && cost <= MAX_AMOUNT)) throw failOnCost(follower.buildRestaurant(), savingFor, cost);
      const canBuy = savingFor !== undefined && this.absence === undefined;
      const toReset = this.findCoinsToReset();
      this.isResetDue = toReset <= 0;
      if (this.isResetDue) return false;
      if (canBuy && till.coins >= cost) return true;
      if (this.seconds >= this.stopSeconds) return false;
      if (this.seconds >= CENTURY_SECONDS) {
        if (!savingFor) return false;
        throw failOnCenturies(follower.buildRestaurant(), this.player.key, savingFor, till.steadyIncome);
      }

      const until = this.findNextEvent();
      const toBuy = canBuy ? cost - till.coins : Infinity;
      const coins = Math.min(toBuy, toReset);
      const wait = coins < Infinity ? till.secondsToEarn(this.seconds, coins) : Infinity;
      if (this.seconds + wait <= until) {
        this.pass(wait, this.seconds + wait);
        this.isResetDue = toReset <= toBuy;
        if (!this.isResetDue) till.coins = cost;
        return !this.isResetDue;
      }
      this.pass(until - this.seconds, until);
      if (until === this.stretchEndSeconds) this.enterNextStretch(cost);
      else if (until >= this.purseSeconds) this.seeRewards();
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
    const { follower, till, receipts, seconds } = this;
    const { cost, stageAt } = follower;
    const { kind, index } = follower.savingFor as Purchase;
    const bought = receipts.next;
    bought.kind = kind;
    bought.index = index;
    bought.cost = cost;
    bought.seconds = seconds;
    bought.playSeconds = this.playSeconds;
    bought.incomeBefore = till.steadyIncome;
    till.coins -= cost;
    bought.level = follower.buy();
    let stars = NO_STARS;
    if (follower.stageAt !== stageAt) {
      till.update(seconds);
      stars = follower.stage.stars;
      this.stars += stars.length;
      while (this.options.isAside && this.starSeconds.length < this.stars) this.starSeconds.push(seconds);
    }
    this.review();
    bought.incomeAfter = till.steadyIncome;
    receipts.add();
    this.observer?.onPurchase(bought, stars);
    if (stars.length > 0 && this.purse?.pays('star')) this.seeRewards('star', stars.length);
  }

  /** Brings the purse up to now, with a trigger that has just come, and puts what it brings to work. */
  private seeRewards(trigger?: string, times = 1): void {
    const { purse } = this;
    purse?.passTo(this.seconds, this.playSeconds);
    if (trigger) purse?.pay(trigger, times);
    // The last star is spent along with what the slot itself pays.
    if (this.follower.stage.isComplete) return;
    this.settlePurse();
    this.useHoldings();
    this.review();
  }

  private settlePurse(): void {
    const { purse } = this;
    if (!purse) return;
    purse.settle(!this.absence, this.routine.stretch.items);
    this.purseSeconds = purse.nextSeconds;
    this.resetEarned = purse.resetEarned;
  }

  private listItems(): readonly string[] {
    const { items } = this.routine.stretch;
    return this.wallet?.listItemsInUse(items) ?? items;
  }

  /** Plans afresh if the items in use have changed, or the perks and balances that this slot's modifiers read. */
  private useHoldings(): void {
    const { follower, wallet } = this;
    const items = this.listItems();
    const hasOtherItems =
      items.length !== follower.items.length || items.some((item, at) => item !== follower.items[at]);
    if (hasOtherItems) follower.items = items;
    const hasReplanned = wallet !== undefined && follower.useWealth(wallet);
    if (hasOtherItems && !hasReplanned) follower.replan();
    if (hasOtherItems || hasReplanned) this.till.update(this.seconds);
    if (wallet && (hasReplanned || wallet.revision !== this.walletRevision)) {
      this.walletRevision = wallet.revision;
      this.upheavals++;
    }
  }

  /** Looks at the takings after a change: whether they are sound, and when they will reach a goal. */
  private review(): void {
    const takings = this.till.steadyTakings;
    if (!this.follower.acceptsTakings(takings)) throw failOnIncome(this.follower.buildRestaurant(), takings);
    const { stopTakings } = this.options;
    if (stopTakings === undefined) return;
    const isInReach = takings >= stopTakings && !this.absence;
    const wait = isInReach ? this.till.secondsToReach(this.seconds, stopTakings / takings) : Infinity;
    this.stopSeconds = Math.min(this.options.stopSeconds ?? Infinity, this.seconds + wait);
  }

  private enterNextStretch(cost: number): void {
    const { routine, till, absence, purse } = this;
    const isDawn = routine.advance();
    const { isPresent, items } = routine.stretch;
    purse?.passTo(this.seconds, this.playSeconds);
    purse?.settle(isPresent, items);
    this.purseSeconds = purse?.nextSeconds ?? Infinity;
    this.useHoldings();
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
    const { till, longWait } = this;
    const coins = Math.min(cost - till.coins, this.findCoinsToReset());
    const days = longWait.countDaysToSkip(this, coins, this.stopSeconds);
    if (days > 0) {
      this.playSeconds += longWait.repeatLastDay(this, days);
      this.seconds += days * DAY_SECONDS;
      this.vipSeconds += days * DAY_SECONDS;
      this.routine.skipDays(days);
      this.settlePurse();
    }
    longWait.beginDay(this);
  }

  private serveVip(): void {
    const { income } = this.till.findRatesAt(this.seconds);
    this.till.receive('vips', income * this.follower.economy.settings.vipPaySeconds);
    this.awaitVip();
    if (this.purse?.pays('vip')) this.seeRewards('vip');
  }

  private awaitVip(): void {
    const { vipMinSeconds, vipMaxSeconds } = this.follower.economy.settings;
    if (this.random) this.vipSeconds = this.seconds + vipMinSeconds + this.random() * (vipMaxSeconds - vipMinSeconds);
  }
}

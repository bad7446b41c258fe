import { exp, ln } from '#core/base/math/portable.ts';
import {
  type Attention,
  countEarnings,
  countTapsPerSecond,
  findCapacity,
  findRates,
  findVipShare,
  type Kitchen,
  type Rates,
  UNATTENDED,
} from '#core/runtime/income.ts';
import { TrafficModel } from '#core/runtime/traffic.ts';
import type { Stage } from './stages.ts';
import { findFlatTakings } from './takings.ts';

/** Coins earned, by where they came from. */
export interface Earnings {
  sales: number;
  tips: number;
  vips: number;
  taps: number;
  offline: number;
}

export const EARNING_SOURCES = ['sales', 'tips', 'vips', 'taps', 'offline'] as const;

export function sumEarnings({ sales, tips, vips, taps, offline }: Earnings): number {
  return sales + tips + vips + taps + offline;
}

function rememberLast(work: (input: number) => number): (input: number) => number {
  const last = { input: Number.NaN, output: Number.NaN };
  return (input) => {
    if (input !== last.input) {
      last.input = input;
      last.output = work(input);
    }
    return last.output;
  };
}

/** Traffic is asked about one moment several times in a row, and the portable functions are slow. */
const MATH = { exp: rememberLast(exp), ln: rememberLast(ln) };
const SETTLED_LAGS = 60;
const MAX_NEWTON_STEPS = 1000;

/** The coins that come in while the player is in the game, as traffic follows capacity. It has no time step. */
export class Till {
  // Every number starts as one. A field that starts undefined has each later value boxed, which is slow.
  coins = 0;
  readonly earned: Earnings = { sales: 0, tips: 0, vips: 0, taps: 0, offline: 0 };
  capacity = 0;
  /** From this time on, sales equal capacity. */
  caughtUpSeconds = 0;
  private readonly kitchen: Kitchen & { readonly stage: Stage };
  private readonly attention: Attention;
  private readonly model: TrafficModel;
  private readonly vipShare: number = 0;
  /** Traffic is worked out only when capacity changes, or while it matters. This is the last that is known. */
  private knownTraffic = 0;
  private knownSeconds = 0;
  /** The steady rates, for each coin a second that the kitchen makes. Plain levels leave them as they are. */
  private incomePerValue = 0;
  private tipsPerValue = 0;
  private takingsPerValue = 0;
  private meanTakingsPerValue = 0;
  /** What taps earn a second: a flat amount, and a share of income. */
  private flatTakings = 0;
  private tappedShare = 0;
  /** Some stations may be standing idle for want of a player. */
  readonly skipsManual: boolean;

  /** `countsVips` takes them at their mean. Without it, the caller serves each. */
  constructor(kitchen: Till['kitchen'], attention: Attention, countsVips: boolean) {
    const { settings, template } = kitchen.economy;
    this.kitchen = kitchen;
    this.attention = attention;
    this.skipsManual = !attention.attended && template.stations.some(({ manual }) => manual);
    this.coins = template.startCoins;
    this.model = new TrafficModel(settings, MATH);
    this.vipShare = countsVips && attention.attended ? findVipShare(settings) : 0;
    this.capacity = kitchen.stage.capacity;
    this.knownTraffic = this.model.settle(this.capacity);
    this.update(0);
  }

  /** Of the stations at work. */
  private get value(): number {
    return this.skipsManual ? this.kitchen.autoValue : this.kitchen.kitchenValue;
  }

  get steadyIncome(): number {
    return this.findSteadyIncome(this.value);
  }

  get steadyTakings(): number {
    return this.findSteadyTakings(this.value);
  }

  /** This and the next two are for a kitchen that is worth `value`, and has had only plain levels since `update`. */
  findSteadyIncome(value: number): number {
    return value * this.incomePerValue;
  }

  /** With VIPs at their mean, even when they come by chance. */
  findSteadyTakings(value: number): number {
    return value * this.meanTakingsPerValue + this.flatTakings;
  }

  /** What comes in a second, once traffic has caught up. */
  findFullTakings(value: number): number {
    return value * this.takingsPerValue + this.flatTakings;
  }

  /** Call it at the start of each stage. */
  update(seconds: number): void {
    const { kitchen, attention } = this;
    const { capacity, incomePerValue, tipsPerValue, takingsPerValue } = kitchen.stage;
    if (capacity !== this.capacity) this.restart(seconds, this.findTraffic(seconds), capacity);
    this.flatTakings = findFlatTakings(kitchen, attention);
    this.tappedShare = countTapsPerSecond(attention) * kitchen.tapShare;
    this.meanTakingsPerValue = takingsPerValue;
    this.incomePerValue = incomePerValue;
    this.tipsPerValue = tipsPerValue;
    this.takingsPerValue = this.incomePerValue * (1 + this.vipShare + this.tappedShare) + this.tipsPerValue;
  }

  /** The player comes back to the traffic of an unattended restaurant. */
  welcomeBack(seconds: number): void {
    this.restart(seconds, this.model.settle(findCapacity(this.kitchen, UNATTENDED)), this.capacity);
  }

  /** Moves the traffic's history along with a clock that has jumped ahead by whole days. */
  shift(seconds: number): void {
    this.knownSeconds += seconds;
    this.caughtUpSeconds += seconds;
  }

  findTraffic(seconds: number): number {
    const { model, capacity } = this;
    // By then the gap has shrunk below the last digit, and the portable `exp` is slow.
    const isSettled = seconds - this.caughtUpSeconds > SETTLED_LAGS * this.kitchen.economy.settings.trafficSeconds;
    return isSettled ? model.settle(capacity) : model.advance(this.knownTraffic, capacity, seconds - this.knownSeconds);
  }

  findRatesAt(seconds: number): Rates {
    const sales = seconds < this.caughtUpSeconds ? this.findTraffic(seconds) : this.capacity;
    return findRates(this.kitchen, this.attention, Math.min(sales, this.capacity));
  }

  /** How long from `seconds` until sales reach this share of capacity. */
  secondsToReach(seconds: number, share: number): number {
    return this.model.secondsToReach(this.findTraffic(seconds), share * this.capacity);
  }

  /** How long from `seconds` it takes to earn so many coins, if nothing changes. */
  secondsToEarn(seconds: number, coins: number): number {
    const fullTakings = this.findFullTakings(this.value);
    if (seconds >= this.caughtUpSeconds) return coins / fullTakings;

    const traffic = this.findTraffic(seconds);
    const catchUp = this.caughtUpSeconds - seconds;
    // Earnings are convex in time, so from above Newton's method cannot overshoot, even past the break at the tap rate.
    let wait = Math.min(catchUp, coins / this.findTakingsAt(traffic));
    for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
      const { sales, tips, taps } = countEarnings(this.kitchen, this.attention, this.model, traffic, wait);
      const excess = sales * (1 + this.vipShare) + tips + taps - coins;
      if (wait === catchUp && excess < 0) return catchUp - excess / fullTakings;
      const correction = excess / this.findTakingsAt(this.model.advance(traffic, this.capacity, wait));
      wait -= correction;
      if (!(correction > wait * 1e-7)) break;
    }
    return wait;
  }

  earn(seconds: number, span: number): void {
    if (seconds >= this.caughtUpSeconds) this.earnSteadily(span, this.value);
    else {
      const { sales, tips } = countEarnings(this.kitchen, this.attention, this.model, this.findTraffic(seconds), span);
      this.take(sales, tips, span);
    }
  }

  /** For a span in which traffic has caught up. */
  earnSteadily(span: number, value: number): void {
    this.take(value * span * this.incomePerValue, value * span * this.tipsPerValue, span);
  }

  receive(source: keyof Earnings, coins: number): void {
    this.earned[source] += coins;
    this.coins += coins;
  }

  private take(sales: number, tips: number, span: number): void {
    const { earned } = this;
    const vips = sales * this.vipShare;
    const taps = sales * this.tappedShare + span * this.flatTakings;
    earned.sales += sales;
    earned.tips += tips;
    earned.vips += vips;
    earned.taps += taps;
    this.coins += sales + tips + vips + taps;
  }

  private restart(seconds: number, traffic: number, capacity: number): void {
    this.knownTraffic = traffic;
    this.knownSeconds = seconds;
    this.capacity = capacity;
    this.caughtUpSeconds = seconds + this.model.secondsToReach(traffic, capacity);
  }

  private findTakingsAt(traffic: number): number {
    const { income, tips } = findRates(this.kitchen, this.attention, Math.min(traffic, this.capacity));
    return income * (1 + this.vipShare + this.tappedShare) + tips + this.flatTakings;
  }
}

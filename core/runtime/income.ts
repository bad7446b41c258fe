import type { EconomySettings, SlotEconomy } from './economy.ts';
import type { TrafficModel } from './traffic.ts';

/** All that earnings depend on. A `Restaurant` is one. */
export interface Kitchen {
  readonly economy: SlotEconomy;
  /** Dishes a second from all stations, with the player there. */
  readonly kitchenRate: number;
  /** What those dishes are worth, a second. */
  readonly kitchenValue: number;
  /** The same two, without the stations that stop when nobody attends. */
  readonly autoRate: number;
  readonly autoValue: number;
  readonly tipRate: number;
  readonly tapCoins: number;
  readonly tapShare: number;
  readonly offlineCapSeconds: number;
}

export interface Attention {
  /** The player taps, takes tips and serves VIPs. */
  readonly attended: boolean;
  readonly tapsPerSecond: number;
}

export const UNATTENDED: Attention = { attended: false, tapsPerSecond: 0 };

/** Coins a second. */
export interface Rates {
  /** From sales alone. */
  readonly income: number;
  readonly tips: number;
  /** At their mean. */
  readonly vips: number;
  /** All three, and what a clicker's taps earn. */
  readonly takings: number;
}

/** The dishes a second that the kitchen can make. */
export function findKitchenRate(kitchen: Kitchen, { attended }: Attention): number {
  return attended ? kitchen.kitchenRate : kitchen.autoRate / kitchen.economy.settings.attendedBonus;
}

/** The value of the stations that are at work. */
export function findWorkingValue(kitchen: Kitchen, { attended }: Attention): number {
  return attended ? kitchen.kitchenValue : kitchen.autoValue;
}

/** The customers a second that can be served: by the kitchen or by the seats, whichever is less. */
export function findCapacity(kitchen: Kitchen, attention: Attention): number {
  return Math.min(findKitchenRate(kitchen, attention), kitchen.economy.seatLimit ?? Number.POSITIVE_INFINITY);
}

/** The mean price of a dish sold, weighted by each station's share of the kitchen. */
export function findMeanPrice(kitchen: Kitchen, attention: Attention): number {
  const rate = attention.attended ? kitchen.kitchenRate : kitchen.autoRate;
  return rate > 0 ? findWorkingValue(kitchen, attention) / rate : 0;
}

export function countTapsPerSecond({ attended, tapsPerSecond }: Attention): number {
  return attended ? tapsPerSecond : 0;
}

/** What one tap earns, at so much income. */
export function findTapPay({ tapCoins, tapShare }: Kitchen, income: number): number {
  return tapCoins + tapShare * income;
}

/** What VIPs add on average, as a share of income. */
export function findVipShare({ vipPaySeconds, vipMinSeconds, vipMaxSeconds }: EconomySettings): number {
  return (2 * vipPaySeconds) / (vipMinSeconds + vipMaxSeconds);
}

/** The rates at so many sales a second. By default traffic has caught up, and sales are capacity. */
export function findRates(kitchen: Kitchen, attention: Attention, sales = findCapacity(kitchen, attention)): Rates {
  const { tipRate, economy } = kitchen;
  const meanPrice = findMeanPrice(kitchen, attention);
  const income = sales * meanPrice;
  const tips = attention.attended ? Math.min(attention.tapsPerSecond, sales) * meanPrice * tipRate : 0;
  const vips = attention.attended ? income * findVipShare(economy.settings) : 0;
  const taps = countTapsPerSecond(attention) * findTapPay(kitchen, income);
  return { income, tips, vips, takings: income + tips + vips + taps };
}

/** The coins from sales, tips and taps in so long in the game, as traffic follows capacity from where it stands. */
export function countEarnings(
  kitchen: Kitchen,
  attention: Attention,
  model: TrafficModel,
  traffic: number,
  seconds: number,
): { sales: number; tips: number; taps: number } {
  const capacity = findCapacity(kitchen, attention);
  const meanPrice = findMeanPrice(kitchen, attention);
  const tapsPerSecond = countTapsPerSecond(attention);
  const tipped = kitchen.tipRate > 0 ? Math.min(tapsPerSecond, capacity) : 0;
  const sales = model.countServed(traffic, capacity, seconds) * meanPrice;
  return {
    sales,
    tips: tipped > 0 ? model.countServed(traffic, tipped, seconds) * meanPrice * kitchen.tipRate : 0,
    taps: tapsPerSecond * (kitchen.tapCoins * seconds + kitchen.tapShare * sales),
  };
}

/** What a stretch of time away pays on return, and what the cap drops. It may follow earlier stretches of one absence. */
export function findOfflineEarnings(
  kitchen: Kitchen,
  awaySeconds: number,
  alreadyAwaySeconds = 0,
): { paid: number; dropped: number } {
  const { income } = findRates(kitchen, UNATTENDED);
  const paidSeconds = Math.min(awaySeconds, Math.max(0, kitchen.offlineCapSeconds - alreadyAwaySeconds));
  return { paid: income * paidSeconds, dropped: income * (awaySeconds - paidSeconds) };
}

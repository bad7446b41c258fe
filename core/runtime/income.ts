import type { EconomySettings } from './economy.ts';
import type { Restaurant } from './restaurant.ts';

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
  /** All three. */
  readonly takings: number;
}

/** The dishes a second that the kitchen can make. */
export function findKitchenRate({ kitchenRate, economy }: Restaurant, { attended }: Attention): number {
  return attended ? kitchenRate : kitchenRate / economy.settings.attendedBonus;
}

/** The customers a second that can be served: by the kitchen or by the seats, whichever is less. */
export function findCapacity(restaurant: Restaurant, attention: Attention): number {
  return Math.min(findKitchenRate(restaurant, attention), restaurant.economy.seatLimit ?? Number.POSITIVE_INFINITY);
}

/** What VIPs add on average, as a share of income. */
export function findVipShare({ vipPaySeconds, vipMinSeconds, vipMaxSeconds }: EconomySettings): number {
  return (2 * vipPaySeconds) / (vipMinSeconds + vipMaxSeconds);
}

/** The rates at so many sales a second. By default traffic has caught up, and sales are capacity. */
export function findRates(
  restaurant: Restaurant,
  attention: Attention,
  sales = findCapacity(restaurant, attention),
): Rates {
  const { meanPrice, tipRate, economy } = restaurant;
  const income = sales * meanPrice;
  const tips = attention.attended ? Math.min(attention.tapsPerSecond, sales) * meanPrice * tipRate : 0;
  const vips = attention.attended ? income * findVipShare(economy.settings) : 0;
  return { income, tips, vips, takings: income + tips + vips };
}

/** What a stretch of time away pays on return, and what the cap drops. It may follow earlier stretches of one absence. */
export function findOfflineEarnings(
  restaurant: Restaurant,
  awaySeconds: number,
  alreadyAwaySeconds = 0,
): { paid: number; dropped: number } {
  const { income } = findRates(restaurant, UNATTENDED);
  const paidSeconds = Math.min(awaySeconds, Math.max(0, restaurant.offlineCapSeconds - alreadyAwaySeconds));
  return { paid: income * paidSeconds, dropped: income * (awaySeconds - paidSeconds) };
}

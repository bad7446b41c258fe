import type { SlotEconomy, Stat } from '#core/runtime/economy.ts';
import { countTapsPerSecond, findRates, type Kitchen, UNATTENDED } from '#core/runtime/income.ts';
import { applyBonus } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { DAY_SECONDS } from '../../economy/policy-tables.ts';
import type { Taste } from '../chooser.ts';
import { findFlatTakings, findTakingsPerValue } from '../takings.ts';

/** The time that a player spends in the game each day, and the length of each absence. */
export function measureDay({ laterDays }: Taste): { presentSeconds: number; absences: number[] } {
  const absences: number[] = [];
  let [presentSeconds, startSeconds, away] = [0, 0, 0];
  for (const [at, { endSeconds, isPresent }] of laterDays.entries()) {
    if (isPresent) presentSeconds += endSeconds - startSeconds;
    else away += endSeconds - startSeconds;
    startSeconds = endSeconds;
    if (away > 0 && laterDays[at + 1]?.isPresent !== false) {
      absences.push(away);
      away = 0;
    }
  }
  return { presentSeconds, absences };
}

/**
 * A kitchen's takings a second over a player's whole day: `flat + perValue × kitchenValue + perAutoValue × autoValue`.
 * It finds them by standing in for a kitchen whose value is 1.
 */
export class MeanTakings implements Kitchen {
  readonly economy: SlotEconomy;
  kitchenRate = 0;
  autoRate = 0;
  readonly kitchenValue = 1;
  readonly autoValue = 1;
  tipRate = 0;
  tapCoins = 0;
  tapShare = 0;
  offlineCapSeconds = 0;
  flat = 0;
  perValue = 0;
  perAutoValue = 0;
  private readonly taste: Taste;
  private readonly day: ReturnType<typeof measureDay>;

  constructor(economy: SlotEconomy, taste: Taste) {
    this.economy = economy;
    this.taste = taste;
    this.day = measureDay(taste);
  }

  /** Only seats and tips make it matter how many dishes the value comes from. */
  get followsRate(): boolean {
    return this.economy.seatLimit !== null || this.tipRate > 0;
  }

  /** The stats that make no difference to this player's takings. */
  listIdleStats(): Stat[] {
    const stats: Stat[] = ['cost', 'queuePlaces'];
    if (countTapsPerSecond(this.taste) === 0) stats.push('tipRate', 'tapCoins', 'tapShare');
    if (this.day.absences.length > 0) return stats;
    return [...stats, 'offlineCap', ...(this.taste.attended ? (['automated'] as const) : [])];
  }

  /** With a restaurant's bonuses as they stand, at these rates. */
  measure({ economy, bonuses, offlineCapSeconds }: Restaurant, kitchenRate: number, autoRate: number): void {
    this.tipRate = applyBonus(economy.settings.tipRate, bonuses.tipRate);
    this.tapCoins = applyBonus(economy.template.tapCoins, bonuses.tapCoins);
    this.tapShare = applyBonus(economy.template.tapShare, bonuses.tapShare);
    this.offlineCapSeconds = offlineCapSeconds;
    const { taste, day, followsRate } = this;
    this.kitchenRate = followsRate ? kitchenRate : 1;
    this.autoRate = followsRate ? autoRate : 1;
    let paidSeconds = 0;
    for (const seconds of day.absences) paidSeconds += Math.min(seconds, this.offlineCapSeconds);
    const presence = day.presentSeconds / DAY_SECONDS;
    const present = presence * findTakingsPerValue(this, taste);
    const away = (paidSeconds / DAY_SECONDS) * findRates(this, UNATTENDED).income;
    this.flat = presence * findFlatTakings(this, taste);
    this.perValue = taste.attended ? present : 0;
    this.perAutoValue = taste.attended ? away : away + present;
  }
}

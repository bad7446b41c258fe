import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { failOnCenturies } from './failures.ts';
import type { PlanFollower } from './plan-follower.ts';
import type { Player } from './player.ts';
import type { Purse } from './purse.ts';
import { EARNING_SOURCES, type Earnings, sumEarnings, type Till } from './till.ts';

export const CENTURY_SECONDS = 100 * 365 * DAY_SECONDS;
/** Once a wait has lasted this long, and has as long to go, the days between are taken to be like the last. */
const LONG_WAIT_DAYS = 14;
/** After this much of a purse's `work` in one wait, a wait that looks like centuries is taken to be so. */
const LONG_WAIT_WORK = 100_000;

/** A `SlotPlay`, at the start of a day. */
interface Play {
  readonly player: Player;
  readonly follower: PlanFollower;
  readonly till: Till;
  readonly purse: Purse | undefined;
  readonly seconds: number;
  readonly playSeconds: number;
  readonly purchases: number;
  readonly upheavals: number;
}

/** Days that bring chests or events cannot be skipped, and a century of them would take minutes. */
function requireHope({ player, follower, till, purse }: Play, daysToSave: number): void {
  // A balance that modifiers count may yet raise income a great deal.
  const hopeless = CENTURY_SECONDS * (purse?.countsBalances ? 1000 : 1);
  if (follower.savingFor && daysToSave * DAY_SECONDS > hopeless)
    throw failOnCenturies(follower.buildRestaurant(), player.key, follower.savingFor, till.steadyIncome);
}

/** Watches the days of a slot for a run of them in which nothing changes. Its fields are as of the last dawn. */
export class LongWait {
  private purchases = -1;
  private upheavals = 0;
  /** How many in a row have brought neither a purchase nor an upheaval. */
  private days = 0;
  /** The purse's, at the first dawn since the last purchase. */
  private work = 0;
  private playSeconds = 0;
  private earned: Earnings | undefined;

  /** How many days like the last may go unplayed, with so many coins to wait for. Throws if the wait is hopeless. */
  countDaysToSkip(play: Play, coins: number, stopSeconds: number): number {
    const { till, purse } = play;
    const isSameWait = this.purchases === play.purchases;
    this.days = isSameWait && this.upheavals === play.upheavals ? this.days + 1 : 0;
    if (!isSameWait || !this.earned) {
      this.work = purse?.work ?? 0;
      return 0;
    }
    const daysToSave = coins / (sumEarnings(till.earned) - sumEarnings(this.earned));
    if (purse && purse.work - this.work > LONG_WAIT_WORK && stopSeconds > CENTURY_SECONDS)
      requireHope(play, daysToSave);
    if (this.days < LONG_WAIT_DAYS) return 0;
    const daysLeft = (Math.min(stopSeconds, CENTURY_SECONDS) - play.seconds) / DAY_SECONDS;
    const quietDays = purse?.countQuietDays(play.playSeconds - this.playSeconds) ?? Infinity;
    return Math.floor(Math.min(daysToSave, daysLeft, quietDays)) - LONG_WAIT_DAYS;
  }

  /** Pays the till and the purse for so many days, and gives their play time. */
  repeatLastDay({ till, purse, playSeconds }: Play, days: number): number {
    const before = this.earned as Earnings;
    for (const source of EARNING_SOURCES) till.receive(source, days * (till.earned[source] - before[source]));
    till.shift(days * DAY_SECONDS);
    purse?.skipDays(days, playSeconds - this.playSeconds);
    return days * (playSeconds - this.playSeconds);
  }

  beginDay({ purchases, upheavals, playSeconds, till }: Play): void {
    this.purchases = purchases;
    this.upheavals = upheavals;
    this.playSeconds = playSeconds;
    this.earned = { ...till.earned };
  }
}

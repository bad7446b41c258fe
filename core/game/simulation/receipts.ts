import type { PurchaseKind } from '#core/runtime/economy.ts';
import { type Bought, lowersIncome } from './purchases.ts';

/** A `Bought` that can be written over. */
class Receipt implements Bought {
  kind: PurchaseKind = 'level';
  index = 0;
  level = 0;
  cost = 0;
  seconds = 0;
  playSeconds = 0;
  waitSeconds = -Infinity;
  incomeBefore = 0;
  incomeAfter = 0;
}

/** What is remembered of a slot's purchases. Waits mostly grow, so two receipts take turns, and none is allocated. */
export class Receipts {
  count = 0;
  /** When the last was made, or a new life began. */
  lastPlaySeconds = 0;
  /** Of the one that took the most play time to save for. Of equals, it is the first. It is blank while `count` is 0. */
  longestWait = new Receipt();
  /** To be filled in before `add`. */
  next = new Receipt();
  /** Those that lowered income. */
  readonly losses: Bought[] = [];

  add(): void {
    const { next } = this;
    this.count++;
    next.waitSeconds = next.playSeconds - this.lastPlaySeconds;
    this.lastPlaySeconds = next.playSeconds;
    if (lowersIncome(next.incomeBefore, next.incomeAfter)) this.losses.push({ ...next });
    if (next.waitSeconds <= this.longestWait.waitSeconds) return;
    this.next = this.longestWait;
    this.longestWait = next;
  }
}

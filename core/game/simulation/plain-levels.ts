import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import type { Purchase } from '#core/runtime/economy.ts';
import type { PlanFollower } from './plan-follower.ts';
import type { Receipts } from './receipts.ts';
import { sumEarnings, type Till } from './till.ts';

/** A `SlotPlay`, with the player in the game. */
interface Play {
  readonly follower: PlanFollower;
  readonly till: Till;
  readonly receipts: Receipts;
  seconds: number;
  playSeconds: number;
}

/**
 * Most purchases are levels that only raise a price, with no event in the wait for them. They are made here in a row,
 * to the same result as one by one. It stops at one that would wait until `untilSeconds`, bring earnings to
 * `resetEarned`, or be in any way unusual.
 */
export function buyPlainLevels(play: Play, untilSeconds: number, resetEarned: number): void {
  const { follower, till, receipts } = play;
  const { plan, stations, step: first } = follower;
  const last = follower.findLastPlainStep();
  const { skipsManual } = till;
  let { seconds, playSeconds } = play;
  let { lastPlaySeconds } = receipts;
  const longest = receipts.longestWait;
  let step = first;
  for (; step < last; step++) {
    const cost = plan.costAt(step);
    const value = plan.valueAt(step, skipsManual);
    const nextValue = plan.valueAt(step + 1, skipsManual);
    if (!(cost > 0 && cost <= MAX_AMOUNT && nextValue >= value && till.findSteadyTakings(nextValue) <= MAX_AMOUNT))
      break;
    if (resetEarned < Infinity && resetEarned - sumEarnings(till.earned) <= Math.max(0, cost - till.coins)) break;
    if (till.coins >= cost) till.coins -= cost;
    else {
      const wait = (cost - till.coins) / till.findFullTakings(value);
      if (!(seconds + wait < untilSeconds)) break;
      till.earnSteadily(wait, value);
      till.coins = 0;
      seconds += wait;
      playSeconds += wait;
    }
    const { index } = plan.purchaseAt(step) as Purchase;
    const level = ++(stations[index] as { level: number }).level;
    if (playSeconds - lastPlaySeconds > longest.waitSeconds) {
      longest.kind = 'level';
      longest.index = index;
      longest.level = level;
      longest.cost = cost;
      longest.seconds = seconds;
      longest.playSeconds = playSeconds;
      longest.waitSeconds = playSeconds - lastPlaySeconds;
      longest.incomeBefore = till.findSteadyIncome(value);
      longest.incomeAfter = till.findSteadyIncome(nextValue);
    }
    lastPlaySeconds = playSeconds;
  }
  follower.moveTo(step);
  play.seconds = seconds;
  play.playSeconds = playSeconds;
  receipts.count += step - first;
  receipts.lastPlaySeconds = lastPlaySeconds;
}

import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import type { Wallet } from '#core/runtime/wallet.ts';
import type { ResetEconomy } from '#core/runtime/wallet-economy.ts';
import type { Habits } from '../wallets/habits.ts';

export const MAX_LIVES = 10_000;
/** So many lives in a row, each shorter than a second, are a reset every instant. Nobody should wait for the rest. */
export const MAX_INSTANT_LIVES = 100;

export interface NextReset {
  readonly reset: ResetEconomy;
  /** What must be earned first. */
  readonly coins: number;
}

/** The least coins at which a test holds, to the last digit. It must go on holding above them. */
function solveCoins(isEnough: (coins: number) => boolean): number {
  if (isEnough(0)) return 0;
  let [low, high] = [0, 1];
  while (!isEnough(high)) {
    if (high === MAX_AMOUNT) return Infinity;
    [low, high] = [high, Math.min(MAX_AMOUNT, high * 1024)];
  }
  for (let middle = (low + high) / 2; low < middle && middle < high; middle = (low + high) / 2) {
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The reset that a player comes to first, ties by row. It changes only with a gate or a reset, so it is solved once. */
export function findNextReset(wallet: Wallet, { resetRatio, resetAtLeast }: Habits): NextReset | undefined {
  if (resetRatio === null) return undefined;
  let next: NextReset | undefined;
  for (const reset of wallet.rules.economy.resets) {
    if (!wallet.isOpen(reset.gate)) continue;
    // 1.1 × 10 must ask for 11, though in floating point it is a little more.
    const wanted = Math.max(1, resetAtLeast, resetRatio * (wallet.resetsPaid[reset.key] ?? 0) * (1 - 1e-15));
    const coins = solveCoins((more) => wallet.findResetPay(reset, more) >= wanted);
    if (coins < (next?.coins ?? Infinity)) next = { reset, coins };
  }
  return next;
}

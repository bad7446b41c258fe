import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { findLoneCarry } from '../simulation/campaign.ts';
import { type Comparison, compareAttention } from '../simulation/compare.ts';
import { traceSlot } from '../simulation/trace.ts';
import { spreadTimes } from './chance.ts';

export interface AttentionCheck {
  readonly slot: string;
  /** The policy that attends, and the one that does not. */
  readonly active: string;
  readonly idle: string;
  /** Where an endless slot stops. */
  readonly stopSeconds?: number;
}

export interface TimedComparison extends Comparison {
  readonly seconds: number;
}

const STEPS = 24;

/** The comparison at times all through one slot. The last is at the attending player's end. */
export function compareOverTime(
  resolver: Resolver,
  { slot, active, idle, stopSeconds }: AttentionCheck,
  onProgress?: (share: number) => void,
): TimedComparison[] {
  const carry = findLoneCarry(resolver, slot, active);
  const { run, purchases } = traceSlot(resolver, slot, active, { ...carry, stopSeconds });
  const end = run.seconds;
  // Until the first purchase there is no lead to catch up with, and that ratio would be as large as the time is small.
  const start = purchases[0]?.seconds ?? 0;
  const times = [...spreadTimes(end, STEPS).filter((time) => time > start && time < end), end];
  return times.map((seconds, at) => {
    onProgress?.(at / times.length);
    return { ...compareAttention(resolver, { slot, policy: active, seconds, isSeasoned: true }, idle), seconds };
  });
}

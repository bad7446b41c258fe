import type { Resolver } from '../resolve/resolver.ts';
import { simulateSlot } from '../simulation/campaign.ts';
import { type Comparison, compareAttention } from '../simulation/compare.ts';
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

/** The comparison at times all through one slot. The last is at its end, and is what `simulate --compare` gives. */
export function compareOverTime(
  resolver: Resolver,
  { slot, active, idle, stopSeconds }: AttentionCheck,
  onProgress?: (share: number) => void,
): TimedComparison[] {
  const end = simulateSlot(resolver, slot, active, { stopSeconds }).seconds;
  const times = [...spreadTimes(end, STEPS).filter((time) => time < end), stopSeconds];
  return times.map((seconds, at) => {
    onProgress?.(at / times.length);
    return { ...compareAttention(resolver, { slot, policy: active, seconds }, idle), seconds: seconds ?? end };
  });
}

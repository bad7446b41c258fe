import { findAddressInSlot } from '../economy/compile-slot.ts';
import { readCampaign } from '../progression/campaign.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { type CampaignSlot, playCampaign } from '../simulation/campaign.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import type { SlotRun } from '../simulation/slot-run.ts';
import { traceSlot } from '../simulation/trace.ts';
import { attempt, type Setback } from './setback.ts';

/** One player's whole campaign. */
export interface CampaignReport {
  readonly policy: string;
  /** As far as could be played. */
  readonly slots: readonly CampaignSlot[];
  /** When each station opened in an endless last slot, which has no time of its own to be judged by. */
  readonly openings: readonly PurchaseRecord[];
  /** Why play stopped early. */
  readonly setback?: Setback;
}

/** Points a slot's flagged purchases at its own overrides, where it has some. */
function locateFlags(resolver: Resolver, slot: CampaignSlot): CampaignSlot {
  const locate = (purchase: PurchaseRecord) => ({
    ...purchase,
    address: findAddressInSlot(resolver, slot.key, purchase.address),
  });
  return { ...slot, longestWait: slot.longestWait && locate(slot.longestWait), losses: slot.losses.map(locate) };
}

export function reportCampaign(
  resolver: Resolver,
  policy: string,
  onProgress?: (share: number) => void,
): CampaignReport {
  const total = readCampaign(resolver).slots.length;
  const slots: CampaignSlot[] = [];
  const { value: openings = [], setback } = attempt(() => {
    for (const slot of playCampaign(resolver, { policy })) {
      slots.push(locateFlags(resolver, slot));
      onProgress?.(slots.length / total);
    }
    const end = slots.at(-1);
    if (!end || end.isComplete) return [];
    const { purchases } = traceSlot(resolver, end.key, policy, { clockSeconds: end.startSeconds });
    return purchases.filter(({ kind }) => kind === 'open');
  });
  return { policy, slots, openings, setback };
}

/** The longest that the player saved for anything in a slot, counting a wait that had not ended. */
export function findLongestWait({ longestWait, waitingSeconds }: SlotRun): number {
  return Math.max(longestWait?.waitSeconds ?? 0, waitingSeconds);
}

export function sumSlots(slots: readonly SlotRun[], field: 'seconds' | 'playSeconds' | 'purchases' | 'stars'): number {
  return slots.reduce((sum, slot) => sum + slot[field], 0);
}

export const SOURCES = ['sales', 'tips', 'vips', 'offline'] as const;

/** A source's share of what a slot earns, averaged over slots. In a plain sum the richest slot would drown the rest. */
export function findSourceShare(slots: readonly SlotRun[], source: (typeof SOURCES)[number]): number {
  const earning = slots.filter(({ earned }) => earned > 0);
  return earning.reduce((sum, { earned, earnedFrom }) => sum + earnedFrom[source] / earned / earning.length, 0);
}

import { attempt, type PlainFailure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { readCampaign } from '../progression/campaign.ts';
import { type CampaignSlot, playCampaign } from '../simulation/campaign.ts';
import { fingerprintPlay } from '../simulation/fingerprint.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import { locateCosts, type SlotRun } from '../simulation/slot-run.ts';
import { retraceSlot } from '../simulation/trace.ts';

/** One player's whole campaign. */
export interface CampaignReport {
  readonly policy: string;
  /** As far as could be played. */
  readonly slots: readonly CampaignSlot[];
  /** By slot. Where two reports have the same, only the time of day at which the player got there can differ. */
  readonly fingerprints: ReadonlyMap<string, string>;
  /** When each station opened in an endless last slot, which has no time of its own to be judged by. */
  readonly openings: readonly PurchaseRecord[];
  /** Why play stopped early. */
  readonly failure?: PlainFailure;
}

export function reportCampaign(
  resolver: Resolver,
  policy: string,
  onProgress?: (share: number) => void,
): CampaignReport {
  const total = readCampaign(resolver).slots.length;
  const slots: CampaignSlot[] = [];
  const fingerprints = new Map<string, string>();
  const { value: openings = [], failure } = attempt(() => {
    for (const slot of playCampaign(resolver, { policy })) {
      slots.push(locateCosts(resolver, slot));
      const perks = slot.wallet ? JSON.stringify([slot.carry.wallet?.perks, slot.wallet.end.perks]) : '';
      fingerprints.set(slot.key, fingerprintPlay(resolver, slot.key, policy) + perks);
      onProgress?.(fingerprints.size / total);
    }
    const end = slots.at(-1);
    if (!end || end.isComplete) return [];
    const { purchases } = retraceSlot(resolver, end, policy);
    return purchases.filter(({ kind }) => kind === 'open');
  });
  return { policy, slots, fingerprints, openings, failure };
}

export function sumSlots(slots: readonly SlotRun[], field: 'seconds' | 'playSeconds' | 'purchases' | 'stars'): number {
  return slots.reduce((sum, slot) => sum + slot[field], 0);
}

/** A source's share of what a slot earns, averaged over slots. In a plain sum the richest slot would drown the rest. */
export function findSourceShare(slots: readonly SlotRun[], source: keyof SlotRun['earnedFrom']): number {
  const earning = slots.filter(({ earned }) => earned > 0);
  return earning.reduce((sum, { earned, earnedFrom }) => sum + earnedFrom[source] / earned / earning.length, 0);
}

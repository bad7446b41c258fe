import { attempt, type PlainFailure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { MOMENT_SECONDS } from '#core/runtime/wallet.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { type CampaignOptions, type CampaignSlot, playCampaign } from '../simulation/campaign.ts';

/** How far a player came. */
export interface Outcome {
  readonly seconds: number;
  /** The days that were begun, each of which has its daily rewards. */
  readonly days: number;
  /** The last slot was completed. */
  readonly isFinished: boolean;
  /** Coins. */
  readonly earned: number;
  /** Why play stopped early. */
  readonly failure?: PlainFailure;
}

/** A day is begun at its very first moment, when its rewards come. */
export function countDaysBegun(seconds: number): number {
  return Math.floor((seconds + MOMENT_SECONDS) / DAY_SECONDS) + 1;
}

/** The first so many days end just short of the next one's rewards. */
export function spanDays(days: number): number {
  return days * DAY_SECONDS - 100 * MOMENT_SECONDS;
}

/** As much of a campaign as can be played. */
export function playOut(resolver: Resolver, options: CampaignOptions): { slots: CampaignSlot[]; outcome: Outcome } {
  const slots: CampaignSlot[] = [];
  const { failure } = attempt(() => {
    for (const slot of playCampaign(resolver, options)) slots.push(slot);
  });
  const end = slots.at(-1);
  const seconds = end ? end.startSeconds + end.seconds : 0;
  const outcome = {
    seconds,
    days: countDaysBegun(seconds),
    isFinished: !failure && end?.isComplete === true,
    earned: slots.reduce((sum, { earned }) => sum + earned, 0),
    failure,
  };
  return { slots, outcome };
}

/** What something does for a player: the time by which it ends the campaign sooner, or in one with no end, the coins. */
export type Gain = { readonly seconds: number } | { readonly earnedTimes: number };

/** Nothing, if the two cannot be compared. */
export function measureGain(having: Outcome, lacking: Outcome): Gain | undefined {
  if (having.failure || lacking.failure) return undefined;
  if (having.isFinished && lacking.isFinished) return { seconds: lacking.seconds - having.seconds };
  return lacking.earned > 0 ? { earnedTimes: having.earned / lacking.earned } : undefined;
}

/** With no end to reach, a player who lacks something is stopped when the one who has it was. */
export function playLacking(resolver: Resolver, options: CampaignOptions, having: Outcome): Outcome {
  return playOut(resolver, { ...options, seconds: having.isFinished ? undefined : having.seconds }).outcome;
}

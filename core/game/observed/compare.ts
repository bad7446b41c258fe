import { findSpread } from '#core/base/math/percentile.ts';
import { ln } from '#core/base/math/portable.ts';
import { roundToDigits } from '#core/base/math/round.ts';
import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type Flag, flagLongestWait } from '../lab/flags.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { compilePlayer } from '../simulation/player.ts';
import { messages } from './messages.ts';
import type { ObservedSlot } from './observation.ts';
import { ENOUGH_PLAYERS } from './tally.ts';

/** One simulated player's campaign. `reportCampaign` gives one whose waits point at the slots' own overrides. */
export interface Played {
  readonly policy: string;
  readonly slots: readonly CampaignSlot[];
}

export interface PredictedSlot {
  readonly seconds: number;
  /** From the start of the campaign to the end of this slot. */
  readonly totalSeconds: number;
}

/** A simulated player, timed as a real one is: from their first entry into a slot to their first into the next. */
export function timeAsLogged(slots: readonly CampaignSlot[]): Map<string, PredictedSlot> {
  const firsts = [...new Map(slots.toReversed().map((run) => [run.key, run])).values()].sort(
    (a, b) => a.startSeconds - b.startSeconds || slots.indexOf(a) - slots.indexOf(b),
  );
  const last = slots.at(-1);
  const endSeconds = last?.isComplete ? last.startSeconds + last.seconds : undefined;
  return new Map(
    firsts.flatMap(({ key, startSeconds }, at) => {
      const totalSeconds = firsts[at + 1]?.startSeconds ?? endSeconds;
      return totalSeconds === undefined ? [] : [[key, { seconds: totalSeconds - startSeconds, totalSeconds }]];
    }),
  );
}

/** By how many times over a time is missed, as a logarithm. The second keeps a time of zero from being infinitely far. */
export const weighMiss = (predicted: number, real: number) => Math.abs(ln((predicted + 1) / (real + 1)));

/** The simulated player whose times are nearest to the real medians. */
export function findNearest<P extends Played>(observed: readonly ObservedSlot[], played: readonly P[]): P | undefined {
  const trusted = observed.filter(({ hasTooFew }) => !hasTooFew);
  const weigh = ({ slots }: P) => {
    const times = timeAsLogged(slots);
    return (trusted.length > 0 ? trusted : observed).reduce(
      (sum, { slot, p50 }) => sum + (p50 === null ? 0 : weighMiss(times.get(slot)?.seconds ?? 0, p50)),
      0,
    );
  };
  return played.map((each) => ({ each, miss: weigh(each) })).sort((a, b) => a.miss - b.miss)[0]?.each;
}

/** A slot where players leave, or take far longer than predicted. */
export interface Stall {
  readonly observed: ObservedSlot;
  readonly isLeft: boolean;
  readonly isSlow: boolean;
  /** What is wrong, in words: one for each of those. */
  readonly reasons: readonly Text[];
  /** The simulated player's longest wait there, whose `address` is the cell behind it. Missing if they never get there. */
  readonly wait?: Flag;
}

/** Of the predicted time, and of the usual share that leaves. */
const FAR_MORE = 2;
const LEAST_EXTRA_SHARE = 0.05;
const LEAST_LEAVERS = 5;

/** Whether a slot takes minutes or hours may hang on whether a visit ends in it. So much proves nothing. */
function findLongestAbsence(resolver: Resolver, policy: string): number {
  let [longest, since] = [0, 0];
  for (const { isPresent, endSeconds } of compilePlayer(resolver, policy).laterDays) {
    if (isPresent) since = endSeconds;
    longest = Math.max(longest, endSeconds - since);
  }
  return longest;
}

const LEAST_SLOTS_FOR_PACE = 5;
const NOTABLE_PACE = 1.5;

/** How many times the predicted time a usual slot takes, if that is notably more than once. Otherwise 1. */
function findPace(observed: readonly ObservedSlot[], times: ReadonlyMap<string, PredictedSlot>): number {
  const ratios = observed.flatMap(({ slot, p50, hasTooFew }) => {
    const predicted = times.get(slot)?.seconds;
    return hasTooFew || !predicted ? [] : (p50 ?? 0) / predicted;
  });
  const pace = findSpread(ratios).p50;
  return ratios.length >= LEAST_SLOTS_FOR_PACE && pace >= NOTABLE_PACE ? pace : 1;
}

/** Says so if real players are slower in most slots. That is a fact about the simulated player, and no stall. */
export function describePace(resolver: Resolver, observed: readonly ObservedSlot[], played?: Played): Text | undefined {
  const pace = findPace(observed, timeAsLogged(played?.slots ?? []));
  if (!played || pace === 1) return undefined;
  return messages.slowThroughout({
    times: roundToDigits(pace, 2),
    policy: nameOfRow(resolver, 'policies', played.policy),
  });
}

/** Those that lose the most players come first. Whoever leaves the last slot has run out of game, and has not stalled. */
export function findStalls(resolver: Resolver, observed: readonly ObservedSlot[], played?: Played): Stall[] {
  const last = listSlotsInPlayOrder(resolver).at(-1);
  const judged = observed.filter(({ slot, left, completed }) => slot !== last && left + completed >= ENOUGH_PLAYERS);
  const usual = findSpread(judged.map(({ leftShare }) => leftShare ?? 0)).p50;
  const times = timeAsLogged(played?.slots ?? []);
  const pace = findPace(observed, times);
  const slack = played?.slots.length ? findLongestAbsence(resolver, played.policy) : 0;
  const stalls = judged.flatMap((slot) => {
    const [share, real, predicted] = [slot.leftShare ?? 0, slot.p50 ?? 0, times.get(slot.slot)?.seconds ?? Infinity];
    // Where the log ends, few have had time to complete a slot, and a handful who left would look like most.
    const gone = slot.left - slot.doubtful;
    const isLeft =
      gone >= LEAST_LEAVERS && gone / slot.entered >= Math.max(FAR_MORE * usual, usual + LEAST_EXTRA_SHARE);
    const isSlow = !slot.hasTooFew && predicted > 0 && real >= Math.max(FAR_MORE * pace * predicted, predicted + slack);
    if (!isLeft && !isSlow) return [];
    const run = played?.slots.find(({ key }) => key === slot.slot);
    const leave = messages.leave({ share: formatPercent(share, 2), usual: formatPercent(usual, 2) });
    const slow = messages.slow({
      real: formatDuration(real),
      predicted: formatDuration(predicted),
      times: roundToDigits(real / predicted, 2),
    });
    const reasons = [...(isLeft ? [leave] : []), ...(isSlow ? [slow] : [])];
    const wait = played && run && flagLongestWait(played.policy, run);
    return {
      stall: { observed: slot, isLeft, isSlow, reasons, wait },
      lost: isLeft ? slot.left : 0,
      over: real / predicted,
    };
  });
  return stalls.sort((a, b) => b.lost - a.lost || b.over - a.over).map(({ stall }) => stall);
}

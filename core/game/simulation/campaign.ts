import { Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { blameOverrides, compileSlot } from '../economy/compile-slot.ts';
import { Recall } from '../economy/recall.ts';
import { pacingSettings } from '../economy/settings.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { advanceCarry, type Carry, FIRST_CARRY, narrowCarry } from './carry.ts';
import { fingerprint } from './fingerprint.ts';
import { messages } from './messages.ts';
import { compilePlayer, followsClock } from './player.ts';
import type { PlayOptions } from './slot-play.ts';
import { playSlot, type SlotRun } from './slot-run.ts';

/** Enough for each player's check, campaign and timed targets to share a slot without pushing each other out. */
const runs = new Recall<SlotRun>(32);

/** Compiles a slot and a policy, and settles the options, so that runs which must come out alike look alike. */
export function preparePlay(resolver: Resolver, slot: string, policy: string, options: PlayOptions) {
  const economy = compileSlot(resolver, slot);
  const player = compilePlayer(resolver, policy);
  const settled: PlayOptions = {
    stopSeconds:
      options.stopSeconds ?? (economy.endless ? resolver.settings(pacingSettings).endlessSeconds : undefined),
    stopTakings: options.stopTakings,
    seed: player.attended && economy.settings.vipPaySeconds > 0 ? options.seed : undefined,
    ...narrowCarry(options, player),
  };
  return { economy, player, options: settled };
}

/** Plays one slot, unless it has been played with the same content before. Throws a Failure with an address. */
export function simulateSlot(resolver: Resolver, slot: string, policy: string, options: PlayOptions = {}): SlotRun {
  const { economy, player, options: settled } = preparePlay(resolver, slot, policy, options);
  const id = fingerprint(player) + JSON.stringify(settled);
  return blameOverrides(resolver, slot, () => runs.get(economy, id, () => playSlot(economy, player, settled)));
}

export interface CampaignOptions {
  readonly policy: string;
  /** Plays this slot alone, from the start of the policy's day. */
  readonly slot?: string;
  /** Plays the campaign only as far as this slot. */
  readonly lastSlot?: string;
  /** Stops at this time on the clock, if the campaign is not over by then. */
  readonly seconds?: number;
  readonly seed?: number;
  /** A perk that is never bought or won. */
  readonly withoutPerk?: string;
}

/** A slot of a campaign, with the time that those before it took. */
export interface CampaignSlot extends SlotRun {
  /** What the player came with. */
  readonly carry: Carry;
  readonly startSeconds: number;
  readonly startPlaySeconds: number;
}

export interface Campaign {
  readonly policy: string;
  readonly seconds: number;
  readonly playSeconds: number;
  readonly earned: number;
  readonly purchases: number;
  readonly slots: readonly CampaignSlot[];
  /** The slot that was played last. */
  readonly end: CampaignSlot;
}

/** Plays slot after slot, giving each as it ends, so that a caller can show progress or give up. */
export function* playCampaign(resolver: Resolver, options: CampaignOptions): Generator<CampaignSlot> {
  const { policy, slot, lastSlot, seconds, seed } = options;
  let carry = FIRST_CARRY;
  let startPlaySeconds = 0;
  for (const key of slot === undefined ? listSlotsInPlayOrder(resolver) : [slot]) {
    const startSeconds = carry.clockSeconds;
    const stopSeconds = seconds === undefined ? undefined : Math.max(0, seconds - startSeconds);
    const run = simulateSlot(resolver, key, policy, { stopSeconds, seed, ...carry });
    // A spread with fields after it is several times slower.
    yield Object.assign({}, run, { carry, startSeconds, startPlaySeconds });
    if (!run.isComplete || key === lastSlot) return;
    carry = advanceCarry(carry, run);
    startPlaySeconds += run.playSeconds;
  }
}

export function summariseCampaign(policy: string, slots: readonly CampaignSlot[]): Campaign {
  const end = slots.at(-1);
  if (!end) throw new Failure(messages.noSlots, { address: 'slots' });
  return {
    policy,
    seconds: end.startSeconds + end.seconds,
    playSeconds: end.startPlaySeconds + end.playSeconds,
    earned: slots.reduce((sum, { earned }) => sum + earned, 0),
    purchases: slots.reduce((sum, { purchases }) => sum + purchases, 0),
    slots,
    end,
  };
}

/** Only the slots that an edit can have changed are played again. Throws a Failure with an address. */
export function simulateCampaign(resolver: Resolver, options: CampaignOptions): Campaign {
  return summariseCampaign(options.policy, [...playCampaign(resolver, options)]);
}

/** Plays the slots before one. Nothing is played for a policy that the clock does not affect. */
export function* approachSlot(
  resolver: Resolver,
  slot: string,
  policy: string,
  seed?: number,
): Generator<CampaignSlot> {
  if (!followsClock(compilePlayer(resolver, policy))) return;
  const order = listSlotsInPlayOrder(resolver);
  const lastSlot = order[order.indexOf(slot) - 1];
  if (lastSlot !== undefined) yield* playCampaign(resolver, { policy, lastSlot, seed });
}

/** The carry with which a policy enters a slot. It is the first one for a policy that no carry affects. */
export function findEntryCarry(resolver: Resolver, slot: string, policy: string, seed?: number): Carry {
  const last = [...approachSlot(resolver, slot, policy, seed)].at(-1);
  return last ? advanceCarry(last.carry, last) : FIRST_CARRY;
}

export function findEntryClock(resolver: Resolver, slot: string, policy: string, seed?: number): number {
  return findEntryCarry(resolver, slot, policy, seed).clockSeconds;
}

/** Plays some slots that follow one another, entered at the clock that the campaign leaves, for at most `seconds`. */
export function playInRow(resolver: Resolver, slots: readonly string[], policy: string, seconds?: number): SlotRun[] {
  const entry = slots[0] === undefined ? 0 : findEntryClock(resolver, slots[0], policy);
  const runs: SlotRun[] = [];
  let elapsed = 0;
  for (const slot of slots) {
    const stopSeconds = seconds === undefined ? undefined : Math.max(0, seconds - elapsed);
    const run = simulateSlot(resolver, slot, policy, { clockSeconds: entry + elapsed, stopSeconds });
    runs.push(run);
    elapsed += run.seconds;
    if (!run.isComplete) break;
  }
  return runs;
}

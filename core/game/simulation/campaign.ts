import { Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { blameOverrides, compileSlot } from '../economy/compile-slot.ts';
import { pacingSettings } from '../economy/settings.ts';
import { findEventOf, listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { cities } from '../progression/tables.ts';
import { advanceCarry, type Carry, FIRST_CARRY, narrowCarry, readsCarry } from './carry.ts';
import { recallPlaced } from './entrant.ts';
import { messages } from './messages.ts';
import { compilePlayer } from './player.ts';
import { recallRun } from './recall-run.ts';
import type { PlayedSystem } from './sideline.ts';
import type { PlayOptions } from './slot-play.ts';
import type { SlotRun } from './slot-run.ts';

/** What rewards ask about a slot's place in the campaign, and what is played beside it. */
function settleWallet(resolver: Resolver, economy: SlotEconomy, policy: string, options: PlayOptions): PlayOptions {
  const { seed, withoutPerk } = options;
  if (options.isAside || findEventOf(resolver, economy.key)) return { isAside: true, withoutPerk };
  return {
    withoutPerk,
    cityIndex: resolver.requireRow(cities, economy.city).index,
    endsCity: resolver.keys('slots', economy.city).at(-1) === economy.key,
    sideline: resolver.schema.systems.flatMap(
      (each: PlayedSystem) => each.findSideline?.(resolver, policy, seed) ?? [],
    )[0],
  };
}

/** Compiles a slot and a policy, and settles the options, so that runs which must come out alike look alike. */
export function preparePlay(resolver: Resolver, slot: string, policy: string, options: PlayOptions) {
  const compiled = compileSlot(resolver, slot);
  const economy = options.entrant ? recallPlaced(compiled, options.entrant) : compiled;
  const player = compilePlayer(resolver, policy);
  const ofWallet = player.means && settleWallet(resolver, economy, policy, options);
  const hasLuck = (player.attended && economy.settings.vipPaySeconds > 0) || player.means?.economy.chests.length;
  const settled: PlayOptions = {
    stopSeconds:
      options.stopSeconds ?? (economy.endless ? resolver.settings(pacingSettings).endlessSeconds : undefined),
    stopTakings: options.stopTakings,
    seed: hasLuck ? options.seed : undefined,
    ...narrowCarry(options, player, ofWallet?.sideline !== undefined),
    ...ofWallet,
  };
  return { economy, player, options: settled };
}

/** Plays one slot, unless it has been played with the same content before. Throws a Failure with an address. */
export function simulateSlot(resolver: Resolver, slot: string, policy: string, options: PlayOptions = {}): SlotRun {
  const { economy, player, options: settled } = preparePlay(resolver, slot, policy, options);
  return blameOverrides(resolver, slot, () => recallRun(economy, player, settled));
}

export interface CampaignOptions {
  readonly policy: string;
  /** Plays this slot alone, from the start of the policy's day. */
  readonly slot?: string;
  /** The player comes to that slot with `findLoneCarry`, and not as a new one. */
  readonly isSeasoned?: boolean;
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

/**
 * Plays along a route to its end, from one of its slots, with `seconds` counted from there. A reset of the campaign
 * goes back to the start of the route.
 */
export function* playRoute(
  resolver: Resolver,
  route: readonly string[],
  from: number,
  entry: Carry,
  { policy, seconds, seed, withoutPerk }: CampaignOptions,
): Generator<CampaignSlot> {
  let carry = entry;
  let elapsed = 0;
  let startPlaySeconds = 0;
  /** All lives share the time for which an endless slot is played. */
  let endlessSeconds = 0;
  for (let at = from; at < route.length; at++) {
    const key = route[at] as string;
    let stopSeconds = seconds === undefined ? undefined : Math.max(0, seconds - elapsed);
    if (endlessSeconds > 0 && compileSlot(resolver, key).endless)
      stopSeconds ??= Math.max(0, resolver.settings(pacingSettings).endlessSeconds - endlessSeconds);
    const run = simulateSlot(resolver, key, policy, { stopSeconds, seed, withoutPerk, ...carry });
    // A spread with fields after it is several times slower.
    yield Object.assign({}, run, { carry, startSeconds: carry.clockSeconds, startPlaySeconds });
    if (run.wallet?.restartsCampaign) {
      if (compileSlot(resolver, key).endless) endlessSeconds += run.seconds;
      at = -1;
    } else if (!run.isComplete) return;
    elapsed += run.seconds;
    carry = advanceCarry(entry, { seconds: elapsed, wallet: run.wallet });
    startPlaySeconds += run.playSeconds;
  }
}

/** The campaign's slots as far as one of them, or all. */
function listRoute(resolver: Resolver, lastSlot: string | undefined): readonly string[] {
  const order = listSlotsInPlayOrder(resolver);
  return order.slice(0, order.indexOf(lastSlot ?? '') + 1 || order.length);
}

/** Plays slot after slot, giving each as it ends, so that a caller can show progress or give up. */
export function playCampaign(resolver: Resolver, options: CampaignOptions): Generator<CampaignSlot> {
  const route = options.slot === undefined ? listRoute(resolver, options.lastSlot) : [options.slot];
  return playRoute(resolver, route, 0, findOpeningCarry(resolver, options), options);
}

export function findOpeningCarry(resolver: Resolver, { slot, policy, seed, isSeasoned }: CampaignOptions): Carry {
  return isSeasoned && slot !== undefined ? findLoneCarry(resolver, slot, policy, seed) : FIRST_CARRY;
}

export function summariseCampaign(policy: string, slots: readonly CampaignSlot[]): Campaign {
  const [first, end] = [slots[0], slots.at(-1)];
  if (!first || !end) throw new Failure(messages.noSlots, { address: 'slots' });
  return {
    policy,
    seconds: end.startSeconds - first.startSeconds + end.seconds,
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

/** Plays the slots before one. Nothing is played for a policy that no carry affects. */
export function* approachSlot(
  resolver: Resolver,
  slot: string,
  policy: string,
  seed?: number,
): Generator<CampaignSlot> {
  if (!readsCarry(compilePlayer(resolver, policy))) return;
  const order = listSlotsInPlayOrder(resolver);
  const lastSlot = order[order.indexOf(slot) - 1];
  if (lastSlot !== undefined) yield* playCampaign(resolver, { policy, lastSlot, seed });
}

/** The carry with which a policy first enters a slot. It is the first one for a policy that no carry affects. */
export function findEntryCarry(resolver: Resolver, slot: string, policy: string, seed?: number): Carry {
  for (const system of resolver.schema.systems as readonly PlayedSystem[]) {
    const carry = system.findAsideCarry?.(resolver, slot, policy, seed);
    if (carry) return carry;
  }
  const last = [...approachSlot(resolver, slot, policy, seed)].at(-1);
  return last ? advanceCarry(last.carry, last) : FIRST_CARRY;
}

/**
 * What a player brings to a slot that is looked at alone. The slots before it are played only where they leave more
 * than a time of day: a wallet, or the level at which an event is entered.
 */
export function findLoneCarry(resolver: Resolver, slot: string, policy: string, seed?: number): Carry {
  const bringsMore = compilePlayer(resolver, policy).means !== undefined || findEventOf(resolver, slot) !== undefined;
  return bringsMore ? findEntryCarry(resolver, slot, policy, seed) : FIRST_CARRY;
}

/**
 * Plays some slots that follow one another, for at most `seconds`. Unless another is given, the player comes with the
 * carry that the campaign leaves. After a reset of the campaign, the way back to them counts too.
 */
export function playInRow(
  resolver: Resolver,
  slots: readonly string[],
  policy: string,
  seconds?: number,
  carry?: Carry,
): CampaignSlot[] {
  const [first] = slots;
  if (first === undefined) return [];
  const order = listSlotsInPlayOrder(resolver);
  const before = order.slice(0, Math.max(0, order.indexOf(first)));
  const entry = carry ?? findEntryCarry(resolver, first, policy);
  return [...playRoute(resolver, [...before, ...slots], before.length, entry, { policy, seconds })];
}

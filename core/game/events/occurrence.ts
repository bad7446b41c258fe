import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import type { Entrant, EventEconomy } from '#core/runtime/event-rules.ts';
import { MOMENT_SECONDS } from '#core/runtime/wallet.ts';
import type { WalletState } from '#core/runtime/wallet-economy.ts';
import { blameOverrides, compileSlot } from '../economy/compile-slot.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { Recall } from '../economy/recall.ts';
import type { Carry, WalletCarry } from '../simulation/carry.ts';
import { recallPlaced } from '../simulation/entrant.ts';
import { fingerprint } from '../simulation/fingerprint.ts';
import { compilePlayer, type Player, Routine } from '../simulation/player.ts';
import { holdWallet } from '../simulation/purse.ts';
import { type PlayOptions, SlotPlay } from '../simulation/slot-play.ts';
import { type SlotRun, summarisePlay } from '../simulation/slot-run.ts';
import { narrowWealth } from '../simulation/wealth.ts';

/** A player at the start of an occurrence. */
export interface Entry extends Entrant {
  readonly clockSeconds: number;
  /** Missing unless the event's `perksApply`. */
  readonly wallet?: WalletState;
}

/** Its times count from the start of the occurrence. */
export interface EventSlot extends SlotRun {
  readonly startSeconds: number;
  readonly starSeconds: readonly number[];
}

export interface RungTime {
  readonly key: string;
  readonly seconds: number;
  /** Where it is reached. */
  readonly slot: EventSlot;
}

export interface EventOptions {
  readonly policy: string;
  readonly seed?: number;
  /** Stops this long after the start, if that is before the deadline. */
  readonly seconds?: number;
}

/** Years of a weekly event, for several players whose perks differ every week. */
const occurrences = new Recall<readonly EventSlot[]>(2048);

function playAside(economy: SlotEconomy, player: Player, options: PlayOptions, startSeconds: number): EventSlot {
  const play = new SlotPlay(economy, player, options);
  play.run();
  const starSeconds = play.starSeconds.map((seconds) => startSeconds + seconds);
  return Object.assign(summarisePlay(play), { startSeconds, starSeconds });
}

/** What a player brings to the first slot. */
export function toCarry({ clockSeconds, wallet, slotId, playerLevel }: Entry): Carry {
  // A slot that is played aside reads none of what a carry adds to a wallet.
  return { clockSeconds, wallet: wallet as WalletCarry | undefined, entrant: { slotId, playerLevel } };
}

/** Stands for all that some slots read of a player and their wallet. Rewards and prices in it are no part of that. */
function fingerprintEntry(economies: readonly SlotEconomy[], player: Player, carry: Carry): string {
  const held = player.means && holdWallet(player.means, carry);
  const read = economies.map(({ reachedId, playerLevel, template }) => [
    reachedId,
    playerLevel,
    held && narrowWealth(template, held),
  ]);
  return (
    fingerprint(player.laterDays, () => ({ ...player, means: undefined })) +
    JSON.stringify([read, held?.listItemsInUse()])
  );
}

/** Stands for all that decides how an event's slots go, but for who enters. */
export function fingerprintEvent(resolver: Resolver, { slots }: EventEconomy): string {
  return slots.map((slot) => fingerprint(compileSlot(resolver, slot))).join();
}

/**
 * Plays an occurrence from its first slot to its deadline. Every one starts with a day's first visit, so it is played
 * again only for an entrant who differs in something that its slots read. Throws a Failure with an address.
 */
export function playOccurrence(
  resolver: Resolver,
  event: EventEconomy,
  entry: Entry,
  { policy, seed, seconds = Infinity }: EventOptions,
): readonly EventSlot[] {
  const [first] = event.slots;
  if (first === undefined) return [];
  const economies = event.slots.map((slot) => recallPlaced(compileSlot(resolver, slot), entry));
  const player = compilePlayer(resolver, policy);
  const carry = toCarry(entry);
  const [clockSeconds, span] = [Math.min(entry.clockSeconds, DAY_SECONDS), Math.min(seconds, event.durationSeconds)];
  // A deadline of whole days falls on a return to the game, which comes too late to spend what was earned away.
  const isAway =
    span === event.durationSeconds && !new Routine(player, Math.max(0, span - MOMENT_SECONDS)).stretch.isPresent;
  const id = [
    fingerprintEvent(resolver, event),
    fingerprintEntry(economies, player, carry),
    clockSeconds,
    span,
    isAway,
    seed,
  ].join();
  return occurrences.get(compileSlot(resolver, first), id, () => {
    const played: EventSlot[] = [];
    let start = 0;
    for (const economy of economies) {
      const stopSeconds = Math.max(0, span - start - (isAway ? MOMENT_SECONDS : 0));
      const options = { clockSeconds: clockSeconds + start, stopSeconds, seed, wallet: carry.wallet, isAside: true };
      const run = blameOverrides(resolver, economy.key, () => playAside(economy, player, options, start));
      played.push(run.isComplete ? run : { ...run, seconds: span - start });
      if (!run.isComplete) break;
      start += run.seconds;
    }
    return played;
  });
}

/** The rungs that are reached, soonest first. */
export function timeRungs({ rungs }: EventEconomy, played: readonly EventSlot[]): RungTime[] {
  const completions = played.flatMap((slot) =>
    slot.isComplete ? { seconds: slot.startSeconds + slot.seconds, slot } : [],
  );
  const won = played.flatMap((slot) => slot.starSeconds.map((seconds) => ({ seconds, slot })));
  return rungs
    .flatMap(({ key, slots, stars }) => {
      const moment = slots === null ? won[(stars ?? 0) - 1] : completions[slots - 1];
      return moment ? { key, ...moment } : [];
    })
    .sort((a, b) => a.seconds - b.seconds);
}

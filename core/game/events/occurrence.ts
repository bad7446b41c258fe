import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { type Entrant, type EventEconomy, placeInEvent } from '#core/runtime/event-rules.ts';
import type { WalletState } from '#core/runtime/wallet-economy.ts';
import { blameOverrides, compileSlot } from '../economy/compile-slot.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { Recall } from '../economy/recall.ts';
import type { WalletCarry } from '../simulation/carry.ts';
import { fingerprint } from '../simulation/fingerprint.ts';
import { compilePlayer, type Player } from '../simulation/player.ts';
import { type PlayOptions, SlotPlay } from '../simulation/slot-play.ts';
import { type SlotRun, summarisePlay } from '../simulation/slot-run.ts';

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

const ignore = () => {};

function playForStars(economy: SlotEconomy, player: Player, options: PlayOptions, startSeconds: number): EventSlot {
  const play = new SlotPlay(economy, player, options);
  const starSeconds: number[] = [];
  play.observer = {
    ...{ beforeTime: ignore, afterTime: ignore, onLeave: ignore, onReturn: ignore },
    onPurchase: ({ seconds }, stars) => starSeconds.push(...stars.map(() => startSeconds + seconds)),
  };
  play.run();
  return Object.assign(summarisePlay(play), { startSeconds, starSeconds });
}

/** The least entrant for whom the same modifiers hold. */
function narrowEntrant(economies: readonly SlotEconomy[], { slotId, playerLevel }: Entrant): Entrant {
  const least = { slotId: 0, playerLevel: Math.min(0, playerLevel) };
  for (const { template } of economies) {
    for (const { condition } of template.modifiers) {
      const { kind, threshold } = condition;
      if (kind === 'slotReached' && threshold <= slotId) least.slotId = Math.max(least.slotId, threshold);
      if (kind === 'playerLevel' && threshold <= playerLevel)
        least.playerLevel = Math.max(least.playerLevel, threshold);
    }
  }
  return least;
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
  const economies = event.slots.map((slot) => compileSlot(resolver, slot));
  if (!economies[0]) return [];
  const player = compilePlayer(resolver, policy);
  const entrant = narrowEntrant(economies, entry);
  const [clockSeconds, span] = [Math.min(entry.clockSeconds, DAY_SECONDS), Math.min(seconds, event.durationSeconds)];
  const wallet = entry.wallet as WalletCarry | undefined;
  const id =
    fingerprintEvent(resolver, event) +
    fingerprint(player) +
    JSON.stringify([entrant, clockSeconds, span, seed, wallet]);
  return occurrences.get(economies[0], id, () => {
    const played: EventSlot[] = [];
    let start = 0;
    for (const economy of economies) {
      const stopSeconds = Math.max(0, span - start);
      const options = { clockSeconds: clockSeconds + start, stopSeconds, seed, wallet, isAside: true };
      const play = () => playForStars(placeInEvent(economy, entrant), player, options, start);
      const run = blameOverrides(resolver, economy.key, play);
      played.push(run);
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

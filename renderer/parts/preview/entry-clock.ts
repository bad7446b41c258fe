import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { findEntryClock } from '#core/game/simulation/campaign.ts';
import { compilePlayer, followsClock } from '#core/game/simulation/player.ts';

/** This many slots can be played while the designer waits. */
const MOST_SLOTS_AT_ONCE = 3;

/**
 * When a player enters a slot. For one with visits that takes playing every slot before it, so a job that was given the
 * clock from before an edit makes do with that, and its result is rough.
 */
export function findRoughClock(resolver: Resolver, slot: string, policy: string, lastSeconds: number | undefined) {
  const isRough =
    lastSeconds !== undefined &&
    followsClock(compilePlayer(resolver, policy)) &&
    listSlotsInPlayOrder(resolver).indexOf(slot) > MOST_SLOTS_AT_ONCE;
  return { isRough, clockSeconds: isRough ? lastSeconds : findEntryClock(resolver, slot, policy) };
}

import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { findEntryCarry } from '#core/game/simulation/campaign.ts';
import { type Carry, readsCarry } from '#core/game/simulation/carry.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';

/** This many slots can be played while the designer waits. */
const MOST_SLOTS_AT_ONCE = 3;

/**
 * What a player brings to a slot. With visits or a wallet that takes playing every slot before it, so a job whose hint
 * is the carry from before an edit makes do with that, and its result is rough.
 */
export function findRoughCarry(resolver: Resolver, slot: string, policy: string, hint: unknown) {
  const isRough =
    hint !== undefined &&
    readsCarry(compilePlayer(resolver, policy)) &&
    listSlotsInPlayOrder(resolver).indexOf(slot) > MOST_SLOTS_AT_ONCE;
  return { isRough, carry: isRough ? (hint as Carry) : findEntryCarry(resolver, slot, policy) };
}

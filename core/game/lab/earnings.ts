import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { findKitchenRate, findRates } from '#core/runtime/income.ts';
import { blameOverrides } from '../economy/compile-slot.ts';
import { listSlotsUsing } from '../layout/summary.ts';
import { findLoneCarry, preparePlay } from '../simulation/campaign.ts';
import { SlotPlay } from '../simulation/slot-play.ts';

/** How a slot stands when it has been played through. */
export interface SlotEarnings {
  /** Once traffic has caught up. */
  readonly income: number;
  readonly seconds: number;
  /** Dishes a second. */
  readonly kitchenRate: number;
  readonly seatLimit: number;
  readonly bottleneck: 'kitchen' | 'seats';
}

export interface SlotOutcome {
  readonly slot: string;
  readonly earnings?: SlotEarnings;
  /** Why the slot cannot be played. */
  readonly failure?: Pick<Failure, 'text' | 'place'>;
}

function playThrough(resolver: Resolver, slot: string, policy: string): SlotEarnings {
  const { economy, player, options } = preparePlay(resolver, slot, policy, findLoneCarry(resolver, slot, policy));
  const play = new SlotPlay(economy, player, options);
  blameOverrides(resolver, slot, () => play.run());
  const kitchenRate = findKitchenRate(play.follower, player);
  const seatLimit = economy.seatLimit ?? Number.POSITIVE_INFINITY;
  return {
    income: findRates(play.follower, player).income,
    seconds: play.seconds,
    kitchenRate,
    seatLimit,
    bottleneck: seatLimit < kitchenRate ? 'seats' : 'kitchen',
  };
}

/** Plays each slot that uses a layout, alone. One that fails does not stop the others. */
export function playSlotsOn(resolver: Resolver, layout: string, policy: string): SlotOutcome[] {
  return listSlotsUsing(resolver, layout).map((slot) => {
    const played = catchFailure(() => playThrough(resolver, slot, policy));
    return played instanceof Failure
      ? { slot, failure: { text: played.text, place: played.place } }
      : { slot, earnings: played };
  });
}

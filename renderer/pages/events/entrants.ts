import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import type { Outcome } from '#core/game/events/outlook.ts';
import { listPlayers, type Player } from '#renderer/parts/preview/players.ts';
import type { PlayerOutlook } from './events.job.ts';

/** One player in one event. */
export interface Entrant extends Player {
  /** The occurrences that they enter. */
  readonly entered: readonly Outcome[];
}

export function listEntrants(resolver: Resolver, outlook: readonly PlayerOutlook[], event: string): Entrant[] {
  return listPlayers(resolver).flatMap((player) => {
    const events = outlook.find(({ policy }) => policy === player.key)?.events;
    const entered = events?.find(({ key }) => key === event)?.value?.filter(({ isOpen }) => isOpen);
    return entered ? { ...player, entered } : [];
  });
}

export const dayOf = ({ startSeconds }: Outcome) => startSeconds / DAY_SECONDS;

import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { compilePlayer, followsClock, type Player } from '#core/game/simulation/player.ts';

/** The playtest has no calendar, so it follows players with no visits and no timed boosts, if there are any. */
export function listFollowedPlayers(resolver: Resolver): Player[] {
  const players = resolver.keys('policies').flatMap((key) => {
    const player = catchFailure(() => compilePlayer(resolver, key));
    return player instanceof Failure ? [] : [player];
  });
  const steady = players.filter((player) => !followsClock(player));
  return steady.length > 0 ? steady : players;
}

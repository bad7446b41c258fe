import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { Recall } from '../economy/recall.ts';
import { pacingSettings } from '../economy/settings.ts';
import { findEntryCarry, preparePlay } from './campaign.ts';
import type { Carry } from './carry.ts';
import { NEGLIGIBLE } from './chooser.ts';
import { fingerprint } from './fingerprint.ts';
import { messages } from './messages.ts';
import { compilePlayer } from './player.ts';
import type { Bought } from './purchases.ts';
import { SlotPlay } from './slot-play.ts';
import type { SlotRun } from './slot-run.ts';

/** A long wait, with enough to find the same stretch of the game in another player's run. */
export interface Wall {
  readonly policy: string;
  readonly slot: string;
  /** Missing when play stopped while the player was still saving. */
  readonly purchase?: Pick<Bought, 'kind' | 'index' | 'level' | 'incomeAfter'>;
  /** When the wait ended, or play did. */
  readonly seconds: number;
  /** Steady income during the wait. */
  readonly income: number;
}

/** To be past a wall, income must have grown by this much, and not only by one small step. */
const CLEAR_GROWTH = 1.5;

const readLimit = (resolver: Resolver) => resolver.value(pacingSettings, '', 'wallSeconds') ?? Infinity;

/** A run's longest wait, if that is a wall. */
export function findWall(resolver: Resolver, policy: string, run: SlotRun): Wall | undefined {
  const { key: slot, longestWait, longestWaitSeconds, seconds, steadyIncome } = run;
  if (!(longestWaitSeconds > readLimit(resolver))) return undefined;
  return longestWait?.waitSeconds === longestWaitSeconds
    ? { policy, slot, purchase: longestWait, seconds: longestWait.seconds, income: longestWait.incomeBefore }
    : { policy, slot, seconds, income: steadyIncome };
}

/** The longest wait while income is in the wall's range, or for its very purchase. Infinity if play never gets there. */
function timeStretch(play: SlotPlay, { income, purchase }: Wall): number {
  const [low, high] = [income * (1 - NEGLIGIBLE), Math.max(income * CLEAR_GROWTH, purchase?.incomeAfter ?? 0)];
  let [longest, highest] = [0, play.till.steadyIncome];
  const ignore = () => {};
  play.observer = {
    ...{ beforeTime: ignore, afterTime: ignore, onLeave: ignore, onReturn: ignore },
    onPurchase({ kind, index, level, waitSeconds, incomeBefore, incomeAfter }) {
      const isSame = kind === purchase?.kind && index === purchase.index && level === purchase.level;
      if (isSame || (incomeBefore <= high && incomeAfter >= low)) longest = Math.max(longest, waitSeconds);
      highest = Math.max(highest, incomeAfter);
    },
  };
  play.run();
  if (play.follower.stage.isComplete) return longest;
  if (!(highest > income * (1 + NEGLIGIBLE))) return Infinity;
  return play.till.steadyIncome <= high ? Math.max(longest, play.waitingSeconds) : longest;
}

const stretches = new Recall<number>(16);

/**
 * If the same player gets past a wall as a `planner` without meeting one, the wall is the buyer's and not the game's.
 * Gives that player's longest wait on the way, or else nothing.
 */
export function findPlannerWait(resolver: Resolver, wall: Wall, entry?: Carry, seed?: number): number | undefined {
  const { policy, slot, purchase } = wall;
  const wait = catchFailure(() => {
    if (compilePlayer(resolver, policy).buyer === 'planner') return Infinity;
    const carry = entry ?? findEntryCarry(resolver, slot, policy, seed);
    const { economy, player, options } = preparePlay(resolver, slot, policy, { ...carry, seed });
    const stopSeconds = economy.endless || !purchase ? wall.seconds : undefined;
    const play = () =>
      timeStretch(new SlotPlay(economy, { ...player, buyer: 'planner' }, { ...options, stopSeconds }), wall);
    // What is played beside the campaign is no plain data, so it cannot be part of an id.
    return options.sideline
      ? play()
      : stretches.get(economy, fingerprint(player) + JSON.stringify([options, wall]), play);
  });
  return wait instanceof Failure || wait > readLimit(resolver) || wait === Infinity ? undefined : wait;
}

export function describeBuyersWall(plannerWaitSeconds: number): Text {
  return messages.buyersWall({ time: formatDuration(plannerWaitSeconds) });
}

import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { type Campaign, simulateCampaign } from '../simulation/campaign.ts';
import { listLives } from '../simulation/ledger.ts';
import { policyResets, resets } from '../wallets/reset-tables.ts';
import { messages } from './reset-messages.ts';

/** Each resolver has another beside it for what-ifs, which then works out only what a trial changes. */
const scratches = new WeakMap<Resolver, Resolver>();

/** Plays the campaign as a player would who resets at another ratio, or with null never. Throws a Failure. */
export function playWithRatio(resolver: Resolver, policy: string, ratio: number | null, seconds?: number): Campaign {
  const project = patchRows(resolver.project, 'policies', [[policy, { resetRatio: ratio ?? undefined }]]);
  const scratch = scratches.get(resolver) ?? new Resolver(project);
  scratches.set(resolver, scratch);
  scratch.update(project);
  return simulateCampaign(scratch, { policy, seconds });
}

/** A game with no end is judged by what is earned in the simulated time, and any other by how soon it is finished. */
export function isEndless(resolver: Resolver): boolean {
  return listSlotsInPlayOrder(resolver).some((key) => resolver.value(slots, key, 'endless'));
}

export interface RatioTrial {
  /** Null for a player who never resets. */
  readonly ratio: number | null;
  readonly seconds: number;
  readonly earned: number;
  readonly lives: number;
}

export interface Sweep {
  readonly isEndless: boolean;
  readonly trials: readonly RatioTrial[];
  /** Of equals, the player's own ratio, and else the one with the fewest resets. */
  readonly best: RatioTrial | undefined;
}

const RATIOS = [0.1, 0.15, 0.25, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 5, 7, 10, 20, 50];

/** When should a player reset? A ratio at which the game cannot be played is left out. */
export function sweepRatios(resolver: Resolver, policy: string, report?: (share: number) => void): Sweep {
  const own = resolver.value(policyResets, policy, 'resetRatio') ?? null;
  const ratios = [...new Set([own, null, ...RATIOS.toReversed()])];
  const endless = isEndless(resolver);
  const trials = ratios.flatMap((ratio, at): RatioTrial | [] => {
    report?.(at / ratios.length);
    const played = catchFailure(() => playWithRatio(resolver, policy, ratio));
    if (played instanceof Failure) return [];
    return { ratio, seconds: played.seconds, earned: played.earned, lives: listLives(played.slots).length };
  });
  const best = trials.reduce<RatioTrial | undefined>(
    (best, trial) => (!best || isFurther(trial, best, endless) ? trial : best),
    undefined,
  );
  return { isEndless: endless, trials: trials.toSorted((a, b) => (a.ratio ?? -1) - (b.ratio ?? -1)), best };
}

type Standing = Pick<Campaign, 'seconds' | 'earned'>;

/** Beyond what rounding could explain. */
const MARGIN = 1 + 1e-9;

function isFurther(one: Standing, other: Standing, endless: boolean): boolean {
  return endless ? one.earned > other.earned * MARGIN : one.seconds * MARGIN < other.seconds;
}

/** At this ratio a player makes the first reset, for which it does not count, and no other. */
const ONLY_ONCE = 1e300;
/** A reset has this many times the length of the first life in which to make up for itself. */
const LIVES_TO_REPAY = 10;

/** Whether the first reset of a campaign makes up for itself, against the same player's never resetting. */
export function checkRepayment(resolver: Resolver, campaign: Campaign): Problem | undefined {
  const [{ policy }, [first]] = [campaign, listLives(campaign.slots)];
  if (!first) return undefined;
  const endless = isEndless(resolver);
  const seconds = endless ? first.seconds * LIVES_TO_REPAY : undefined;
  const play = (ratio: number | null) =>
    catchFailure(() => playWithRatio(resolver, policy, ratio, seconds && Math.max(seconds, campaign.seconds)));
  const [once, never] = [play(ONLY_ONCE), play(null)];
  if (once instanceof Failure || never instanceof Failure || isFurther(once, never, endless)) return undefined;
  const [player, time] = [nameOfRow(resolver, 'policies', policy), formatDuration(once.seconds)];
  const said = messages.neverRepaid({ player, first: formatDuration(first.seconds), time });
  return warning(addressOf(resets.name, first.reset, 'gain'), said);
}

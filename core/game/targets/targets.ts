import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { type Text, verbatim } from '#core/base/text/text.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { reportFailure } from '../economy/checks.ts';
import { playFirstOccurrence } from '../events/entries.ts';
import { messages as eventMessages } from '../events/messages.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { approachSlot, type CampaignSlot, playCampaign, playInRow } from '../simulation/campaign.ts';
import { findLongestWaitSeconds, findWorstWait, type SlotRun } from '../simulation/slot-run.ts';
import { describeBuyersWall, findPlannerWait, findWall } from '../simulation/walls.ts';
import { requireEventOf } from './event-metrics.ts';
import { messages } from './messages.ts';
import { measuresTime, targets } from './tables.ts';
import { isWalletMetric, type Reading, readWalletMetric, requireSubject } from './wallet-metrics.ts';

export type Target = ResolvedRow<typeof targets>;
export type Metric = Target['metric'];

export interface TargetResult extends Target {
  readonly value: number;
  readonly met: boolean;
  /** It measures a life that has not ended, so the value is only its length so far. */
  readonly isOpen?: boolean;
  /** The event whose first occurrence it measures. */
  readonly event?: string;
}

function requireWholeTarget(resolver: Resolver, target: Target): void {
  const { key, metric, slot, city, min, max, upgrade } = target;
  const fail = (reason: Text, column: string) => new Failure(reason, { address: addressOf('targets', key, column) });
  if (slot !== null && city !== null) throw fail(messages.slotAndCity, 'city');
  if (min === null && max === null) throw fail(messages.noRange, 'min');
  if (min !== null && max !== null && max < min)
    throw fail(messages.emptyRange({ min: formatMetric(target, min) }), 'max');
  if (metric === 'upgradeLevel' && upgrade === null) throw fail(messages.needsUpgrade, 'upgrade');
  requireSubject(resolver, key, metric);
  requireEventOf(resolver, target);
}

/** The slots that a target spans, entered with the carry that the campaign leaves. */
function playScope(resolver: Resolver, { key, slot, city, atSeconds }: Target, policy: string): CampaignSlot[] {
  const keys = slot !== null ? [slot] : city !== null ? resolver.keys('slots', city) : listSlotsInPlayOrder(resolver);
  if (keys[0] === undefined) throw new Failure(messages.nothingToMeasure, { address: addressOf('targets', key) });
  return playInRow(resolver, keys, policy, atSeconds ?? undefined);
}

/** Plays, slot by slot, most of what measuring a target will, for a caller that may give up on the way. */
export function* approachTarget(resolver: Resolver, target: Target): Generator<CampaignSlot> {
  const { slot, city, atSeconds, policy, versus } = target;
  if (requireEventOf(resolver, target) !== undefined) return;
  const first = slot ?? (city === null ? undefined : resolver.keys('slots', city)[0]);
  for (const player of versus === null ? [policy] : [versus, policy]) {
    if (first !== undefined) yield* approachSlot(resolver, first, player);
    else if (city === null) yield* playCampaign(resolver, { policy: player, seconds: atSeconds ?? undefined });
  }
}

/** A metric over some slots in a row: a total, or how the last one ends. */
export function readMetric({ metric, upgrade }: Pick<Target, 'metric' | 'upgrade'>, runs: readonly SlotRun[]): number {
  const end = runs.at(-1) as SlotRun;
  switch (metric) {
    case 'seconds':
    case 'playSeconds':
    case 'earned':
    case 'purchases':
    case 'stars':
      return runs.reduce((sum, run) => sum + run[metric], 0);
    case 'longestWaitSeconds':
      return findLongestWaitSeconds(runs);
    case 'slotsCompleted':
      return runs.filter(({ isComplete }) => isComplete).length;
    case 'upgradeLevel':
      return Object.entries(end.upgrades).find(([key]) => key === upgrade)?.[1] ?? 0;
    default:
      return end[metric];
  }
}

/** A player who never enters reaches no rung, and has no other figure. */
function measureEvent(resolver: Resolver, target: Target, event: string, policy: string): number {
  const played = playFirstOccurrence(resolver, event, { policy, seconds: target.atSeconds ?? undefined });
  if ((target.metric as string) === 'rungs') return played?.rungs.length ?? 0;
  if (played) return readMetric(target, played.slots);
  const message = eventMessages.cannotEnter({ policy: nameOfRow(resolver, 'policies', policy) });
  throw new Failure(message, { address: addressOf('targets', target.key) });
}

/** Throws a Failure with an address if the target is not whole, or what it measures cannot be played. */
export function measureTarget(resolver: Resolver, target: Target): TargetResult {
  requireWholeTarget(resolver, target);
  const { key, metric, policy, versus, min, max } = target;
  const event = requireEventOf(resolver, target);
  const measure = (player: string): Reading => {
    if (event !== undefined) return { value: measureEvent(resolver, target, event, player) };
    const runs = playScope(resolver, target, player);
    return isWalletMetric(metric) ? readWalletMetric(resolver, key, metric, runs) : { value: readMetric(target, runs) };
  };
  const divisor = versus === null ? 1 : measure(versus).value;
  if (divisor === 0) throw new Failure(messages.dividesByZero, { address: addressOf('targets', key, 'versus') });
  const reading = measure(policy);
  const value = reading.value / divisor;
  // A figure that is 1.3 by construction must meet a bound of 1.3.
  const slack = Math.abs(value) * 1e-12;
  const isInRange = value + slack >= (min ?? value) && value - slack <= (max ?? value);
  return {
    ...target,
    ...reading,
    ...(event !== undefined && { event }),
    value,
    met: isInRange && !(reading.isOpen && max !== null),
  };
}

export function measureTargets(resolver: Resolver): TargetResult[] {
  return resolver.requireRows(targets).map((target) => measureTarget(resolver, target));
}

export function formatMetric({ metric, versus }: Pick<Target, 'metric' | 'versus'>, value: number): Text {
  return measuresTime({ metric, versus }) ? formatDuration(value) : verbatim(formatAmount(value));
}

/** "2m to 10m", or "at most 2h". */
export function describeRange(target: Target): Text {
  const [min, max] = [formatMetric(target, target.min ?? 0), formatMetric(target, target.max ?? 0)];
  if (target.min === null) return messages.atMost({ max });
  return target.max === null ? messages.atLeast({ min }) : messages.between({ min, max });
}

/** For a target on the longest wait, where that is a wall which only the buyer meets. */
function findWaitOfPlanner(resolver: Resolver, target: Target): number | undefined {
  if (target.metric !== 'longestWaitSeconds') return undefined;
  const worst = findWorstWait(playScope(resolver, target, target.policy));
  const wall = worst && findWall(resolver, target.policy, worst);
  return wall && findPlannerWait(resolver, wall, worst.carry);
}

/** A missed target is a warning: the game still works, and `idlewright check` is what fails a build. */
export function* checkTargets(resolver: Resolver): Iterable<Problem> {
  for (const target of resolver.rows(targets)) {
    yield* reportFailure(() => requireWholeTarget(resolver, target));
    const result = catchFailure(() => measureTarget(resolver, target));
    const address = addressOf('targets', target.key);
    if (result instanceof Failure) {
      // What cannot be played has an error of its own already.
      if (result.place.address === address || result.place.address === `${address}.versus`)
        yield warning(result.place.address, result.text);
    } else if (!result.met) {
      const value = formatMetric(target, result.value);
      const missed = result.isOpen ? messages.lifeGoesOn : messages.missed;
      const miss = missed({ name: target.name, value, range: describeRange(target) });
      const wait = findWaitOfPlanner(resolver, target);
      yield warning(
        address,
        wait === undefined ? miss : messages.missedAtWall({ miss, verdict: describeBuyersWall(wait) }),
      );
    }
  }
}

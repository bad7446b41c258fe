import { formatAmount } from '#core/base/text/format.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { pacingSettings } from '../economy/settings.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import {
  type Campaign,
  type CampaignOptions,
  findOpeningCarry,
  playRoute,
  simulateCampaign,
  simulateSlot,
} from './campaign.ts';
import { advanceCarry } from './carry.ts';
import { messages } from './messages.ts';
import { CENTURY_SECONDS } from './slot-play.ts';

/** A player who attends ÷ one who does not, three ways. */
export interface Comparison {
  /** Steady takings on the restaurant that the attending player ends with. */
  readonly sameStall: number;
  /** Each one's own takings at the end, so with compounding. */
  readonly endTakings: number;
  /** The other's time to come as far ÷ the time at which the attending player first did. Null if they never do. */
  readonly timeAhead: number | null;
  /** Set when `sameStall` is outside the range in the settings. */
  readonly warning: Problem | null;
}

/** When a policy has the takings that `lead` ended with, in the same slot, or else has completed that slot. */
function findCatchUpSeconds(resolver: Resolver, lead: Campaign, options: CampaignOptions): number | null {
  const { key, takings, isComplete } = lead.end;
  const order = options.slot === undefined ? listSlotsInPlayOrder(resolver) : [key];
  const stop = { stopTakings: isComplete ? undefined : takings * (1 - 1e-12), stopSeconds: CENTURY_SECONDS };
  const route = order.slice(0, order.indexOf(key));
  const opening = findOpeningCarry(resolver, options);
  // Each reset of the campaign means the whole way there again.
  for (let carry = opening; ; ) {
    const before = [...playRoute(resolver, route, 0, carry, { ...options, seconds: undefined })].at(-1);
    if (before) carry = advanceCarry(before.carry, before);
    const run = simulateSlot(resolver, key, options.policy, { ...carry, seed: options.seed, ...stop });
    carry = advanceCarry(carry, run);
    if (!run.wallet?.restartsCampaign)
      return run.seconds < CENTURY_SECONDS ? carry.clockSeconds - opening.clockSeconds : null;
  }
}

/** Takings rise in steps, so `lead` had its last ones before it stopped. Both players are timed to that same step. */
function findTimeAhead(
  resolver: Resolver,
  lead: Campaign,
  options: CampaignOptions,
  idlePolicy: string,
): number | null {
  const idleSeconds = findCatchUpSeconds(resolver, lead, { ...options, policy: idlePolicy });
  if (idleSeconds === null || lead.seconds === 0) return null;
  const ownSeconds = findCatchUpSeconds(resolver, lead, options);
  // Takings that it had from the start took no time to reach, so the time played stands in.
  return idleSeconds === ownSeconds ? 1 : idleSeconds / (ownSeconds || lead.seconds);
}

export function compareAttention(resolver: Resolver, options: CampaignOptions, idlePolicy = 'idle'): Comparison {
  const idleOptions = { ...options, policy: idlePolicy };
  const [active, idle] = [simulateCampaign(resolver, options), simulateCampaign(resolver, idleOptions)];
  const { sameStall } = active.end;
  const { sameStallMin: min, sameStallMax: max } = resolver.settings(pacingSettings);
  const bound = sameStall < min - 1e-9 ? 'sameStallMin' : sameStall > max + 1e-9 ? 'sameStallMax' : undefined;
  const message = messages.sameStallOutside({ ratio: formatAmount(sameStall), min, max });
  return {
    sameStall,
    endTakings: active.end.takings / idle.end.takings,
    timeAhead: findTimeAhead(resolver, active, options, idlePolicy),
    warning: bound ? warning(addressOf('settings', '', bound), message) : null,
  };
}

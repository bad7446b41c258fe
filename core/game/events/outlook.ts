import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { EventEconomy } from '#core/runtime/event-rules.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { listStarts, type Start } from './entries.ts';
import { playOccurrence, type RungTime, timeRungs } from './occurrence.ts';

/** However soon the campaign ends, a designer sees this many occurrences that the player enters. */
const LEAST_ENTERED = 4;

/** How one occurrence goes for one player. One that they cannot enter has nothing in it. */
export interface Outcome extends Pick<Start, 'isOpen' | 'isAfterCampaign' | 'playerLevel'> {
  readonly startSeconds: number;
  readonly slotsCompleted: number;
  readonly stars: number;
  readonly rungs: readonly Omit<RungTime, 'slot'>[];
}

/** The starts during a policy's campaign, and a few after a short one. */
export function listStartsInView(resolver: Resolver, event: EventEconomy, policy: string): Start[] {
  const { seconds } = simulateCampaign(resolver, { policy });
  const starts: Start[] = [];
  let entered = 0;
  for (const start of listStarts(resolver, event, { policy })) {
    if (start.clockSeconds >= seconds && entered >= LEAST_ENTERED) break;
    starts.push(start);
    entered += Number(start.isOpen);
  }
  return starts;
}

/** Throws a Failure with an address. */
export function listOutcomes(resolver: Resolver, event: EventEconomy, policy: string): Outcome[] {
  return listStartsInView(resolver, event, policy).map((start) => {
    const { clockSeconds: startSeconds, isOpen, isAfterCampaign, playerLevel } = start;
    const played = isOpen ? playOccurrence(resolver, event, start, { policy }) : [];
    return {
      ...{ startSeconds, isOpen, isAfterCampaign, playerLevel },
      slotsCompleted: played.filter(({ isComplete }) => isComplete).length,
      stars: played.reduce((sum, { stars }) => sum + stars, 0),
      rungs: timeRungs(event, played).map(({ key, seconds }) => ({ key, seconds })),
    };
  });
}

import { attempt } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { playFirstOccurrence } from '../events/entries.ts';
import type { PacingChange } from '../lab/changes.ts';
import { listEvents } from '../progression/slot-view.ts';
import { messages } from './messages.ts';

/** How one player's first occurrence of one event goes. */
export interface EventPacing {
  readonly event: string;
  readonly policy: string;
  readonly summary: Text;
  /** The share of the ladder that they climb, and when they reach their last rung. */
  readonly share: number;
  readonly seconds: number;
}

export function measureEvents(resolver: Resolver): EventPacing[] {
  return listEvents(resolver).flatMap((event) =>
    [...new Set(resolver.keys('policies'))].map((policy) => {
      const { value, failure } = attempt(() => playFirstOccurrence(resolver, event, { policy }));
      if (!value)
        return { event, policy, summary: failure ? messages.cannotPlay : messages.neverEnters, share: 0, seconds: 0 };
      const [reached, count] = [value.rungs.length, value.event.rungs.length];
      const seconds = value.rungs.at(-1)?.seconds ?? 0;
      const facts = { day: value.entry.clockSeconds / DAY_SECONDS, reached, count, time: formatDuration(seconds) };
      const summary = (reached > 0 ? messages.climbs : messages.climbsNothing)(facts);
      return { event, policy, summary, share: reached / Math.max(1, count), seconds };
    }),
  );
}

/** The events that are new, or go differently now. */
export function listEventChanges(
  after: Resolver,
  now: readonly EventPacing[],
  old: readonly EventPacing[],
): PacingChange[] {
  return now.flatMap(({ event, policy, summary, share, seconds }): PacingChange[] => {
    const was = old.find((each) => each.event === event && each.policy === policy);
    if (was?.summary.en === summary.en) return [];
    const facts = { event: nameOfRow(after, 'events', event), policy: nameOfRow(after, 'policies', policy), summary };
    const gain = was ? share - was.share || was.seconds - seconds : 0;
    return [
      {
        text: was ? messages.eventChanged({ ...facts, before: was.summary }) : messages.eventAdded(facts),
        tone: gain >= 0 ? 'faster' : 'slower',
        address: addressOf('events', event),
      },
    ];
  });
}

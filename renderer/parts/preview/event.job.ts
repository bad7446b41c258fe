import { attempt } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { simulateEvent } from '#core/game/events/entries.ts';
import { listEvents } from '#core/game/progression/slot-view.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

function playFirst(resolver: Resolver, key: string, policy: string) {
  const { event, entry, slots, rungs } = simulateEvent(resolver, key, { policy });
  return {
    startSeconds: entry.clockSeconds,
    playerLevel: entry.playerLevel,
    rungCount: event.rungs.length,
    rungs: rungs.map(({ key, seconds }) => ({ key, seconds })),
    slots: slots.map(({ key, startSeconds, seconds, isComplete }) => ({ key, startSeconds, seconds, isComplete })),
  };
}

/** How the first occurrence of each event goes for one player. */
export const firstOccurrencesJob = defineJob({
  name: 'first-occurrences',
  skipsUnfinished: true,
  run: (resolver, { policy }: { policy: string }) =>
    listEvents(resolver).map((key) => ({ key, ...attempt(() => playFirst(resolver, key, policy)) })),
});

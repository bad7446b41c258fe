import { attempt, type PlainFailure } from '#core/base/text/failure.ts';
import { requireEvent } from '#core/game/events/compile.ts';
import { listOutcomes, type Outcome } from '#core/game/events/outlook.ts';
import { listEvents } from '#core/game/progression/slot-view.ts';
import { playCampaign } from '#core/game/simulation/campaign.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export interface CitySpan {
  readonly city: string;
  readonly startSeconds: number;
  /** Infinity, for a city with an endless slot. */
  endSeconds: number;
}

export interface PlayerOutlook {
  readonly policy: string;
  readonly cities: readonly CitySpan[];
  readonly events: readonly { readonly key: string; readonly value?: Outcome[]; readonly failure?: PlainFailure }[];
}

/** How every occurrence of every event goes, for every player. */
export const outlookJob = defineJob({
  name: 'event-outlook',
  skipsUnfinished: true,
  *steps(resolver) {
    for (const policy of resolver.keys('policies')) yield* playCampaign(resolver, { policy });
  },
  run: (resolver, _input: null): PlayerOutlook[] =>
    [...new Set(resolver.keys('policies'))].map((policy) => {
      const cities: CitySpan[] = [];
      for (const { key, city, startSeconds, seconds } of playCampaign(resolver, { policy })) {
        const [last, isEndless] = [cities.at(-1), resolver.cell('slots', key, 'endless')?.value];
        const endSeconds = isEndless ? Infinity : startSeconds + seconds;
        if (last?.city === city) last.endSeconds = endSeconds;
        else cities.push({ city, startSeconds, endSeconds });
      }
      const events = listEvents(resolver).map((key) => ({
        key,
        ...attempt(() => listOutcomes(resolver, requireEvent(resolver, key), policy)),
      }));
      return { policy, cities, events };
    }),
});

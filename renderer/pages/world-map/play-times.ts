import { useMemo } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { listEvents } from '#core/game/progression/slot-view.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { firstOccurrencesJob } from '#renderer/parts/preview/event.job.ts';
import { useCampaign } from '#renderer/parts/preview/store.ts';

export interface PlayTimes {
  /** How long each slot takes to complete, by the clock. An endless slot has no such time, nor has one past its event's deadline. */
  readonly secondsBySlot: ReadonlyMap<string, number>;
  readonly policyName: string;
  readonly failure: Failure | undefined;
}

export function usePlayTimes(): PlayTimes {
  const resolver = useResolver();
  const { value, failure, input } = useCampaign();
  const { value: events } = useJob(firstOccurrencesJob, listEvents(resolver).length > 0 ? input : undefined);
  const secondsBySlot = useMemo(() => {
    const { slotsByKey } = readCampaign(resolver);
    const finished = value?.slots.filter(({ key }) => !slotsByKey.get(key)?.endless) ?? [];
    const inEvents = events?.flatMap((event) => event.value?.slots.filter(({ isComplete }) => isComplete) ?? []) ?? [];
    return new Map([...finished, ...inEvents].map(({ key, seconds }) => [key, seconds]));
  }, [resolver, value, events]);
  return { secondsBySlot, policyName: nameOfRow(resolver, 'policies', input?.policy ?? ''), failure };
}

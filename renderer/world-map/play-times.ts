import { useMemo } from 'react';
import { nameOfRow } from '#core/grid/row-names.ts';
import { readCampaign } from '#core/progression/campaign.ts';
import type { Failure } from '#core/text/failure.ts';
import { useCampaign } from '../preview/store.ts';
import { useResolver } from '../state/project.ts';

export interface PlayTimes {
  /** How long each slot takes to complete, by the clock. An endless slot has no such time. */
  readonly secondsBySlot: ReadonlyMap<string, number>;
  readonly policyName: string;
  readonly failure: Failure | undefined;
}

export function usePlayTimes(): PlayTimes {
  const resolver = useResolver();
  const { value, failure, input } = useCampaign();
  const secondsBySlot = useMemo(() => {
    const { slotsByKey } = readCampaign(resolver);
    const finished = value?.slots.filter(({ key }) => !slotsByKey.get(key)?.endless) ?? [];
    return new Map(finished.map(({ key, seconds }) => [key, seconds]));
  }, [resolver, value]);
  return { secondsBySlot, policyName: nameOfRow(resolver, 'policies', input?.policy ?? ''), failure };
}

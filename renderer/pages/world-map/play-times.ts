import { useMemo } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useCampaign } from '#renderer/parts/preview/store.ts';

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

import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { parseAddress } from '#core/engine/project/address.ts';
import { listEverySlot } from '#core/game/progression/slot-view.ts';
import { listConcernedSlots } from '#core/game/simulation/concerned-slots.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getWatched, useWatched } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { campaignJob } from './preview.job.ts';

interface Choices {
  readonly policy?: string;
  /** The restaurant that the designer last picked, or selected. */
  readonly picked?: string;
  /** What was selected at that time. Until that changes, the pick stands even if the selection does not concern it. */
  readonly pickedAt?: string;
  readonly shown?: string;
}

const useChoices = create<Choices>(() => ({}));

const rowOf = (selection: string | undefined) => {
  const { table, key } = parseAddress(selection ?? '');
  return `${table}.${key}`;
};

export function pickPolicy(policy: string): void {
  useChoices.setState({ policy });
}

export function pickSlot(slot: string): void {
  useChoices.setState({ picked: slot, pickedAt: rowOf(getWatched()) });
}

/** The simulated player whose times the window shows. */
export function usePolicy(): string | undefined {
  const chosen = useChoices((choices) => choices.policy);
  const keys = useResolver().keys('policies');
  return [chosen, 'active'].find((key) => key !== undefined && keys.includes(key)) ?? keys[0];
}

/** The restaurant in view, and all those that the selection concerns. It changes as seldom as it can. */
export function useSlotInView(): { slot: string | undefined; concerned: readonly string[] } {
  const resolver = useResolver();
  const selection = useWatched();
  const { picked, pickedAt, shown } = useChoices();
  const row = rowOf(selection);
  // biome-ignore lint/correctness/useExhaustiveDependencies: of the selection, only its row matters
  const concerned = useMemo(
    () => listConcernedSlots(resolver, selection === undefined ? undefined : parseAddress(selection)),
    [resolver, resolver.project, row],
  );
  const order = listEverySlot(resolver);
  const candidates = concerned.length > 0 && pickedAt !== row ? concerned : order;
  const slot = [picked, shown].find((key) => key !== undefined && candidates.includes(key)) ?? candidates[0];

  useEffect(() => {
    const isSelected = row === `slots.${slot}`;
    useChoices.setState((choices) => ({
      shown: slot,
      picked: isSelected ? slot : choices.picked,
      pickedAt: choices.pickedAt === row ? row : undefined,
    }));
  }, [slot, row]);
  return { slot, concerned };
}

/** Every slot's times for the chosen policy, for any editor that shows them. */
export function useCampaign() {
  const policy = usePolicy();
  return useJob(campaignJob, policy === undefined ? undefined : { policy });
}

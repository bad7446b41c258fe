import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { parseAddress } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { listConcernedSlots } from '#core/game/simulation/concerned-slots.ts';
import type { Job } from '#renderer/base/jobs/job.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getWatched, useWatched } from '#renderer/base/state/location.ts';
import { useProject, useProjectState, useResolver } from '#renderer/base/state/project.ts';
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
  const order = listSlotsInPlayOrder(resolver);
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

/** The last result of each job for a project. After an edit it is the ghost, which so needs no second run. */
const shownResults = new WeakMap<Project, Map<string, { inputId: string; value: unknown }>>();

/** A job's result, with the same for the pinned baseline or, if there is none, for the project before the last edit. */
export function useWithGhost<Input, Output>(job: Job<Input, Output>, input: Input | undefined) {
  const isPinned = useProjectState((state) => state.baseline !== undefined);
  const present = useJob(job, input);
  const project = useProject();
  const inputId = JSON.stringify(input);
  useEffect(() => {
    if (present.isPending || present.value === undefined) return;
    shownResults.set(
      project,
      (shownResults.get(project) ?? new Map()).set(job.name, { inputId, value: present.value }),
    );
  }, [project, job, inputId, present.isPending, present.value]);

  const earlierProject = useProjectState((state) => state.baseline ?? state.before);
  const shown = earlierProject && shownResults.get(earlierProject)?.get(job.name);
  const kept = shown && shown.inputId === inputId ? (shown.value as Output) : undefined;
  const earlier = useJob(job, kept === undefined ? input : undefined, isPinned ? 'baseline' : 'before');
  // A ghost of another restaurant, or of an older edit, would show a change that nobody made.
  const isComparable = !earlier.isPending && JSON.stringify(present.input) === inputId;
  return { ...present, ghost: isComparable ? (kept ?? earlier.value) : undefined, isPinned };
}

/** Every slot's times for the chosen policy, for any editor that shows them. */
export function useCampaign() {
  const policy = usePolicy();
  return useJob(campaignJob, policy === undefined ? undefined : { policy });
}

import { useEffect } from 'react';
import type { Job } from '../jobs/job.ts';
import { JobWorker } from '../jobs/job-worker.ts';
import { useJob } from '../jobs/use-job.ts';
import { useProject } from '../state/project.ts';

// These can be stopped without stopping the checks or the live preview.
export const campaignWorker = new JobWorker();
export const chanceWorker = new JobWorker();

/** A job's result now and, while a baseline is pinned, for that too. Both are for the one `input` that is returned. */
export function useCompared<Input, Output>(job: Job<Input, Output>, input: Input | undefined, worker?: JobWorker) {
  const present = useJob(job, input, 'present', worker);
  const pinned = useJob(job, input, 'baseline', worker);
  const isComparable = !pinned.isPending && JSON.stringify(pinned.input) === JSON.stringify(present.input);
  return {
    now: present.value,
    old: isComparable ? pinned.value : undefined,
    input: present.input,
    failure: present.failure,
    isBusy: present.isPending || pinned.isPending,
    jobs: [present, pinned],
  };
}

/** Seeded runs take long, so those for an older project are abandoned, and never shown beside a newer one's curves. */
export function useChance<Input, Output>(job: Job<Input, Output>, input: Input | undefined) {
  const state = useJob(job, input, 'present', chanceWorker);
  const project = useProject();
  useEffect(() => () => chanceWorker.stop(), [project, JSON.stringify(input)]);
  return { ...state, value: state.isPending ? undefined : state.value };
}

import { deepEqual } from 'fast-equals';
import { useProjectState } from '../state/project.ts';
import type { Job } from './job.ts';
import type { JobWorker } from './job-worker.ts';
import { type Earlier, useJob } from './use-job.ts';

/** A job's result `now`, and the `old` one for an earlier project. Both are for the one `input` that is returned. */
export function useCompared<Input, Output>(
  job: Job<Input, Output>,
  input: Input | undefined,
  against: Earlier,
  worker?: JobWorker,
) {
  const isPinned = useProjectState(({ baseline }) => baseline !== undefined);
  const present = useJob(job, input, 'present', worker);
  const earlier = useJob(job, input, against, worker);
  // A ghost of another restaurant, or of an older edit, would show a change that nobody made.
  const isComparable = !earlier.isPending && deepEqual(earlier.input, present.input);
  return {
    now: present.value,
    old: isComparable ? earlier.value : undefined,
    input: present.input,
    failure: present.failure,
    isBusy: present.isPending || earlier.isPending,
    isPinned,
    jobs: [present, earlier],
  };
}

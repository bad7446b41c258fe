import { useEffect, useState } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import type { Job } from '#renderer/base/jobs/job.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';

interface Work<Output> {
  readonly isPending: boolean;
  readonly progress?: unknown;
  readonly value?: Output;
  readonly failure?: Failure;
}

/** A long job that a button starts, in a worker that ends with it and so gives back its memory. It suits `<JobProgress>`. */
export function useWork<Input, Output>(job: Job<Input, Promise<Output>>) {
  const [worker] = useState(() => new JobWorker());
  const [work, setWork] = useState<Work<Output>>({ isPending: false });
  useEffect(() => () => worker.stop(), [worker]);
  const start = async (input: Input) => {
    setWork({ isPending: true });
    try {
      const onProgress = (progress: unknown) => setWork({ isPending: true, progress });
      setWork({ isPending: false, value: await worker.run(job, input, { project: getProject(), onProgress }) });
    } catch (thrown) {
      setWork({ isPending: false, failure: isCancellation(thrown) ? undefined : toFailure(thrown) });
    }
    worker.stop();
  };
  const discard = () => {
    worker.stop();
    setWork({ isPending: false });
  };
  return { ...work, worker, start, discard };
}

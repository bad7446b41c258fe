import { useEffect, useRef, useState } from 'react';
import type { Project } from '#core/project/project.ts';
import type { Failure } from '#core/text/failure.ts';
import { toFailure } from '../controls/toasts.tsx';
import { getProject, useProjectStore } from '../state/project.ts';
import type { Job } from './job.ts';
import { isCancellation, JobWorker, type RunOptions } from './job-worker.ts';

const workers = { quick: new JobWorker(), slow: new JobWorker() };

/** Runs a job once, by default on the present project. Work that can be cancelled takes a `JobWorker` of its own. */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  options: Partial<RunOptions> = {},
): Promise<Output> {
  const lane = options.lane ?? (options.project ? 'other' : 'present');
  return workers[job.pace].run(job, input, { ...options, lane, project: options.project ?? getProject() });
}

export interface JobState<Input, Output> {
  /** The newest result. It stays while the next is worked out, so that nothing flickers. */
  readonly value?: Output;
  readonly failure?: Failure;
  /** The input that the result is for. */
  readonly input?: Input;
  /** A newer result is on its way. */
  readonly isPending: boolean;
}

interface Result<Input, Output> extends Omit<JobState<Input, Output>, 'isPending'> {
  readonly project?: Project;
  readonly inputId?: string;
}

/**
 * Keeps a job's result in step with the project, or with its ghost (`before`), the pinned `baseline`, or any other.
 * An input of `undefined`, or a ghost or baseline that does not exist, runs nothing. An older result never replaces
 * a newer one.
 */
export function useJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input | undefined,
  on: 'present' | 'before' | 'baseline' | Project = 'present',
): JobState<Input, Output> {
  const project = useProjectStore((state) => (typeof on === 'string' ? state[on === 'present' ? 'project' : on] : on));
  const lane = typeof on === 'string' ? on : 'other';
  const inputId = JSON.stringify(input);
  const [result, setResult] = useState<Result<Input, Output>>({});
  const turns = useRef({ asked: 0, shown: 0 });

  useEffect(() => {
    const turn = ++turns.current.asked;
    if (!project || inputId === undefined) return;
    const asked: Input = JSON.parse(inputId);
    const show = (outcome: Pick<Result<Input, Output>, 'value' | 'failure'>) => {
      if (turn < turns.current.shown) return;
      turns.current.shown = turn;
      setResult({ ...outcome, input: asked, inputId, project });
    };
    const controller = new AbortController();
    runJob(job, asked, { project, lane, signal: controller.signal }).then(
      (value) => show({ value }),
      (thrown) => isCancellation(thrown) || show({ failure: toFailure(thrown) }),
    );
    return () => controller.abort();
  }, [job, project, lane, inputId]);

  if (!project || inputId === undefined) return { isPending: false };
  return {
    value: result.value,
    failure: result.failure,
    input: result.input,
    isPending: result.project !== project || result.inputId !== inputId,
  };
}

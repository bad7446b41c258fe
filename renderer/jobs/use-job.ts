import { useEffect, useRef, useState } from 'react';
import type { Project } from '#core/project/project.ts';
import type { Failure } from '#core/text/failure.ts';
import { toFailure } from '../controls/toasts.tsx';
import { getProject, useProjectStore } from '../state/project.ts';
import type { Job } from './job.ts';
import { isCancellation, JobWorker, type RunOptions } from './job-worker.ts';

/** The restaurant in view gets this long to be played and drawn before the campaign and the checks compete with it. */
const HEAD_START_MS = 80;

const slow = new JobWorker(HEAD_START_MS);
const workers = { quick: new JobWorker(), slow, patient: slow };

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
  /** The last that the job reported, while it is pending. */
  readonly progress?: unknown;
  /** Set once its worker has been stopped, until the next edit. It runs the job again. */
  readonly resume?: () => void;
}

interface Result<Input, Output> extends Pick<JobState<Input, Output>, 'value' | 'failure' | 'input'> {
  readonly wasStopped?: boolean;
  readonly project?: Project;
  readonly inputId?: string;
}

/** Each job's last result for a project. The present becomes the ghost at every edit, and need not be run again. */
const lastResults = new WeakMap<Project, Map<string, { inputId: string; value: unknown }>>();

/**
 * Keeps a job's result in step with the project, or with its ghost (`before`), the pinned `baseline`, or any other.
 * An input of `undefined`, or a ghost or baseline that does not exist, runs nothing. An older result never replaces
 * a newer one. Long work takes a `worker` of its own, which `<JobProgress>` can stop.
 */
export function useJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input | undefined,
  on: 'present' | 'before' | 'baseline' | Project = 'present',
  worker: JobWorker = workers[job.pace],
): JobState<Input, Output> {
  const project = useProjectStore((state) => (typeof on === 'string' ? state[on === 'present' ? 'project' : on] : on));
  const lane = typeof on === 'string' ? on : 'other';
  const inputId = JSON.stringify(input);
  const [result, setResult] = useState<Result<Input, Output>>({});
  const [progress, setProgress] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const turns = useRef({ asked: 0, shown: 0 });

  useEffect(() => {
    const turn = ++turns.current.asked;
    if (!project || inputId === undefined) return;
    const asked: Input = JSON.parse(inputId);
    const show = (outcome: Pick<Result<Input, Output>, 'value' | 'failure' | 'wasStopped'>) => {
      if (turn < turns.current.shown) return;
      turns.current.shown = turn;
      setProgress(undefined);
      setResult({ ...outcome, input: asked, inputId, project });
    };
    const known = lastResults.get(project) ?? new Map<string, { inputId: string; value: unknown }>();
    lastResults.set(project, known);
    const last = known.get(job.name);
    if (last?.inputId === inputId) return show({ value: last.value as Output });
    const controller = new AbortController();
    worker.run(job, asked, { project, lane, signal: controller.signal, onProgress: setProgress }).then(
      (value) => {
        known.set(job.name, { inputId, value });
        show({ value });
      },
      (thrown) => {
        if (!isCancellation(thrown)) show({ failure: toFailure(thrown) });
        else if (!controller.signal.aborted) show({ wasStopped: true });
      },
    );
    return () => controller.abort();
  }, [job, project, lane, inputId, worker, attempt]);

  if (!project || inputId === undefined) return { isPending: false };
  const isPending = result.project !== project || result.inputId !== inputId;
  const resume = () => {
    setResult({});
    setAttempt(attempt + 1);
  };
  return {
    value: result.value,
    failure: result.failure,
    input: result.input,
    isPending,
    progress: isPending ? progress : undefined,
    resume: result.wasStopped && !isPending ? resume : undefined,
  };
}

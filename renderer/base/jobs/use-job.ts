import { createContext, use, useEffect, useRef, useState } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import type { Project } from '#core/engine/project/project.ts';
import { getShownLanguage } from '#core/engine/typing/row-names.ts';
import {
  getProject,
  getRecordedProject,
  type ProjectState,
  useProjectState,
  useProjectStore,
} from '../state/project.ts';
import { toFailure } from '../state/toasts.ts';
import type { Hint, Job } from './job.ts';
import { DRAGGED_ON, isCancellation, JobWorker, type RunOptions } from './job-worker.ts';

/** The campaign and the checks leave the cores to the restaurant in view for about as long as it takes to draw. */
const HEAD_START_MS = 150;

const quick = new JobWorker({ takesSteps: false });
const slow = new JobWorker({ delayMs: HEAD_START_MS });
const pickWorker = ({ isQuick }: { isQuick?: boolean }) => (isQuick ? quick : slow);

/** Runs a job once, by default on the present project. Work that can be cancelled takes a `JobWorker` of its own. */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  options: Partial<RunOptions> = {},
): Promise<Output> {
  const { project = getProject() } = options;
  return pickWorker(job).run(job, input, { ...options, project, isPresent: project === getProject() });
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
  readonly isRough?: boolean;
  readonly project?: Project;
  readonly inputId?: string;
}

/** The project `before` the last edit, or the pinned `baseline`. The `ghost` is the baseline if there is one. */
export type Earlier = 'before' | 'baseline' | 'ghost';
type Subject = 'present' | Earlier | Project;

function pickProject(state: ProjectState, on: Subject): Project | undefined {
  if (on === 'ghost') return state.baseline ?? state.before;
  return typeof on === 'string' ? state[on === 'present' ? 'project' : on] : on;
}

/** True for what stands beside the page. Its jobs give way to the page's. */
export const AsideContext = createContext(false);

const followers = new Set<(now: ProjectState, before: ProjectState) => void>();

// Jobs follow the store directly, so that the quick worker sets out before the window has drawn the edit.
useProjectStore.subscribe((now, before) => {
  for (const follow of followers) follow(now, before);
  quick.startNext();
});

/** Each job's last result for a project. The present becomes the ghost at every edit, and need not be run again. */
const lastResults = new WeakMap<Project, Map<string, { inputId: string; value: unknown }>>();

/**
 * Keeps a job's result in step with the project, or with an earlier one, or any other.
 * An input of `undefined`, or a ghost or baseline that does not exist, runs nothing. An older result never replaces
 * a newer one. Long work takes a `worker` of its own, which `<JobProgress>` can stop.
 */
export function useJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input | undefined,
  on: Subject = 'present',
  worker: JobWorker = pickWorker(job),
): JobState<Input, Output> {
  const project = useProjectState((state) => pickProject(state, on));
  const inputId = JSON.stringify(input);
  const [result, setResult] = useState<Result<Input, Output>>({});
  const [progress, setProgress] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const turns = useRef({ asked: 0, shown: 0 });

  const isAside = use(AsideContext);

  useEffect(() => {
    if (inputId === undefined) return;
    const asked: Input = JSON.parse(inputId);
    let hint: Hint | undefined;
    let controller = new AbortController();
    const start = (project: Project | undefined) => {
      const turn = ++turns.current.asked;
      controller.abort(getProject() === getRecordedProject() ? undefined : DRAGGED_ON);
      controller = new AbortController();
      if (!project) return;
      const { signal } = controller;
      const show = (outcome: Pick<Result<Input, Output>, 'value' | 'failure' | 'wasStopped' | 'isRough'>) => {
        if (turn < turns.current.shown) return;
        turns.current.shown = turn;
        setProgress(undefined);
        setResult({ ...outcome, input: asked, inputId, project });
      };
      const id = `${job.name} ${getShownLanguage()}`;
      const known = lastResults.get(project) ?? new Map<string, { inputId: string; value: unknown }>();
      lastResults.set(project, known);
      const last = known.get(id);
      if (last?.inputId === inputId) return show({ value: last.value as Output });
      const options = { project, isPresent: on === 'present', isAside, signal, onProgress: setProgress };
      const work = async () => {
        let value = await worker.run(job, asked, {
          ...options,
          hint,
        });
        if (job.shortcut?.isRough(value)) {
          show({ value, isRough: true });
          value = await slow.run(job, asked, options);
        }
        hint = job.shortcut?.findHint(value);
        known.set(id, { inputId, value });
        show({ value });
      };
      work().catch((thrown) => {
        // An edit may have taken away what the input names. The run with the next input follows.
        if (isCancellation(thrown) ? signal.aborted : isOutdated) return;
        // With the old hint, every later edit would flash a rough result before failing again.
        hint = undefined;
        show(isCancellation(thrown) ? { wasStopped: true } : { failure: toFailure(thrown) });
      });
    };
    let isOutdated = false;
    start(pickProject(useProjectStore.getState(), on));
    const follow = (now: ProjectState, before: ProjectState) => {
      if (pickProject(now, on) !== pickProject(before, on)) start(pickProject(now, on));
    };
    followers.add(follow);
    return () => {
      isOutdated = true;
      followers.delete(follow);
      controller.abort();
    };
  }, [job, on, isAside, inputId, worker, attempt]);

  if (!project || inputId === undefined) return { isPending: false };
  const isPending = result.project !== project || result.inputId !== inputId || result.isRough === true;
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

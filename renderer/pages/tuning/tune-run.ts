import { create } from 'zustand';
import type { Failure } from '#core/base/text/failure.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Knob } from '#core/game/tuning/knobs.ts';
import { DEFAULT_MAX_TRIALS, type SearchProgress, searchKnobs } from '#core/game/tuning/search.ts';
import { shareOut, type Trial } from '#core/game/tuning/trial.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';
import { scoreJob, taskJob } from './tuning.job.ts';

export const CORES = Math.max(1, navigator.hardwareConcurrency);
export const FIRST_SEED = 1;
const REDRAW_MS = 250;

/** A search, which goes on while the designer is on other pages. */
export interface TuneRun {
  /** The project that it was started on. */
  readonly project?: Project;
  readonly knobs?: readonly Knob[];
  readonly progress?: SearchProgress;
  readonly isRunning: boolean;
  readonly failure?: Failure;
}

export const useTuneRun = create<TuneRun>(() => ({ isRunning: false }));

let workers: readonly JobWorker[] = [];

/** Ends the search, and keeps the best values so far as its proposal. */
export function stopTuning(): void {
  for (const worker of workers) worker.stop();
  workers = [];
  useTuneRun.setState({ isRunning: false });
}

export function discardTuning(): void {
  stopTuning();
  useTuneRun.setState({ isRunning: false }, true);
}

useProjectStore.subscribe((now, before) => now.folder !== before.folder && discardTuning());

export async function startTuning(seed: number): Promise<void> {
  discardTuning();
  const project = getProject();
  const first = new JobWorker();
  const own = [first, ...Array.from({ length: CORES - 1 }, () => new JobWorker())];
  workers = own;
  useTuneRun.setState({ project, isRunning: true });
  let latest: SearchProgress | undefined;
  const show = () => workers === own && useTuneRun.setState({ progress: latest });
  const timer = setInterval(show, REDRAW_MS);
  try {
    const task = await first.run(taskJob, null, { project });
    useTuneRun.setState({ knobs: task.knobs });
    const lanes = own.map((worker) => (trials: Trial[]) => worker.run(scoreJob, { task, trials }, { project }));
    const best = await searchKnobs(task.knobs, {
      seed,
      maxTrials: DEFAULT_MAX_TRIALS,
      score: (trials) => shareOut(trials, lanes),
      onProgress: (progress) => {
        latest = progress;
      },
    });
    latest = latest && { ...latest, best };
    show();
  } catch (thrown) {
    if (!isCancellation(thrown)) useTuneRun.setState({ failure: toFailure(thrown) });
  } finally {
    clearInterval(timer);
    if (workers === own) stopTuning();
  }
}

import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Project } from '#core/engine/project/project.ts';
import { Bench, shareOut, type Task, type Trial } from '#core/game/tuning/trial.ts';

function createScorer({ project, task }: { project: Project; task: Task }): (trials: readonly Trial[]) => number[] {
  const bench = new Bench(project);
  return (trials) => trials.map((trial) => bench.score(task, trial));
}

/** What the command line's own bundle does when it is started as a worker thread. */
export function serveTrials(): void {
  const score = createScorer(workerData);
  parentPort?.on('message', (trials: Trial[]) => parentPort?.postMessage(score(trials)));
}

/** Scores trials on so many cores. This thread is one of them, and takes the last share once the others have theirs. */
export function startTrialWorkers(bundle: string, project: Project, task: Task, cores: number) {
  const workers = Array.from({ length: cores - 1 }, () => new Worker(bundle, { workerData: { project, task } }));
  const remote = workers.map((worker) => async (trials: Trial[]): Promise<number[]> => {
    worker.postMessage(trials);
    return (await once(worker, 'message'))[0];
  });
  const lanes = [...remote, createScorer({ project, task })];
  return {
    score: (trials: readonly Trial[]) => shareOut(trials, lanes),
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

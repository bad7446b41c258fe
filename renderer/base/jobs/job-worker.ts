import { Failure } from '#core/base/text/failure.ts';
import { findChange } from '#core/engine/edits/change.ts';
import type { Project } from '#core/engine/project/project.ts';
import { getShownLanguage } from '#core/engine/typing/row-names.ts';
import type { Hint, Job, JobMessage, JobReply } from './job.ts';

export interface RunOptions {
  readonly project: Project;
  readonly isPresent?: boolean;
  readonly isAside?: boolean;
  readonly hint?: Hint;
  /** Aborting drops a run that is waiting or between its steps. With `DRAGGED_ON` as the reason, one under way goes on. */
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

/** A drag overtakes every run at once, so some must end, to show how it is going. */
export const DRAGGED_ON = 'dragged on';

interface Run extends RunOptions {
  readonly job: string;
  readonly input: unknown;
  readonly goesLast: boolean;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** Less pressing runs leave the cores to a result for about as long as it takes to draw. */
const DRAWING_MS = 30;

const NO_PROJECT: Project = { tables: new Map() };

export function isCancellation(thrown: unknown): boolean {
  return thrown instanceof DOMException && thrown.name === 'AbortError';
}

const cancellation = () => new DOMException('The job was cancelled.', 'AbortError');

/** What the designer is looking at comes first, then the preview beside it, ghosts and baselines, and the checks. */
function rank({ isPresent, isAside, goesLast }: Run): number {
  if (goesLast) return 3;
  return isPresent ? Number(isAside === true) : 2;
}

/** One worker and its queue. Runs wait here and not in the worker, so that those no longer wanted never start. */
export class JobWorker {
  private worker: Worker | undefined;
  private readonly sent = new Map<boolean, Project>();
  private readonly waiting: Run[] = [];
  private running: Run | undefined;
  private isDelayed = false;
  private readonly delayMs: number;
  private readonly keepsOnlyNewest: boolean;
  private readonly takesSteps: boolean;

  /** For `delayMs` after being asked for a run, it starts none. With `keepsOnlyNewest`, a new run stops any other. */
  constructor({ delayMs = 0, keepsOnlyNewest = false, takesSteps = true } = {}) {
    this.takesSteps = takesSteps;
    this.delayMs = delayMs;
    this.keepsOnlyNewest = keepsOnlyNewest;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input, options: RunOptions): Promise<Output> {
    return new Promise((resolve, reject) => {
      if (this.keepsOnlyNewest && this.running) this.stop();
      const run = { ...options, job: job.name, input, goesLast: job.goesLast === true, resolve, reject };
      this.waiting.push(run);
      if (this.running && rank(run) < rank(this.running)) this.post('interrupt');
      // Runs asked for together are all queued before the first is picked.
      if (this.delayMs === 0) queueMicrotask(() => this.startNext());
      else this.delay();
    });
  }

  /** Ends the worker at once, and cancels its runs. It starts afresh when next needed. */
  stop(reason: unknown = cancellation()): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent.clear();
    for (const run of [this.running, ...this.waiting.splice(0)]) run?.reject(reason);
    this.running = undefined;
  }

  /** Starts the most pressing run, unless one is under way. */
  startNext(): void {
    while (!this.running && !this.isDelayed) {
      const run = this.waiting.sort((a, b) => rank(a) - rank(b)).shift();
      if (!run) return;
      if (run.signal?.aborted) run.reject(cancellation());
      else this.start(run);
    }
  }

  /** A delay is never lengthened, or a drag would stop the work altogether. */
  private delay(): void {
    if (this.isDelayed) return;
    this.isDelayed = true;
    setTimeout(() => {
      this.isDelayed = false;
      this.startNext();
    }, this.delayMs);
  }

  private start(run: Run): void {
    const { isPresent = false, project, job, input, hint, signal } = run;
    const change = findChange(this.sent.get(isPresent) ?? this.sent.get(!isPresent) ?? NO_PROJECT, project);
    this.running = run;
    signal?.addEventListener('abort', () => {
      if (this.running === run && (run.goesLast || signal.reason !== DRAGGED_ON)) this.post('interrupt');
    });
    this.sent.set(isPresent, project);
    this.post({ isPresent, job, input, change, hint, takesSteps: this.takesSteps, shownLanguage: getShownLanguage() });
  }

  private post(message: JobMessage): void {
    this.worker ??= this.spawn();
    this.worker.postMessage(message);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => this.stop(new Error(event.message || 'The worker could not start.'));
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => this.running && this.receive(this.running, data);
    return worker;
  }

  private receive(run: Run, reply: JobReply): void {
    if ('progress' in reply) {
      run.onProgress?.(reply.progress);
      return;
    }
    this.running = undefined;
    if ('wasInterrupted' in reply) this.waiting.unshift(run);
    else if ('value' in reply) run.resolve(reply.value);
    else run.reject('failure' in reply ? new Failure(reply.failure.text, reply.failure.place) : new Error(reply.crash));
    if (this.waiting.every((next) => rank(next) > rank(run))) setTimeout(() => this.startNext(), DRAWING_MS);
    else this.startNext();
  }
}

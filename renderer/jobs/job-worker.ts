import { findChange } from '#core/edits/change.ts';
import type { Project } from '#core/project/project.ts';
import { Failure } from '#core/text/failure.ts';
import type { Hint, Job, JobReply, JobRequest } from './job.ts';

export interface RunOptions {
  readonly project: Project;
  readonly lane?: string;
  readonly isAside?: boolean;
  readonly hint?: Hint;
  /** Aborting drops a run that is still waiting. One that has started goes on, unless the worker is stopped. */
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

interface Run extends RunOptions {
  readonly job: string;
  readonly input: unknown;
  isDue: boolean;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const NO_PROJECT: Project = { tables: new Map() };
const LONGEST_PAUSE_MS = 400;
const LONGEST_REST_MS = 40;

export function isCancellation(thrown: unknown): boolean {
  return thrown instanceof DOMException && thrown.name === 'AbortError';
}

const cancellation = () => new DOMException('The job was cancelled.', 'AbortError');

/** One worker and its queue. Runs wait here and not in the worker, so that those no longer wanted never start. */
export class JobWorker {
  private worker: Worker | undefined;
  private readonly sent = new Map<string, Project>();
  private readonly waiting: Run[] = [];
  private running: Run | undefined;
  private startedAtMs = 0;
  private readonly lastTookMs = new Map<string, number>();
  private readonly delayMs: number;
  private readonly keepsOnlyNewest: boolean;

  /**
   * With `delayMs`, runs wait that long to start, which leaves the cores to more pressing work meanwhile. With
   * `keepsOnlyNewest`, a new run stops any other.
   */
  constructor({ delayMs = 0, keepsOnlyNewest = false } = {}) {
    this.keepsOnlyNewest = keepsOnlyNewest;
    this.delayMs = delayMs;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input, options: RunOptions): Promise<Output> {
    return new Promise((resolve, reject) => {
      const isPatient = job.pace === 'patient';
      const run: Run = { ...options, job: job.name, input, isDue: !isPatient, resolve, reject };
      const pauseMs = isPatient ? Math.min(2 * (this.lastTookMs.get(job.name) ?? 0), LONGEST_PAUSE_MS) : 0;
      const release = () => {
        run.isDue = true;
        this.startNext();
      };
      if (this.keepsOnlyNewest && this.running) this.stop();
      this.waiting.push(run);
      // Runs asked for together are all queued before the first is picked.
      if (this.delayMs + pauseMs > 0) setTimeout(release, this.delayMs + pauseMs);
      else queueMicrotask(release);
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
    while (!this.running) {
      const due = this.waiting.filter(({ isDue }) => isDue);
      // What the designer is looking at comes before the preview beside it, and that before ghosts and baselines.
      const present = due.filter(({ lane }) => lane === 'present');
      const run = present.find(({ isAside }) => !isAside) ?? present[0] ?? due[0];
      if (!run) return;
      this.waiting.splice(this.waiting.indexOf(run), 1);
      if (run.signal?.aborted) run.reject(cancellation());
      else this.start(run);
    }
  }

  private start(run: Run): void {
    const { lane = 'other', project, job, input, hint } = run;
    const from = this.sent.has(lane) ? lane : ([...this.sent.keys()][0] ?? lane);
    const change = findChange(this.sent.get(from) ?? NO_PROJECT, project);
    const request: JobRequest = { lane, from, job, input, change, hint };
    this.running = run;
    this.startedAtMs = performance.now();
    this.sent.set(lane, project);
    this.worker ??= this.spawn();
    this.worker.postMessage(request);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => this.stop(new Error(event.message || 'The worker could not start.'));
    worker.onmessage = ({ data: reply }: MessageEvent<JobReply>) => {
      const run = this.running;
      if ('progress' in reply) return run?.onProgress?.(reply.progress);
      this.running = undefined;
      const tookMs = performance.now() - this.startedAtMs;
      if (run) this.lastTookMs.set(run.job, tookMs);
      if ('value' in reply) run?.resolve(reply.value);
      else
        run?.reject('failure' in reply ? new Failure(reply.failure.text, reply.failure.place) : new Error(reply.crash));
      // Drawing the page's result takes about as long as working it out did, and goes quicker with a core to itself.
      if (run?.isAside || !this.waiting.every(({ isAside }) => isAside)) this.startNext();
      else setTimeout(() => this.startNext(), Math.min(tookMs, LONGEST_REST_MS));
    };
    return worker;
  }
}

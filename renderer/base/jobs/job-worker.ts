import { Failure } from '#core/base/text/failure.ts';
import { findChange } from '#core/engine/edits/change.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Hint, Job, JobReply, JobRequest } from './job.ts';

export interface RunOptions {
  readonly project: Project;
  readonly lane?: string;
  readonly isAside?: boolean;
  readonly hint?: Hint;
  /** Aborting drops a run that is waiting. One that has started goes on, unless it is patient or the worker is stopped. */
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

interface Run extends RunOptions {
  readonly id: number;
  readonly job: string;
  readonly input: unknown;
  readonly isPatient: boolean;
  isDue: boolean;
  tookMs: number;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const NO_PROJECT: Project = { tables: new Map() };
const LONGEST_PAUSE_MS = 400;
const LONGEST_WAIT_FOR_DRAWING_MS = 40;
/** The least time between two rests, or a drag would stop the work altogether. */
const LEAST_WORK_MS = 60;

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
  /** Between two slices of its groundwork. It goes on before any other starts. */
  private unfinished: Run | undefined;
  private runCount = 0;
  private startedAtMs = 0;
  private isResting = false;
  private restedAtMs = -Infinity;
  private readonly lastTookMs = new Map<string, number>();
  private readonly restMs: number;
  private readonly keepsOnlyNewest: boolean;

  /**
   * With `restMs`, being asked for a run has the worker rest that long, which leaves the cores to more pressing work.
   * With `keepsOnlyNewest`, a new run stops any other.
   */
  constructor({ restMs = 0, keepsOnlyNewest = false } = {}) {
    this.keepsOnlyNewest = keepsOnlyNewest;
    this.restMs = restMs;
  }

  run<Input, Output>(job: Job<Input, Output>, input: Input, options: RunOptions): Promise<Output> {
    return new Promise((resolve, reject) => {
      const isPatient = job.pace === 'patient';
      const id = ++this.runCount;
      const run: Run = {
        ...options,
        id,
        job: job.name,
        input,
        isPatient,
        isDue: !isPatient,
        tookMs: 0,
        resolve,
        reject,
      };
      const release = () => {
        run.isDue = true;
        this.startNext();
      };
      if (this.keepsOnlyNewest && (this.running ?? this.unfinished)) this.stop();
      this.waiting.push(run);
      this.rest();
      if (isPatient)
        setTimeout(release, this.restMs + Math.min(2 * (this.lastTookMs.get(job.name) ?? 0), LONGEST_PAUSE_MS));
      // Runs asked for together are all queued before the first is picked.
      else queueMicrotask(release);
    });
  }

  /** Ends the worker at once, and cancels its runs. It starts afresh when next needed. */
  stop(reason: unknown = cancellation()): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.sent.clear();
    for (const run of [this.running, this.unfinished, ...this.waiting.splice(0)]) run?.reject(reason);
    this.running = undefined;
    this.unfinished = undefined;
  }

  /** Starts the most pressing run, unless one is under way. */
  startNext(): void {
    if (this.running || this.isResting) return;
    const run = this.unfinished ?? this.takeNext();
    this.unfinished = undefined;
    if (run) this.start(run);
  }

  private takeNext(): Run | undefined {
    for (;;) {
      const [run] = this.waiting.filter(({ isDue }) => isDue).sort((a, b) => rank(a) - rank(b));
      if (!run) return undefined;
      this.waiting.splice(this.waiting.indexOf(run), 1);
      if (!run.signal?.aborted) return run;
      run.reject(cancellation());
    }
  }

  private rest(): void {
    if (this.restMs === 0 || this.isResting || performance.now() < this.restedAtMs + LEAST_WORK_MS) return;
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.restedAtMs = performance.now();
      this.startNext();
    }, this.restMs);
  }

  private start(run: Run): void {
    const { id, lane = 'other', project, job, input, hint } = run;
    const from = this.sent.has(lane) ? lane : ([...this.sent.keys()][0] ?? lane);
    const change = findChange(this.sent.get(from) ?? NO_PROJECT, project);
    const isSliced = run.isPatient || this.restMs > 0;
    const request: JobRequest = { id, lane, from, job, input, change, hint, isSliced };
    this.running = run;
    this.startedAtMs = performance.now();
    this.sent.set(lane, project);
    this.worker ??= this.spawn();
    this.worker.postMessage(request);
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
    run.tookMs += performance.now() - this.startedAtMs;
    if ('isUnfinished' in reply) {
      // A patient run lets others go first, and is dropped once it is out of date. Any other shows how a drag is going.
      if (run.isPatient) this.waiting.unshift(run);
      else this.unfinished = run;
      this.startNext();
      return;
    }
    this.lastTookMs.set(run.job, run.tookMs);
    if ('value' in reply) run.resolve(reply.value);
    else run.reject('failure' in reply ? new Failure(reply.failure.text, reply.failure.place) : new Error(reply.crash));
    // Drawing the page's result takes about as long as working it out did, and goes quicker with a core to itself.
    if (run.isAside || !this.waiting.every(({ isAside }) => isAside)) this.startNext();
    else setTimeout(() => this.startNext(), Math.min(run.tookMs, LONGEST_WAIT_FOR_DRAWING_MS));
  }
}

/** What the designer is looking at comes first, then the preview beside it, the checks, and ghosts and baselines. */
function rank({ lane, isAside, isPatient }: Run): number {
  if (lane !== 'present') return 3;
  return isPatient ? 2 : Number(isAside === true);
}

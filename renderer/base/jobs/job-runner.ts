import { catchFailure, Failure, toPlainFailure } from '#core/base/text/failure.ts';
import { applyChange } from '#core/engine/edits/change.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Job, JobReply, JobRequest } from './job.ts';

/** Groundwork stops for a word with the window this often. */
const SLICE_MS = 15;

type AnyJob = Job<unknown, unknown>;
type Reply = (message: JobReply, transfer?: Transferable[]) => void;

/** The side of a `JobWorker` that is in the worker. */
export class JobRunner {
  private readonly jobs: ReadonlyMap<string, AnyJob>;
  private readonly reply: Reply;
  private readonly resolvers = new Map<string, Resolver>();
  /** Any other request may change the project under these steps, and so has them start again. */
  private unfinished: { id: number; steps: Iterator<unknown> } | undefined;

  constructor(jobs: readonly AnyJob[], reply: Reply) {
    this.jobs = new Map(jobs.map((job) => [job.name, job]));
    this.reply = reply;
  }

  answer(request: JobRequest): void {
    const { id, job: name, input, hint, isSliced } = request;
    const begun = this.unfinished?.id === id ? this.unfinished.steps : undefined;
    this.unfinished = undefined;
    try {
      const resolver = this.catchUp(request);
      const job = this.jobs.get(name);
      if (!job) throw new Error(`No *.job.ts file exports the job "${name}".`);
      const steps = begun ?? (isSliced ? job.groundwork?.(resolver, input) : undefined);
      if (steps && !takeSteps(steps)) {
        this.unfinished = { id, steps };
        this.reply({ isUnfinished: true });
        return;
      }
      const value = job.run(resolver, input, (progress) => this.reply({ progress }), hint);
      this.reply(
        { value },
        job.listHandedOver?.(value).map(({ buffer }) => buffer as ArrayBuffer),
      );
    } catch (thrown) {
      this.reply(
        thrown instanceof Failure
          ? { failure: toPlainFailure(thrown) }
          : { crash: String((thrown as Error)?.stack ?? thrown) },
      );
    }
  }

  private catchUp({ lane, from, change }: JobRequest): Resolver {
    const { resolvers } = this;
    const resolver = resolvers.get(lane) ?? new Resolver(resolvers.get(from)?.project ?? { tables: new Map() });
    resolvers.set(lane, resolver);
    if (change.length > 0) resolver.update(applyChange(resolver.project, change));
    return resolver;
  }
}

/** Goes on for one slice of time, and tells whether the steps have ended. */
function takeSteps(steps: Iterator<unknown>): boolean {
  const endMs = performance.now() + SLICE_MS;
  const isDone = catchFailure(() => {
    while (!steps.next().done) if (performance.now() >= endMs) return false;
    return true;
  });
  return isDone !== false;
}

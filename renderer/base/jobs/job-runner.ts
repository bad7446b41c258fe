import { catchFailure, Failure, toPlainFailure } from '#core/base/text/failure.ts';
import { applyChange } from '#core/engine/edits/change.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { viewFinished } from '#core/engine/resolve/unfinished.ts';
import { setShownLanguage } from '#core/engine/typing/row-names.ts';
import type { Job, JobMessage, JobReply, JobRequest } from './job.ts';

type AnyJob = Job<unknown, unknown>;

/** The worker's line to the window. */
interface Line {
  reply(message: JobReply, transfer?: Transferable[]): void;
  /** Lets the messages that are waiting arrive. */
  listen(): Promise<unknown>;
}

/** The side of a `JobWorker` that is in the worker. */
export class JobRunner {
  private readonly jobs: ReadonlyMap<string, AnyJob>;
  private readonly line: Line;
  private readonly resolvers = new Map<boolean, Resolver>();
  private isInterrupted = false;

  constructor(jobs: readonly AnyJob[], line: Line) {
    this.jobs = new Map(jobs.map((job) => [job.name, job]));
    this.line = line;
  }

  async answer(message: JobMessage): Promise<void> {
    this.isInterrupted = message === 'interrupt';
    if (message === 'interrupt') return;
    const { reply, listen } = this.line;
    try {
      setShownLanguage(message.shownLanguage, this.resolvers.values());
      const whole = this.catchUp(message);
      const job = this.jobs.get(message.job);
      if (!job) throw new Error(`No *.job.ts file exports the job "${message.job}".`);
      const resolver = job.skipsUnfinished ? viewFinished(whole) : whole;
      const steps = message.takesSteps ? job.steps?.(resolver, message.input) : undefined;
      while (steps && catchFailure(() => steps.next().done ?? false) === false) {
        await listen();
        if (this.isInterrupted) return reply({ wasInterrupted: true });
      }
      const value = await job.run(resolver, message.input, (progress) => reply({ progress }), message.hint);
      reply(
        { value },
        job.listHandedOver?.(value).map(({ buffer }) => buffer as ArrayBuffer),
      );
    } catch (thrown) {
      reply(
        thrown instanceof Failure
          ? { failure: toPlainFailure(thrown) }
          : { crash: String((thrown as Error)?.stack ?? thrown) },
      );
    }
  }

  private catchUp({ isPresent, change }: JobRequest): Resolver {
    const { resolvers } = this;
    const resolver =
      resolvers.get(isPresent) ?? new Resolver(resolvers.get(!isPresent)?.project ?? { tables: new Map() });
    resolvers.set(isPresent, resolver);
    if (change.length > 0) resolver.update(applyChange(resolver.project, change));
    return resolver;
  }
}

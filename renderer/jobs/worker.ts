import { applyChange } from '#core/edits/change.ts';
import { Resolver } from '#core/resolve/resolver.ts';
import { Failure } from '#core/text/failure.ts';
import type { Job, JobReply, JobRequest } from './job.ts';

const modules = import.meta.glob<Record<string, Partial<Job<unknown, unknown>>>>('../**/*.job.ts', { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.values(module));
const jobs = new Map(exported.filter((job): job is Job<unknown, unknown> => !!job?.run).map((job) => [job.name, job]));
const resolvers = new Map<string, Resolver>();

const reply = (message: JobReply, transfer: Transferable[] = []) => postMessage(message, { transfer });

addEventListener('message', ({ data: { lane, from, change, job: name, input, hint } }: MessageEvent<JobRequest>) => {
  try {
    const resolver = resolvers.get(lane) ?? new Resolver(resolvers.get(from)?.project ?? { tables: new Map() });
    resolvers.set(lane, resolver);
    if (change.length > 0) resolver.update(applyChange(resolver.project, change));
    const job = jobs.get(name);
    if (!job) throw new Error(`No *.job.ts file exports the job "${name}".`);
    const value = job.run(resolver, input, (progress) => reply({ progress }), hint);
    reply(
      { value },
      job.listHandedOver?.(value).map(({ buffer }) => buffer),
    );
  } catch (thrown) {
    reply(
      thrown instanceof Failure
        ? { failure: { text: thrown.text, place: thrown.place } }
        : { crash: String((thrown as Error)?.stack ?? thrown) },
    );
  }
});

import '#core/catalog/systems.ts';
import type { Job, JobMessage } from './job.ts';
import { JobRunner } from './job-runner.ts';

const modules = import.meta.glob<Record<string, Partial<Job<unknown, unknown>>>>('../../**/*.job.ts', { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.values(module));
const jobs = exported.filter((job): job is Job<unknown, unknown> => !!job?.run);

// A timer would be held back for 4 ms at every step.
const { port1, port2 } = new MessageChannel();
const runner = new JobRunner(jobs, {
  reply: (message, transfer = []) => postMessage(message, { transfer }),
  listen: () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    }),
});

addEventListener('message', ({ data }: MessageEvent<JobMessage>) => runner.answer(data));

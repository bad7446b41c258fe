import '#core/catalog/systems.ts';
import type { Job, JobMessage } from './job.ts';
import { JobRunner } from './job-runner.ts';

const modules = import.meta.glob<Record<string, Partial<Job<unknown, unknown>>>>('../../**/*.job.ts', { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.values(module));
const jobs = exported.filter((job): job is Job<unknown, unknown> => !!job?.run);

/** Most steps find their result kept, and take less time than listening would. */
const LISTEN_EVERY_MS = 4;
let listenedMs = 0;

// A timer would be held back for 4 ms every time.
const { port1, port2 } = new MessageChannel();
const runner = new JobRunner(jobs, {
  reply: (message, transfer = []) => postMessage(message, { transfer }),
  async listen() {
    if (performance.now() - listenedMs < LISTEN_EVERY_MS) return;
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    listenedMs = performance.now();
  },
});

addEventListener('message', ({ data }: MessageEvent<JobMessage>) => runner.answer(data));

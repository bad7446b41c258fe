import '#core/catalog/systems.ts';
import type { Job, JobRequest } from './job.ts';
import { JobRunner } from './job-runner.ts';

const modules = import.meta.glob<Record<string, Partial<Job<unknown, unknown>>>>('../../**/*.job.ts', { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.values(module));
const jobs = exported.filter((job): job is Job<unknown, unknown> => !!job?.run);
const runner = new JobRunner(jobs, (message, transfer = []) => postMessage(message, { transfer }));

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => runner.answer(data));

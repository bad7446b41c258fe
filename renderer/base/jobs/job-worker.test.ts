import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Failure } from '#core/base/text/failure.ts';
import { verbatim } from '#core/base/text/text.ts';
import { JobRunner } from './job-runner.ts';
import { isCancellation, JobWorker } from './job-worker.ts';

const STEP_MS = 20;

/** What the worker has done, in order: `a1` is the first step of the groundwork for `a`, and `a` is its run. */
const done = [];
/** The worker's own time, which passes within a call. */
let spentMs = 0;

const projectOf = (price) => ({ tables: new Map([['dishes', [{ key: 'tea', price }]]]) });
const priceOf = (resolver) => resolver.project.tables.get('dishes')[0].price;

const jobOf = (pace) => ({
  name: pace,
  pace,
  *groundwork(_resolver, { name, steps = 0, failsAt }) {
    for (let step = 1; step <= steps; step++) {
      if (step === failsAt) throw new Failure(verbatim('From the groundwork'));
      done.push(`${name}${step}`);
      spentMs += STEP_MS;
      yield;
    }
  },
  run(resolver, { name, failsAt }) {
    done.push(name);
    if (failsAt) throw new Failure(verbatim('From the run'), { address: 'dishes.tea.price' });
    return priceOf(resolver);
  },
});
const [slow, patient] = [jobOf('slow'), jobOf('patient')];

/** The real runner on this thread. Each request takes one step's time. */
class LocalWorker {
  isEnded = false;
  runner = new JobRunner([slow, patient], (data) => this.onmessage({ data }));

  postMessage(request) {
    const copy = structuredClone(request);
    setTimeout(() => this.isEnded || this.runner.answer(copy), STEP_MS);
  }

  terminate() {
    this.isEnded = true;
  }
}

beforeEach(() => {
  done.length = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  vi.stubGlobal('Worker', LocalWorker);
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + spentMs);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

function ask(worker, job, input, options = {}) {
  return worker
    .run(job, input, { project: projectOf(1), lane: 'present', ...options })
    .catch((thrown) => (isCancellation(thrown) ? 'cancelled' : thrown));
}

test('the page comes first, then the preview, the checks and the baseline, each on its own project', async () => {
  const worker = new JobWorker();
  const results = Promise.all([
    ask(worker, slow, { name: 'baseline' }, { lane: 'baseline', project: projectOf(5) }),
    ask(worker, patient, { name: 'checks' }, { project: projectOf(7) }),
    ask(worker, slow, { name: 'preview' }, { isAside: true, project: projectOf(7) }),
    ask(worker, slow, { name: 'page' }, { project: projectOf(7) }),
  ]);
  await pass(1000);
  expect(done).toEqual(['page', 'preview', 'checks', 'baseline']);
  expect(await results).toEqual([5, 7, 7, 7]);
});

test('a run that is overtaken while it waits never starts, and one under way ends on the project it began with', async () => {
  const worker = new JobWorker({ restMs: 1 });
  const outdated = new AbortController();
  const first = ask(worker, slow, { name: 'a', steps: 3 }, { signal: outdated.signal });
  await pass(1 + STEP_MS);
  const second = ask(worker, slow, { name: 'b' }, { signal: outdated.signal, project: projectOf(2) });
  outdated.abort();
  const third = ask(worker, slow, { name: 'c' }, { project: projectOf(3) });
  await pass(1000);
  expect(done).toEqual(['a1', 'a2', 'a3', 'a', 'c']);
  expect(await Promise.all([first, second, third])).toEqual([1, 'cancelled', 3]);
});

test('the checks let the campaign go first in mid-run, and then start again', async () => {
  const worker = new JobWorker();
  const checks = ask(worker, patient, { name: 'checks', steps: 3 });
  await pass(STEP_MS + 1);
  ask(worker, slow, { name: 'campaign' }, { isAside: true, project: projectOf(2) });
  await pass(1000);
  expect(done).toEqual(['checks1', 'checks2', 'campaign', 'checks1', 'checks2', 'checks3', 'checks']);
  expect(await checks).toBe(1);
});

test('checks that are out of date are given up in mid-run', async () => {
  const outdated = new AbortController();
  const checks = ask(new JobWorker(), patient, { name: 'checks', steps: 50 }, { signal: outdated.signal });
  await pass(STEP_MS + 1);
  outdated.abort();
  await pass(1000);
  expect(done).toEqual(['checks1', 'checks2']);
  expect(await checks).toBe('cancelled');
});

test('an edit has a worker rest in mid-run, and a drag never stops it for good', async () => {
  const worker = new JobWorker({ restMs: 150 });
  const long = ask(worker, slow, { name: 'a', steps: 20 });
  await pass(149);
  expect(done).toEqual([]);
  await pass(1 + 5 * STEP_MS);
  ask(worker, slow, { name: 'b' });
  await pass(149);
  expect(done).toEqual(['a1', 'a2', 'a3', 'a4', 'a5', 'a6']);

  for (let frame = 0; frame < 200; frame++) {
    ask(worker, slow, { name: 'b' }, { signal: AbortSignal.abort() });
    await pass(16);
  }
  expect(done).toContain('a');
  expect(await long).toBe(1);
});

test('stopping cancels a run that is resting between its steps, and the next run gets the whole project', async () => {
  const worker = new JobWorker({ restMs: 150 });
  const first = ask(worker, slow, { name: 'a', steps: 20 });
  await pass(150 + 5 * STEP_MS);
  const second = ask(worker, slow, { name: 'b' });
  await pass(2 * STEP_MS);
  worker.stop();
  const third = ask(worker, slow, { name: 'c' });
  await pass(1000);
  expect(await Promise.all([first, second, third])).toEqual(['cancelled', 'cancelled', 1]);
  expect(done).not.toContain('a7');
});

test('a failure in the groundwork is left for the run to report, with its address', async () => {
  const result = ask(new JobWorker(), patient, { name: 'a', steps: 5, failsAt: 2 });
  await pass(1000);
  expect(done).toEqual(['a1', 'a']);
  expect(await result).toBeInstanceOf(Failure);
  expect(await result).toMatchObject({ text: { en: 'From the run' }, place: { address: 'dishes.tea.price' } });
});

test('a run that nothing could interrupt is spared its groundwork', async () => {
  ask(new JobWorker(), slow, { name: 'a', steps: 5 });
  await pass(1000);
  expect(done).toEqual(['a']);
});

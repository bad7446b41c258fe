import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Failure } from '#core/base/text/failure.ts';
import { verbatim } from '#core/base/text/text.ts';
import { JobRunner } from './job-runner.ts';
import { DRAGGED_ON, isCancellation, JobWorker } from './job-worker.ts';

const STEP_MS = 20;

/** What the worker has done, in order: `a1` is the first step for `a`, and `a` is its run. */
const done = [];

const projectOf = (price) => ({ tables: new Map([['dishes', [{ key: 'tea', price }]]]) });
const priceOf = (resolver) => resolver.project.tables.get('dishes')[0].price;

const plain = {
  name: 'plain',
  run(resolver, { name, failsAt }) {
    done.push(name);
    if (failsAt) throw new Failure(verbatim('From the run'), { address: 'dishes.tea.price' });
    return priceOf(resolver);
  },
};
const stepped = {
  ...plain,
  name: 'stepped',
  *steps(_resolver, { name, steps = 0, failsAt }) {
    for (let step = 1; step <= steps; step++) {
      if (step === failsAt) throw new Failure(verbatim('From a step'));
      done.push(`${name}${step}`);
      yield;
    }
  },
};

const checks = { ...stepped, name: 'checks', goesLast: true };

/** The real runner on this thread. A message takes a millisecond to arrive. */
class LocalWorker {
  isEnded = false;
  runner = new JobRunner([plain, stepped, checks], {
    reply: (data) => this.onmessage({ data }),
    listen: () => new Promise((resolve) => setTimeout(() => this.isEnded || resolve(), STEP_MS)),
  });

  postMessage(message) {
    const copy = structuredClone(message);
    setTimeout(() => this.isEnded || this.runner.answer(copy), 1);
  }

  terminate() {
    this.isEnded = true;
  }
}

beforeEach(() => {
  done.length = 0;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubGlobal('Worker', LocalWorker);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

function ask(worker, job, input, options = {}) {
  return worker
    .run(job, input, { project: projectOf(1), isPresent: true, ...options })
    .catch((thrown) => (isCancellation(thrown) ? 'cancelled' : thrown));
}

test('the page comes first, then the preview, the baseline and the checks, each on its own project', async () => {
  const worker = new JobWorker();
  const results = Promise.all([
    ask(worker, checks, { name: 'checks' }, { project: projectOf(7) }),
    ask(worker, plain, { name: 'baseline' }, { isPresent: false, project: projectOf(5) }),
    ask(worker, plain, { name: 'preview' }, { isAside: true, project: projectOf(7) }),
    ask(worker, plain, { name: 'page' }, { project: projectOf(7) }),
  ]);
  await pass(1000);
  expect(done).toEqual(['page', 'preview', 'baseline', 'checks']);
  expect(await results).toEqual([7, 5, 7, 7]);
});

test('the preview waits while the page’s result is drawn, but the page’s next run does not', async () => {
  const worker = new JobWorker();
  ask(worker, plain, { name: 'page' });
  ask(worker, plain, { name: 'preview' }, { isAside: true });
  await pass(10);
  expect(done).toEqual(['page']);
  ask(worker, plain, { name: 'again' });
  await pass(5);
  expect(done).toEqual(['page', 'again']);
  await pass(100);
  expect(done).toEqual(['page', 'again', 'preview']);
});

test('a run that is overtaken while it waits never starts, and one under way ends on the project it began with', async () => {
  const worker = new JobWorker();
  const outdated = new AbortController();
  const first = ask(worker, plain, { name: 'a' }, { signal: outdated.signal });
  worker.startNext();
  const second = ask(worker, plain, { name: 'b' }, { signal: outdated.signal, project: projectOf(2) });
  outdated.abort();
  const third = ask(worker, plain, { name: 'c' }, { project: projectOf(3) });
  await pass(1000);
  expect(done).toEqual(['a', 'c']);
  expect(await Promise.all([first, second, third])).toEqual([1, 'cancelled', 3]);
});

test('the checks let the campaign go first in mid-run, and then start again', async () => {
  const worker = new JobWorker();
  const checked = ask(worker, checks, { name: 'checks', steps: 3 });
  await pass(1.5 * STEP_MS);
  ask(worker, plain, { name: 'campaign' }, { isAside: true, project: projectOf(2) });
  await pass(1000);
  expect(done).toEqual(['checks1', 'checks2', 'campaign', 'checks1', 'checks2', 'checks3', 'checks']);
  expect(await checked).toBe(1);
});

test('a run in steps goes on when a less pressing one comes', async () => {
  const worker = new JobWorker();
  ask(worker, stepped, { name: 'campaign', steps: 3 });
  await pass(1.5 * STEP_MS);
  ask(worker, checks, { name: 'checks' });
  await pass(1000);
  expect(done).toEqual(['campaign1', 'campaign2', 'campaign3', 'campaign', 'checks']);
});

test('a run that a newer edit has overtaken is dropped between its steps', async () => {
  const worker = new JobWorker();
  const outdated = new AbortController();
  const first = ask(worker, stepped, { name: 'a', steps: 50 }, { signal: outdated.signal });
  await pass(1.5 * STEP_MS);
  outdated.abort();
  const second = ask(worker, stepped, { name: 'b', steps: 1 }, { project: projectOf(2) });
  await pass(1000);
  expect(done).toEqual(['a1', 'a2', 'b1', 'b']);
  expect(await Promise.all([first, second])).toEqual(['cancelled', 2]);
});

test.each([
  ['a run ends during a drag', stepped, DRAGGED_ON, {}, 1],
  ['the checks do not', checks, DRAGGED_ON, {}, 'cancelled'],
  ['a worker that takes no steps always ends its run', stepped, undefined, { takesSteps: false }, 1],
])('though overtaken, %s', async (_, job, reason, options, expected) => {
  const outdated = new AbortController();
  const worker = new JobWorker(options);
  const result = ask(worker, job, { name: 'a', steps: 5 }, { signal: outdated.signal });
  worker.startNext();
  outdated.abort(reason);
  await pass(1000);
  expect(await result).toBe(expected);
});

test('a delayed worker waits after an edit, but a drag never stops it for good', async () => {
  const worker = new JobWorker({ delayMs: 100 });
  let outdated = new AbortController();
  for (let frame = 1; frame <= 25; frame++) {
    outdated.abort();
    outdated = new AbortController();
    ask(worker, plain, { name: frame }, { signal: outdated.signal });
    await pass(11);
  }
  await pass(1000);
  expect(done).toEqual([10, 20, 25]);
});

test('stopping cancels every run, and the next run gets the whole project', async () => {
  const worker = new JobWorker();
  const first = ask(worker, stepped, { name: 'a', steps: 20 });
  await pass(1.5 * STEP_MS);
  const second = ask(worker, plain, { name: 'b' });
  worker.stop();
  const third = ask(worker, plain, { name: 'c' });
  await pass(1000);
  expect(await Promise.all([first, second, third])).toEqual(['cancelled', 'cancelled', 1]);
  expect(done).toEqual(['a1', 'a2', 'c']);
});

test('a failure in a step is left for the run to report, with its address', async () => {
  const result = ask(new JobWorker(), stepped, { name: 'a', steps: 5, failsAt: 2 });
  await pass(1000);
  expect(done).toEqual(['a1', 'a']);
  expect(await result).toBeInstanceOf(Failure);
  expect(await result).toMatchObject({ text: { en: 'From the run' }, place: { address: 'dishes.tea.price' } });
});

import { chromium, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/lib/chromium.js';
import buildFirst from './build-first.ts';
import { type Build, TODAY } from './releases.ts';
import { type ProjectSource, Workspace } from './workspace.ts';

export interface Goal {
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Prints one figure beside its goal. A miss is reported, and fails nothing: timings depend on the machine. */
export function report(what: string, value: number, unit: string, { atMost, atLeast }: Goal = {}): void {
  const goals = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`].filter(Boolean);
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const verdict = goals.length > 0 ? `goal ${goals.join(', ')} ${unit}: ${isMet ? 'met' : 'MISSED'}` : '';
  const figure = String(Number(value.toPrecision(3))).padStart(8);
  console.log(`  ${what.padEnd(60)} ${figure} ${unit.padEnd(4)} ${verdict}`.trimEnd());
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

/** The median time of `work`, which is told the number of its run so that it can defeat a cache. */
export async function medianMs(work: (run: number) => unknown, { runs = 9, warmUps = 2 } = {}): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const startMs = performance.now();
    await work(run);
    times.push(performance.now() - startMs);
  }
  return percentile(times.slice(warmUps), 0.5);
}

/** The memory held by what `make` returns. */
export async function retainedMegabytes(make: () => unknown): Promise<number> {
  const used = () => {
    // Array buffers are freed in the background, and only the next collection waits for that.
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const before = used();
  const held = [await make()];
  const after = used();
  held.pop();
  return after - before;
}

export async function withWorkspace(use: (workspace: Workspace) => Promise<void>): Promise<void> {
  const workspace = new Workspace();
  try {
    await use(workspace);
  } finally {
    await workspace.dispose();
  }
}

/** Opens the built app in Chromium, on a copy of a project. */
export function withApp(
  project: ProjectSource,
  use: (page: Page, workspace: Workspace) => Promise<void>,
  build: Build = TODAY,
): Promise<void> {
  buildFirst();
  return withWorkspace(async (workspace) => {
    workspace.cli = build.cli;
    const browser = await chromium.launch(chromiumLaunchOptions());
    try {
      const page = await browser.newPage({
        viewport: { width: 1440, height: 900 },
        locale: 'en-US',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await page.goto((await workspace.serve(workspace.addProject(project))).url);
      await use(page, workspace);
    } finally {
      await browser.close();
    }
  });
}

const TRACED = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-v8.cpu_profiler',
  'v8.execute',
];
let traces = 0;

/** With `PROFILE` set, keeps a trace of `act` that Chromium's Performance panel opens. */
export async function profiled<Result>(page: Page, act: () => Promise<Result>): Promise<Result> {
  const browser = page.context().browser();
  if (!process.env.PROFILE || !browser) return act();
  const path = `test-results/traces/${++traces}.json`;
  await browser.startTracing(page, { path, categories: TRACED });
  await page.waitForTimeout(1000);
  const result = await act();
  await browser.stopTracing();
  console.log(`  ${path}:`);
  return result;
}

/** The longest that the page's main thread was blocked during `act`. Chromium reports only tasks over 50 ms, so 0 means none. */
export function longestTaskMs(page: Page, act: () => Promise<unknown>): Promise<number> {
  return profiled(page, () => watchTasks(page, act));
}

async function watchTasks(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return { tasks, observer };
  });
  await act();
  return watch.evaluate(async ({ tasks, observer }) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    tasks.push(...observer.takeRecords());
    observer.disconnect();
    return Math.max(0, ...tasks.map((task) => task.duration));
  });
}

import type { Browser, Page } from '@playwright/test';
import { percentile, profiled, report, withApp } from './bench.ts';
import { buildRelease, RELEASES } from './releases.ts';
import type { ProjectSource } from './workspace.ts';

/** Presses a key, and times in the page from then to the frame after a chart's path has changed. */
export async function redrawMs(page: Page, key: string, pathSelector: string): Promise<number> {
  const watch = await page.evaluateHandle((selector) => {
    const readCurve = () => document.querySelector(selector)?.getAttribute('d');
    const before = readCurve();
    const elapsedMs = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`The key did not redraw ${selector}.`)), 30_000);
      const look = (startMs: number) =>
        requestAnimationFrame(() =>
          (readCurve() ?? before) === before
            ? look(startMs)
            : setTimeout(() => resolve(performance.mark('drawn').startTime - startMs)),
        );
      addEventListener('keydown', (event) => look(performance.mark('key', { startTime: event.timeStamp }).startTime), {
        capture: true,
        once: true,
      });
    });
    return { elapsedMs };
  }, pathSelector);
  await page.keyboard.press(key);
  return watch.evaluate(({ elapsedMs }) => elapsedMs);
}

export const settle = (page: Page) =>
  page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), null, { timeout: 120_000, polling: 50 });

/** Its times are in microseconds: `dur` by the wall clock, and `tdur` on the processor. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** For each redraw in `act`, the processor time that the page and its workers took between the key and the chart. */
export async function traceRedraws(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const list = (name: string) => events.filter((event) => event.name === name).sort((a, b) => a.ts - b.ts);
  const [tasks, ends] = [list('RunTask'), list('drawn')];
  return list('key').map((key, at) => {
    let cpuMs = 0;
    for (const { pid, ts, dur = 0, tdur = 0 } of tasks) {
      const overlap = Math.min(ts + dur, ends[at].ts) - Math.max(ts, key.ts);
      if (pid === key.pid && overlap > 0) cpuMs += (tdur * overlap) / dur / 1000;
    }
    return cpuMs;
  });
}

export interface RedrawCase {
  readonly what: string;
  /** Makes one edit, and gives its `redrawMs`. Both builds get the same, counted from 0. */
  edit(page: Page, run: number): Promise<number>;
}

const TURNS = 5;
const EDITS_IN_TURN = 5;

async function compareCase(pages: readonly Page[], { what, edit }: RedrawCase): Promise<void> {
  const sides = pages.map((page) => ({ page, wallMs: [] as number[], cpuMs: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { page, wallMs, cpuMs } of turn % 2 ? sides.toReversed() : sides) {
      const act = async () => {
        for (let count = 0; count < EDITS_IN_TURN; count++) wallMs.push(await edit(page, wallMs.length));
      };
      if (process.env.PROFILE) await profiled(page, act);
      else cpuMs.push(...(await traceRedraws(page, act)));
      await settle(page);
    }
  }
  const compare = (name: string, figure: 'wallMs' | 'cpuMs', share: number, goalFor: (release: number) => object) => {
    const [release, today] = sides.map((side) => percentile(side[figure], share));
    report(`  ${name}, release`, release, 'ms');
    report(`  ${name}, today`, today, 'ms', goalFor(release));
  };
  console.log(`  ${what}: from an edit to its chart`);
  compare('Median', 'wallMs', 0.5, (release) => ({ atMost: Number(release.toFixed(1)) }));
  compare('95th percentile', 'wallMs', 0.95, () => ({ atMost: 100 }));
  compare('Median processor time', 'cpuMs', 0.5, () => ({}));
}

/** Opens a project in the latest release and in today's build, which take turns, so that a slow spell hits both. */
export function compareRedraws(
  project: ProjectSource,
  prepare: (page: Page) => Promise<void>,
  cases: readonly RedrawCase[],
): Promise<void> {
  const compareWith = (release: Page) =>
    withApp(project, async (today) => {
      const pages = [release, today];
      await Promise.all(pages.map((page) => prepare(page).then(() => settle(page))));
      for (const each of cases) await compareCase(pages, each);
    });
  return withApp(project, compareWith, buildRelease(RELEASES[RELEASES.length - 1]));
}

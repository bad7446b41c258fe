import { spawnSync } from 'node:child_process';
import { percentile, report } from './bench.ts';
import { type Build, buildRelease, RELEASES, TODAY } from './releases.ts';

export interface CommandCost {
  readonly seconds: number;
  readonly peakMegabytes: number;
}

/** Has a process tell what it used, on a pipe of its own. */
const TELL_USAGE = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

export function timeNode(script: string, words: readonly string[]): CommandCost & { processorSeconds: number } {
  const startMs = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', TELL_USAGE, script, ...words], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`${script} ${words.join(' ')} ended with ${status}.\n${output[2]}`);
  const seconds = (performance.now() - startMs) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(output[3]));
  return { seconds, peakMegabytes: maxRSS / 1024, processorSeconds: (userCPUTime + systemCPUTime) / 1e6 };
}

/**
 * Reports the median time of a command, start-up included, in the first release and today. The two take turns, so that
 * a busy moment slows both. `listWords` is called before every run, so it can give each a fresh project.
 */
export function compareWithRelease(
  what: string,
  listWords: (build: Build) => readonly string[],
  { timesAsFast, runs = 5 }: { timesAsFast: number; runs?: number },
): Record<'release' | 'today', CommandCost> {
  const builds = [buildRelease(RELEASES[0]), TODAY];
  const rounds = Array.from({ length: runs }, () => builds.map((build) => timeNode(build.cli, listWords(build))));
  const [release, today] = builds.map((_, at) => {
    const findMedian = (figure: keyof CommandCost) =>
      percentile(
        rounds.map((round) => round[at][figure]),
        0.5,
      );
    return { seconds: findMedian('seconds'), peakMegabytes: findMedian('peakMegabytes') };
  });
  report(`${what}, at ${RELEASES[0]}`, release.seconds, 's');
  report('The same, today', today.seconds, 's');
  report('Times as fast', release.seconds / today.seconds, '×', { atLeast: timesAsFast });
  return { release, today };
}

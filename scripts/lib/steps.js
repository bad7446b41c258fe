import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findElectron } from './electron.js';
import { ROOT, readJson, runNpm, runTool, say } from './run.js';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

const RESULTS = join(ROOT, 'test-results');
const TALLIES = join(RESULTS, 'tallies');

/** A run that broke before or between its tests counts as a failure too. */
function toTally(/** @type {boolean} */ succeeded, passed = 0, failed = 0, skipped = 0) {
  return { passed, failed: succeeded ? failed : Math.max(1, failed), skipped };
}

export function scriptStep(/** @type {string} */ script) {
  const succeeded = runNpm(['run', '--silent', script]);
  return toTally(succeeded);
}

export function vitestStep(/** @type {string[]} */ words, settings = {}) {
  const file = join(RESULTS, 'vitest.json');
  rmSync(file, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${file}`];
  const succeeded = runTool('vitest', ['run', ...reporters, ...words], { env: { ...process.env, ...settings } });
  const report = readJson(file);
  return toTally(succeeded, report?.numPassedTests, report?.numFailedTests, report?.numPendingTests);
}

export function playwrightStep(/** @type {string[]} */ words, settings = {}) {
  const file = join(RESULTS, 'playwright.json');
  rmSync(file, { force: true });
  const env = { ...process.env, ...settings, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const succeeded = runTool('playwright', ['test', '--reporter=list,json', ...words], { env });
  const stats = readJson(file)?.stats;
  return toTally(succeeded, stats?.expected, stats?.unexpected, stats?.skipped);
}

/** Skips, and says why, where Electron cannot run. `IDLEWRIGHT_REQUIRE_ELECTRON` makes that a failure. */
export function electronStep(/** @type {string[]} */ words) {
  const { binary, reason } = findElectron();
  // One at a time, because real windows share the focus and the clipboard.
  if (binary) return playwrightStep(['--workers=1', ...words], { IDLEWRIGHT_TEST_ELECTRON: binary });
  say(`The journeys in Electron were skipped: ${reason}`);
  return toTally(!process.env.IDLEWRIGHT_REQUIRE_ELECTRON, 0, 0, 1);
}

function printSum(/** @type {Tally[]} */ tallies) {
  const sum = (/** @type {keyof Tally} */ field) => tallies.reduce((total, tally) => total + tally[field], 0);
  const skipped = sum('skipped') > 0 ? `, ${sum('skipped')} skipped` : '';
  console.log(`\n${sum('passed')} passed, ${sum('failed')} failed${skipped}`);
  if (sum('failed') > 0) process.exitCode = 1;
}

/**
 * Runs every step, even after one fails, and ends with one line of totals.
 * @param {string} suite
 * @param {Record<string, () => Tally>} steps
 */
export function runSteps(suite, steps) {
  const tallies = Object.entries(steps).map(([title, step]) => {
    say(`\n== ${title}`);
    return { title, ...step() };
  });
  for (const { title } of tallies.filter(({ failed }) => failed > 0)) say(`Failed: ${title}`);
  mkdirSync(TALLIES, { recursive: true });
  writeFileSync(join(TALLIES, `${suite}.json`), JSON.stringify(tallies));
  printSum(tallies);
}

/** The totals of several suites' last runs. A suite that never got to its end counts as one failure. */
export function printTotals(/** @type {string[]} */ suites) {
  printSum(suites.flatMap((suite) => readJson(join(TALLIES, `${suite}.json`)) ?? toTally(false)));
}

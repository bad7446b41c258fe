// `npm test`; with `release` the other journeys and the slow checks against outside programs; with `electron` the
// journeys in Electron. Each does its own set-up.
import { buildBundles } from './lib/bundles.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureDependencies } from './lib/dependencies.js';
import { electronStep, playwrightStep, runSteps, scriptStep, vitestStep } from './lib/steps.js';

/** Ends the title of each journey that `npm test` runs. */
const CORE_TAG = '@core';

/** The unit tests whose random searches `npm test` keeps short. */
const SEARCHES = [
  'testing/parsers',
  'after-edits',
  '/histories',
  'sheets/limits',
  'simulation/reference',
  'simulation/order',
];

ensureDependencies();
const [suite, ...filters] = process.argv.slice(2);
if (suite !== 'electron') await ensureChromium();
await buildBundles();

if (suite === 'electron') {
  runSteps('electron', { 'Journeys in Electron': () => electronStep(filters) });
} else if (suite === 'release') {
  runSteps('release', {
    'Release checks': () => vitestStep(['--config=vitest.release.config.ts', ...filters]),
    ...(filters.length === 0 && {
      'Longer searches': () => vitestStep(SEARCHES, { FUZZ_TIMES: '4' }),
      'Other journeys': () => playwrightStep([`--grep-invert=${CORE_TAG}`]),
      'Journeys in Electron': () => electronStep([]),
    }),
  });
} else {
  runSteps('test', {
    Lint: () => scriptStep('lint'),
    Types: () => scriptStep('typecheck'),
    'Unit tests': () => vitestStep([]),
    'Core journeys': () => playwrightStep([`--grep=${CORE_TAG}`]),
  });
}

// `npm test`, and with `release` the slow checks against outside programs. Each does its own set-up.
import { buildBundles } from './lib/bundles.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureDependencies } from './lib/dependencies.js';
import { playwrightStep, runSteps, scriptStep, vitestStep } from './lib/steps.js';

ensureDependencies();
await ensureChromium();
await buildBundles();

const [suite, ...filters] = process.argv.slice(2);
if (suite === 'release') {
  runSteps('release', { 'Release checks': () => vitestStep(['--config=vitest.release.config.ts', ...filters]) });
} else {
  runSteps('test', {
    Lint: () => scriptStep('lint'),
    Types: () => scriptStep('typecheck'),
    'Unit tests': () => vitestStep([]),
    Journeys: playwrightStep,
  });
}

// `node scripts/simulate-players.js` makes the simulated log of content/live-kitchen again, and its observation.
import { join } from 'node:path';
import { bundleInto, nodeBundle } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { ROOT, run } from './lib/run.js';

ensureDependencies();
const folder = join(ROOT, 'dist', 'simulate-players');
await bundleInto(folder, nodeBundle('e2e/support/sample-log.ts'));
if (!run(process.execPath, [join(folder, 'index.js')])) process.exitCode = 1;

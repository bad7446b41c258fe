// `npm run build` builds every bundle that is out of date, and `npm run build -- cli renderer` only those named.
import { BUNDLE_NAMES, buildBundles } from './lib/bundles.js';
import { say } from './lib/run.js';

const names = process.argv.slice(2);
if (names.every((name) => BUNDLE_NAMES.includes(name))) {
  await buildBundles(names.length > 0 ? names : BUNDLE_NAMES);
} else {
  say(`The bundles are: ${BUNDLE_NAMES.join(', ')}.`);
  process.exitCode = 2;
}

// `npm run bench` runs every `e2e/bench/NAME.bench.ts`, and `npm run bench -- NAME…` only those named.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { buildBundles, bundleInto, nodeBundle } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { ROOT, run, say } from './lib/run.js';

const SUFFIX = '.bench.ts';
const known = readdirSync(join(ROOT, 'e2e', 'bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!names.every((name) => known.includes(name))) {
  say(`The benchmarks are: ${known.join(', ')}.`);
  process.exit(2);
}

ensureDependencies();
await buildBundles(['cli']);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  // Bundled as the product is, and run in a process of its own, so that no benchmark warms up another.
  const folder = join(ROOT, 'dist', 'bench', name);
  await bundleInto(folder, nodeBundle(`e2e/bench/${name}${SUFFIX}`, { external: ['@playwright/test'] }));
  console.log(`\n${name}`);
  if (!run(process.execPath, ['--expose-gc', join(folder, 'index.js')])) process.exitCode = 1;
}

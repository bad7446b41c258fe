#!/usr/bin/env node
import { existsSync } from 'node:fs';

// An installed package holds only bundles. A checkout has the source too, and brings its bundles up to date first.
if (existsSync(new URL('../electron/cli/index.ts', import.meta.url))) {
  const { buildBundles } = await import('./lib/bundles.js');
  await buildBundles(process.argv.includes('serve') ? ['cli', 'renderer'] : ['cli']);
}
await import(new URL('../dist/cli/index.js', import.meta.url).href);

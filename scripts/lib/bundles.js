import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { ROOT, runTool, say } from './run.js';

/** @import { InlineConfig } from 'vite' */

/**
 * Vite's settings for a self-contained bundle that runs in Node.
 * @param {string} entry
 * @param {{ format?: 'es' | 'cjs', external?: string[] }} [options]
 * @returns {InlineConfig}
 */
export function nodeBundle(entry, { format = 'es', external = [] } = {}) {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    configFile: false,
    root: ROOT,
    publicDir: false,
    // Some libraries' CommonJS builds load their own files in ways that no bundler can follow.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: entry,
      target: 'node20',
      rolldownOptions: {
        external: [/^electron(\/|$)/, ...external],
        output: { format, entryFileNames: `index.${extension}`, chunkFileNames: `[name]-[hash].${extension}` },
      },
    },
  };
}

/** Games get the runtime as readable modules with their types, so it is compiled and not bundled. */
function compileRuntime(/** @type {string} */ outDir) {
  const words = ['-p', 'core/runtime/tsconfig.build.json', '--outDir', outDir];
  if (!runTool('tsc', words, { stdio: ['ignore', 2, 2] })) throw new Error('The runtime did not compile.');
}

/**
 * Each is built into `dist/NAME`.
 * @type {Record<string, { sources: string[], config?: InlineConfig, build?(outDir: string): void }>}
 */
const BUNDLES = {
  cli: { sources: ['core', 'electron/host', 'electron/cli'], config: nodeBundle('electron/cli/index.ts') },
  renderer: { sources: ['core', 'renderer'], config: { configFile: join(ROOT, 'renderer', 'vite.config.ts') } },
  runtime: { sources: ['core/runtime'], build: compileRuntime },
  main: { sources: ['core', 'electron/host', 'electron/main'], config: nodeBundle('electron/main/index.ts') },
  // A sandboxed preload script must be one CommonJS file.
  preload: {
    sources: ['electron/preload', 'electron/main'],
    config: nodeBundle('electron/preload/index.ts', { format: 'cjs' }),
  },
};

export const BUNDLE_NAMES = Object.keys(BUNDLES);

function fingerprint(/** @type {string[]} */ sources) {
  const hash = createHash('sha256').update(process.env.PROFILE ?? '');
  const files = sources.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  for (const file of ['package-lock.json', 'scripts/lib/bundles.js', ...files.sort()]) {
    if (/\.(test|release)\.ts$/.test(file) || !statSync(join(ROOT, file), { throwIfNoEntry: false })?.isFile())
      continue;
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} outDir
 * @param {InlineConfig} config
 */
export async function bundleInto(outDir, config) {
  const { build } = await import('vite');
  await build({ ...config, logLevel: 'error', build: { ...config.build, outDir, emptyOutDir: true } });
}

/** Builds those of the named bundles whose sources have changed. */
export async function buildBundles(names = BUNDLE_NAMES) {
  for (const name of names) {
    const bundle = BUNDLES[name];
    if (!bundle) throw new Error(`There is no bundle called ${name}.`);
    const { sources, config = {}, build = bundleInto } = bundle;
    const folder = join(ROOT, 'dist', name);
    const current = fingerprint(sources);
    const isFresh = () =>
      existsSync(join(folder, '.built')) && readFileSync(join(folder, '.built'), 'utf8') === current;
    if (isFresh()) continue;
    ensureDependencies();
    say(`Building ${name}…`);
    // Built aside and then moved, so that a failed build, or two at once, never leaves half a bundle.
    const aside = join(ROOT, 'dist', `.${name}-${process.pid}`);
    try {
      await build(aside, config);
      writeFileSync(join(aside, '.built'), current);
      if (isFresh()) continue;
      rmSync(folder, { recursive: true, force: true });
      renameSync(aside, folder);
    } finally {
      rmSync(aside, { recursive: true, force: true });
    }
  }
}

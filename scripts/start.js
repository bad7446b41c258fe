// `npm start [-- PROJECT] [--browser] [--port N] [--no-open]`
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildBundles } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { ROOT, run, say } from './lib/run.js';

const DOWNLOAD_PATIENCE_MS = 300_000;
/** An Electron that fails this soon never showed a window. */
const STARTUP_MS = 10_000;

/** Runs the desktop app to its end, or gives the reason why it cannot. */
function runElectron(/** @type {string[]} */ words) {
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_RUN_AS_NODE: _, ...others } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display for a window';

  // The package downloads its binary when it is first asked for the path.
  const asked = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  const binary = asked.stdout?.trim().split('\n').at(-1) ?? '';
  if (asked.status !== 0 || !existsSync(binary)) return 'Electron could not be downloaded';

  const startedMs = Date.now();
  const succeeded = run(binary, [ROOT, ...words], { cwd: process.cwd(), env: { ...others, DISPLAY, WAYLAND_DISPLAY } });
  if (!succeeded && Date.now() - startedMs < STARTUP_MS) return 'Electron could not start';
  process.exit(succeeded ? 0 : 1);
}

ensureDependencies();
await buildBundles();

// npm moves to the project's root, but a path means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const words = process.argv.slice(2);
const wantsBrowser = words.some((word) => /^--(browser|port|no-open)\b/.test(word));
if (!wantsBrowser) say(`${runElectron(words)}, so Idlewright is served to your browser instead.`);

process.argv.splice(2, Infinity, 'serve', ...words.filter((word) => word !== '--browser'));
await import(new URL('../dist/cli/index.js', import.meta.url).href);

import { join } from 'node:path';
import { ROOT, readJson, runNpm, say } from './run.js';

const OLDEST_NODE = /** @type {const} */ ([20, 19]);

function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor >= OLDEST_NODE[1])) return;
  say(`Idlewright needs Node ${OLDEST_NODE.join('.')} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** Every version is pinned, so comparing them tells whether `node_modules` is up to date. */
export function ensureDependencies() {
  requireNode();
  const wanted = Object.entries(readJson(join(ROOT, 'package.json')).devDependencies);
  const installed = (/** @type {string} */ name) => readJson(join(ROOT, 'node_modules', name, 'package.json'))?.version;
  if (wanted.every(([name, version]) => installed(name) === version)) return;
  say('Installing dependencies…');
  if (runNpm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], { stdio: ['ignore', 2, 2] }))
    return;
  say('The dependencies could not be installed. Check the connection to the npm registry, and try again.');
  process.exit(1);
}

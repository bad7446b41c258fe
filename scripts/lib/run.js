import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @import { SpawnSyncOptions } from 'node:child_process' */

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Goes to standard error, so that it never mixes with a command's result. */
export function say(/** @type {string} */ line) {
  process.stderr.write(`${line}\n`);
}

export function readJson(/** @type {string} */ file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * Runs a program to its end in the project's folder, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} words
 * @param {SpawnSyncOptions} [options]
 */
export function run(program, words, options = {}) {
  return spawnSync(program, words, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/**
 * On Windows `npm` is a batch file, and the shell that it needs would split words at their spaces. So Node is given
 * npm's script: the one that started us, or else the one that Node's installer puts beside it.
 * @param {string[]} words
 * @param {SpawnSyncOptions} [options]
 */
export function runNpm(words, options) {
  if (process.platform !== 'win32') return run('npm', words, options);
  const started = process.env.npm_execpath;
  const bundled = join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  return run(process.execPath, [started?.endsWith('npm-cli.js') ? started : bundled, ...words], options);
}

/**
 * @param {string} name
 * @param {string[]} words
 * @param {SpawnSyncOptions} [options]
 */
export function runTool(name, words, options) {
  return runNpm(['exec', '--no', '--', name, ...words], options);
}

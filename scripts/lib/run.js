import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** Goes to standard error, so that it never mixes with a command's result. */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

export function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Runs a program to its end in the project's folder, and tells whether it succeeded. */
export function run(program, words, options = {}) {
  return spawnSync(program, words, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

export function runNpm(words, options) {
  // On Windows npm is a batch file, which only a shell can start.
  return run('npm', words, { shell: process.platform === 'win32', ...options });
}

export function runTool(name, words, options) {
  return runNpm(['exec', '--no', '--', name, ...words], options);
}

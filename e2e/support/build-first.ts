import { execFileSync } from 'node:child_process';
import { ROOT } from './workspace.ts';

/** Journeys run on the build, so it is brought up to date first. */
export default function buildFirst(): void {
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: ROOT, stdio: 'inherit' });
}

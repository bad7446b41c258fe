import '#core/catalog/systems.ts';
import { once } from 'node:events';
import { isMainThread } from 'node:worker_threads';
import { errorCode } from '../host/disk.ts';
import { runCommandLine } from './command-line.ts';

// A reader such as `head` may leave before the output ends, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

async function main(): Promise<void> {
  if (!isMainThread) return (await import('./trial-workers.ts')).serveTrials();
  process.exitCode = await runCommandLine(process.argv.slice(2), {
    env: process.env,
    writeOut: (text) => process.stdout.write(text),
    writeError: (text) => process.stderr.write(text),
    async untilStopped() {
      await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    },
  });
}

// Not awaited: each command is a chunk that imports this one, and the bundler would cut it into dozens to allow that.
void main();

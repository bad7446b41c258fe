// `npm run test:packaged` against stand-ins, since the app that it is meant for needs Electron's binary.
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../scripts/lib/chromium.js';
import { ROOT, Workspace } from '../support/workspace.ts';

/** Runs the command on an app that is this shell script, or on none. */
function testApp(script) {
  const workspace = new Workspace();
  onTestFinished(() => workspace.dispose());
  const app = join(workspace.folder, 'Stand-in app');
  if (script) {
    workspace.write(app, `#!/usr/bin/env bash\n${script}\n`);
    chmodSync(app, 0o755);
  }
  const { executablePath = chromium.executablePath(), args } = chromiumLaunchOptions();
  const env = {
    ...process.env,
    NODE: process.execPath,
    CLI: workspace.cli,
    BROWSER: executablePath,
    FLAGS: args.join(' '),
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/test-packaged.js', app], { cwd: ROOT, env });
  return { status, printed: `${stdout}${stderr}` };
}

test('it passes on Chromium showing the served app, reached through the debugging port alone', () => {
  const { status, printed } = testApp(`
    trap 'kill $server $browser; wait' EXIT
    mkfifo address
    "$NODE" "$CLI" serve --no-open --json >address &
    server=$!
    url=$(head -n 1 address | cut -d '"' -f 4)
    "$BROWSER" $FLAGS --headless --no-sandbox --window-size=1440,900 --user-data-dir=profile "$@" "$url" &
    browser=$!
    wait`);
  expect(status, printed).toBe(0);
  expect(printed).toContain('1 passed');
});

test('it fails with the words of an app that cannot start, and says when there is no app', () => {
  const crashed = testApp('echo "Integrity check failed" >&2');
  expect(crashed).toEqual({ status: 1, printed: expect.stringContaining('window: Integrity check failed') });
  expect(testApp()).toEqual({ status: 2, printed: expect.stringContaining('Run `npm run package` first') });
});

// `npm run test:packaged [-- APP]` drives the app that `npm run package` made, or an installed one.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureDependencies } from './lib/dependencies.js';
import { findExecutable, locatePackagedApp } from './lib/packaged-app.js';
import { ROOT, runTool, say } from './lib/run.js';

const [given] = process.argv.slice(2);
const app = given
  ? resolve(process.env.INIT_CWD ?? '.', given)
  : resolve(ROOT, locatePackagedApp(process.platform, process.arch));
const executable = findExecutable(app);
if (!existsSync(executable)) {
  say(`There is no app at ${app}. Run \`npm run package\` first, or name an installed app.`);
  process.exit(2);
}

ensureDependencies();
const env = { ...process.env, IDLEWRIGHT_TEST_PACKAGED: executable };
if (!runTool('playwright', ['test', '--config=e2e/packaged/playwright.config.ts'], { env })) process.exitCode = 1;

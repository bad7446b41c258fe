// npm runs this before it packs the project or installs it from git, and also after a plain install in a checkout.
// That last needs no bundles yet: whatever uses one builds it.
import { relative } from 'node:path';
import { buildBundles } from './lib/bundles.js';
import { ROOT } from './lib/run.js';

const { npm_command: command = '', INIT_CWD: startedIn = ROOT } = process.env;
const isPlainInstall = ['install', 'ci'].includes(command) && relative(ROOT, startedIn) === '';
if (!isPlainInstall) await buildBundles();

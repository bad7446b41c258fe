import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool, say } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Keeps the browser from reaching for anything but the page under test. */
const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findOnPath(/** @type {string[]} */ names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  return process.env.IDLEWRIGHT_CHROMIUM || findOnPath(NAMES) || USUAL_PLACES.find(existsSync);
}

/** With no `executablePath`, Playwright uses its own download. */
export function chromiumLaunchOptions() {
  return { executablePath: findChromium(), args: QUIET_FLAGS };
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-noto-cjk'], options);
}

export async function ensureChromium() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  say('No Chromium was found, so one is being installed for the browser tests.');
  if (installFromDebian() || runTool('playwright', ['install', 'chromium'])) return;
  say('Chromium could not be installed. Install Chrome or Chromium, or set IDLEWRIGHT_CHROMIUM to its path.');
  process.exit(1);
}

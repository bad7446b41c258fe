import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { chromiumLaunchOptions } from '../../scripts/lib/chromium.js';
import { Workspace } from './workspace.ts';

/** For release checks: the built app on a copy of a sample, or on the welcome screen, until the test ends. */
export async function openWindow(sample, look) {
  return (await openWorkspaceWindow(sample, look)).page;
}

/** The same, with the workspace that holds its files. A concurrent test passes its own `onTestFinished`. */
export async function openWorkspaceWindow(sample, { theme, language, width, height }, onFinished = onTestFinished) {
  const workspace = new Workspace();
  const browser = await chromium.launch(chromiumLaunchOptions());
  onFinished(() => Promise.all([browser.close(), workspace.dispose()]).then(() => {}));
  workspace.write(join(workspace.dataFolder, 'preferences.json'), { theme, language });
  const page = await (await browser.newContext({ viewport: { width, height } })).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto((await workspace.serve(sample && workspace.addProject(sample))).url);
  return { page, workspace };
}

/** Waits until nothing on screen, or `within` a selector, is still being worked out. */
export async function settle(page, within = 'html') {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.waitForFunction((root) => !document.querySelector(`:is(${root}) [aria-busy="true"]`), within);
}

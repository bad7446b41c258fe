import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT, type Workspace } from './workspace.ts';

/** `npm run test:electron` sets it. Given no path, Playwright would have the `electron` package download one. */
const BINARY = process.env.IDLEWRIGHT_TEST_ELECTRON;
export const IS_ELECTRON = Boolean(BINARY);

const launched = new WeakMap<Page, { electron: ElectronApplication; workspace: Workspace }>();

/** What is behind a page in Electron, and nothing for one in a browser. */
export const findDesktop = (page: Page) => launched.get(page);

export async function launchElectron(
  workspace: Workspace,
  folder: string | undefined,
  { viewport, locale, colorScheme },
) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = workspace.env;
  const electron = await _electron.launch({
    executablePath: BINARY,
    args: [ROOT, ...(folder ? [folder] : []), `--lang=${locale}`],
    cwd: workspace.folder,
    env,
    locale,
    colorScheme,
  });
  const closed = new Promise((resolve) => electron.once('close', resolve));
  const page = await electron.firstWindow();
  page.setDefaultTimeout(30_000);
  if (viewport) await page.setViewportSize(viewport);
  launched.set(page, { electron, workspace });
  return {
    page,
    async kill() {
      // Quitting would ask about unsaved edits. The process ends before it can answer this.
      await electron.evaluate(({ app }) => app.exit(0)).catch(() => {});
      await closed;
    },
  };
}

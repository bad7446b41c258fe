import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { IS_ELECTRON, launchElectron } from './electron.ts';
import { WineWorkspace } from './wine.ts';
import { type CliResult, type ProjectSource, Workspace } from './workspace.ts';

export { expect };

/** The built app, on real files and open in `page`: served to Chromium, or in Electron under `npm run test:electron`. */
export interface App {
  readonly page: Page;
  readonly workspace: Workspace;
  /** The folder of the project that the app started with. */
  readonly project: string;
  /** Runs the built command line in the workspace's folder. */
  runCli(...words: string[]): Promise<CliResult>;
  /** The text of one of the project's files. */
  readFile(path: string): string;
  /** Kills the app as a crash would, and starts it again. In Electron, `page` is then another one. */
  restart(): Promise<void>;
  /** Lets the page log errors that match, in a test that causes them on purpose. */
  allowErrors(pattern: RegExp): void;
}

interface Options {
  /** `test.use({ project: 'night-market' })`, or `{ files }`, or null to start on the welcome screen. */
  project: ProjectSource | null;
  /** What the host remembers from "earlier runs". */
  preferences: Record<string, unknown>;
}

interface Running {
  readonly page: Page;
  kill(): Promise<void>;
}

/** Starts the app on a project, and shows its page to `watch` as early as it can. */
type Launch = (folder: string | undefined, watch: (page: Page) => void) => Promise<Running>;

const inBrowser = base.extend<Options & { workspace: Workspace; launch: Launch; app: App }>({
  project: ['world-tour', { option: true }],
  preferences: [{}, { option: true }],

  workspace: async ({ preferences }, use) => {
    const winePrefix = process.env.IDLEWRIGHT_TEST_WINE;
    const workspace = winePrefix ? new WineWorkspace(winePrefix) : new Workspace();
    workspace.write(join(workspace.dataFolder, 'preferences.json'), preferences);
    await use(workspace);
    await workspace.dispose();
  },

  launch: ({ page, workspace }, use) =>
    use(async (folder, watch) => {
      const { url, kill } = await workspace.serve(folder);
      watch(page);
      await page.goto(url);
      return { page, kill };
    }),

  app: async ({ launch, workspace, project }, use) => {
    const errors = new Set<string>();
    const allowed: RegExp[] = [];
    const watch = (page: Page) => {
      page.on('pageerror', (error) => errors.add(error.stack ?? error.message));
      page.on('console', (message) => message.type() === 'error' && errors.add(message.text()));
    };
    const folder = project === null ? undefined : workspace.addProject(project);
    let running = await launch(folder, watch);
    await use({
      get page() {
        return running.page;
      },
      workspace,
      project: workspace.project,
      runCli: (...words) => workspace.runCli(...words),
      readFile: (path) => readFileSync(join(workspace.project, path), 'utf8'),
      async restart() {
        // Until it is left, the old page calls a server that is gone, or a new one that refuses its token.
        allowed.push(/net::ERR_|status of 401/);
        await running.kill();
        running = await launch(folder, watch);
      },
      allowErrors: (pattern) => allowed.push(pattern),
    });
    const unexpected = [...errors].filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the page').toEqual([]);
  },
});

const inElectron = inBrowser.extend({
  launch: async ({ workspace, viewport, locale, colorScheme }, use) => {
    const launched: Running[] = [];
    await use(async (folder, watch) => {
      const running = await launchElectron(workspace, folder, { viewport, locale, colorScheme });
      launched.push(running);
      watch(running.page);
      return running;
    });
    for (const { kill } of launched) await kill();
  },
  page: ({ app }, use) => use(app.page),
});

export const test = IS_ELECTRON ? inElectron : inBrowser;

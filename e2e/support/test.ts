import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type CliResult, type ProjectSource, Workspace } from './workspace.ts';

export { expect };

/** The built app, served on real files and open in `page`. */
export interface App {
  readonly page: Page;
  readonly workspace: Workspace;
  /** The folder of the project that the app started with. */
  readonly project: string;
  /** Runs the built command line in the workspace's folder. */
  runCli(...words: string[]): Promise<CliResult>;
  /** The text of one of the project's files. */
  readFile(path: string): string;
  /** Kills the server as a crash would, and opens the page on a new one. */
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

export const test = base.extend<Options & { workspace: Workspace; app: App }>({
  project: ['world-tour', { option: true }],
  preferences: [{}, { option: true }],

  workspace: async ({ preferences }, use) => {
    const workspace = new Workspace();
    workspace.write(join(workspace.dataFolder, 'preferences.json'), preferences);
    await use(workspace);
    await workspace.dispose();
  },

  app: async ({ page, workspace, project }, use) => {
    const errors: string[] = [];
    const allowed: RegExp[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    const folder = project === null ? undefined : workspace.addProject(project);
    let server = await workspace.serve(folder);
    await page.goto(server.url);
    await use({
      page,
      workspace,
      project: workspace.project,
      runCli: (...words) => workspace.runCli(...words),
      readFile: (path) => readFileSync(join(workspace.project, path), 'utf8'),
      async restart() {
        allowed.push(/net::ERR_/);
        await server.kill();
        server = await workspace.serve(folder);
        await page.goto(server.url);
      },
      allowErrors: (pattern) => allowed.push(pattern),
    });
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the page').toEqual([]);
  },
});

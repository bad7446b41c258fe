import { startServer } from '../../electron/cli/server/server.ts';
import { createHost } from '../../electron/host/host.ts';
import { findInstallation } from '../../electron/host/installation.ts';
import { faultyDisk } from '../../electron/testing/faulty-disk.ts';
import type { App } from './test.ts';

/** Moves the page to a server in the test's own process, whose writes fail with the code that `before` gives. */
export async function serveOnFaultyDisk(app: App, before: Parameters<typeof faultyDisk>[0]) {
  const [disk, installation] = [faultyDisk(before), findInstallation(app.workspace.env)];
  const host = createHost(disk, installation);
  await host.requestProject(app.project);
  const server = await startServer({ host, disk, distFolder: installation.distFolder, port: 0 });
  app.allowErrors(/net::ERR_/);
  await app.page.goto(server.url);
  return { ...server, close: () => server.close().then(host.stop) };
}

import { onTestFinished } from 'vitest';
import { realDisk } from '../../electron/host/disk.ts';
import { createHost } from '../../electron/host/host.ts';
import { createSandbox } from '../../electron/testing/sandbox.ts';
import { setDisk } from '../base/state/files.ts';
import { openFolder } from '../parts/files/opening.tsx';
import { startWindow } from './window.ts';

/** A window for one test, on a project in a temporary folder, through the real host. No watcher's event reaches it. */
export async function openOnDisk(project, disk = realDisk) {
  const sandbox = createSandbox();
  const folder = sandbox.addProject(project, 'projects/game');
  const bridge = globalThis.idlewrightHost;
  const { call } = bridge;
  bridge.call = createHost(disk, sandbox.installation).call;
  onTestFinished(() => {
    bridge.call = call;
    setDisk(undefined);
  });
  startWindow();
  await openFolder(folder);
  return { ...sandbox, folder };
}

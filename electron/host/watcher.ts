import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import type { Disk } from './disk.ts';

/** A git pull touches many files in a burst, and should be read once it is over. */
const QUIET_MS = 300;
/** Under `serve`, each tab may have another project open. */
const MAX_WATCHED = 8;

type Stop = () => Promise<void>;

/** Once it is watching a project, gives the function that stops it. */
export async function watchProject(disk: Disk, folder: string, onChange: () => void): Promise<Stop> {
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  const start = () => disk.watch(folder, listProjectFolders(), notice);
  let watching = start();
  function notice() {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      if (isStopped) return;
      // Git may have replaced a folder within the burst, and an old watch would not see into the new one.
      watching = watching.then((stop) => stop()).then(start);
      await watching;
      if (!isStopped) onChange();
    }, QUIET_MS).unref();
  }
  await watching;
  return async () => {
    isStopped = true;
    await (await watching)();
  };
}

/** Watches each project until all who opened it have closed it. A tab may just vanish, so only the latest few are kept. */
export function createProjectWatcher(disk: Disk, onChange: (folder: string) => void) {
  const watches = new Map<string, { readonly started: Promise<Stop>; readonly users: number }>();
  const release = async (folder: string) => {
    const started = watches.get(folder)?.started;
    watches.delete(folder);
    await (await started)?.();
  };
  return {
    async open(folder: string): Promise<void> {
      const known = watches.get(folder);
      const started = known?.started ?? watchProject(disk, folder, () => onChange(folder));
      watches.delete(folder);
      watches.set(folder, { started, users: (known?.users ?? 0) + 1 });
      await Promise.all([started, ...[...watches.keys()].slice(0, -MAX_WATCHED).map(release)]);
    },
    async close(folder: string): Promise<void> {
      const known = watches.get(folder);
      if (known && known.users > 1) watches.set(folder, { ...known, users: known.users - 1 });
      else await release(folder);
    },
    async closeAll(): Promise<void> {
      await Promise.all([...watches.keys()].map(release));
    },
  };
}

import { join } from 'node:path';
import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import type { Disk } from './disk.ts';

/** A git pull touches many files in a burst, and should be read once it is over. */
const QUIET_MS = 300;
/** Under `serve`, each tab may have another project open. */
const MAX_WATCHED = 8;

/** Gives the function that starts watching a project. The few that were opened last stay watched. */
export function createProjectWatcher(disk: Disk, onChange: (folder: string) => void): (folder: string) => void {
  const stopsByProject = new Map<string, () => void>();

  return function watchProject(folder) {
    let timer: NodeJS.Timeout | undefined;
    const notice = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        // A folder may have been made or replaced, and an old watch would not see into it.
        watchProject(folder);
        onChange(folder);
      }, QUIET_MS).unref();
    };
    stopsByProject.get(folder)?.();
    stopsByProject.delete(folder);
    const stops = ['', ...listProjectFolders()].map((name) => disk.watch(join(folder, name), notice));
    stopsByProject.set(folder, () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    });
    for (const [oldest, stop] of [...stopsByProject].slice(0, -MAX_WATCHED)) {
      stop();
      stopsByProject.delete(oldest);
    }
  };
}

import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import type { Disk } from './disk.ts';

/** A git pull touches many files in a burst, and should be read once it is over. */
const QUIET_MS = 300;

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

/** Watches a project while some window has it open, and no longer: on Windows, a watched folder cannot be renamed. */
export function createProjectWatcher(disk: Disk, onChange: (folder: string) => void) {
  const foldersByWindow = new Map<string, Set<string>>();
  const absentWindows = new Set<string>();
  const watches = new Map<string, Promise<Stop>>();

  async function update(): Promise<void> {
    const wanted = [...foldersByWindow].flatMap(([window, folders]) => (absentWindows.has(window) ? [] : [...folders]));
    const stopping = [...watches].filter(([folder]) => !wanted.includes(folder));
    for (const [folder] of stopping) watches.delete(folder);
    for (const folder of wanted) {
      if (!watches.has(folder))
        watches.set(
          folder,
          watchProject(disk, folder, () => onChange(folder)),
        );
    }
    await Promise.all([...watches.values(), ...stopping.map(async ([, started]) => (await started)())]);
  }

  function close(window: string, folder: string): Promise<void> {
    foldersByWindow.get(window)?.delete(folder);
    return update();
  }

  return {
    /** Watching starts before `read`, or a change made meanwhile would go unnoticed. It ends if `read` fails. */
    async open<T>(window: string, folder: string, read: () => Promise<T>): Promise<T> {
      const folders = foldersByWindow.get(window) ?? new Set();
      const wasOpen = folders.has(folder);
      foldersByWindow.set(window, folders.add(folder));
      try {
        await update();
        return await read();
      } catch (error) {
        if (!wasOpen) await close(window, folder);
        throw error;
      }
    },
    close,
    /** A tab that has closed cannot be told from one that has lost its connection, so it may come back. */
    setPresent(window: string, isPresent: boolean): Promise<void> {
      if (isPresent) absentWindows.delete(window);
      else absentWindows.add(window);
      return update();
    },
    closeAll(): Promise<void> {
      foldersByWindow.clear();
      return update();
    },
  };
}

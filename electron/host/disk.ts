import { createReadStream, type Dirent, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export type EntryKind = 'file' | 'folder' | 'link' | 'other';

export interface EntryInfo {
  readonly kind: EntryKind;
  readonly bytes: number;
  readonly modifiedMs: number;
  readonly writable: boolean;
}

/** All that the host does to files. Tests wrap it to fill the disk, lock a file or stop at any step. */
export interface Disk {
  /** Of the entry itself, never of what a link leads to. Undefined if there is none. */
  inspect(path: string): Promise<EntryInfo | undefined>;
  list(folder: string): Promise<{ name: string; kind: EntryKind }[]>;
  realPath(path: string): Promise<string>;
  read(path: string): Promise<Uint8Array>;
  /** For a file that is too large to hold. */
  readInPieces(path: string): AsyncIterable<Uint8Array>;
  /** Fails if the file exists, and returns only when the bytes are on the disk. */
  create(path: string, content: Uint8Array | string): Promise<void>;
  /** With any missing folders above it. */
  makeFolder(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  /** A file, or a folder with all in it. Nothing there is no error. */
  remove(path: string): Promise<void>;
  /** Makes the folder's list of names outlast a power cut. */
  flushFolder(path: string): Promise<void>;
  /**
   * Reports changes to the files of a folder and of its named subfolders, where the system can. Once it is watching, it
   * gives the function that stops it. Until that is called, the process stays alive.
   */
  watch(folder: string, subfolders: readonly string[], onChange: () => void): Promise<() => Promise<void>>;
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

function kindOf(entry: Stats | Dirent): EntryKind {
  if (entry.isSymbolicLink()) return 'link';
  if (entry.isDirectory()) return 'folder';
  return entry.isFile() ? 'file' : 'other';
}

async function withHandle(path: string, flags: string, use: (handle: fs.FileHandle) => Promise<void>): Promise<void> {
  const handle = await fs.open(path, flags);
  try {
    await use(handle);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** On Windows, virus scanners and indexers hold a file for a moment after it changes. */
const LOCK_WAITS_MS = [20, 50, 100, 200, 400, 800];

async function outwaitLocks(change: () => Promise<void>): Promise<void> {
  for (const waitMs of process.platform === 'win32' ? LOCK_WAITS_MS : []) {
    try {
      return await change();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error) ?? '')) throw error;
      await sleep(waitMs);
    }
  }
  await change();
}

/** A listing on Windows calls every reparse point a link, as all in OneDrive are. Only `lstat` tells them apart. */
async function findKind(folder: string, entry: Dirent): Promise<EntryKind> {
  return kindOf(entry.isSymbolicLink() ? await fs.lstat(join(folder, entry.name)).catch(() => entry) : entry);
}

export const realDisk: Disk = {
  async inspect(path) {
    try {
      const stats = await fs.lstat(path);
      return { kind: kindOf(stats), bytes: stats.size, modifiedMs: stats.mtimeMs, writable: (stats.mode & 0o222) > 0 };
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
      throw error;
    }
  },
  async list(folder) {
    const entries = await fs.readdir(folder, { withFileTypes: true });
    const listed = entries.map(async (entry) => ({ name: entry.name, kind: await findKind(folder, entry) }));
    return (await Promise.all(listed)).sort((a, b) => (a.name < b.name ? -1 : 1));
  },
  realPath: (path) => fs.realpath(path),
  read: (path) => fs.readFile(path),
  readInPieces: (path) => createReadStream(path, { highWaterMark: 1 << 20 }),
  create: (path, content) => withHandle(path, 'wx', (handle) => handle.writeFile(content)),
  async makeFolder(path) {
    try {
      await fs.mkdir(path, { recursive: true });
    } catch (error) {
      // Windows refuses to make a drive's root, though it is there already.
      if (!(await fs.stat(path).catch(() => undefined))?.isDirectory()) throw error;
    }
  },
  rename: (from, to) => outwaitLocks(() => fs.rename(from, to)),
  remove: (path) => outwaitLocks(() => fs.rm(path, { recursive: true, force: true })),
  // Windows and some network drives cannot flush a folder, and need not.
  flushFolder: (path) => withHandle(path, 'r', async () => {}).catch(() => {}),
  async watch(folder, subfolders, onChange) {
    const { watch } = await import('chokidar');
    const ignored = (path: string, stats?: Stats) =>
      !!stats && !stats.isFile() && !['', ...subfolders].includes(relative(folder, path));
    const watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false });
    watcher.on('all', onChange).on('error', () => {});
    await new Promise<void>((resolve) => watcher.once('ready', resolve).once('error', () => resolve()));
    return () => watcher.close();
  },
};

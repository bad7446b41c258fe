import { createHash, randomUUID } from 'node:crypto';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '#core/tools/host/contract.ts';
import { readText } from '#core/tools/host/decode-text.ts';
import { isPortablePath } from '#core/tools/host/file-names.ts';
import { MAX_FILE_BYTES, MAX_FOLDER_BYTES, MEGABYTE } from '#core/tools/host/limits.ts';
import type { Disk } from './disk.ts';
import { onFile, toFailure } from './failures.ts';
import { messages } from './messages.ts';

export { MAX_FILE_BYTES, MAX_FOLDER_BYTES };
export const MAX_FOLDER_FILES = 20_000;
const FILES_READ_AT_ONCE = 32;

/** The SHA-256 of a file's bytes, as a pack's manifest has it too. */
export function stampOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Where a path really leads, though its last parts may not exist yet. */
export async function resolveLinks(disk: Disk, path: string): Promise<string> {
  const full = resolve(path);
  if (dirname(full) === full || (await disk.inspect(full))) return onFile(full, () => disk.realPath(full));
  return join(await resolveLinks(disk, dirname(full)), basename(full));
}

/** The real path of a folder that must exist. */
export async function findFolder(disk: Disk, path: string): Promise<string> {
  const folder = await resolveLinks(disk, path);
  const info = await disk.inspect(folder);
  if (info?.kind !== 'folder') throw new Failure(info ? messages.notAFolder : messages.noFolder, { file: path });
  return folder;
}

export function checkFileSize(bytes: number, file: string, maxBytes = MAX_FILE_BYTES): void {
  if (bytes > maxBytes) throw new Failure(messages.fileTooLarge({ megabytes: maxBytes / MEGABYTE }), { file });
}

/** The bytes of a file in a folder, or undefined if there is none. No name and no link can lead it outside. */
export function readInside(disk: Disk, folder: string, path: string): Promise<Uint8Array | undefined> {
  return onFile(path, async () => {
    if (!isPortablePath(path)) throw new Failure(messages.badPath, { file: path });
    const names = path.split('/');
    for (let depth = 1; depth <= names.length; depth++) {
      const file = names.slice(0, depth).join('/');
      const info = await disk.inspect(join(folder, file));
      if (!info) return undefined;
      if (info.kind === 'link') throw new Failure(messages.link, { file });
      if (file !== path && info.kind !== 'folder') throw new Failure(messages.notAFolder, { file });
      if (file === path && info.kind !== 'file') throw new Failure(messages.notAFile, { file });
      if (file === path) checkFileSize(info.bytes, file);
    }
    return disk.read(join(folder, path));
  });
}

/** Like `readInside`, but where the disk ignores letter case, `Diner.json` is not found under the name `diner.json`. */
export async function readExactlyNamed(disk: Disk, folder: string, path: string): Promise<Uint8Array | undefined> {
  const bytes = await readInside(disk, folder, path);
  const entries = bytes ? await disk.list(dirname(join(folder, path))) : [];
  return entries.some(({ name }) => name.normalize() === basename(path).normalize()) ? bytes : undefined;
}

/** Reads those of `paths` that exist. One that cannot be read is reported and does not stop the others. */
export async function readTextFiles(disk: Disk, folder: string, paths: readonly string[]): Promise<FolderContents> {
  const contents: FolderContents = { folder, files: [], unreadable: [] };
  let totalBytes = 0;
  const readOne = async (path: string) => {
    try {
      const bytes = await readInside(disk, folder, path);
      totalBytes += bytes?.length ?? 0;
      return bytes && { path, text: await readText(bytes, path), stamp: stampOf(bytes) };
    } catch (error) {
      const { text, place } = toFailure(error, path);
      return { path, failure: { text, place } };
    }
  };
  for (let at = 0; at < paths.length; at += FILES_READ_AT_ONCE) {
    const batch = await Promise.all(paths.slice(at, at + FILES_READ_AT_ONCE).map(readOne));
    if (paths.length > MAX_FOLDER_FILES || totalBytes > MAX_FOLDER_BYTES) {
      const limits = { files: MAX_FOLDER_FILES, megabytes: MAX_FOLDER_BYTES / MEGABYTE };
      throw new Failure(messages.folderTooLarge(limits), { file: folder });
    }
    for (const file of batch) {
      if (file?.failure) contents.unreadable.push(file);
      else if (file) contents.files.push(file);
    }
  }
  return contents;
}

/** Reads a file that the user named, such as a workbook to import. */
export function readChosenFile(disk: Disk, path: string, maxBytes = MAX_FILE_BYTES): Promise<Uint8Array> {
  return onFile(path, async () => {
    const real = await disk.realPath(path);
    const info = await disk.inspect(real);
    if (info?.kind !== 'file') throw new Failure(messages.notAFile, { file: path });
    checkFileSize(info.bytes, path, maxBytes);
    return disk.read(real);
  });
}

/** Writes one file so that it is only ever the old one or the new one. */
export function replaceFile(disk: Disk, path: string, content: Uint8Array | string): Promise<void> {
  return onFile(path, async () => {
    const temporary = join(dirname(path), `.idlewright-${randomUUID()}.tmp`);
    await disk.makeFolder(dirname(path));
    try {
      await disk.create(temporary, content);
      await disk.rename(temporary, path);
    } finally {
      await disk.remove(temporary);
    }
  });
}

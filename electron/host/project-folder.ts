import { join } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { foldFileName, isProjectFile, listProjectFolders, PROJECT_FILE } from '#core/engine/files/file-layout.ts';
import type { CallOutput, FileChange, FolderContents, TextFile } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { findFolder, readExactlyNamed, readInside, readTextFiles, resolveLinks, stampOf } from './files.ts';
import { type Replacement, readWhole, replaceFiles, type Target } from './journal.ts';
import { messages } from './messages.ts';

const targetOf = (disk: Disk, folder: string): Target => ({ disk, folder, owns: isProjectFile });

export async function isProjectFolder(disk: Disk, folder: string): Promise<boolean> {
  return (await disk.inspect(join(folder, PROJECT_FILE)).catch(() => undefined)) !== undefined;
}

async function listProjectFiles(disk: Disk, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const { name, kind } of await disk.list(folder)) {
    if (!listProjectFolders().includes(name)) paths.push(name);
    else if (kind !== 'folder')
      throw new Failure(kind === 'link' ? messages.link : messages.notAFolder, { file: name });
    else paths.push(...(await disk.list(join(folder, name))).map((entry) => `${name}/${entry.name}`));
  }
  return paths.filter(isProjectFile);
}

/** `path` is the project's folder, or the `idlewright.json` in it, as a file manager passes it. */
export async function findProjectFolder(disk: Disk, path: string): Promise<string> {
  const isProjectItself = path.endsWith(PROJECT_FILE) && (await disk.inspect(path))?.kind === 'file';
  return findFolder(disk, isProjectItself ? join(path, '..') : path);
}

export async function readProjectFolder(disk: Disk, path: string): Promise<FolderContents> {
  const folder = await findProjectFolder(disk, path);
  return onFile(path, () =>
    readWhole(targetOf(disk, folder), async () => {
      if (!(await isProjectFolder(disk, folder))) {
        throw new Failure(messages.notAProject({ file: PROJECT_FILE }), { file: path });
      }
      return readTextFiles(disk, folder, await listProjectFiles(disk, folder));
    }),
  );
}

/** Writes every change, or none of them if any file is no longer as its stamp says. */
export async function saveProjectFolder(
  disk: Disk,
  path: string,
  changes: readonly FileChange[],
): Promise<CallOutput<'saveProject'>> {
  const folder = await findFolder(disk, path);
  const conflicts: string[] = [];
  if (changes.length === 0) return { conflicts, stamps: [] };
  await replaceFiles(targetOf(disk, folder), async () => {
    const replacements: Replacement[] = [];
    // A rename that changes only letter case is one file on most disks, so the old name must go first.
    const removals = changes.filter(({ text }) => text === null);
    const removed = new Set(removals.map(({ path }) => foldFileName(path)));
    for (const { path, text, stamp } of [...removals, ...changes.filter(({ text }) => text !== null)]) {
      const before = await (removed.has(foldFileName(path)) ? readExactlyNamed : readInside)(disk, folder, path);
      const found = before ? stampOf(before) : null;
      if (found === (text === null ? null : stampOf(text))) continue;
      if (found === stamp) replacements.push({ path, before, after: text === null ? undefined : Buffer.from(text) });
      else conflicts.push(path);
    }
    return conflicts.length > 0 ? [] : replacements;
  });
  const stamps = changes.flatMap(({ path, text }) => (text === null ? [] : [{ path, stamp: stampOf(text) }]));
  return { conflicts, stamps: conflicts.length > 0 ? [] : stamps };
}

/** Hidden entries do not count, so that a project can be made in a new git repository. */
export async function isVacant(disk: Disk, folder: string): Promise<boolean> {
  const info = await disk.inspect(folder);
  return !info || (info.kind === 'folder' && (await disk.list(folder)).every(({ name }) => name.startsWith('.')));
}

export async function createProjectFolder(disk: Disk, path: string, files: readonly TextFile[]): Promise<string> {
  const folder = await resolveLinks(disk, path);
  if (!(await isVacant(disk, folder))) throw new Failure(messages.notEmpty, { file: path });
  await onFile(path, () => disk.makeFolder(folder));
  const changes = files.map(({ path, text }) => ({ path, text, stamp: null }));
  const { conflicts } = await saveProjectFolder(disk, folder, changes);
  if (conflicts.length > 0) throw new Failure(messages.notEmpty, { file: path });
  return folder;
}

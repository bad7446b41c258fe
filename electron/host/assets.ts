import { join, resolve } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import type { Assets } from '#core/tools/assets/checks.ts';
import { findImageType, hasImageName } from '#core/tools/assets/images.ts';
import { messages } from '#core/tools/assets/messages.ts';
import type { CallOutput } from '#core/tools/host/contract.ts';
import { MEGABYTE } from '#core/tools/host/limits.ts';
import type { Disk } from './disk.ts';
import { toFailure } from './failures.ts';
import { isInside, readInside, resolveLinks } from './files.ts';

const MAX_ENTRIES = 100_000;
const MAX_IMAGE_BYTES = 16 * MEGABYTE;

/** The real path of a folder that a project names. Neither its words nor a link may lead out of the project. */
export async function findInsideProject(disk: Disk, project: string, written: string): Promise<string> {
  const plain = resolve(project, written);
  const path = isInside(project, plain) ? await resolveLinks(disk, plain) : plain;
  if (isInside(project, path)) return path;
  throw new Failure(messages.leadsOutside({ path }));
}

/** Links are not followed. Hidden files, and the `.meta` files that engines keep beside assets, are left out. */
async function listFilesUnder(disk: Disk, root: string): Promise<string[]> {
  if ((await disk.inspect(root))?.kind !== 'folder') throw new Failure(messages.noFolder({ path: root }));
  const [files, folders] = [[] as string[], ['']];
  for (const folder of folders) {
    for (const { name, kind } of await disk.list(join(root, folder))) {
      if (name.startsWith('.') || name.endsWith('.meta')) continue;
      if (kind === 'folder') folders.push(`${folder}${name}/`);
      if (kind === 'file') files.push(folder + name);
    }
    if (files.length + folders.length > MAX_ENTRIES)
      throw new Failure(messages.tooMany({ path: root, limit: MAX_ENTRIES.toLocaleString('en') }));
  }
  return files.sort();
}

/** What is wrong with the folder is a problem of the project, so it comes back as a value. */
export async function listAssets(disk: Disk, findRoot: () => Promise<string>): Promise<Assets> {
  try {
    return { files: await listFilesUnder(disk, await findRoot()) };
  } catch (error) {
    return { failure: toFailure(error).text };
  }
}

/** Null for anything but an image, so that no other file's bytes leave the host. */
export async function readImage(disk: Disk, root: string, path: string): Promise<CallOutput<'readImage'>> {
  const bytes = hasImageName(path) ? await readInside(disk, root, path).catch(() => undefined) : undefined;
  const type = bytes && bytes.length <= MAX_IMAGE_BYTES ? findImageType(bytes) : undefined;
  return bytes && type ? { type, base64: Buffer.from(bytes).toString('base64') } : null;
}

import { Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '#core/tools/host/contract.ts';
import type { SealedPack } from '#core/tools/pack/manifest.ts';
import { findPackRoot, isZipPath, unzipPack, zipPack } from '#core/tools/pack/zip.ts';
import type { Disk } from './disk.ts';
import { MAX_FOLDER_BYTES, readChosenFile, replaceFile, resolveLinks, stampOf } from './files.ts';
import { messages } from './messages.ts';
import { readPackFolder, writePackFolder } from './pack-folder.ts';

/** A pack's folder or zip. Null if it holds no manifest. */
export async function readPackAt(disk: Disk, path: string): Promise<FolderContents | null> {
  const isFile = (await disk.inspect(await resolveLinks(disk, path)))?.kind === 'file';
  if (!isFile) return readPackFolder(disk, path);
  const zip = await readChosenFile(disk, path, MAX_FOLDER_BYTES);
  return unzipPack(zip, path, findPackRoot(zip, path));
}

async function holdsPack(zip: Uint8Array, path: string): Promise<boolean> {
  try {
    return (await unzipPack(zip, path)) !== null;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** Writes a zip if the path ends in `.zip`, and otherwise a folder. Only a pack is ever replaced. */
export async function writePackAt(
  disk: Disk,
  path: string,
  pack: SealedPack,
): Promise<{ written: string[]; removed: string[] }> {
  if (!isZipPath(path)) return writePackFolder(disk, path, pack.files);
  const zip = zipPack(pack);
  const before = (await disk.inspect(path)) && (await readChosenFile(disk, path, MAX_FOLDER_BYTES));
  if (before && stampOf(before) === stampOf(zip)) return { written: [], removed: [] };
  if (before && !(await holdsPack(before, path))) throw new Failure(messages.notOurs, { file: path });
  await replaceFile(disk, path, zip);
  return { written: pack.files.map((file) => file.path), removed: [] };
}

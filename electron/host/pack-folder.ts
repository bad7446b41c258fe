import { basename, dirname, join } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { joinTexts, text } from '#core/base/text/text.ts';
import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import type { CallOutput, FolderContents, TextFile } from '#core/tools/host/contract.ts';
import { readText } from '#core/tools/host/decode-text.ts';
import { isPortablePath } from '#core/tools/host/file-names.ts';
import { listEntries, MANIFEST_FILE, type ManifestEntry, parseManifest } from '#core/tools/pack/manifest.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { findFolder, readInside, readTextFiles, resolveLinks, stampOf } from './files.ts';
import { type Replacement, replaceFiles } from './journal.ts';
import { messages } from './messages.ts';
import { isProjectFolder } from './project-folder.ts';

/** Names only a pack's own files, as its folder may hold others. It is no part of the pack, and is not in the manifest. */
const GIT_ATTRIBUTES = `# Games check these files against their hashes, so git must leave their line ends alone.
/.gitattributes -text
/${MANIFEST_FILE} -text
*.????????????.json -text
/loaders/* -text
`;

/** One that is there may be the studio's own, and stays as it is. */
async function protectFromGit(disk: Disk, folder: string): Promise<void> {
  const file = join(folder, '.gitattributes');
  if (!(await disk.inspect(file))) await onFile(file, () => disk.create(file, GIT_ATTRIBUTES));
}

/** Whether a file is the one with this hash, even if git has given it Windows' line ends. */
function isExported(bytes: Uint8Array, sha256: string): boolean {
  return stampOf(bytes) === sha256 || stampOf(Buffer.from(bytes).toString().replaceAll('\r\n', '\n')) === sha256;
}

async function listedIn(manifest: Uint8Array): Promise<ManifestEntry[]> {
  return listEntries(parseManifest(await readText(manifest, MANIFEST_FILE)));
}

/**
 * Null if the folder has no manifest. Like a game, this takes no lock and finishes no journal: whichever manifest
 * it finds has all its files, unless an export has replaced it since, and then it starts again.
 */
export async function readPackFolder(disk: Disk, path: string): Promise<FolderContents | null> {
  const folder = await findFolder(disk, path);
  let manifest = await readInside(disk, folder, MANIFEST_FILE);
  while (manifest) {
    const paths = new Set([MANIFEST_FILE, ...(await listedIn(manifest)).map((file) => file.path)]);
    const contents = await readTextFiles(disk, folder, [...paths]);
    const stamp = stampOf(manifest);
    manifest = await readInside(disk, folder, MANIFEST_FILE);
    if (manifest && stampOf(manifest) === stamp) return contents;
  }
  return null;
}

async function listedInLastExport(manifest: Uint8Array | undefined): Promise<ManifestEntry[]> {
  try {
    return manifest ? await listedIn(manifest) : [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(joinTexts([error.text, messages.notOurs], text(' ', '')), error.place);
  }
}

async function planExport(disk: Disk, folder: string, files: readonly TextFile[]): Promise<Replacement[]> {
  const listed = await listedInLastExport(await readInside(disk, folder, MANIFEST_FILE));
  const isOurs = (path: string) => path === MANIFEST_FILE || listed.some((file) => file.path === path);
  const manifestLast = files.toSorted((a, b) => Number(a.path === MANIFEST_FILE) - Number(b.path === MANIFEST_FILE));
  const replacements: Replacement[] = [];
  for (const { path, text } of manifestLast) {
    const before = await readInside(disk, folder, path);
    if (before && stampOf(before) === stampOf(text)) continue;
    if (before && !isOurs(path) && !isExported(before, stampOf(text)))
      throw new Failure(messages.notOurs, { file: path });
    replacements.push({ path, before, after: Buffer.from(text) });
  }
  for (const { path, sha256 } of listed.filter((old) => !files.some((file) => file.path === old.path))) {
    // A listed file that someone has changed, or swapped for a link, is theirs now.
    const before = await readInside(disk, folder, path).catch(() => undefined);
    if (before && isExported(before, sha256)) replacements.push({ path, before, after: undefined });
  }
  return replacements;
}

/**
 * New files first, then the manifest, and last away with what only the old manifest listed. The folder itself stays,
 * with whatever else is in it, such as Unity's `.meta` files.
 */
export async function writePackFolder(
  disk: Disk,
  path: string,
  files: readonly TextFile[],
): Promise<CallOutput<'writePack'>> {
  const folder = await resolveLinks(disk, path);
  const holder = listProjectFolders().includes(basename(folder).toLowerCase()) ? dirname(folder) : folder;
  if (await isProjectFolder(disk, holder)) throw new Failure(messages.packInProject, { file: path });
  await onFile(path, () => disk.makeFolder(folder));
  let replacements: Replacement[] = [];
  await replaceFiles({ disk, folder, owns: isPortablePath }, async () => {
    replacements = await planExport(disk, folder, files);
    await protectFromGit(disk, folder);
    return replacements;
  });
  return {
    written: replacements.filter(({ after }) => after).map((file) => file.path),
    removed: replacements.filter(({ after }) => !after).map((file) => file.path),
  };
}

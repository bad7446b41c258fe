import { basename, dirname, join } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { joinTexts, text } from '#core/base/text/text.ts';
import { listProjectFolders } from '#core/engine/files/file-layout.ts';
import type { CallOutput, FolderContents, TextFile } from '#core/tools/host/contract.ts';
import { readText } from '#core/tools/host/decode-text.ts';
import { isPortablePath } from '#core/tools/host/file-names.ts';
import { MAX_FILE_BYTES } from '#core/tools/host/limits.ts';
import { CODE_LIST_FILE, parseCodeList } from '#core/tools/pack/code-list.ts';
import { listEntries, MANIFEST_FILE, parseManifest } from '#core/tools/pack/manifest.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { findFolder, readChosenFile, readInside, readTextFiles, replaceFile, resolveLinks, stampOf } from './files.ts';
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

/** Lines for the files whose names hold no hash: one for each at the top, and one for each folder. */
function listStableAttributes(files: readonly TextFile[]): string[] {
  const stable = files.filter(({ path }) => !/^loaders\/|\.[0-9a-f]{12}\.json$/.test(path) && path !== MANIFEST_FILE);
  return [...new Set(stable.map(({ path }) => `/${path.replace(/\/[^/]+$/, '/*.json')} -text\n`))];
}

/** One that export did not write is the studio's own, and stays as it is. */
async function protectFromGit(disk: Disk, folder: string, files: readonly TextFile[]): Promise<void> {
  const file = join(folder, '.gitattributes');
  const lines = listStableAttributes(files);
  const found = await disk.inspect(file);
  if (!found) return onFile(file, () => disk.create(file, GIT_ATTRIBUTES + lines.join('')));
  if (lines.length === 0 || found.kind !== 'file') return;
  const text = Buffer.from(await readChosenFile(disk, file, MAX_FILE_BYTES)).toString();
  const missing = lines.filter((line) => !text.includes(line));
  if (text.startsWith(GIT_ATTRIBUTES) && missing.length > 0)
    await replaceFile(disk, file, Buffer.from(text.replace(/\n?$/, '\n') + missing.join('')));
}

/** Whether a file is the one with this hash, even if git has given it Windows' line ends. */
function isExported(bytes: Uint8Array, sha256: string): boolean {
  return stampOf(bytes) === sha256 || stampOf(Buffer.from(bytes).toString().replaceAll('\r\n', '\n')) === sha256;
}

type Listed = readonly { readonly path: string; readonly sha256: string }[];

/** The file that says which others in a folder an export wrote. */
interface Listing {
  readonly file: string;
  parse(text: string): Listed;
}

const OF_PACK: Listing = { file: MANIFEST_FILE, parse: (text) => listEntries(parseManifest(text)) };
const OF_CODE: Listing = { file: CODE_LIST_FILE, parse: parseCodeList };

async function listedIn(bytes: Uint8Array, { file, parse } = OF_PACK): Promise<Listed> {
  return parse(await readText(bytes, file));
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

async function listedInLastExport(manifest: Uint8Array | undefined, listing: Listing): Promise<Listed> {
  try {
    return manifest ? await listedIn(manifest, listing) : [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(joinTexts([error.text, messages.notOurs], text(' ', '')), error.place);
  }
}

async function planExport(
  disk: Disk,
  folder: string,
  files: readonly TextFile[],
  listing: Listing,
): Promise<Replacement[]> {
  const listed = await listedInLastExport(await readInside(disk, folder, listing.file), listing);
  const isOurs = (path: string) => path === listing.file || listed.some((file) => file.path === path);
  const manifestLast = files.toSorted((a, b) => Number(a.path === listing.file) - Number(b.path === listing.file));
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
 * with whatever else is in it, such as Unity's `.meta` files. Code that is exported apart from its pack is written
 * in the same way, with its own list in place of the manifest.
 */
export async function writePackFolder(
  disk: Disk,
  path: string,
  files: readonly TextFile[],
): Promise<CallOutput<'writePack'>> {
  const listing = files.some((file) => file.path === OF_CODE.file) ? OF_CODE : OF_PACK;
  const folder = await resolveLinks(disk, path);
  const holder = listProjectFolders().includes(basename(folder).toLowerCase()) ? dirname(folder) : folder;
  if (await isProjectFolder(disk, holder)) throw new Failure(messages.packInProject, { file: path });
  await onFile(path, () => disk.makeFolder(folder));
  let replacements: Replacement[] = [];
  await replaceFiles({ disk, folder, owns: isPortablePath }, async () => {
    replacements = await planExport(disk, folder, files, listing);
    if (listing === OF_PACK) await protectFromGit(disk, folder, files);
    return replacements;
  });
  return {
    written: replacements.filter(({ after }) => after).map((file) => file.path),
    removed: replacements.filter(({ after }) => !after).map((file) => file.path),
  };
}

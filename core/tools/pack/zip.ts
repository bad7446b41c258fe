import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '../host/contract.ts';
import { decodeText } from '../host/decode-text.ts';
import { hashBytes, MANIFEST_FILE, parseManifest, type SealedPack } from './manifest.ts';
import { messages } from './messages.ts';

/** A zip holds local time. With no zone this is read as local time too, so it is the same everywhere. */
const ENTRY_TIME = '2000-01-01T12:00:00';
const MAX_UNZIPPED_MEGABYTES = 256;

export function isZipPath(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function zipPack({ files }: SealedPack): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])), { mtime: ENTRY_TIME });
}

function unzip(zip: Uint8Array, file: string, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(messages.badZip, { file });
  }
}

/** Some of Windows's tools write backslashes. */
const toPath = (name: string) => name.replaceAll('\\', '/');

/** Where in a zip its pack is: at the top or, as when a folder was zipped, in the one top folder that has a manifest. */
export function findPackRoot(zip: Uint8Array, file: string): string | undefined {
  const roots: string[] = [];
  unzip(zip, file, ({ name }) => {
    const parts = toPath(name).split('/');
    if (parts.length <= 2 && parts.pop() === MANIFEST_FILE) roots.push(parts.map((part) => `${part}/`).join(''));
    return false;
  });
  return roots.includes('') ? '' : roots.length === 1 ? roots[0] : undefined;
}

function extract(zip: Uint8Array, file: string, root: string, paths: readonly string[]): Map<string, Uint8Array> {
  const wanted = new Set(paths.map((path) => root + path));
  let bytes = 0;
  const entries = unzip(zip, file, ({ name, size, originalSize }) => {
    if (!wanted.has(toPath(name))) return false;
    bytes += Math.max(size, originalSize);
    if (bytes <= MAX_UNZIPPED_MEGABYTES * 2 ** 20) return true;
    throw new Failure(messages.zipTooLarge({ megabytes: MAX_UNZIPPED_MEGABYTES }), { file });
  });
  return new Map(Object.entries(entries).map(([name, content]) => [toPath(name).slice(root.length), content]));
}

/** The manifest under `root` and the files that it lists, or null if there is no manifest. Nothing else is unpacked. */
export function unzipPack(zip: Uint8Array, file: string, root = ''): FolderContents | null {
  const manifest = extract(zip, file, root, [MANIFEST_FILE]).get(MANIFEST_FILE);
  if (!manifest) return null;
  const listed = parseManifest(decodeText(manifest, MANIFEST_FILE)).files.map(({ path }) => path);
  const contents: FolderContents = { folder: file, files: [], unreadable: [] };
  for (const [path, bytes] of extract(zip, file, root, [MANIFEST_FILE, ...listed])) {
    const text = catchFailure(() => decodeText(bytes, path));
    if (text instanceof Failure) contents.unreadable.push({ path, failure: text });
    else contents.files.push({ path, text, stamp: hashBytes(bytes) });
  }
  return contents;
}

import { strToU8, unzipSync, zipSync } from 'fflate';
import type { FolderContents } from '../host/contract.ts';
import { decodeText } from '../host/decode-text.ts';
import { catchFailure, Failure } from '../text/failure.ts';
import { hashBytes, MANIFEST_FILE, type Pack, parseManifest } from './manifest.ts';
import { messages } from './messages.ts';

/** A zip holds local time. With no zone this is read as local time too, so it is the same everywhere. */
const ENTRY_TIME = '2000-01-01T12:00:00';
const MAX_UNZIPPED_MEGABYTES = 256;

export function isZipPath(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function zipPack({ files }: Pack): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])), { mtime: ENTRY_TIME });
}

function extract(zip: Uint8Array, file: string, paths: ReadonlySet<string>): Record<string, Uint8Array> {
  let bytes = 0;
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }) => {
    if (paths.has(name)) bytes += Math.max(size, originalSize);
    if (bytes <= MAX_UNZIPPED_MEGABYTES * 2 ** 20) return paths.has(name);
    throw new Failure(messages.zipTooLarge({ megabytes: MAX_UNZIPPED_MEGABYTES }), { file });
  };
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(messages.badZip, { file });
  }
}

/** The manifest and the files that it lists, or null if there is no manifest. Nothing else is unpacked. */
export function unzipPack(zip: Uint8Array, file: string): FolderContents | null {
  const manifest = extract(zip, file, new Set([MANIFEST_FILE]))[MANIFEST_FILE];
  if (!manifest) return null;
  const listed = parseManifest(decodeText(manifest, MANIFEST_FILE)).files.map(({ path }) => path);
  const contents: FolderContents = { folder: file, files: [], unreadable: [] };
  for (const [path, bytes] of Object.entries(extract(zip, file, new Set([MANIFEST_FILE, ...listed])))) {
    const text = catchFailure(() => decodeText(bytes, path));
    if (text instanceof Failure) contents.unreadable.push({ path, failure: text });
    else contents.files.push({ path, text, stamp: hashBytes(bytes) });
  }
  return contents;
}

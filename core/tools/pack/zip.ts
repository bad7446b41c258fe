import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { FolderContents } from '../host/contract.ts';
import { decodeText, detectEncoding, readText } from '../host/decode-text.ts';
import { readZip, zipTexts } from '../host/zip.ts';
import { hashBytes, listEntries, MANIFEST_FILE, parseManifest, type SealedPack } from './manifest.ts';
import { messages } from './messages.ts';

const MAX_UNZIPPED_MEGABYTES = 256;

export function isZipPath(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function zipPack({ files }: SealedPack): Uint8Array {
  return zipTexts(files.map(({ path, text }) => [path, text]));
}

function refuseDamage<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw new Failure(messages.badZip, { file });
  }
}

/** Where in a zip its pack is: at the top or, as when a folder was zipped, in the one top folder that has a manifest. */
export function findPackRoot(zip: Uint8Array, file: string): string | undefined {
  const roots = refuseDamage(file, () => readZip(zip)).flatMap(({ path }) => {
    const parts = path.split('/');
    return parts.length <= 2 && parts.pop() === MANIFEST_FILE ? parts.map((part) => `${part}/`).join('') : [];
  });
  return roots.includes('') ? '' : roots.length === 1 ? roots[0] : undefined;
}

function extract(zip: Uint8Array, file: string, root: string, paths: readonly string[]): Map<string, Uint8Array> {
  const wanted = new Set(paths.map((path) => root + path));
  const entries = refuseDamage(file, () => readZip(zip)).filter(({ path }) => wanted.has(path));
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_UNZIPPED_MEGABYTES * 2 ** 20)
    throw new Failure(messages.zipTooLarge({ megabytes: MAX_UNZIPPED_MEGABYTES }), { file });
  return new Map(entries.map(({ path, unpack }) => [path.slice(root.length), refuseDamage(file, unpack)]));
}

/** The manifest under `root` and the files that it lists, or null if there is no manifest. Nothing else is unpacked. */
export async function unzipPack(zip: Uint8Array, file: string, root = ''): Promise<FolderContents | null> {
  const manifest = extract(zip, file, root, [MANIFEST_FILE]).get(MANIFEST_FILE);
  if (!manifest) return null;
  const listed = listEntries(parseManifest(await readText(manifest, MANIFEST_FILE))).map(({ path }) => path);
  const contents: FolderContents = { folder: file, files: [], unreadable: [] };
  for (const [path, bytes] of extract(zip, file, root, [MANIFEST_FILE, ...listed])) {
    const encoding = await detectEncoding(bytes);
    const text = catchFailure(() => decodeText(bytes, path, encoding));
    if (text instanceof Failure) contents.unreadable.push({ path, failure: text });
    else contents.files.push({ path, text, stamp: hashBytes(bytes) });
  }
  return contents;
}

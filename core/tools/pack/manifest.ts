import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { fitsFileName } from '#core/engine/files/file-layout.ts';
import { listContent, MANIFEST_FILE, PACK_FORMAT, PACK_FORMAT_VERSION } from '#core/runtime/pack-files.ts';
import type { TextFile } from '../host/contract.ts';
import { isPortablePath } from '../host/file-names.ts';
import { messages } from './messages.ts';

export { MANIFEST_FILE };

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const header = z.object({ format: z.literal(PACK_FORMAT), formatVersion: z.int().positive() });

export const manifestSchema = header.extend({
  /** Names this exact content: the hash of the list of its files. */
  release: sha256,
  /** Names the tables, columns and types, for which a loader is made. */
  schema: sha256,
  systems: z.array(z.string()),
  files: z.array(
    z.object({
      /** What a game asks for, such as `tables/dishes`. It is the same in every release, as `path` is not. */
      name: z.string(),
      path: z.string().refine((path) => isPortablePath(path) && path !== MANIFEST_FILE, 'not a path inside the pack'),
      sha256,
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestEntry = Manifest['files'][number];

function check<Schema extends z.ZodType>(schema: Schema, json: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const detail = error.issues.slice(0, 1).map((issue) => [issue.path.join('.'), issue.message].join(': '));
  throw new Failure(messages.notAManifest({ detail: detail.join() }), { file: MANIFEST_FILE });
}

export function parseManifest(text: string): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Failure(messages.notAManifest({ detail: (error as Error).message }), { file: MANIFEST_FILE });
  }
  const found = check(header, json).formatVersion;
  if (found > PACK_FORMAT_VERSION) {
    throw new Failure(messages.tooNew({ found, known: PACK_FORMAT_VERSION }), { file: MANIFEST_FILE });
  }
  return check(manifestSchema, json);
}

export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(digest(bytes));
}

export function hashText(text: string): string {
  return hashBytes(utf8ToBytes(text));
}

export function hashRelease(files: readonly ManifestEntry[]): string {
  return hashText(listContent(files));
}

export interface SealedPack {
  readonly manifest: Manifest;
  /** In the manifest's order, and then `manifest.json` itself. */
  readonly files: TextFile[];
}

const HASH_DIGITS_IN_PATH = 12;
const LETTERS_KEPT_OF_LONG_NAME = 40;

/** One row a line. The wrapping object is for readers, such as Unity's JsonUtility, that take no bare array. */
export function printRows(rows: readonly object[]): string {
  return `{"rows":[${rows.map((row) => `\n${JSON.stringify(row)}`).join(',')}\n]}\n`;
}

/** A name too long for a file is cut, and its own hash keeps it apart from others that start the same. */
function nameDataFile(name: string, sha256: string): string {
  const ending = `.${sha256.slice(0, HASH_DIGITS_IN_PATH)}.json`;
  return name.toLowerCase().replace(/[^/]+$/, (whole) => {
    if (fitsFileName(whole + ending)) return whole + ending;
    const start = [...whole].slice(0, LETTERS_KEPT_OF_LONG_NAME).join('');
    return `${start}-${hashText(name).slice(0, HASH_DIGITS_IN_PATH)}${ending}`;
  });
}

/**
 * A data file's path holds its hash, so a new release never writes over a file of the old one, and replacing the
 * manifest switches from one whole pack to the other. It is in lower case, so that two paths never mean one file on
 * a disk that ignores case. Loaders are compiled, not read by a running game, and need a path that stays.
 */
function sealFile(name: string, text: string): ManifestEntry & TextFile {
  const sha256 = hashText(text);
  const path = name.startsWith('loaders/') ? name : nameDataFile(name, sha256);
  return { name, path, sha256, text };
}

type Header = Pick<Manifest, 'systems' | 'schema'>;

function bind({ systems, schema }: Header, sealed: readonly (ManifestEntry & TextFile)[]): SealedPack {
  const entries = sealed.map(({ name, path, sha256 }) => ({ name, path, sha256 }));
  const manifest: Manifest = {
    format: PACK_FORMAT,
    formatVersion: PACK_FORMAT_VERSION,
    release: hashRelease(entries),
    schema,
    systems,
    files: entries,
  };
  const files = sealed.map(({ path, text }) => ({ path, text }));
  return { manifest, files: [...files, { path: MANIFEST_FILE, text: `${JSON.stringify(manifest, null, 2)}\n` }] };
}

/** Makes a pack of texts by name. */
export function sealPack(header: Header, texts: ReadonlyMap<string, string>): SealedPack {
  const sorted = [...texts].sort(([a], [b]) => (a < b ? -1 : 1));
  return bind(
    header,
    sorted.map(([name, text]) => sealFile(name, text)),
  );
}

/** The same pack, with another text in one of its files. */
export function replacePackFile({ manifest, files }: SealedPack, name: string, text: string): SealedPack {
  const sealed = manifest.files.map((entry, at) =>
    entry.name === name ? sealFile(name, text) : { ...entry, ...(files[at] as TextFile) },
  );
  return bind(manifest, sealed);
}

/** Enough of a release's hash for people to tell it from others. */
export function shortRelease({ release }: { release: string }): string {
  return release.slice(0, HASH_DIGITS_IN_PATH);
}

import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { fitsFileName } from '#core/engine/files/file-layout.ts';
import { SIDES } from '#core/engine/schema/ships-to.ts';
import { listContent, MANIFEST_FILE, PACK_FORMAT, PACK_FORMAT_VERSION } from '#core/runtime/pack-files.ts';
import type { TextFile } from '../host/contract.ts';
import { isPortablePath } from '../host/file-names.ts';
import { messages } from './messages.ts';

export { MANIFEST_FILE };

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const header = z.object({ format: z.literal(PACK_FORMAT), formatVersion: z.int().positive() });

export const plainManifestSchema = header.extend({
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

export const manifestSchema = plainManifestSchema.extend({
  side: z.enum(SIDES).optional(),
  /** One side's pack has the `release` of the whole, so it needs another hash for its own list of files. */
  listing: sha256.optional(),
  /** Files that a game reads only on request. They are no part of the release. */
  extras: plainManifestSchema.shape.files.optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestEntry = Manifest['files'][number];

/** Whether a file is one that a game reads only on request. The manifest lists those apart, outside the release. */
export function isExtra(name: string): boolean {
  return /^(languages|variants)\//.test(name);
}

/** In the order of a sealed pack's files. */
export function listEntries({ files, extras = [] }: Manifest): ManifestEntry[] {
  return [...files, ...extras];
}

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

export function hashListing({ release, files }: Pick<Manifest, 'release' | 'files'>): string {
  return hashText(release + listContent(files));
}

export interface SealedPack {
  readonly manifest: Manifest;
  /** In the manifest's order, and then `manifest.json` itself. */
  readonly files: TextFile[];
  /** Its paths hold no hash of the text. */
  readonly hasStableNames?: boolean;
}

export interface BuiltPack extends SealedPack {
  /** Of one side's pack. Releases are planned on the whole, so that a save means the same to both sides. */
  readonly whole?: SealedPack;
  /** The tables that `shipsTo` keeps out of it. */
  readonly withheld?: readonly string[];
}

const HASH_DIGITS_IN_PATH = 12;
const LETTERS_KEPT_OF_LONG_NAME = 40;

/** One row a line. The wrapping object is for readers, such as Unity's JsonUtility, that take no bare array. */
export function printRows(rows: readonly object[]): string {
  return `{"rows":[${rows.map((row) => `\n${JSON.stringify(row)}`).join(',')}\n]}\n`;
}

/** A name too long for a file is cut, and its own hash keeps it apart from others that start the same. */
function nameDataFile(name: string, hash: string | undefined): string {
  const ending = hash === undefined ? '.json' : `.${hash.slice(0, HASH_DIGITS_IN_PATH)}.json`;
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
function sealFile(name: string, text: string, isStable: boolean): ManifestEntry & TextFile {
  const sha256 = hashText(text);
  const path = name.startsWith('loaders/') ? name : nameDataFile(name, isStable ? undefined : sha256);
  return { name, path, sha256, text };
}

type Header = Pick<Manifest, 'systems' | 'schema' | 'side'> & { readonly release?: string | undefined };

function bind(header: Header, unsorted: readonly (ManifestEntry & TextFile)[], hasStableNames: boolean): SealedPack {
  const sealed = unsorted.toSorted(
    (a, b) => Number(isExtra(a.name)) - Number(isExtra(b.name)) || (a.name < b.name ? -1 : 1),
  );
  const paths = new Set<string>();
  const all = sealed.map(({ name, path, sha256 }) => {
    // Two names may differ only in case.
    const own = paths.has(path) ? path.replace(/json$/, `${hashText(name).slice(0, HASH_DIGITS_IN_PATH)}.json`) : path;
    paths.add(own);
    return { name, path: own, sha256 };
  });
  const [entries, extras] = [all.filter(({ name }) => !isExtra(name)), all.filter(({ name }) => isExtra(name))];
  const { systems, schema, side } = header;
  const release = (side && header.release) ?? hashRelease(entries);
  const manifest: Manifest = {
    format: PACK_FORMAT,
    formatVersion: PACK_FORMAT_VERSION,
    release,
    ...(side && { side, listing: hashListing({ release, files: entries }) }),
    schema,
    systems,
    files: entries,
    ...(extras.length > 0 && { extras }),
  };
  const files = all.map(({ path }, at) => ({ path, text: (sealed[at] as TextFile).text }));
  files.push({ path: MANIFEST_FILE, text: `${JSON.stringify(manifest, null, 2)}\n` });
  return { manifest, files, hasStableNames };
}

/** Makes a pack of texts by name. */
export function sealPack(header: Header, texts: ReadonlyMap<string, string>, hasStableNames = false): SealedPack {
  const sealed = [...texts].map(([name, text]) => sealFile(name, text, hasStableNames));
  return bind(header, sealed, hasStableNames);
}

/** The same pack, with these texts added, or in place of those that have their names. */
export function putPackFiles(pack: SealedPack, texts: readonly (readonly [name: string, text: string])[]): SealedPack {
  const { manifest, files, hasStableNames = false } = pack;
  const sealed = new Map(
    listEntries(manifest).map((entry, at) => [entry.name, { ...entry, ...(files[at] as TextFile) }]),
  );
  for (const [name, text] of texts) sealed.set(name, sealFile(name, text, hasStableNames));
  return bind(manifest, [...sealed.values()], hasStableNames);
}

/** Enough of a release's hash for people to tell it from others. */
export function shortRelease({ release }: { release: string }): string {
  return release.slice(0, HASH_DIGITS_IN_PATH);
}

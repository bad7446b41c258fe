import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import type { TextFile } from '../host/contract.ts';
import { isPortablePath } from '../host/file-names.ts';
import { Failure } from '../text/failure.ts';
import { messages } from './messages.ts';

export const MANIFEST_FILE = 'manifest.json';
export const PACK_FORMAT = 'idlewright-pack';
export const PACK_FORMAT_VERSION = 1;

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const header = z.object({ format: z.literal(PACK_FORMAT), formatVersion: z.int().positive() });

const manifestSchema = header.extend({
  /** Names this exact content: the hash of the list of files. */
  release: sha256,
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

export function hashText(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)));
}

export function hashRelease(files: readonly ManifestEntry[]): string {
  return hashText(files.map(({ name, sha256 }) => `${sha256}  ${name}\n`).join(''));
}

export interface Pack {
  readonly manifest: Manifest;
  /** `manifest.json` is the last. */
  readonly files: TextFile[];
}

const HASH_DIGITS_IN_PATH = 12;

/**
 * Makes a pack of JSON texts by name. Each file's path holds its hash, so a new release never writes over a file
 * of the old one, and replacing the manifest switches from one whole pack to the other. Paths are in lower case,
 * so that two of them never mean one file on a disk that ignores case.
 */
export function sealPack(systems: string[], texts: ReadonlyMap<string, string>): Pack {
  const sealed = [...texts]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, text]) => {
      const sha256 = hashText(text);
      return { name, path: `${name.toLowerCase()}.${sha256.slice(0, HASH_DIGITS_IN_PATH)}.json`, sha256, text };
    });
  const entries = sealed.map(({ name, path, sha256 }) => ({ name, path, sha256 }));
  const manifest: Manifest = {
    format: PACK_FORMAT,
    formatVersion: PACK_FORMAT_VERSION,
    release: hashRelease(entries),
    systems,
    files: entries,
  };
  const files = sealed.map(({ path, text }) => ({ path, text }));
  return { manifest, files: [...files, { path: MANIFEST_FILE, text: `${JSON.stringify(manifest, null, 2)}\n` }] };
}

/** Enough of a release's hash for people to tell it from others. */
export function shortRelease({ release }: Manifest): string {
  return release.slice(0, HASH_DIGITS_IN_PATH);
}

import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { TAG_FIELD } from '#core/engine/project/identity.ts';
import { createPack, type Pack } from '#core/runtime/pack.ts';
import type { FolderContents } from '../host/contract.ts';
import { type LoaderShape, readLoaderShape } from './loader-shape.ts';
import type { Manifest, SealedPack } from './manifest.ts';
import { messages } from './messages.ts';
import { MIGRATIONS, type RowTag } from './migrations-file.ts';
import { OVERRIDES, SETTINGS, SLOT_TABLES } from './shape.ts';
import { verifyPack } from './verify-pack.ts';

/** A pack that says which tables it has, and whose rows have their tags. */
export interface ListedPack extends Pack {
  readonly tables: readonly string[];
  /** What its loader expects. A record may know that for each side, or for none. */
  readonly shapes: readonly LoaderShape[];
}

/** A pack with its content and migrations parsed, to compare with another. */
export interface ParsedPack extends ListedPack {
  readonly manifest: Manifest;
  readonly tags: readonly RowTag[];
  /** By name, its content, its migrations and its test vectors. */
  readonly parsed: ReadonlyMap<string, unknown>;
}

const rowsOf = (row: z.ZodType) => z.object({ rows: z.array(row) });
const keyed = z.object({ key: z.string(), formerKeys: z.array(z.string()).optional() });
const slotLists = Object.fromEntries(SLOT_TABLES.map((table) => [table, z.array(z.object({})).optional()]));
const triples = z.array(z.tuple([z.string(), z.string(), z.string()]));
const migration = keyed.extend({
  from: z.string(),
  ids: z.array(z.tuple([z.int(), z.int()])),
  restarts: z.array(z.int()),
  renames: triples,
});

/** Hashes show that a pack is as it was written, not that Idlewright wrote it. */
const EXPECTED = new Map<string, z.ZodType>([
  [SETTINGS, z.object({})],
  [OVERRIDES, rowsOf(z.object({ slot: z.string(), ...slotLists }))],
  [MIGRATIONS, rowsOf(migration).extend({ tags: triples.optional() })],
  ['tables/slots', rowsOf(keyed.extend({ id: z.int(), template: z.string() }))],
]);

/** Gives the same JSON, or throws if that file of a pack could not hold it. */
export function checkPackFile(name: string, json: unknown): unknown {
  (EXPECTED.get(name) ?? rowsOf(keyed)).parse(json);
  return json;
}

export function createListedPack(
  release: string,
  files: ReadonlyMap<string, unknown>,
  { side, shapes = [] }: Partial<Pick<ListedPack, 'side' | 'shapes'>> = {},
): ListedPack {
  const tables = [...files.keys()].flatMap((name) => /^tables\/(.+)/.exec(name)?.[1] ?? []);
  return Object.assign(createPack({ release, files, side }), { tables, shapes });
}

function parseFile(name: string, path: string, text = ''): unknown {
  try {
    return checkPackFile(name, JSON.parse(text));
  } catch {
    throw new Failure(messages.badRows, { file: path });
  }
}

export function parsePack({ manifest, files }: SealedPack): ParsedPack {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const parsed = manifest.files
    .filter(({ name }) => name !== 'schema' && !name.startsWith('loaders/'))
    .map(({ name, path }): [string, unknown] => [name, parseFile(name, path, texts.get(path))]);
  const byName = new Map(parsed);
  const textsOf = (pattern: RegExp) =>
    manifest.files.flatMap(({ name, path }) => (pattern.test(name) ? (texts.get(path) ?? []) : []));
  const shape = readLoaderShape(textsOf(/^schema$/).join(), textsOf(/^loaders\//), manifest.side);
  const pack = createListedPack(manifest.release, byName, { side: manifest.side, shapes: shape ? [shape] : [] });
  const { tags = [] } = (byName.get(MIGRATIONS) ?? {}) as { tags?: RowTag[] };
  const tagsByPlace = new Map(tags.map(([table, key, tag]) => [`${table}.${key}`, tag]));
  for (const table of new Set(tags.map(([name]) => name)))
    for (const row of pack.rows(table)) {
      const tag = tagsByPlace.get(`${table}.${row.key}`);
      if (tag !== undefined) Object.assign(row, { [TAG_FIELD]: tag });
    }
  return Object.assign(pack, { manifest, tags, parsed: byName });
}

/** Throws a Failure with the full path of the first file that is not whole. Loaders may have been moved away. */
export function parsePackFolder(contents: FolderContents): ParsedPack {
  try {
    const { manifest, failures } = verifyPack(contents);
    for (const failure of failures) if (!failure.place.file?.startsWith('loaders/')) throw failure;
    return parsePack({ manifest, files: contents.files });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(error.text, { file: `${contents.folder}/${error.place.file}` });
  }
}

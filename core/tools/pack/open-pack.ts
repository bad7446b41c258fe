import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { createPack, type Pack } from '#core/runtime/pack.ts';
import { isContent } from '#core/runtime/pack-files.ts';
import type { FolderContents } from '../host/contract.ts';
import type { Manifest, SealedPack } from './manifest.ts';
import { messages } from './messages.ts';
import { OVERRIDES, SETTINGS, SLOT_TABLES } from './shape.ts';
import { verifyPack } from './verify-pack.ts';

/** A pack with its content and migrations parsed, to compare with another. */
export interface ParsedPack extends Pack {
  readonly manifest: Manifest;
}

const rowsOf = (row: z.ZodType) => z.object({ rows: z.array(row) });
const keyed = z.object({ key: z.string(), formerKeys: z.array(z.string()).optional() });
const slotLists = Object.fromEntries(SLOT_TABLES.map((table) => [table, z.array(z.object({}))]));
const migration = keyed.extend({
  from: z.string(),
  ids: z.array(z.tuple([z.int(), z.int()])),
  restarts: z.array(z.int()),
  renames: z.array(z.tuple([z.string(), z.string(), z.string()])),
});

/** Hashes show that a pack is as it was written, not that Idlewright wrote it. */
const EXPECTED = new Map<string, z.ZodType>([
  [SETTINGS, z.object({})],
  [OVERRIDES, rowsOf(z.object({ slot: z.string(), ...slotLists }))],
  ['migrations', rowsOf(migration)],
  ['tables/slots', rowsOf(keyed.extend({ id: z.int(), template: z.string() }))],
]);

function parseFile(name: string, path: string, text = ''): unknown {
  try {
    const json: unknown = JSON.parse(text);
    (EXPECTED.get(name) ?? rowsOf(keyed)).parse(json);
    return json;
  } catch {
    throw new Failure(messages.badRows, { file: path });
  }
}

export function parsePack({ manifest, files }: SealedPack): ParsedPack {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const parsed = manifest.files
    .filter(({ name }) => isContent(name) || name === 'migrations')
    .map(({ name, path }): [string, unknown] => [name, parseFile(name, path, texts.get(path))]);
  return Object.assign(createPack({ release: manifest.release, files: new Map(parsed) }), { manifest });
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

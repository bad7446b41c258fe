import { sha256 } from './sha256.ts';

export const MANIFEST_FILE = 'manifest.json';
export const PACK_FORMAT = 'idlewright-pack';
export const PACK_FORMAT_VERSION = 1;

export type PackErrorCode =
  'format' | 'schema' | 'missing' | 'changed' | 'unknown-key' | 'unknown-release' | 'save' | 'variant';

/** A pack, a key or a save that cannot be used. `code` is for programs, and `file` names the file at fault, if any. */
export class PackError extends Error {
  readonly code: PackErrorCode;
  readonly file: string | undefined;

  constructor(code: PackErrorCode, message: string, file?: string) {
    super(file === undefined ? message : `${file}: ${message}`);
    this.name = 'PackError';
    this.code = code;
    this.file = file;
  }
}

/** Gives the text of a file, from its path inside the pack. */
export type ReadFile = (path: string) => string | Promise<string>;

interface PackEntry {
  readonly name: string;
  readonly path: string;
  readonly sha256: string;
}

export interface PackFiles {
  readonly release: string;
  /** Parsed, by name. */
  readonly files: ReadonlyMap<string, unknown>;
  /** Of a pack for one side. */
  readonly side?: string | undefined;
  /** False if its schema is not the one that the reader named. */
  readonly isKnown?: boolean;
  /** The names of all its extras, whether or not they were read. */
  readonly extras?: readonly string[];
}

export interface ReadOptions {
  /** The hash of the schema that the reader knows. If the pack has another, its `schema` file is read too. */
  readonly schema?: string;
  /** Gives those of the pack's extras to read. */
  pick?(extras: readonly string[]): readonly string[];
}

/** Whether a file is the game's content, as opposed to what describes, tests, loads or migrates it. */
export function isContent(name: string): boolean {
  return !/^(schema$|migrations$|loaders\/|vectors\/)/.test(name);
}

/** What a release is the hash of. */
export function listContent(entries: readonly PackEntry[]): string {
  return entries.map((entry) => (isContent(entry.name) ? `${entry.sha256}  ${entry.name}\n` : '')).join('');
}

async function readText(read: ReadFile, path: string): Promise<string> {
  try {
    const text = await read(path);
    if (typeof text !== 'string') throw new TypeError('the reader must give text');
    return text;
  } catch (error) {
    throw new PackError('missing', `This file cannot be read (${String(error)}).`, path);
  }
}

function isEntry(entry: Partial<PackEntry> | null): entry is PackEntry {
  const isWhole = [entry?.name, entry?.path, entry?.sha256].every((field) => typeof field === 'string');
  return isWhole && (entry as PackEntry).path.split('/').every((part) => /^[^.\\:][^\\:]*$/.test(part));
}

const isList = (list: unknown): list is PackEntry[] => Array.isArray(list) && list.every(isEntry);

function readManifest(text: string) {
  const refuse = (code: PackErrorCode, message: string) => new PackError(code, message, MANIFEST_FILE);
  let manifest: Record<string, unknown>;
  try {
    manifest = JSON.parse(text.replace(/^\uFEFF/, '')) ?? {};
  } catch {
    throw refuse('format', 'This is not JSON. It may have been cut short.');
  }
  const { format, formatVersion, release, side, listing, files, extras = [] } = manifest;
  if (format !== PACK_FORMAT) throw refuse('format', 'This is not the manifest of an Idlewright pack.');
  if (formatVersion !== PACK_FORMAT_VERSION)
    throw refuse(
      'format',
      `The pack has format ${JSON.stringify(formatVersion)}, and this code reads format ${PACK_FORMAT_VERSION}.`,
    );
  // One side's pack has the release of the whole, so its own list of files has another hash.
  const isListed = (list: string) => (side ? sha256(release + list) === listing : sha256(list) === release);
  if (typeof release !== 'string' || !isList(files) || !isList(extras) || !isListed(listContent(files)))
    throw refuse('changed', 'The list of files is not as it was exported.');
  return { release, found: manifest.schema, side: side as string | undefined, files, extras };
}

async function readEntry(read: ReadFile, entry: PackEntry): Promise<[string, unknown]> {
  const text = await readText(read, entry.path);
  if (sha256(text) === entry.sha256) return [entry.name, JSON.parse(text)];
  throw new PackError('changed', 'This file was edited or cut short, or its line ends were converted.', entry.path);
}

/** Reads a pack's data and checks every hash. If an export replaces the pack meanwhile, it reads the new one. */
export async function readPackFiles(read: ReadFile, { schema, pick }: ReadOptions = {}): Promise<PackFiles> {
  let text = await readText(read, MANIFEST_FILE);
  for (;;) {
    const { release, found, side, files, extras } = readManifest(text);
    const isKnown = schema === undefined || schema === found;
    const names = extras.map(({ name }) => name);
    const picked = pick?.(names) ?? [];
    const data = files
      .filter(({ name }) => (name === 'schema' ? !isKnown : !name.startsWith('loaders/')))
      .concat(extras.filter(({ name }) => picked.includes(name)));
    try {
      const parsed = await Promise.all(data.map((entry) => readEntry(read, entry)));
      return { release, side, isKnown, files: new Map(parsed), extras: names };
    } catch (error) {
      const earlier = text;
      text = await readText(read, MANIFEST_FILE);
      if (text === earlier) throw error;
    }
  }
}

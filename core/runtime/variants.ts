import { PackError, type PackFiles } from './pack-files.ts';

// A variant ships as a patch to the files of one release. The release stays the same, so a save fits every variant.

export const PATCH_FORMAT = 'idlewright-variant';
export const PATCH_FORMAT_VERSION = 1;
/** What the name of a patch starts with, in a manifest. */
export const PATCH_FOLDER = 'variants/';

export interface VariantOptions {
  /** The key of one of the pack's variants. With none, the base is loaded. */
  readonly variant?: string | null | undefined;
  /** In place of `variant`: the text of a variant's patch, as a remote-config service gives it. */
  readonly patch?: string | null | undefined;
}

type PatchFields = Record<string, unknown>;

/** Sets fields of a file or of one row, which is added if it is missing; or says which rows a file has, in order. */
export interface PatchChange {
  readonly file: string;
  readonly key?: string;
  readonly set?: Readonly<PatchFields>;
  readonly keys?: readonly string[];
}

/** The rows of `overrides` go by their slots. */
export function keyOfPatchedRow(row: Readonly<PatchFields>): string {
  return String(row.key ?? row.slot);
}

const refusePatch = (message: string) => new PackError('variant', message);

const isPatchFields = (value: unknown): value is PatchFields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function patchFields(old: PatchFields, set: unknown, place: string): PatchFields {
  if (!isPatchFields(set)) throw refusePatch(`The change to ${place} sets nothing.`);
  // A patch that is pasted has no hash to vouch for it, and "90" in place of 90 would fail far from here.
  for (const name of Object.keys(set)) {
    const was = Object.keys(old).includes(name) ? old[name] : null;
    if (was !== null && set[name] !== null && typeof was !== typeof set[name])
      throw refusePatch(`The change to ${place} gives "${name}" a value of another type.`);
  }
  return { ...old, ...set };
}

function applyChanges(files: Map<string, unknown>, changes: readonly PatchChange[]): void {
  const tables = new Map<string, Map<string, PatchFields>>();
  for (const change of changes) {
    const { file, key, set, keys } = change ?? {};
    const parsed = files.get(file);
    if (!isPatchFields(parsed)) throw refusePatch(`The patch changes ${file}, which this pack lacks.`);
    if (!Array.isArray(parsed.rows) || file === 'settings') {
      files.set(file, patchFields(parsed, set, file));
      continue;
    }
    const rows = tables.get(file) ?? new Map(parsed.rows.map((row: PatchFields) => [keyOfPatchedRow(row), row]));
    const findRow = (wanted: string): [string, PatchFields] => {
      const row = rows.get(wanted);
      if (row && keyOfPatchedRow(row) === wanted) return [wanted, row];
      throw refusePatch(`The patch names "${wanted}", and ${file} has no such row.`);
    };
    if (Array.isArray(keys)) tables.set(file, new Map(keys.map(findRow)));
    else {
      const id = String(key);
      tables.set(file, rows.set(id, patchFields(rows.get(id) ?? {}, set, `${file}, ${id}`)));
      findRow(id);
    }
  }
  tables.forEach((rows, file) => {
    files.set(file, { ...(files.get(file) as PatchFields), rows: Array.from(rows.values()) });
  });
}

function parsePatch(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw refusePatch('The patch is not JSON. It may have been cut short.');
  }
}

/** The keys of a pack's variants, from the names of its extras. */
export function listVariantKeys(names: readonly string[]): string[] {
  return names.filter((name) => name.startsWith(PATCH_FOLDER)).map((name) => name.slice(PATCH_FOLDER.length));
}

/** The names of the extras that must be read for these options. */
export function pickPatches(names: readonly string[], { variant, patch }: VariantOptions): string[] {
  if (!variant) return [];
  if (patch) throw refusePatch('Give either a variant or a patch, and not both.');
  if (names.includes(PATCH_FOLDER + variant)) return [PATCH_FOLDER + variant];
  throw refusePatch(`This pack has no variant "${variant}". It has: ${listVariantKeys(names).join(', ') || 'none'}.`);
}

/** A pack's files as the wanted variant has them, and its key. */
export function applyPatch(stored: PackFiles, options: VariantOptions): PackFiles & { readonly variant?: string } {
  if (!options.variant && !options.patch) return stored;
  const patch = options.patch ? parsePatch(options.patch) : stored.files.get(PATCH_FOLDER + options.variant);
  const { format, formatVersion, variant, release, side, changes } = isPatchFields(patch) ? patch : ({} as PatchFields);
  if (format !== PATCH_FORMAT) throw refusePatch('This is not the patch of an Idlewright variant.');
  if (formatVersion !== PATCH_FORMAT_VERSION)
    throw refusePatch(`The patch has format ${formatVersion}, and this code reads format ${PATCH_FORMAT_VERSION}.`);
  if (typeof variant !== 'string' || !Array.isArray(changes)) throw refusePatch('The patch is not whole.');
  if (release !== stored.release)
    throw refusePatch(`The patch of "${variant}" is for release ${release}, and the pack is ${stored.release}.`);
  if ((side ?? null) !== (stored.side ?? null))
    throw refusePatch(`The patch of "${variant}" is for the ${side ?? 'whole'} pack, and this is another.`);
  const files = new Map(stored.files);
  applyChanges(files, changes);
  return { ...stored, files, variant };
}

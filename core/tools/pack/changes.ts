import { isSameJson, type Json } from '#core/engine/project/project.ts';
import { type PackRow, readRows } from '#core/runtime/pack.ts';
import { isContent } from '#core/runtime/pack-files.ts';
import { isExtra, listEntries } from './manifest.ts';
import type { ParsedPack } from './open-pack.ts';
import { SETTINGS } from './shape.ts';

export interface FileChange {
  readonly name: string;
  readonly status: 'new' | 'changed' | 'same' | 'removed';
  /** The keys of the rows, or the names of the settings. They are listed only for content that has changed. */
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
}

function indexRows(pack: ParsedPack, name: string): Map<string, unknown> {
  if (name === SETTINGS) return new Map(Object.entries(pack.settings));
  return new Map(readRows<Partial<PackRow>>(pack, name).map((row) => [row.key ?? String(row.slot), row]));
}

function compareRows(before: Map<string, unknown>, after: Map<string, unknown>) {
  const isChanged = (key: string) => before.has(key) && !isSameJson(before.get(key) as Json, after.get(key) as Json);
  return {
    added: [...after.keys()].filter((key) => !before.has(key)),
    changed: [...after.keys()].filter(isChanged),
    removed: [...before.keys()].filter((key) => !after.has(key)),
  };
}

const NO_ROWS = { added: [], changed: [], removed: [] };

/** Every file of either pack, and how it differs. */
export function listFileChanges(last: ParsedPack | undefined, next: ParsedPack): FileChange[] {
  const hashesOf = (pack?: ParsedPack) =>
    new Map(pack && listEntries(pack.manifest).map(({ name, sha256 }) => [name, sha256]));
  const [before, after] = [hashesOf(last), hashesOf(next)];
  return [...new Set([...after.keys(), ...before.keys()])].map((name) => {
    if (!last || !before.has(name)) return { name, status: 'new', ...NO_ROWS };
    if (!after.has(name)) return { name, status: 'removed', ...NO_ROWS };
    if (before.get(name) === after.get(name)) return { name, status: 'same', ...NO_ROWS };
    const rows =
      isContent(name) && !isExtra(name) ? compareRows(indexRows(last, name), indexRows(next, name)) : NO_ROWS;
    return { name, status: 'changed', ...rows };
  });
}

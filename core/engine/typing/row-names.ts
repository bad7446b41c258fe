import { indexKeys, type Project } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { viewInLanguage } from '../texts/translated.ts';

let shownLanguage: string | undefined;

/**
 * Has rows named in one of the project's languages, throughout a window or a worker. Cells and packs stay as they are.
 * The `resolvers` in use start afresh, since their memos hold names.
 */
export function setShownLanguage(tag: string | undefined, resolvers: Iterable<Resolver>): void {
  if (tag !== shownLanguage) for (const resolver of resolvers) resolver.startAfresh();
  shownLanguage = tag;
}

export function getShownLanguage(): string | undefined {
  return shownLanguage;
}

/** The project to read texts from, for showing them. */
export function viewShown(resolver: Resolver): Resolver {
  return shownLanguage === undefined ? resolver : viewInLanguage(resolver.plain, shownLanguage);
}

/** What people call a row: its name if its table has names, else its key. */
export function nameOfRow(resolver: Resolver, table: string, key: string): string {
  return nameAsWritten(viewShown(resolver), table, key);
}

/** For a name that is to be edited or copied. */
export function nameAsWritten(resolver: Resolver, table: string, key: string): string {
  const name = resolver.cell(table, key, 'name');
  return name && !name.fault && typeof name.value === 'string' && name.value !== '' ? name.value : key;
}

/** `null` stands for a spelling that several rows share. */
type Spellings = ReadonlyMap<string, string | null>;

const spellingsByProject = new WeakMap<Project, Map<string, readonly Spellings[]>>();

function indexSpellings(keys: readonly string[], spell: (key: string) => string): Spellings {
  const spellings = new Map<string, string | null>();
  for (const key of keys) {
    const spelling = spell(key).toLowerCase();
    spellings.set(spelling, spellings.has(spelling) ? null : key);
  }
  return spellings;
}

/** The row that some words stand for: by key, then by key or name in any letter case, provided only one row fits. */
export function findKeyByWords(resolver: Resolver, table: string, words: string): string | undefined {
  const places = indexKeys(resolver.storedRows(table));
  if (places.has(words)) return words;
  const byTable = spellingsByProject.get(resolver.project) ?? new Map<string, readonly Spellings[]>();
  spellingsByProject.set(resolver.project, byTable);
  let indexes = byTable.get(table);
  if (!indexes) {
    const keys = [...places.keys()];
    indexes = [indexSpellings(keys, (key) => key), indexSpellings(keys, (key) => nameAsWritten(resolver, table, key))];
    byTable.set(table, indexes);
  }
  return indexes.map((spellings) => spellings.get(words.toLowerCase())).find((key) => typeof key === 'string');
}

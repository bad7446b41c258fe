import type { PackFiles } from './pack-files.ts';

export const LANGUAGE_PREFIX = 'languages/';

/** What a pack holds for one language. The texts are named by their cells' addresses. */
export interface LanguageFile {
  /** The tables are written in this language. */
  readonly isSource: boolean;
  readonly texts: Readonly<Record<string, string>>;
}

type Cells = Readonly<Record<string, unknown>>;

/** Those of the `known` tags that can stand in for the wanted one, closest first: zh-Hant-TW, zh-Hant, zh. */
export function listFallbacks(wanted: string, known: readonly string[]): string[] {
  const fold = (tag: string) => tag.toLowerCase().replace(/_/g, '-');
  return known.filter((tag) => `${fold(wanted)}-`.startsWith(`${fold(tag)}-`)).sort((a, b) => b.length - a.length);
}

/** The tags of a pack's languages, from the names of its files. */
export function listLanguages(names: readonly string[]): string[] {
  return names.filter((name) => name.startsWith(LANGUAGE_PREFIX)).map((name) => name.slice(LANGUAGE_PREFIX.length));
}

/** The names of the files that a language needs, closest first. */
export function pickLanguages(names: readonly string[], wanted: string | undefined): string[] {
  return listFallbacks(wanted ?? '', listLanguages(names)).map((tag) => LANGUAGE_PREFIX + tag);
}

/** By table and then by row, the cells that the picked files translate. */
function gatherTexts(files: PackFiles['files'], picked: readonly string[]): Map<string, Map<string, Cells>> {
  const tables = new Map<string, Map<string, Cells>>();
  for (const name of picked) {
    const { isSource, texts } = files.get(name) as LanguageFile;
    if (isSource) break;
    for (const address of Object.keys(texts)) {
      const parts = address.split('.');
      const [table, key] = [parts[0] as string, parts.length > 2 ? (parts[1] as string) : ''];
      const rows = tables.get(table) ?? new Map<string, Cells>();
      tables.set(table, rows.set(key, { [parts[parts.length - 1] as string]: texts[address], ...rows.get(key) }));
    }
  }
  return tables;
}

/** A pack's files with their texts in the picked languages. What none of those has stays as it was written. */
export function applyLanguages(files: PackFiles['files'], picked: readonly string[]): PackFiles['files'] {
  const translated = new Map(files);
  const rowsIn = (name: string) => (files.get(name) as { rows: Cells[] } | undefined)?.rows;
  let overrides = rowsIn('overrides');
  gatherTexts(files, picked).forEach((texts, table) => {
    const isSettings = table === 'settings';
    const rows = isSettings ? [files.get(table) as Cells] : rowsIn(`tables/${table}`);
    if (!rows) return;
    const keyOf = (row: Cells) => (isSettings ? '' : (row.key as string));
    const originals = new Map(rows.map((row) => [keyOf(row), row]));
    // A slot's copy of a row keeps a text that the slot has changed.
    const translate = (row: Cells): Cells => {
      const cells = Object.entries(texts.get(keyOf(row)) ?? {}).filter(
        ([column]) => typeof row[column] === 'string' && row[column] === originals.get(keyOf(row))?.[column],
      );
      return cells.length > 0 ? { ...row, ...Object.fromEntries(cells) } : row;
    };
    if (isSettings) translated.set(table, rows.map(translate)[0]);
    else translated.set(`tables/${table}`, { rows: rows.map(translate) });
    overrides = overrides?.map((slot) => {
      const copies = slot[table];
      return Array.isArray(copies) ? { ...slot, [table]: copies.map(translate) } : slot;
    });
  });
  return overrides ? translated.set('overrides', { rows: overrides }) : translated;
}

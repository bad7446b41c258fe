import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRowsAt, removeRowsAt } from '#core/engine/edits/rows.ts';
import { type JsonObject, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { translations } from '#core/engine/schema/language-tables.ts';
import { indexTranslations } from '#core/engine/texts/translated.ts';
import { findStatus, listSourceTexts } from './source-texts.ts';

export interface Translated {
  readonly address: string;
  /** With none, the translation is deleted. */
  readonly text: string;
  /** The words that it translates. */
  readonly source: string;
}

/**
 * Adds, changes and deletes translations into one language, each address once. A new row's key comes from its address,
 * so two people who translate one text on different branches make one row.
 */
export function setTranslations(project: Project, language: string, given: readonly Translated[]): Project {
  const places = new Map<unknown, number>();
  for (const [at, row] of rowsOf(project, translations.name).entries())
    if (row.language === language && !places.has(row.address)) places.set(row.address, at);
  const makeKey = createKeyMaker(project, translations.name);
  const [patches, added, removed] = [[] as [number, JsonObject][], [] as Row[], new Set<number>()];
  for (const { address, text, source } of given) {
    const at = places.get(address);
    if (at === undefined && text)
      added.push({ key: makeKey(`${language}.${address}`), address, language, text, source });
    else if (at !== undefined && text) patches.push([at, { text, source }]);
    else if (at !== undefined) removed.add(at);
  }
  const kept = removeRowsAt(patchRowsAt(project, translations.name, patches), translations.name, removed);
  return insertRows(kept, translations.name, added);
}

/** For each missing text that repeats others, the translation that those all have. */
export function findRepeats(resolver: Resolver, language: string): Translated[] {
  const [texts, index] = [listSourceTexts(resolver), indexTranslations(resolver, language)];
  /** Null where translators disagree. */
  const agreed = new Map<string, string | null>();
  for (const { address, text: source } of texts) {
    const translation = index.get(address);
    if (translation && findStatus(source, translation) === 'done')
      agreed.set(source, !agreed.has(source) || agreed.get(source) === translation.text ? translation.text : null);
  }
  return texts.flatMap(({ address, text: source }) => {
    const text = index.has(address) ? null : agreed.get(source);
    return text ? { address, text, source } : [];
  });
}

import { Failure } from '#core/base/text/failure.ts';
import { insertRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { languages } from '#core/engine/schema/language-tables.ts';
import { findTableInTheWay, getSourceLanguage, listLanguageTags } from '#core/engine/texts/translated.ts';
import { messages } from './messages.ts';

/** BCP 47: a language, then perhaps a script, a region, variants and a private part. */
const TAG = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(-[a-z\d]{5,8}|-\d[a-z\d]{3}){0,3}(-x(-[a-z\d]{1,8}){1,3})?$/i;

export const isLanguageTag = (tag: string) => TAG.test(tag);
export const isSameTag = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** A tag in its usual spelling, so pt_br is pt-BR. Nothing if it is no tag. */
export function spellTag(written: string): string | undefined {
  const tag = written.trim().replaceAll('_', '-').toLowerCase();
  if (!isLanguageTag(tag)) return undefined;
  return tag.replace(/(?<!-x(?:-.*)?)-([a-z]{2}|[a-z]{4})(?=-|$)/g, (_, part: string) =>
    part.length === 2 ? `-${part.toUpperCase()}` : `-${part.charAt(0).toUpperCase()}${part.slice(1)}`,
  );
}

/** What a language is called, by default in itself. Nothing if the platform does not know it. */
export function nameLanguage(tag: string, inLanguage = tag): string | undefined {
  try {
    return new Intl.DisplayNames([inLanguage, 'en'], { type: 'language', fallback: 'none' }).of(tag);
  } catch {
    return undefined;
  }
}

export function requireTranslationTables({ schema }: Resolver): void {
  const table = findTableInTheWay(schema);
  if (table) throw new Failure(messages.tableInTheWay({ table }), { address: `tables.${table}` });
}

/** The key that a language has in the project, or would be given. Throws if it cannot be translated into. */
export function requireTargetTag(resolver: Resolver, written: string): string {
  requireTranslationTables(resolver);
  const tag = spellTag(written);
  if (!tag) throw new Failure(messages.badTag({ tag: written }));
  if (isSameTag(tag, getSourceLanguage(resolver))) throw new Failure(messages.isSource({ tag }));
  return listLanguageTags(resolver).find((known) => isSameTag(known, tag)) ?? tag;
}

export function addLanguage(project: Project, tag: string): Project {
  return insertRows(project, languages.name, [{ key: tag, name: nameLanguage(tag) ?? tag }]);
}

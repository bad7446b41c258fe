import { listFallbacks } from '#core/runtime/languages.ts';
import { type CellAddress, isCellAddress, parseAddress } from '../project/address.ts';
import { SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Column, ResolvedRow } from '../schema/descriptor.ts';
import { languages, translations } from '../schema/language-tables.ts';
import { projectTable } from '../schema/meta-tables.ts';
import type { Schema } from '../systems/schema.ts';
import { keepsPlaceholders } from './placeholders.ts';

export type Translation = ResolvedRow<typeof translations> & { readonly text: string };

/** A table of the designer's that has the name of one which translations need. */
export function findTableInTheWay({ tables }: Schema): string | undefined {
  const needed = [languages.name, translations.name];
  return [...tables.values()].find(({ name, custom }) => custom && needed.includes(name.toLowerCase()))?.name;
}

export function getSourceLanguage(resolver: Resolver): string {
  return resolver.value(projectTable, SINGLE_KEY, 'sourceLanguage') ?? projectTable.columns.sourceLanguage.default;
}

/** The tags of the languages that the project is translated into. */
export function listLanguageTags(resolver: Resolver): string[] {
  const source = getSourceLanguage(resolver).toLowerCase();
  const tags = findTableInTheWay(resolver.schema) ? [] : resolver.keys(languages.name);
  return [...new Set(tags)].filter((tag) => tag.toLowerCase() !== source);
}

/** Names can be translated unless they are marked otherwise, and other texts only if they are marked. */
export function isTranslatable({ name, type, isFile, translatable }: Column): boolean {
  return type === 'text' && !isFile && (translatable ?? name === 'name');
}

/** What a cell says, if it has words that can be translated. */
export function readSourceText(resolver: Resolver, { table, key = '', column = '' }: Partial<CellAddress>) {
  const described = resolver.schema.tables.get(table ?? '')?.columns.get(column);
  const cell = described && isTranslatable(described) ? resolver.cell(table ?? '', key, column) : undefined;
  return cell && !cell.fault && typeof cell.value === 'string' && cell.value.trim() !== '' ? cell.value : undefined;
}

/** One language's translations, by address. Of two for one cell, the first. */
export function indexTranslations(resolver: Resolver, tag: string): ReadonlyMap<string, Translation> {
  return resolver.memo(`translations ${tag}`, () => {
    const rows = findTableInTheWay(resolver.schema) ? [] : resolver.rows(translations, tag);
    return new Map(rows.reverse().flatMap((row) => (row.text ? [[row.address, row as Translation] as const] : [])));
  });
}

/** The translations that a game can use: one whose placeholders are not its source's would break the sentence. */
export function listUsableTexts(resolver: Resolver, tag: string): [CellAddress, string][] {
  return [...indexTranslations(resolver, tag)].flatMap(([written, { text }]): [CellAddress, string][] => {
    const address = parseAddress(written);
    const source = readSourceText(resolver, address);
    return isCellAddress(address) && source !== undefined && keepsPlaceholders(source, text) ? [[address, text]] : [];
  });
}

/**
 * The project with its texts in a language, and in that language's fallbacks where it has none. Formulas follow, so a
 * slot that is named after its template needs no translation of its own. Read nothing but texts from it.
 */
export function viewInLanguage(resolver: Resolver, tag: string): Resolver {
  return resolver.overlay(`language ${tag}`, () => {
    const source = getSourceLanguage(resolver);
    const chain = [...listFallbacks(tag, [source, ...listLanguageTags(resolver)]), source];
    const furthestFirst = chain.slice(0, chain.indexOf(source)).reverse();
    return furthestFirst.flatMap((each) => listUsableTexts(resolver, each));
  });
}

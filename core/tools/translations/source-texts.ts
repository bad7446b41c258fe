import { addressOf, type CellAddress, isSingleTable } from '#core/engine/project/address.ts';
import { findRow, SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { indexTranslations, isTranslatable, readSourceText, type Translation } from '#core/engine/texts/translated.ts';
import { hasAutomaticKey } from '../merge/match-versions.ts';
import { listShippedTables } from '../pack/shape.ts';
import { resolveVariant } from '../variants/view.ts';

/** A cell that has words to translate. */
export interface SourceText extends CellAddress {
  readonly address: string;
  readonly text: string;
}

export type TextStatus = 'missing' | 'stale' | 'done';

/** Every variant shares the translations, so they are of the base's words, whichever is picked. */
export const resolveSources = (resolver: Resolver) => resolveVariant(resolver, undefined);

/** Such as `template.name`. */
const PATH = /^\s*[\p{L}\p{N}_.]+\s*$/u;

export function listTextsIn(resolver: Resolver, tables: readonly Table[]): SourceText[] {
  return tables.flatMap(({ name: table, columns }) => {
    const names = [...columns.values()].filter(isTranslatable).map(({ name }) => name);
    const keys = names.length === 0 ? [] : isSingleTable(table) ? [SINGLE_KEY] : resolver.keys(table);
    return keys.flatMap((key) =>
      names.flatMap((column) => {
        const text = readSourceText(resolver, { table, key, column });
        return text === undefined ? [] : { table, key, column, text, address: addressOf(table, key, column) };
      }),
    );
  });
}

/** What translators are given: every text that ships, less those that only repeat another and so follow it. */
export function listSourceTexts(resolver: Resolver): readonly SourceText[] {
  return resolver.memo('source texts', () => {
    // A row that has neither a name nor a key that anybody chose, such as a chest's drop, has no words.
    const hasWords = ({ table, key, column }: SourceText) =>
      resolver.cell(table, key, column)?.formula !== 'key' ||
      !hasAutomaticKey(table, resolver.schema.tables.get(table), findRow(resolver.project, table, key) ?? { key });
    const texts = listTextsIn(resolver, listShippedTables(resolver.schema)).filter(hasWords);
    const isPointer = ({ table, key, column }: SourceText) => {
      const formula = resolver.cell(table, key, column)?.formula ?? '';
      return formula !== 'key' && PATH.test(formula);
    };
    const written = new Set(texts.filter((each) => !isPointer(each)).map(({ text }) => text));
    return texts.filter((each) => !isPointer(each) || !written.has(each.text));
  });
}

/** A translation that does not say what it was made from is taken to be up to date. */
export function findStatus(source: string, translation: Translation | undefined): TextStatus {
  if (!translation) return 'missing';
  return (translation.source ?? source) === source ? 'done' : 'stale';
}

export function countStatuses(resolver: Resolver, tag: string): Record<TextStatus, number> {
  const translations = indexTranslations(resolver, tag);
  const counts = { done: 0, stale: 0, missing: 0 };
  for (const { address, text } of listSourceTexts(resolver)) counts[findStatus(text, translations.get(address))]++;
  return counts;
}

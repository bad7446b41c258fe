import { formatAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import {
  getSourceLanguage,
  listLanguageTags,
  listUsableTexts,
  readSourceText,
  viewInLanguage,
} from '#core/engine/texts/translated.ts';
import { LANGUAGE_PREFIX, type LanguageFile } from '#core/runtime/languages.ts';
import { listShippedTables } from '../pack/shape.ts';
import { listTextsIn } from './source-texts.ts';

/** One text a line. */
const print = (file: LanguageFile) => `${JSON.stringify(file, null, 1).replace(/^ +/gm, '')}\n`;

/** The pack's file for each language, by name. It holds only texts that the side gets. */
export function printLanguageFiles(resolver: Resolver, side: Side | undefined): [name: string, text: string][] {
  const tags = listLanguageTags(resolver);
  if (tags.length === 0) return [];
  // Sorted, since child rows come in another order once a project is reopened.
  const shipped = listTextsIn(resolver, listShippedTables(resolver.schema, side)).sort((a, b) =>
    a.address < b.address ? -1 : 1,
  );
  const files = tags.map((tag): [string, string] => {
    const own = new Set(listUsableTexts(resolver, tag).map(([cell]) => formatAddress(cell)));
    const [view, fallback] = [viewInLanguage(resolver, tag), viewInLanguage(resolver, tag.replace(/-?[^-]*$/, ''))];
    const texts = shipped.flatMap((cell) => {
      const text = readSourceText(view, cell);
      const isNeeded = own.has(cell.address) || text !== readSourceText(fallback, cell);
      return text !== undefined && isNeeded ? [[cell.address, text]] : [];
    });
    return [LANGUAGE_PREFIX + tag, print({ isSource: false, texts: Object.fromEntries(texts) })];
  });
  return [[LANGUAGE_PREFIX + getSourceLanguage(resolver), print({ isSource: true, texts: {} })], ...files];
}

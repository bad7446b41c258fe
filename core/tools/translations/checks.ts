import { joinTexts, type Text, text, verbatim } from '#core/base/text/text.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { languages, translations } from '#core/engine/schema/language-tables.ts';
import { customColumns } from '#core/engine/schema/meta-tables.ts';
import { comparePlaceholders } from '#core/engine/texts/placeholders.ts';
import { findTableInTheWay, getSourceLanguage, isTranslatable, readSourceText } from '#core/engine/texts/translated.ts';
import { isLanguageTag, isSameTag } from './language-tags.ts';
import { messages } from './messages.ts';

/** What is wrong with a translation's placeholders, if anything. */
export function objectToPlaceholders(source: string, translation: string): Text | undefined {
  const { lost, added } = comparePlaceholders(source, translation);
  const faults = [
    ...(lost.length > 0 ? [messages.lost({ source, names: joinTexts(lost.map(verbatim)) })] : []),
    ...(added.length > 0 ? [messages.added({ source, names: joinTexts(added.map(verbatim)) })] : []),
  ];
  return faults.length > 0 ? joinTexts(faults, text(' ', '')) : undefined;
}

function* checkLanguages(resolver: Resolver): Iterable<Problem> {
  const source = getSourceLanguage(resolver);
  if (!isLanguageTag(source)) yield error('project.sourceLanguage', messages.badTag({ tag: source }));
  const tags = resolver.keys(languages.name);
  for (const tag of tags) {
    const [address, other = tag] = [addressOf(languages.name, tag, 'key'), tags.find((each) => isSameTag(each, tag))];
    if (!isLanguageTag(tag)) yield error(address, messages.badTag({ tag }));
    else if (other !== tag) yield error(address, messages.sameTag({ tag, other }));
    else if (isSameTag(tag, source) && resolver.keys(translations.name, tag).length > 0)
      yield warning(address, messages.isSource({ tag }));
  }
}

function* checkMarks(resolver: Resolver): Iterable<Problem> {
  for (const { key, table, name, translatable } of resolver.rows(customColumns)) {
    const column = resolver.schema.tables.get(table)?.columns.get(name);
    if (translatable && column && !isTranslatable(column))
      yield warning(addressOf(customColumns.name, key, 'translatable'), messages.onlyText);
  }
}

/** Missing and stale translations are work to do, and no problems. */
export function* checkTranslations(resolver: Resolver): Iterable<Problem> {
  if (findTableInTheWay(resolver.schema)) return;
  yield* checkLanguages(resolver);
  yield* checkMarks(resolver);
  const seen = new Set<string>();
  for (const { key, address, language, text: words, source: from } of resolver.rows(translations)) {
    if (!words) continue;
    const at = (column: string) => addressOf(translations.name, key, column);
    if (seen.has(`${language} ${address}`)) {
      yield warning(at('text'), messages.twice({ tag: language }));
      continue;
    }
    seen.add(`${language} ${address}`);
    const cell = parseAddress(address);
    const column = resolver.schema.tables.get(cell.table)?.columns.get(cell.column ?? '');
    // A column that the project lacks is reported with the other addresses.
    if (cell.column === undefined || (column && column.type !== 'text'))
      yield warning(at('address'), messages.notTranslatable({ address }));
    const source = readSourceText(resolver, cell);
    const fault = source === undefined ? undefined : objectToPlaceholders(source, words);
    // A designer who changes a sentence should not have to wait for its translators in order to export.
    if (fault && (from ?? source) !== source)
      yield warning(at('text'), joinTexts([fault, messages.unusedUntilMended], verbatim('')));
    else if (fault) yield error(at('text'), fault);
  }
}

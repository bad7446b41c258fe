import { joinTexts, verbatim } from '#core/base/text/text.ts';
import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { languages, translations } from '#core/engine/schema/language-tables.ts';
import { indexTranslations, isTranslatable, readSourceText } from '#core/engine/texts/translated.ts';
import { getShownLanguage, nameOfRow } from '#core/engine/typing/row-names.ts';
import { linkTranslations } from '#core/tools/translations/grid-link.ts';
import { findStatus, resolveSources } from '#core/tools/translations/source-texts.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import type { GridColumn, GridOptions } from './options.ts';

/** A column of one language's translations of the cells that `cellOf` gives. */
export function createTranslationColumn(
  tag: string,
  cellOf: (row: Row) => CellAddress,
  showsFallback: boolean,
): GridColumn {
  return {
    name: tag,
    type: 'text',
    label: verbatim(nameOfRow(getResolver(), languages.name, tag)),
    description: translations.columns.text.description,
    link: linkTranslations(tag, cellOf, { showsFallback }),
    remarkOn(resolver, row) {
      const source = readSourceText(resolveSources(resolver), cellOf(row));
      const translation = indexTranslations(resolver, tag).get(formatAddress(cellOf(row)));
      const status = source === undefined ? 'done' : findStatus(source, translation);
      if (status === 'stale')
        return {
          tag: messages.stale,
          words: messages.staleBecause({ source: translation?.source ?? '' }),
          isWarning: true,
        };
      if (translation && source !== undefined && source !== readSourceText(resolver, cellOf(row)))
        return { tag: messages.ofBase, words: messages.ofBaseBecause({ source }) };
      return status === 'missing' && !showsFallback ? { tag: messages.missing } : undefined;
    },
  };
}

const made = new WeakMap<Table, Map<string, GridColumn>>();

/**
 * While content is shown in a language, each translatable column has its translations beside it. They do not take its
 * place, so that nobody types one language over another.
 */
export function withTranslationColumns(options: GridOptions, table: Table | undefined, shown: readonly GridColumn[]) {
  const tag = getShownLanguage();
  if (tag === undefined || !table || table.editorOnly) return { columns: shown, order: options.columns };
  const known = made.get(table) ?? new Map<string, GridColumn>();
  made.set(table, known);
  const withTwin = (column: GridColumn): GridColumn[] => {
    if (column.link || column.read || !isTranslatable(column)) return [column];
    const name = `${column.name} ${tag}`;
    if (!known.has(name)) {
      const twin = createTranslationColumn(tag, ({ key }) => ({ table: table.name, key, column: column.name }), true);
      known.set(name, { ...twin, name, label: joinTexts([column.label, twin.label], verbatim(' · ')) });
    }
    return [column, known.get(name) as GridColumn];
  };
  const columns = shown.flatMap(withTwin);
  const isShown = (name: string) => columns.some((column) => column.name === name);
  return { columns, order: options.columns?.flatMap((name) => [name, `${name} ${tag}`].filter(isShown)) };
}

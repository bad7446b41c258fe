import { create } from 'zustand';
import { joinTexts, verbatim } from '#core/base/text/text.ts';
import { type CellAddress, parseAddress } from '#core/engine/project/address.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { indexTranslations, listLanguageTags } from '#core/engine/texts/translated.ts';
import { setTranslations } from '#core/tools/translations/set-translations.ts';
import { findStatus, listSourceTexts, resolveSources, type TextStatus } from '#core/tools/translations/source-texts.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { getGridSelection } from '#renderer/parts/grid/active-grid.ts';
import type { GridColumn } from '#renderer/parts/grid/options.ts';
import { createTranslationColumn } from '#renderer/parts/grid/translation-columns.ts';
import { messages } from './messages.ts';

/** No table can have this name. */
export const ALL_TEXTS = 'all-texts';

/** `language` is '' for all of them. */
export const useTextFilter = create<{ language: string; status: Exclude<TextStatus, 'done'> | 'all' }>(() => ({
  language: '',
  status: 'all',
}));

/** A row for each text, whose key is the text's address. It is the same list until a text comes or goes. */
export function listTextRows(resolver: Resolver): readonly Row[] {
  return resolver.steadyMemo('text rows', () => listSourceTexts(resolver).map(({ address }) => ({ key: address })));
}

/** The addresses of the texts that have a status in any of the languages. */
export function findTextsWith(resolver: Resolver, tags: readonly string[], status: TextStatus): Set<string> {
  const indexes = tags.map((tag) => indexTranslations(resolver, tag));
  const found = listSourceTexts(resolveSources(resolver)).filter(({ address, text }) =>
    indexes.some((index) => findStatus(text, index.get(address)) === status),
  );
  return new Set(found.map(({ address }) => address));
}

const cellOf = ({ key }: Row) => parseAddress(key) as CellAddress;

export function createTextColumns(sourceName: string, tags: readonly string[]): GridColumn[] {
  const locate = (_: unknown, row: Row) => cellOf(row);
  const describe = (say: (resolver: Resolver, cell: CellAddress) => string) => ({
    type: 'text' as const,
    derived: true,
    link: {
      locate,
      read: (resolver: Resolver, row: Row) => ({ value: say(resolver, cellOf(row)), source: 'derived' as const }),
    },
  });
  const sayPlace = ({ schema }: Resolver, { table, column }: CellAddress) => {
    const described = schema.tables.get(table);
    const labels = [described?.label, described?.columns.get(column)?.label].filter((label) => label !== undefined);
    return t(joinTexts(labels, verbatim(' › ')));
  };
  const width = tags.length > 1 ? 236 : 320;
  return [
    { name: 'place', label: messages.place, description: messages.placeHint, width: 160, ...describe(sayPlace) },
    {
      name: 'row key',
      label: messages.row,
      description: messages.rowHint,
      width: 150,
      ...describe((_, { key }) => key),
    },
    {
      name: 'source',
      type: 'text',
      label: verbatim(sourceName),
      description: messages.sourceHint,
      width,
      link: { locate },
    },
    ...tags.map((tag) => ({ ...createTranslationColumn(tag, cellOf, false), width })),
  ];
}

/** The stale translations in the selected rows: of the selected languages, or of all that are shown if none is. */
export function listSelectedStale() {
  const [resolver, selection] = [getResolver(), getGridSelection()];
  if (selection?.table !== ALL_TEXTS) return [];
  const { language: only } = useTextFilter.getState();
  const all = listLanguageTags(resolver);
  const selected = all.filter((tag) => selection.columns.includes(tag));
  const addresses = new Set(selection.indexes.map((index) => listTextRows(resolver)[index]?.key));
  const texts = listSourceTexts(resolveSources(resolver)).filter(({ address }) => addresses.has(address));
  return (selected.length > 0 ? selected : all.includes(only) ? [only] : all).flatMap((language) =>
    texts.flatMap(({ address, text: source }) => {
      const translation = indexTranslations(resolver, language).get(address);
      return translation && findStatus(source, translation) === 'stale'
        ? { language, address, source, text: translation.text }
        : [];
    }),
  );
}

export function confirmSelected(): Promise<boolean> {
  const stale = listSelectedStale();
  const tags = [...new Set(stale.map(({ language }) => language))];
  return edit(messages.confirmCommand, (project) =>
    tags.reduce(
      (edited, tag) =>
        setTranslations(
          edited,
          tag,
          stale.filter(({ language }) => language === tag),
        ),
      project,
    ),
  );
}

import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { isFormula, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { translations } from '#core/engine/schema/language-tables.ts';
import { indexTranslations, readSourceText, viewInLanguage } from '#core/engine/texts/translated.ts';
import { BLANK_CELL, type Link } from '../grid/links.ts';
import { baseOf } from '../variants/view.ts';
import { setTranslations } from './set-translations.ts';

const keysByRows = new WeakMap<readonly Row[], ReadonlyMap<string, string>>();

function findKey(project: Project, tag: string, cell: CellAddress): string | undefined {
  const rows = rowsOf(project, translations.name);
  const keys =
    keysByRows.get(rows) ??
    new Map(rows.toReversed().map(({ key, language, address }) => [`${language} ${address}`, key]));
  keysByRows.set(rows, keys);
  return keys.get(`${tag} ${formatAddress(cell)}`);
}

/**
 * Makes a column of a grid stand for the translations of the cells that `cellOf` gives. With `showsFallback`, a text
 * that has none shows what a player would see.
 */
export function linkTranslations(tag: string, cellOf: (row: Row) => CellAddress, { showsFallback = false } = {}): Link {
  return {
    locate(project, row) {
      const key = findKey(project, tag, cellOf(row));
      return key === undefined ? cellOf(row) : { table: translations.name, key, column: 'text' };
    },
    read(resolver, row) {
      const own = indexTranslations(resolver, tag).get(formatAddress(cellOf(row)));
      if (own) return { value: own.text, source: 'value' };
      const fallback = showsFallback ? readSourceText(viewInLanguage(resolver, tag), cellOf(row)) : undefined;
      return { ...BLANK_CELL, value: fallback ?? null };
    },
    write(project, row, value) {
      const source = readSourceText(new Resolver(baseOf(project)), cellOf(row));
      // A translation is only ever words, whatever it starts with.
      const text = isFormula(value) ? `=${value.formula}` : String(value ?? '');
      if (source === undefined && text !== '') return project;
      return setTranslations(project, tag, [{ address: formatAddress(cellOf(row)), text, source: source ?? '' }]);
    },
  };
}

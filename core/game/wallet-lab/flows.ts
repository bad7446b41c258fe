import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';

/** The cells by which a row gives a currency, and those by which one is bought with it. */
const SOURCES = [
  ['rewards', 'currency'],
  ['drops', 'currency'],
  ['resets', 'currency'],
  ['perks', 'duplicateCurrency'],
] as const;
const SINKS = [
  ['perks', 'currency'],
  ['chests', 'currency'],
  ['items', 'currency'],
] as const;

/** The row that stands for a source or a sink. A chest stands for all its drops. */
export function findPart(resolver: Resolver, address: string): string {
  const { table, key = '' } = parseAddress(address);
  return table === 'drops' ? addressOf('chests', String(resolver.cell(table, key, 'chest')?.value)) : address;
}

/** The addresses of all that the tables say can give a currency or take it, whether or not it ever does. */
export function listParts(resolver: Resolver, currency: string): { sources: string[]; sinks: string[] } {
  const list = (cells: typeof SOURCES | typeof SINKS) =>
    cells.flatMap(([table, column]) => {
      // While a system is off, a designer may have a table of their own by the same name.
      const keys = resolver.schema.tables.get(table)?.custom ? [] : resolver.keys(table);
      return keys
        .filter((key) => resolver.cell(table, key, column)?.value === currency)
        .map((key) => findPart(resolver, addressOf(table, key)));
    });
  return { sources: [...new Set(list(SOURCES))], sinks: list(SINKS) };
}

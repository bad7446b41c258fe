import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { type Address, addressOf, formatAddress, isCellAddress } from '../project/address.ts';
import { isFormula, type Json } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { keysIn } from './links.ts';
import { findMentions } from './mentions.ts';
import { findHomeOf, siteOf } from './site.ts';

/** The addresses that a cell leads to: the rows that it refers to, or else the cells and curves that its formula reads. */
export function listTargets(resolver: Resolver, address: Address): string[] {
  const cell = isCellAddress(address) ? resolver.cell(address.table, address.key, address.column) : undefined;
  if (!cell) return [];
  const { column } = siteOf(resolver, address);
  const { target } = column ?? {};
  const source = isFormula(cell.value) ? cell.value.formula : cell.formula;
  const keys = keysIn(cell.value as Json);
  const pointed =
    column?.type === 'address' ? keys : target === undefined ? [] : keys.map((key) => addressOf(target, key));
  const targets = pointed.length > 0 || source === undefined ? pointed : listRead(resolver, address, source);
  return [...new Set(targets)].filter(
    (each) => !(catchFailure(() => resolver.requireAddress(each)) instanceof Failure),
  );
}

function listRead(resolver: Resolver, address: Address, source: string): string[] {
  const home = { ...findHomeOf(resolver, address), column: undefined };
  const mentions = findMentions(source, siteOf(resolver, address));
  return mentions.flatMap(({ kind, target, isOwnRow, object, end }) => {
    // In `dish.price` it is the price that is read. The dish is only the way there.
    if (mentions.some((other) => other.object?.end === end)) return [];
    if (kind !== 'column' || target.key !== undefined) return formatAddress(target);
    const key = isOwnRow ? home.key : object && resolver.evaluate(source.slice(object.start, object.end), home);
    return typeof key === 'string' ? addressOf(target.table, key, target.column) : target.table;
  });
}

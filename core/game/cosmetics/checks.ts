import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { messages } from './messages.ts';
import { readPool } from './pool.ts';
import { cosmetics } from './tables.ts';

export function* checkCosmetics(resolver: Resolver): Iterable<Problem> {
  const { items, leftOut } = readPool(resolver);
  if (leftOut.length > 0) return;
  const hasPearls = items.some(({ odds, duplicatePearls }) => odds > 0 && duplicatePearls > 0);
  for (const { key, name, odds, duplicatePearls: pearls, pearlPrice: price } of items) {
    const at = (column: string) => addressOf(cosmetics.name, key, column);
    if (odds === 0 && price === 0) yield warning(at('weight'), messages.outOfReach({ name }));
    else if (odds === 0 && !hasPearls) yield warning(at('weight'), messages.noPearls({ name }));
    if (price > 0 && pearls > price)
      yield warning(at('duplicatePearls'), messages.duplicateBeatsPrice({ name, pearls, price }));
  }
}

import type { Measure, Tier } from '#core/dishes/tiers.ts';
import { checkDishes } from '#core/economy/checks.ts';
import { dishes } from '#core/economy/tables.ts';
import { parseAddress } from '#core/project/address.ts';
import type { Resolver } from '#core/resolve/resolver.ts';
import type { Text } from '#core/text/text.ts';
import { messages } from './messages.ts';

export function labelOf(measure: Measure): Text {
  return measure === 'customersPerMinute' ? messages.customersPerMinute : dishes.columns[measure].label;
}

/** The tiers with a dish that does not beat the tier before, and the warning for the first such dish. */
export function findWorseTiers(resolver: Resolver, tiers: readonly Tier[]): ReadonlyMap<number, Text> {
  const warnings = new Map(
    [...checkDishes(resolver)].map(({ address, message }) => [parseAddress(address).key, message]),
  );
  return new Map(
    tiers.flatMap(({ tier, dishes: members }) => {
      const warning = members.map(({ key }) => warnings.get(key)).find(Boolean);
      return warning ? [[tier, warning]] : [];
    }),
  );
}

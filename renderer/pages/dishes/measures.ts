import type { Text } from '#core/base/text/text.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Measure, Tier } from '#core/game/dishes/tiers.ts';
import { checkDishes } from '#core/game/economy/checks.ts';
import { dishes } from '#core/game/economy/tables.ts';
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

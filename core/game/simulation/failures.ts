import type { Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Purchase, Stat } from '#core/runtime/economy.ts';
import { readCount } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { SlotFailure } from '../economy/slot-failure.ts';
import { messages } from './messages.ts';
import { locatePurchase } from './purchases.ts';

function failIn(slot: string, message: (words: { slot: string }) => Text, address: string): Failure {
  return new SlotFailure((name) => message({ slot: name('slots', slot) }), address);
}

/** The modifier in force that does most to one of these stats, downwards or upwards. */
function findExtremeModifier(restaurant: Restaurant, stats: readonly Stat[], way: 'down' | 'up') {
  const sign = way === 'down' ? -1 : 1;
  const { wiring } = restaurant;
  const pulls = wiring.listInForce().flatMap((wire) => {
    const { modifier } = wire;
    if (!stats.includes(modifier.stat)) return [];
    const total = wiring.readAmount(wire);
    const factor = modifier.operation === 'add' ? Math.max(0, 1 + total) : total;
    return sign * (factor - 1) > 0 ? { factor, address: addressOf('modifiers', modifier.key, 'value') } : [];
  });
  return pulls.sort((a, b) => sign * (b.factor - a.factor))[0];
}

export function failOnIncome(restaurant: Restaurant, income: number): Failure {
  const { key: slot, city, mult, template } = restaurant.economy;
  const { key: faulty, counter } = restaurant.wiring.faults[0]?.modifier ?? {};
  if (counter) {
    const count = formatAmount(readCount(counter, restaurant));
    return failIn(slot, (words) => messages.badCount({ ...words, count }), addressOf('modifiers', faulty, 'value'));
  }
  const stats = ['price', 'speed', 'cookers', 'tipRate', 'tapCoins', 'tapShare'] as const;
  const { tapCoins } = template;
  if (income === 0 || (restaurant.kitchenValue === 0 && restaurant.tapCoins === 0)) {
    const address = findExtremeModifier(restaurant, stats.slice(0, 3), 'down')?.address;
    return failIn(slot, messages.zeroIncome, address ?? addressOf('dishes', template.stations[0]?.dish, 'price'));
  }
  // Overflow is the work of a product, so its largest factor is the likeliest mistake.
  const suspects = [
    { factor: mult, address: addressOf('cities', city, 'mult') },
    tapCoins > 0 ? { factor: tapCoins, address: 'settings.tapCoins' } : [],
    findExtremeModifier(restaurant, stats, 'up') ?? [],
    ...restaurant.stations.flatMap(({ economy, level, levelPrice }) =>
      level === 0
        ? []
        : [
            { factor: economy.dishPrice, address: addressOf('dishes', economy.dish, 'price') },
            { factor: 1 / economy.cookSeconds, address: addressOf('dishes', economy.dish, 'cookSeconds') },
            { factor: economy.scale, address: addressOf('stations', economy.key, 'scale') },
            { factor: levelPrice, address: addressOf('stations', economy.key, 'levelPrice') },
          ],
    ),
  ].flat();
  const { address } = suspects.reduce((most, each) => (each.factor > most.factor ? each : most));
  return failIn(slot, messages.incomeOverflow, address);
}

export function failOnCost(restaurant: Restaurant, purchase: Purchase, cost: number): Failure {
  const { key: slot, template } = restaurant.economy;
  const { address } = locatePurchase(template, purchase);
  if (cost > 0) return failIn(slot, messages.costOverflow, address);
  const discount = findExtremeModifier(restaurant, ['cost'], 'down');
  return failIn(slot, messages.freePurchase, discount?.address ?? address);
}

export function failOnCenturies(restaurant: Restaurant, policy: string, purchase: Purchase, income: number): Failure {
  const { key: slot, template, city, mult, costMult } = restaurant.economy;
  if (income === 0)
    return new SlotFailure(
      (name) => messages.noTakings({ slot: name('slots', slot), policy: name('policies', policy) }),
      addressOf('templates', template.key, 'startCoins'),
    );
  const cost = restaurant.costOf(purchase);
  const amounts = { cost: formatAmount(cost), income: formatAmount(income) };
  // The wait is the restaurant's own, in seconds, times what the city stretches it by. The larger is the likelier mistake.
  const stretch = costMult / mult;
  const isCityAtFault = stretch > cost / income / stretch;
  const cityCell = addressOf('cities', city, costMult * mult >= 1 ? 'costMult' : 'mult');
  return new SlotFailure(
    (name) => messages.centuries({ slot: name('slots', slot), policy: name('policies', policy), ...amounts }),
    isCityAtFault ? cityCell : locatePurchase(template, purchase).address,
  );
}

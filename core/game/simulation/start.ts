import { formatAmount } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { ModifierEconomy, SlotEconomy } from '#core/runtime/economy.ts';
import { SlotFailure } from '../economy/slot-failure.ts';
import { messages } from './messages.ts';
import { openRestaurant } from './wealth.ts';

const comesFromOutside = ({ condition: { kind }, counter }: ModifierEconomy) =>
  kind === 'item' || kind === 'perk' || counter?.station === -1;

/** Throws a Failure if a slot starts closed, and no player could ever pay for a station in it. */
export function requireStart(economy: SlotEconomy): void {
  const { key, startCoins, modifiers, stations } = economy.template;
  const restaurant = openRestaurant(economy);
  const priceOf = (kind: 'open' | 'upgrade', index: number) =>
    restaurant.canBuy({ kind, index }) ? restaurant.costOf({ kind, index }) : Infinity;
  const cheapest = Math.min(...stations.map((_, index) => priceOf('open', index)));
  if (cheapest <= startCoins || restaurant.tapCoins > 0) return;
  // No multiplier makes a tap of 0 pay, and no discount helps a player with nothing.
  const mayHelp = (modifier: ModifierEconomy) =>
    (modifier.stat === 'tapCoins' ? modifier.operation === 'add' : modifier.stat === 'cost' && startCoins > 0) &&
    (comesFromOutside(modifier) ||
      (modifier.condition.kind === 'upgrade' && priceOf('upgrade', modifier.condition.subject) <= startCoins));
  if (modifiers.some(mayHelp)) return;
  const amounts = { cost: formatAmount(cheapest), coins: formatAmount(startCoins) };
  throw new SlotFailure(
    (name) => messages.neverStarts({ slot: name('slots', economy.key), ...amounts }),
    addressOf('templates', key, 'startCoins'),
  );
}

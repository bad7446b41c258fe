import { OPERATIONS } from '#core/engine/formula/rules.ts';
import { recallCircuit } from '#core/runtime/circuit.ts';
import type { SlotEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { NO_WEALTH, readWealth, type Wealth } from '#core/runtime/modifiers.ts';
import { Restaurant } from '#core/runtime/restaurant.ts';

function keep(counts: Wealth['perks'], keys: readonly string[]): [string, number][] {
  return keys.map((key): [string, number] => [key, readWealth(counts, key)]).filter(([, count]) => count !== 0);
}

/** A copy with only what a template's modifiers read. Two that it cannot tell apart give the same JSON. */
export function narrowWealth(template: TemplateEconomy, wealth: Wealth): Wealth {
  if (wealth === NO_WEALTH) return wealth;
  const circuit = recallCircuit(template);
  const [perks, balances] = [keep(wealth.perks, circuit.perks), keep(wealth.balances, circuit.currencies)];
  if (perks.length + balances.length === 0) return NO_WEALTH;
  return { perks: Object.fromEntries(perks), balances: Object.fromEntries(balances) };
}

/** Whether a template's modifiers cannot tell two apart. */
export function readsAlike(template: TemplateEconomy, a: Wealth, b: Wealth): boolean {
  const { perks, currencies } = recallCircuit(template);
  for (const key of perks) if (readWealth(a.perks, key) !== readWealth(b.perks, key)) return false;
  for (const key of currencies) if (readWealth(a.balances, key) !== readWealth(b.balances, key)) return false;
  return true;
}

/** A restaurant whose counters come out the same on every JavaScript engine. */
export function openRestaurant(economy: SlotEconomy, items: readonly string[] = [], wealth = NO_WEALTH): Restaurant {
  return new Restaurant(economy, items, wealth, OPERATIONS);
}

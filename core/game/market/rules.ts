import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow, Rule } from '#core/engine/schema/descriptor.ts';
import type { PriceRule, Stance, TradeRule } from '#core/runtime/market-rules.ts';
import { messages } from './messages.ts';
import { priceSettings, tradeSettings } from './settings.ts';
import { type priceRules, stances, tradeRules } from './tables.ts';

/** A rule that must give an amount. One that does not throws a Failure with its address, so no NaN travels on. */
function compileAmount(rule: Rule, address: string): (...inputs: number[]) => number {
  const run = compileRule(rule);
  return (...values) => {
    const value = run(...values);
    if (value >= 0 && value <= MAX_AMOUNT) return value;
    const inputs = rule.inputs.map((name, at) => `${name} = ${formatNumber(values[at] ?? 0)}`).join(', ');
    throw new Failure(messages.badAnswer({ inputs, value: Number.isFinite(value) ? formatNumber(value) : '–' }), {
      address,
    });
  };
}

export function compilePriceRule(row: ResolvedRow<typeof priceRules>): PriceRule {
  const compile = (column: 'buyAt' | 'sellAt') => compileAmount(row[column], addressOf('priceRules', row.key, column));
  return { ...row, buyAt: compile('buyAt'), sellAt: compile('sellAt') };
}

export function compileTradeRule(resolver: Resolver, key: string): TradeRule {
  const row = resolver.requireRow(tradeRules, key);
  const compile = (column: 'distance' | 'gold') => compileAmount(row[column], addressOf('tradeRules', key, column));
  return { distance: compile('distance'), gold: compile('gold') };
}

export function compileTributeCost(resolver: Resolver): (amount: number) => number {
  return compileAmount(resolver.settings(priceSettings).tributeRule, 'settings.tributeRule');
}

/** How one player regards another at the start. */
export function findStance(resolver: Resolver, player: string, toward: string): Stance | 'own' {
  if (player === toward) return 'own';
  return (
    resolver.rows(stances, player).find((row) => row.toward === toward)?.stance ??
    resolver.settings(tradeSettings).defaultStance
  );
}

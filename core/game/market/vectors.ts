import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { quoteTrade } from '#core/runtime/market-rules.ts';
import { field } from '#core/tools/pack/pack-only-files.ts';
import type { FileShape } from '#core/tools/pack/shape.ts';
import { compilePriceRule } from './rules.ts';
import { priceRules } from './tables.ts';

export const tradeVectors: FileShape = {
  name: 'vectors/trades',
  description: 'Runs of trades from each resource’s starting price.',
  fields: [
    field('resource', 'text', 'What is traded.', { target: 'tables/resources' }),
    field('side', 'text', 'What the player does.', { choices: ['buy', 'sell'] }),
    field('lots', 'integer', 'How many times.'),
    field('gold', 'number', 'What the lots cost or pay.'),
    field('amount', 'number', 'How much changes hands.'),
    field('base', 'number', 'The base price afterwards.'),
  ],
};

const SAMPLE_LOTS = [1, 27, 100];

export function listTradeVectors(resolver: Resolver): object[] {
  return resolver.requireRows(priceRules).flatMap((row) =>
    (['buy', 'sell'] as const).flatMap((side) =>
      SAMPLE_LOTS.flatMap((lots) => {
        const { resource, basePrice } = row;
        const quote = catchFailure(() => quoteTrade(compilePriceRule(row), basePrice, side, lots));
        return quote instanceof Failure ? [] : { key: `${resource}.${side}.${lots}`, resource, side, lots, ...quote };
      }),
    ),
  );
}

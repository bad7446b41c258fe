import { addressOf } from '../project/address.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { ResolvedRow } from '../schema/descriptor.ts';
import { Failure } from '../text/failure.ts';
import { messages } from './messages.ts';
import { cosmetics, drawMilestones, drawSettings } from './tables.ts';

export interface PoolItem extends ResolvedRow<typeof cosmetics> {
  /** The chance that one draw gives it. */
  readonly odds: number;
}

export interface Pool extends ResolvedRow<typeof drawSettings> {
  readonly items: readonly PoolItem[];
  readonly milestones: readonly ResolvedRow<typeof drawMilestones>[];
}

/** Throws a Failure at a bad cell: with a row left out, all the others' odds would be wrong. */
export function readPool(resolver: Resolver): Pool {
  return resolver.memo('cosmetic pool', () => {
    const rows = resolver.requireRows(cosmetics);
    const total = rows.reduce((sum, { weight }) => sum + weight, 0);
    if (rows[0] && total === 0)
      throw new Failure(messages.nothingToDraw, { address: addressOf(cosmetics.name, rows[0].key, 'weight') });
    return {
      ...resolver.settings(drawSettings),
      items: rows.map((row) => ({ ...row, odds: row.weight / total })),
      milestones: resolver.requireRows(drawMilestones),
    };
  });
}

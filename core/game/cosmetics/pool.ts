import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type LeftOut, siftRows } from '#core/engine/resolve/sift-rows.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { messages } from './messages.ts';
import { cosmetics, drawMilestones, drawSettings } from './tables.ts';

export interface PoolItem extends ResolvedRow<typeof cosmetics> {
  /** The chance that one draw gives it. */
  readonly odds: number;
}

export interface Pool extends ResolvedRow<typeof drawSettings> {
  readonly items: readonly PoolItem[];
  readonly milestones: readonly ResolvedRow<typeof drawMilestones>[];
  readonly leftOut: readonly LeftOut[];
}

/** The pool without its unfinished rows, which it lists: until they are mended, the others' odds are too high. */
export function readPool(resolver: Resolver): Pool {
  return resolver.memo('cosmetic pool', () => {
    const { rows, leftOut } = siftRows(resolver, cosmetics);
    const milestones = siftRows(resolver, drawMilestones);
    const total = rows.reduce((sum, { weight }) => sum + weight, 0);
    if (rows[0] && total === 0)
      throw leftOut[0]
        ? new Failure(leftOut[0].text, leftOut[0].place)
        : new Failure(messages.nothingToDraw, { address: addressOf(cosmetics.name, rows[0].key, 'weight') });
    return {
      ...resolver.settings(drawSettings),
      items: rows.map((row) => ({ ...row, odds: row.weight / total })),
      milestones: milestones.rows,
      leftOut: [...leftOut, ...milestones.leftOut],
    };
  });
}

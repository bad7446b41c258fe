import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import type { WareKind } from '#core/runtime/wallet.ts';
import { policyHabits } from './additions.ts';
import { hasResets, requireOne } from './compile.ts';
import { messages } from './messages.ts';
import { policyResets } from './reset-tables.ts';
import { WISH_KINDS, wishes } from './tables.ts';

export interface Wish {
  readonly kind: WareKind;
  readonly key: string;
  readonly upTo: number | null;
}

/** What a simulated player does with a wallet. */
export interface Habits {
  readonly advertsPerDay: number;
  readonly dollarsPerDay: number;
  readonly wishes: readonly Wish[];
  /** Null never resets. */
  readonly resetRatio: number | null;
  readonly resetAtLeast: number;
}

export function compileWish(row: ResolvedRow<typeof wishes>): Wish {
  const locate = (kind: string) => addressOf(wishes.name, row.key, kind);
  return { ...requireOne(row, WISH_KINDS, locate, [messages.needsWish, messages.twoWishes]), upTo: row.upTo };
}

/** Throws a Failure with an address. */
export function compileHabits(resolver: Resolver, policy: string): Habits {
  const { advertsPerDay, dollarsPerDay } = resolver.requireRow(policyHabits, policy);
  const { resetRatio = null, resetAtLeast = 1 } = hasResets(resolver) ? resolver.requireRow(policyResets, policy) : {};
  const wished = resolver.requireRows(wishes, policy).map(compileWish);
  return { advertsPerDay, dollarsPerDay, wishes: wished, resetRatio, resetAtLeast };
}

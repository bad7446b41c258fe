import { formatAmount } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Occasion } from '#core/runtime/event-rules.ts';
import { rungs } from '../progression/event-tables.ts';
import { listStops } from '../progression/gates.ts';
import { findEventOf } from '../progression/slot-view.ts';
import { GIFT_KINDS, GIFT_TABLES, rewards } from '../wallets/tables.ts';

/** What a row of `rewards` waits for. */
export interface Prize extends Occasion {
  readonly key: string;
  readonly gate: string | null;
}

export function readKey(resolver: Resolver, table: string, key: string, column: string): string | null {
  const cell = resolver.cell(table, key, column);
  return typeof cell?.value === 'string' && !cell.fault ? cell.value : null;
}

export function listRewardKeys(resolver: Resolver): string[] {
  return resolver.schema.tables.get(rewards.name)?.custom ? [] : resolver.keys(rewards.name);
}

export function readPrize(resolver: Resolver, key: string): Prize {
  const read = (column: string) => readKey(resolver, rewards.name, key, column);
  return {
    key,
    trigger: read('trigger') ?? '',
    rung: read('rung'),
    slot: read('slot'),
    city: read('city'),
    gate: read('gate'),
  };
}

/** The event of each thing that a reward names: its rung, its slot and its city. Null is the campaign. */
export function listNamedEvents(resolver: Resolver, { rung, slot, city }: Prize): (string | null)[] {
  return [
    ...(rung === null ? [] : [readKey(resolver, rungs.name, rung, 'event')]),
    ...(slot === null ? [] : [findEventOf(resolver, slot) ?? null]),
    ...(city === null ? [] : [readKey(resolver, 'cities', city, 'event')]),
  ];
}

export function findEventOfReward(resolver: Resolver, key: string): string | undefined {
  return listNamedEvents(resolver, readPrize(resolver, key))[0] ?? undefined;
}

/** The rewards that can pay in an event, in row order. */
export function listPrizes(resolver: Resolver, event: string): readonly Prize[] {
  return resolver.steadyMemo(`prizes of ${event}`, () =>
    listRewardKeys(resolver).flatMap((key) =>
      findEventOfReward(resolver, key) === event ? readPrize(resolver, key) : [],
    ),
  );
}

/** "20 Gems, 1 Gold chest", for a new player. */
export function sumUpRung(resolver: Resolver, rung: string): string {
  const level = listStops(resolver)[0]?.playerLevel ?? 1;
  const parts = listPrizes(resolver, readKey(resolver, rungs.name, rung, 'event') ?? '').flatMap((prize) => {
    const row = prize.rung === rung ? resolver.row(rewards, prize.key) : undefined;
    const kind = GIFT_KINDS.find((each) => row?.[each]);
    if (!row || !kind) return [];
    return `${formatAmount(compileRule(row.amount)(0, level))} ${nameOfRow(resolver, GIFT_TABLES[kind], row[kind] ?? '')}`;
  });
  return parts.join(', ');
}

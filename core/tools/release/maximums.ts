import { addressOf } from '#core/engine/project/address.ts';
import { type Pack, type PackRow, readRows } from '#core/runtime/pack.ts';
import { messages } from './messages.ts';
import type { Comparison, Risk } from './risk.ts';
import { listSaveShares } from './saved-system.ts';

function findOverride(pack: Pack, slot: string | undefined, table: string, key: string): PackRow | undefined {
  const overrides = readRows(pack, 'overrides').find((row) => row.slot === slot);
  return (overrides?.[table] as PackRow[] | undefined)?.find((row) => row.key === key);
}

/** The slots that have overrides in either pack, each by its old key and its new one. */
function pairOverriddenSlots({ shipped, next, follow }: Comparison): [string, string][] {
  const hasOverrides = (pack: Pack, slot: string) => readRows(pack, 'overrides').some((row) => row.slot === slot);
  return shipped.rows('slots').flatMap(({ key }): [string, string][] => {
    const newKey = follow('slots', key)?.key;
    return newKey !== undefined && (hasOverrides(shipped, key) || hasOverrides(next, newKey)) ? [[key, newKey]] : [];
  });
}

/** Maximums that fall: in the tables, or in one slot through an override that came, went or changed. */
export function compareMaximums(comparison: Comparison): Risk[] {
  const { shipped, next, words, follow } = comparison;
  const risks: Risk[] = [];
  const places = [[undefined, undefined], ...pairOverriddenSlots(comparison)];
  for (const [table, column] of listSaveShares().flatMap(({ maximums = [] }) => maximums)) {
    for (const oldRow of shipped.rows(table)) {
      const newRow = follow(table, oldRow.key);
      if (!newRow) continue;
      for (const [oldSlot, slot] of places) {
        const before = findOverride(shipped, oldSlot, table, oldRow.key) ?? oldRow;
        const after = findOverride(next, slot, table, newRow.key) ?? newRow;
        const [from, to] = [before[column] as number, after[column] as number];
        const isToldAlready = slot !== undefined && from === oldRow[column] && to === newRow[column];
        if (!(to < from) || isToldAlready) continue;
        const address = addressOf(table, newRow.key, column);
        const risk = messages.lowered({ address: words.cell(next, table, newRow.key, column), from, to });
        risks.push({
          kind: 'loweredMaximum',
          address,
          message: slot ? messages.inSlot({ slot: words.row(next, 'slots', slot), risk }) : risk,
          from,
          to,
        });
      }
    }
  }
  return risks;
}

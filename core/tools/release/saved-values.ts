import { addressOf } from '#core/engine/project/address.ts';
import { isBuiltInTable } from '#core/engine/systems/schema.ts';
import { type Pack, type PackRow, readRows } from '#core/runtime/pack.ts';
import type { ParsedPack } from '../pack/open-pack.ts';
import { messages } from './messages.ts';
import { indexByAnyKey, type Risk } from './risk.ts';
import { listSaveShares } from './saved-system.ts';

export function compareKeys(shipped: ParsedPack, next: Pack): { risks: Risk[]; renames: string[][] } {
  const result = { risks: [] as Risk[], renames: [] as string[][] };
  // A designer's own table may hold anything.
  const savedTables = new Set(listSaveShares().flatMap(({ tables }) => tables));
  for (const { name } of shipped.manifest.files) {
    const table = /^tables\/(.+)/.exec(name)?.[1];
    if (!table || (isBuiltInTable(table) && !savedTables.has(table))) continue;
    const rows = indexByAnyKey(next, table);
    for (const { key } of shipped.rows(table)) {
      const newKey = rows.get(key)?.key;
      if (newKey === undefined)
        result.risks.push({
          kind: 'removedKey',
          address: table,
          message: messages.removed({ table, key }),
          from: key,
          to: null,
        });
      else if (newKey !== key) result.renames.push([table, key, newKey]);
    }
  }
  return result;
}

function findOverride(pack: Pack, slot: string | undefined, table: string, key: string): PackRow | undefined {
  const overrides = readRows(pack, 'overrides').find((row) => row.slot === slot);
  return (overrides?.[table] as PackRow[] | undefined)?.find((row) => row.key === key);
}

/** The slots that have overrides in either pack, each by its old key and its new one. */
function pairOverriddenSlots(shipped: Pack, next: Pack): [string, string][] {
  const slots = indexByAnyKey(next, 'slots');
  const hasOverrides = (pack: Pack, slot: string) => readRows(pack, 'overrides').some((row) => row.slot === slot);
  return shipped.rows('slots').flatMap(({ key }): [string, string][] => {
    const newKey = slots.get(key)?.key;
    return newKey !== undefined && (hasOverrides(shipped, key) || hasOverrides(next, newKey)) ? [[key, newKey]] : [];
  });
}

/** Maximums that fall: in the tables, or in one slot through an override that came, went or changed. */
export function compareMaximums(shipped: Pack, next: Pack): Risk[] {
  const risks: Risk[] = [];
  const places = [[undefined, undefined], ...pairOverriddenSlots(shipped, next)];
  for (const [table, column] of listSaveShares().flatMap(({ maximums = [] }) => maximums)) {
    const rows = indexByAnyKey(next, table);
    for (const oldRow of shipped.rows(table)) {
      const newRow = rows.get(oldRow.key);
      if (!newRow) continue;
      for (const [oldSlot, slot] of places) {
        const before = findOverride(shipped, oldSlot, table, oldRow.key) ?? oldRow;
        const after = findOverride(next, slot, table, newRow.key) ?? newRow;
        const [from, to] = [before[column] as number, after[column] as number];
        const isToldAlready = slot !== undefined && from === oldRow[column] && to === newRow[column];
        if (!(to < from) || isToldAlready) continue;
        const address = addressOf(table, newRow.key, column);
        const risk = messages.lowered({ address, from, to });
        risks.push({
          kind: 'loweredMaximum',
          address,
          message: slot ? messages.inSlot({ slot, risk }) : risk,
          from,
          to,
        });
      }
    }
  }
  return risks;
}

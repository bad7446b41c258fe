import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { messages } from './messages.ts';
import { type combos, modifiers, NEEDED } from './modifier-tables.ts';

export type ModifierRow = ResolvedRow<typeof modifiers>;
export type ComboRow = ResolvedRow<typeof combos>;

const CONDITION_DETAILS = ['level', 'station', 'upgrade', 'combo', 'slot', 'item'] as const;
const TARGET_DETAILS = ['dish', 'category'] as const;
const SLOT_WIDE_STATS: readonly ModifierRow['stat'][] = ['tipRate', 'queuePlaces', 'offlineCap'];

function labelOf(row: ModifierRow, column: 'condition' | 'target' | 'stat') {
  return modifiers.columns[column].choices.find(({ value }) => value === row[column])?.label ?? row[column];
}

const describeChoice = (row: ModifierRow, column: 'condition' | 'target') => ({
  column: modifiers.columns[column].label,
  choice: labelOf(row, column),
});

/** Throws if a modifier's cells do not make a whole. Whether its upgrade has a station is for the caller to say. */
export function requireWholeModifier(row: ModifierRow, upgradeHasStation: boolean): void {
  const at = (column: string) => ({ address: addressOf('modifiers', row.key, column) });
  for (const column of ['condition', 'target'] as const) {
    const needed = NEEDED[row[column]];
    if (needed && row[needed] === null) throw new Failure(messages.needsCell(describeChoice(row, column)), at(needed));
  }
  if (SLOT_WIDE_STATS.includes(row.stat) && row.target !== 'all')
    throw new Failure(messages.slotWideStat({ stat: labelOf(row, 'stat') }), at('target'));
  const hasOwnStation = row.condition === 'stationLevel' || (row.condition === 'upgrade' && upgradeHasStation);
  if (row.target === 'ownStation' && !hasOwnStation) throw new Failure(messages.noOwnStation, at('target'));
}

/** The cells that are filled in although the modifier's condition or target does not read them. */
export function* listIgnoredCells(row: ModifierRow) {
  for (const [column, details] of [
    ['condition', CONDITION_DETAILS],
    ['target', TARGET_DETAILS],
  ] as const) {
    for (const detail of details) {
      const isRead = NEEDED[row[column]] === detail || (detail === 'station' && row.condition === 'stationLevel');
      if (!isRead && row[detail] !== null) yield { detail, reason: messages.ignoredCell(describeChoice(row, column)) };
    }
  }
  if (row.star && row.condition !== 'stationLevel')
    yield { detail: 'star', reason: messages.ignoredCell(describeChoice(row, 'condition')) };
}

/** The cell that a combo's rule still needs. Until it has that, the combo is never met. */
export function findComboGap({ rule, count, dishes }: ComboRow): 'dishes' | 'count' | undefined {
  if (rule === 'dishesOpen') return dishes.length === 0 ? 'dishes' : undefined;
  return count === null ? 'count' : undefined;
}

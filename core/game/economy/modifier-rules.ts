import { Failure } from '#core/base/text/failure.ts';
import { text } from '#core/base/text/text.ts';
import { usesInput } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import type { Stat } from '#core/runtime/economy.ts';
import { CLICKER_STATS } from './clicker-tables.ts';
import { type Counting, isCounted } from './counting.ts';
import { messages } from './messages.ts';
import { type combos, modifiers, NEEDED } from './modifier-tables.ts';

type OwnRow = ResolvedRow<typeof modifiers>;

/** With the choices that other systems add. */
export interface ModifierRow extends Omit<OwnRow, 'stat' | 'condition'> {
  readonly stat: Stat;
  readonly condition: OwnRow['condition'] | 'perk';
}

export type ComboRow = ResolvedRow<typeof combos>;

const CONDITION_DETAILS = ['level', 'station', 'upgrade', 'combo', 'slot', 'item', 'perk'] as const;
const TARGET_DETAILS = ['dish', 'category'] as const;
export const SLOT_WIDE_STATS: readonly Stat[] = ['tipRate', 'queuePlaces', 'offlineCap', 'tapCoins', 'tapShare'];
const ADDED_CHOICES = [...CLICKER_STATS, { value: 'perk', label: text('Perk owned', '拥有特权') }];

/** Whether it holds once for each level of something, with `level` in its value rising. */
export const isLevelled = ({ condition }: ModifierRow) => condition === 'upgrade' || condition === 'perk';

const isBlank = (row: ModifierRow, { perk }: Counting, detail: NonNullable<(typeof NEEDED)[string]>) =>
  (detail === 'perk' ? perk : row[detail]) === null;

function labelOf(row: ModifierRow, column: 'condition' | 'target' | 'stat') {
  const isChosen = ({ value }: { value: string }) => value === row[column];
  return (modifiers.columns[column].choices.find(isChosen) ?? ADDED_CHOICES.find(isChosen))?.label ?? row[column];
}

const describeChoice = (row: ModifierRow, column: 'condition' | 'target') => ({
  column: modifiers.columns[column].label,
  choice: labelOf(row, column),
});

/** Throws if a modifier's cells do not make a whole. Whether its upgrade has a station is for the caller to say. */
export function requireWholeModifier(row: ModifierRow, counting: Counting, upgradeHasStation: boolean): void {
  const at = (column: string) => ({ address: addressOf('modifiers', row.key, column) });
  for (const column of ['condition', 'target'] as const) {
    const needed = NEEDED[row[column]];
    if (needed && isBlank(row, counting, needed))
      throw new Failure(messages.needsCell(describeChoice(row, column)), at(needed));
  }
  if (SLOT_WIDE_STATS.includes(row.stat) && row.target !== 'all')
    throw new Failure(messages.slotWideStat({ stat: labelOf(row, 'stat') }), at('target'));
  const hasOwnStation = row.condition === 'stationLevel' || (row.condition === 'upgrade' && upgradeHasStation);
  if (row.target === 'ownStation' && !hasOwnStation) throw new Failure(messages.noOwnStation, at('target'));
  if (counting.perCurrency !== null && counting.perStation !== null)
    throw new Failure(messages.countsTwo, at('perStation'));
  if (!isCounted(counting) && usesInput(row.value.expression, 'count'))
    throw new Failure(messages.countsNothing, at('value'));
}

/** The cells that are filled in although the modifier's condition or target does not read them. */
export function* listIgnoredCells(row: ModifierRow, counting: Counting) {
  for (const [column, details] of [
    ['condition', CONDITION_DETAILS],
    ['target', TARGET_DETAILS],
  ] as const) {
    for (const detail of details) {
      const isRead = NEEDED[row[column]] === detail || (detail === 'station' && row.condition === 'stationLevel');
      if (!isRead && !isBlank(row, counting, detail))
        yield { detail, reason: messages.ignoredCell(describeChoice(row, column)) };
    }
  }
  if (isCounted(counting) && !usesInput(row.value.expression, 'count'))
    yield { detail: counting.perStation === null ? 'perCurrency' : 'perStation', reason: messages.countUnread };
  if (row.star && row.condition !== 'stationLevel')
    yield { detail: 'star', reason: messages.ignoredCell(describeChoice(row, 'condition')) };
}

/** The cell that a combo's rule still needs. Until it has that, the combo is never met. */
export function findComboGap({ rule, count, dishes }: ComboRow): 'dishes' | 'count' | undefined {
  if (rule === 'dishesOpen') return dishes.length === 0 ? 'dishes' : undefined;
  return count === null ? 'count' : undefined;
}

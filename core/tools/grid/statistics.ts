import type { Unit } from '#core/engine/schema/descriptor.ts';
import { cellAt, columnAt, type Point, type Sheet } from './sheet.ts';

export interface Statistics {
  /** Cells that are not blank. */
  readonly filled: number;
  readonly numbers: number;
  readonly sum: number;
  readonly min: number;
  readonly max: number;
  /** The unit of the numbers, if they all have the same. */
  readonly unit?: Unit;
}

export const NO_STATISTICS: Statistics = { filled: 0, numbers: 0, sum: 0, min: Infinity, max: -Infinity };

/** Takes one more cell into account, so that a large selection can be summed a little at a time. */
export function countCell(before: Statistics, sheet: Sheet, point: Point): Statistics {
  const { value } = cellAt(sheet, point);
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) return before;
  if (typeof value !== 'number') return { ...before, filled: before.filled + 1 };
  const unit = columnAt(sheet, point)?.unit;
  return {
    filled: before.filled + 1,
    numbers: before.numbers + 1,
    sum: before.sum + value,
    min: Math.min(before.min, value),
    max: Math.max(before.max, value),
    unit: before.numbers === 0 || before.unit === unit ? unit : undefined,
  };
}

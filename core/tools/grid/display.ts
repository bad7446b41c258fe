import { formatAmount, formatDuration, formatNumber, formatPercent } from '#core/base/text/format.ts';
import type { Language } from '#core/base/text/text.ts';
import { isFormula, type Json } from '#core/engine/project/project.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';
import type { CellFormat } from '#core/engine/typing/typed-text.ts';

/** Below this an amount is as short in full as with a suffix. */
const LEAST_SHORTENED_AMOUNT = 10_000;

export function isNumeric({ type }: CellFormat): boolean {
  return type === 'number' || type === 'integer';
}

export function displayNumber({ unit }: Pick<CellFormat, 'unit'>, value: number, language: Language): string {
  if (unit === 'seconds') return formatDuration(value)[language];
  if (unit === 'percent') return formatPercent(value, 4);
  return unit === 'amount' && Math.abs(value) >= LEAST_SHORTENED_AMOUNT ? formatAmount(value) : formatNumber(value);
}

/** A value for reading: 12.5K, 3h 20m, a choice by its label. It may round. */
export function displayValue(column: CellFormat, value: Json | undefined, language: Language): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') return displayNumber(column, value, language);
  if (typeof value === 'string')
    return column.choices?.find((choice) => choice.value === value)?.label[language] ?? value;
  if (Array.isArray(value)) return value.map((item) => displayValue(column, item, language)).join(', ');
  return isFormula(value) ? `=${value.formula}` : JSON.stringify(value);
}

/** What a cell comes to, as plain data. A rule, or a formula that fails, has nothing to show but the formula. */
export function plainValueOf({ value, formula, fault }: Cell): Json {
  if (formula !== undefined && (isRule(value) || (fault && value === null))) return { formula };
  if (!isRule(value)) return value;
  return typeof value.expression === 'number' ? value.expression : null;
}

export function displayCell(column: CellFormat, cell: Cell, language: Language): string {
  return displayValue(column, plainValueOf(cell), language);
}

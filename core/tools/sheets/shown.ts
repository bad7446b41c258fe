import { roundToDigits } from '#core/base/math/round.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { writeTypedText } from '#core/engine/typing/typed-text.ts';
import { plainValueOf } from '../grid/display.ts';

/** What an exported sheet holds in a cell. */
export type Shown = string | number | boolean | null;

const EXCEL_CELL_CHARACTERS = 32_767;
/** Spreadsheets keep fifteen digits of a number. */
const LEAST_SIXTEEN_DIGITS = 1e15;
const SAVING_NOISE = 1e-14;
/** Excel works a formula out a little differently, and writes about ten digits of it to a CSV file. */
const FORMULA_NOISE = 1e-9;

const hasSixteenDigits = (value: number) => Number.isSafeInteger(value) && Math.abs(value) >= LEAST_SIXTEEN_DIGITS;

/** What a cell comes to. A rule, having no one value, is its formula as text. */
export function showCell(resolver: Resolver, table: string, index: number, column: Column): Shown {
  const cell = resolver.cellAt(table, index, column.name);
  const value = cell ? plainValueOf(cell) : null;
  // Every digit of an ID counts, and only text keeps them. An amount must stay a number, to be summed.
  if (typeof value === 'number') return column.type === 'integer' && hasSixteenDigits(value) ? String(value) : value;
  if (value === null || typeof value === 'boolean') return value;
  if (Array.isArray(value) && value.length === 0) return null;
  // In a sheet, a bar would be read as parting the items.
  if (Array.isArray(value) && value.some((item) => String(item).includes('|')))
    return JSON.stringify(value).slice(0, EXCEL_CELL_CHARACTERS);
  const words = typeof value === 'string' && column.type !== 'raw' ? value : writeTypedText(column, value);
  return words.slice(0, EXCEL_CELL_CHARACTERS) || null;
}

/** Whether two numbers differ only by what a spreadsheet rounds away. Whole numbers must be equal as far as it keeps them. */
export function isSameNumber(a: number, b: number, isWorkedOut: boolean): boolean {
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b))
    return a === b || (hasSixteenDigits(a) && b % 10 === 0 && Math.abs(a - b) < 10);
  return Math.abs(a - b) <= Math.abs(a) * (isWorkedOut ? FORMULA_NOISE : SAVING_NOISE);
}

/** A designer who rounds a formula's result by hand writes fewer digits than this. */
const LEAST_SHOWN_DIGITS = 6;

/** Whether text is a number as a spreadsheet shortens it for a CSV file: 1.42054E+11, or 0.333333. */
export function isShortenedFrom(exact: number, value: number, written: string, isWorkedOut: boolean): boolean {
  const [, mantissa = '', exponent] = /^-?(\d+[.,]\d+)(E[+-]\d\d+)?$/.exec(written) ?? [];
  const digits = mantissa.replace(/\D/, '').replace(/^0+/, '').length;
  const isShortened = exponent ? digits > 1 : isWorkedOut && digits >= LEAST_SHOWN_DIGITS;
  return isShortened && digits < 15 && roundToDigits(exact, digits) === value;
}

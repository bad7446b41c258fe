import { pow } from '#core/base/math/portable.ts';
import { roundToDigits, roundUnlessWhole } from '#core/base/math/round.ts';
import { foldWidth, parseNumber } from '#core/base/text/parse-number.ts';
import { formula, type Json } from '#core/engine/project/project.ts';
import { copyCell, valueToPaste } from './clipboard.ts';
import { isNumeric, plainValueOf } from './display.ts';
import { type Area, span } from './selection.ts';
import { cellAt, isWritable, type Point, type Sheet, type SheetColumn, storedAt } from './sheet.ts';
import type { Write } from './writes.ts';

/** Rounds off float noise, so that 0.1 + 0.2 is stored as 0.3. What overflows is kept as text, to be flagged. */
function tidy(column: SheetColumn, value: number): Json {
  if (!Number.isFinite(value)) return String(value);
  const clean = roundUnlessWhole(value, 15);
  return (column.type === 'integer' ? Math.sign(clean) * Math.round(Math.abs(clean)) : clean) + 0;
}

function copyTo(sheet: Sheet, from: Point, to: Point): Write {
  return { ...to, value: valueToPaste(sheet, sheet.columns[to.column] as SheetColumn, copyCell(sheet, from)) };
}

/** Copies the top row of an area down it. An area of one row takes from the row above. */
export function fillDown(sheet: Sheet, { top, left, bottom, right }: Area): Write[] {
  const source = top === bottom ? top - 1 : top;
  if (source < 0) return [];
  return span(left, right).flatMap((column) => {
    const value = storedAt(sheet, { row: source, column });
    return span(source + 1, bottom).map((row) => ({ row, column, value }));
  });
}

export function fillRight(sheet: Sheet, { top, left, bottom, right }: Area): Write[] {
  const source = left === right ? left - 1 : left;
  if (source < 0) return [];
  return span(top, bottom).flatMap((row) =>
    span(source + 1, right).map((column) => copyTo(sheet, { row, column: source }, { row, column })),
  );
}

export interface Series {
  /** Whether each step adds or multiplies. */
  readonly kind: 'linear' | 'growth';
  /** With none, the series runs from the first cell to the last. */
  readonly step?: number;
}

function numberAt(sheet: Sheet, point: Point): number | undefined {
  const value = plainValueOf(cellAt(sheet, point));
  return typeof value === 'number' ? value : undefined;
}

/** The step that leads from one number to another in so many steps, if there is one. */
export function findStep(kind: Series['kind'], from: number, to: number, steps: number): number | undefined {
  if (kind === 'linear') return (to - from) / steps;
  return from !== 0 && to / from > 0 ? pow(to / from, 1 / steps) : undefined;
}

function termOf(kind: Series['kind'], first: number, step: number, place: number): number {
  if (kind === 'growth') return first * pow(step, place);
  // The noise in a sum is that of its largest part, which shows where the series nears zero.
  const largest = Math.max(Math.abs(first), Math.abs(step * place));
  const decimals = 13 - Number(largest.toExponential().split('e')[1]);
  const sum = first + step * place;
  return decimals > 0 && decimals <= 100 ? Number(sum.toFixed(decimals)) : sum;
}

/** Fills each column of an area with a series that starts at its top cell. */
export function fillSeries(sheet: Sheet, { top, left, bottom, right }: Area, { kind, step }: Series): Write[] {
  return span(left, right).flatMap((column) => {
    const described = sheet.columns[column] as SheetColumn;
    const [first, last] = [numberAt(sheet, { row: top, column }), numberAt(sheet, { row: bottom, column })];
    if (first === undefined || !isWritable(described)) return [];
    const stride = step ?? (last === undefined ? undefined : findStep(kind, first, last, bottom - top));
    if (stride === undefined) return [];
    return span(top + 1, bottom).map((row) => ({
      row,
      column,
      value: row === bottom && step === undefined ? last : tidy(described, termOf(kind, first, stride, row - top)),
    }));
  });
}

type Pattern = (place: number) => Json | undefined;

function findNumberPattern(column: SheetColumn, seeds: readonly number[]): Pattern | undefined {
  const [first, last] = [seeds[0] as number, seeds.at(-1) as number];
  for (const kind of ['linear', 'growth'] as const) {
    const step = findStep(kind, first, last, seeds.length - 1);
    if (step === undefined) continue;
    const term = (place: number) => termOf(kind, first, step, place);
    if (seeds.every((seed, place) => Math.abs(term(place) - seed) <= Math.abs(seed) * 1e-9))
      return (place) => tidy(column, term(place));
  }
  return undefined;
}

/** "Stove 08" goes on as "Stove 09" and "Stove 10". */
function findNamePattern(seeds: readonly string[]): Pattern | undefined {
  const parts = seeds.map((seed) => /^(.*\D|)(\d{1,9})(\D*)$/s.exec(seed));
  const [, before, digits = '', after] = parts[0] ?? [];
  const step = parts.length > 1 ? Number(parts[1]?.[2]) - Number(digits) : 1;
  const term = (place: number) =>
    `${before}${String(Math.abs(Number(digits) + step * place)).padStart(digits.startsWith('0') ? digits.length : 1, '0')}${after}`;
  return parts[0] && seeds.every((seed, place) => seed === term(place)) ? term : undefined;
}

function findPattern(column: SheetColumn, seeds: readonly (Json | undefined)[]): Pattern {
  const repeat: Pattern = (place) => seeds.at(place % seeds.length);
  if (seeds.length > 1 && seeds.every((seed) => typeof seed === 'number'))
    return findNumberPattern(column, seeds) ?? repeat;
  if (column.type === 'text' && seeds.every((seed) => typeof seed === 'string'))
    return findNamePattern(seeds) ?? repeat;
  return repeat;
}

/** What dragging the fill handle does: goes on with even steps, even ratios or numbered names, and repeats the rest. */
export function continuePattern(sheet: Sheet, source: Area, whole: Area): Write[] {
  const width = source.right - source.left + 1;
  return span(whole.left, whole.right).flatMap((column) => {
    if (column < source.left || column > source.right) {
      const from = source.left + ((((column - source.left) % width) + width) % width);
      return span(source.top, source.bottom).map((row) => copyTo(sheet, { row, column: from }, { row, column }));
    }
    const seeds = span(source.top, source.bottom).map((row) => storedAt(sheet, { row, column }));
    const pattern = findPattern(sheet.columns[column] as SheetColumn, seeds);
    const rows = [...span(whole.top, source.top - 1), ...span(source.bottom + 1, whole.bottom)];
    return rows.map((row) => ({ row, column, value: pattern(row - source.top) }));
  });
}

/** Reads `+10%`, `-25` or `x1.5` as what to multiply by. A bare number is a percentage too. */
export function readScaleFactor(typed: string): number | undefined {
  const folded = foldWidth(typed);
  if (/^[x×*]/i.test(folded)) return parseNumber(folded.slice(1));
  const share = parseNumber(folded.endsWith('%') ? folded : `${folded}%`);
  return share === undefined ? undefined : 1 + share;
}

/** Multiplies numbers. Formulas are left alone unless asked for, since many already follow the numbers scaled. */
export function scaleCells(sheet: Sheet, points: Iterable<Point>, factor: number, includesFormulas: boolean): Write[] {
  return [...points].flatMap((point): Write[] => {
    const column = sheet.columns[point.column] as SheetColumn;
    if (!isWritable(column) || !(isNumeric(column) || column.type === 'rule' || column.type === 'raw')) return [];
    const cell = cellAt(sheet, point);
    if (cell.formula === undefined) {
      const value = plainValueOf(cell);
      return typeof value === 'number' ? [{ ...point, value: tidy(column, value * factor) }] : [];
    }
    const scaled = `(${cell.formula}) * ${roundToDigits(factor, 15)}`;
    return includesFormulas
      ? [{ ...point, value: formula(column.type === 'integer' ? `round(${scaled})` : scaled) }]
      : [];
  });
}

import { roundToDigits } from '#core/base/math/round.ts';
import { foldWidth, parseNumber } from '#core/base/text/parse-number.ts';
import { parseCellJson } from '../project/json-text.ts';
import { formula, isFormula, isSameJson, type Json } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { ColumnSpec, ColumnType } from '../schema/descriptor.ts';
import { findKeyByWords } from './row-names.ts';
import { readEnteredNumber, readWrittenNumber, writeEnteredNumber } from './typed-number.ts';

/** As much of a column as decides how its cells are typed and shown. */
export type CellFormat = Pick<ColumnSpec, 'type' | 'item' | 'unit' | 'choices' | 'target'>;

export const BOOLEANS = new Map([
  ...['true', 'yes', 'y', '1', 'on', '✓', '是', '真'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'off', '否', '假'].map((word) => [word, false] as const),
]);

export function isFormulaText(typed: string): boolean {
  return /^[=＝]\s*\S/.test(typed);
}

/**
 * Turns text that was pasted or imported into a stored cell; `undefined` clears it. A leading `=` makes a formula, and a
 * leading apostrophe keeps the rest as text. What does not fit the column stays as typed, for the checks to flag.
 * Given a resolver, a reference may also be written as its row's name.
 */
export function readTypedText(column: CellFormat, typed: string, resolver?: Resolver): Json | undefined {
  return readCellText({ column, resolver, readNumber: (text) => readWrittenNumber(column.unit, text) }, typed);
}

/** The same for text from the keyboard, where 15 in a column of percentages is 15%. */
export function readEntry(column: CellFormat, typed: string, resolver?: Resolver): Json | undefined {
  return readCellText({ column, resolver, readNumber: (text) => readEnteredNumber(column.unit, text) }, typed);
}

interface Reading {
  readonly column: CellFormat;
  readonly resolver: Resolver | undefined;
  readNumber(typed: string): number | undefined;
}

function readCellText(reading: Reading, typed: string): Json | undefined {
  const { column } = reading;
  if (typed.startsWith("'")) return typed.slice(1);
  if (isFormulaText(typed)) return formula(typed.slice(1).trim());
  if (column.type === 'text') return typed === '' ? undefined : typed;
  const trimmed = typed.trim();
  if (trimmed === '') return undefined;
  if (column.type === 'list') return readList(reading, trimmed);
  return readScalar(column.type, reading, trimmed);
}

function readScalar(type: ColumnType, { column, resolver, readNumber }: Reading, typed: string): Json {
  switch (type) {
    case 'number':
    case 'integer':
      return readNumber(typed) ?? typed;
    case 'rule':
      // A rule is a formula by nature, so its "=" may be left out.
      return readNumber(typed) ?? formula(typed);
    case 'boolean':
      return BOOLEANS.get(foldWidth(typed).toLowerCase()) ?? typed;
    case 'enum':
      return readChoice(column, typed) ?? typed;
    case 'reference':
      return (resolver && column.target !== undefined && findKeyByWords(resolver, column.target, typed)) || typed;
    case 'raw':
      return readNumber(typed) ?? parseCellJson(/^(true|false)$/i.test(typed) ? typed.toLowerCase() : typed) ?? typed;
    default:
      return typed;
  }
}

function readChoice({ choices = [] }: CellFormat, typed: string): string | undefined {
  const lower = typed.toLowerCase();
  const choice =
    choices.find(({ value }) => value === typed) ??
    choices.find(({ value, label }) => [value, label.en, label.zh].some((words) => words.toLowerCase() === lower));
  return choice?.value;
}

/** Parts a list at its commas, but for those inside a choice such as “Small, cheap”. */
function splitChoices(column: CellFormat, typed: string): string[] {
  const pieces = typed.split(/(?<=[,，、])/);
  const longest = Math.max(1, ...(column.choices ?? []).map(({ value }) => value.split(/[,，、]/).length));
  const join = (from: number, count: number) =>
    pieces
      .slice(from, from + count)
      .join('')
      .replace(/[,，、]$/, '')
      .trim();
  const parts: string[] = [];
  for (let from = 0; from < pieces.length; ) {
    let count = longest;
    while (count > 1 && readChoice(column, join(from, count)) === undefined) count--;
    parts.push(join(from, count));
    from += count;
  }
  return parts;
}

function readList(reading: Reading, typed: string): Json {
  const written = typed.startsWith('[') ? parseCellJson(typed) : undefined;
  if (Array.isArray(written)) return written;
  const item = reading.column.item ?? 'text';
  // Where semicolons or lines part the items, commas are free to group thousands or to stand in a name.
  const separator = /[;；\n]/.test(typed) ? /[;；\n]/ : /[,，、]/;
  const hasGroupedNumbers = (item === 'number' || item === 'integer') && /^[^;；\n]*, [^;；\n]*$/.test(typed);
  const parts = hasGroupedNumbers
    ? typed.split(', ').flatMap((part) => (parseNumber(part) === undefined ? part.split(separator) : part))
    : typed.split(separator);
  return (item === 'enum' && !/[;；\n]/.test(typed) ? splitChoices(reading.column, typed) : parts)
    .map((part) => part.trim())
    .filter((part) => part !== '')
    .map((part) => readScalar(item, reading, part));
}

/** The inverse of `readTypedText`: the text for a stored cell, exact to the last digit. */
export function writeTypedText(column: CellFormat, stored: Json | undefined): string {
  if (stored === undefined || stored === null) return '';
  if (isFormula(stored)) return `=${stored.formula}`;
  const readsBack = (written: string) => isSameJson(readTypedText(column, written), stored);
  if (typeof stored === 'string') return readsBack(stored) ? stored : `'${stored}`;
  if (typeof stored === 'number' && column.unit === 'percent') {
    const percentage = `${roundToDigits(stored * 100, 15)}%`;
    if (readsBack(percentage)) return percentage;
  }
  if (Array.isArray(stored) && readsBack(stored.join(', '))) return stored.join(', ');
  return JSON.stringify(stored);
}

/** The inverse of `readEntry`: the text to edit. A percentage always has its sign, or it would shrink when retyped. */
export function writeEntry(column: CellFormat, stored: Json | undefined): string {
  const items = column.unit === 'percent' ? [stored].flat() : [];
  return items.length > 0 && items.every((item) => typeof item === 'number')
    ? items.map((item) => writeEnteredNumber(column.unit, item)).join(', ')
    : writeTypedText(column, stored);
}

import { parseCellJson } from '../project/json-text.ts';
import { formula, isFormula, isSameJson, type Json } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { ColumnSpec, ColumnType } from '../schema/descriptor.ts';
import { foldWidth, parseDuration, parseNumber } from '../text/parse-number.ts';
import { findKeyByWords } from './row-names.ts';

/** As much of a column as decides how its cells are typed and shown. */
export type CellFormat = Pick<ColumnSpec, 'type' | 'item' | 'unit' | 'choices' | 'target'>;

const BOOLEANS = new Map([
  ...['true', 'yes', 'y', '1', 'on', '✓', '是', '真'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'off', '否', '假'].map((word) => [word, false] as const),
]);

export function isFormulaText(typed: string): boolean {
  return /^[=＝]\s*\S/.test(typed);
}

/**
 * Turns what a designer typed or pasted into a stored cell; `undefined` clears it. A leading `=` makes a formula, and a
 * leading apostrophe keeps the rest as text. What does not fit the column stays as typed, for the checks to flag.
 * Given a resolver, a reference may also be written as its row's name.
 */
export function readTypedText(column: CellFormat, typed: string, resolver?: Resolver): Json | undefined {
  if (typed.startsWith("'")) return typed.slice(1);
  if (isFormulaText(typed)) return formula(typed.slice(1).trim());
  if (column.type === 'text') return typed === '' ? undefined : typed;
  const trimmed = typed.trim();
  if (trimmed === '') return undefined;
  if (column.type === 'list') return readList(column, trimmed, resolver);
  return readScalar(column.type, column, trimmed, resolver);
}

function readNumber({ unit }: CellFormat, typed: string): number | undefined {
  return unit === 'seconds' ? parseDuration(typed) : parseNumber(typed);
}

function readScalar(type: ColumnType, column: CellFormat, typed: string, resolver?: Resolver): Json {
  switch (type) {
    case 'number':
    case 'integer':
      return readNumber(column, typed) ?? typed;
    case 'rule':
      // A rule is a formula by nature, so its "=" may be left out.
      return readNumber(column, typed) ?? formula(typed);
    case 'boolean':
      return BOOLEANS.get(foldWidth(typed).toLowerCase()) ?? typed;
    case 'enum':
      return readChoice(column, typed) ?? typed;
    case 'reference':
      return (resolver && column.target !== undefined && findKeyByWords(resolver, column.target, typed)) || typed;
    case 'raw':
      return parseNumber(typed) ?? parseCellJson(/^(true|false)$/i.test(typed) ? typed.toLowerCase() : typed) ?? typed;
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

function readList(column: CellFormat, typed: string, resolver?: Resolver): Json {
  const written = typed.startsWith('[') ? parseCellJson(typed) : undefined;
  if (Array.isArray(written)) return written;
  const item = column.item ?? 'text';
  // Where semicolons or lines part the items, commas are free to group thousands or to stand in a name.
  const separator = /[;；\n]/.test(typed) ? /[;；\n]/ : /[,，、]/;
  const hasGroupedNumbers = (item === 'number' || item === 'integer') && /^[^;；\n]*, [^;；\n]*$/.test(typed);
  const parts = hasGroupedNumbers
    ? typed.split(', ').flatMap((part) => (parseNumber(part) === undefined ? part.split(separator) : part))
    : typed.split(separator);
  return parts
    .map((part) => part.trim())
    .filter((part) => part !== '')
    .map((part) => readScalar(item, column, part, resolver));
}

/** The inverse of `readTypedText`: the text to edit for a stored cell, exact to the last digit. */
export function writeTypedText(column: CellFormat, stored: Json | undefined): string {
  if (stored === undefined || stored === null) return '';
  if (isFormula(stored)) return `=${stored.formula}`;
  const readsBack = (written: string) => isSameJson(readTypedText(column, written), stored);
  if (typeof stored === 'string') return readsBack(stored) ? stored : `'${stored}`;
  if (typeof stored === 'number' && column.unit === 'percent') {
    const percentage = `${Number((stored * 100).toPrecision(15))}%`;
    if (readsBack(percentage)) return percentage;
  }
  if (Array.isArray(stored) && readsBack(stored.join(', '))) return stored.join(', ');
  return JSON.stringify(stored);
}

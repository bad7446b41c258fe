import { foldWidth } from '#core/base/text/parse-number.ts';
import type { ColumnDefinition } from '#core/engine/references/schema-edits.ts';
import type { ScalarType } from '#core/engine/schema/descriptor.ts';
import { isNumberLike, readNumber } from '#core/engine/typing/sheet-numbers.ts';
import { holdsCodes, isCodeHeading, LONG_DIGITS } from './codes.ts';
import { isBroken, type SheetCell, wordsOf } from './workbook.ts';

const TYPE_WORDS: readonly (readonly [ScalarType, RegExp])[] = [
  ['integer', /^(u?(int|long|short|byte)(8|16|32|64)?|integer|整数|整型)$/],
  ['number', /^(float(32|64)?|double|number|decimal|real|数字|数值|浮点数?|小数)$/],
  ['boolean', /^(bool|boolean|布尔值?)$/],
  ['text', /^(string|str|text|enum|reference|datetime|date|字符串|文本)$/],
];
const LIST_WORD = /^(?:\(?(?:list|array|set)\b[^,<]*[,<] ?(\w+)>?|(\w+)\[\]|\[\](\w+))/;
/** A column of nothing else, as many of a large file are, needs no closer look. */
const PLAIN_WHOLE = /^(0|[1-9]\d{0,14})$/;
/** Or a blank. */
const PLACEHOLDER = /^([-–—?]*|n\/?a|tbd|none|null|nan|无)$/i;
/** With this share of numbers, a column is one of numbers, and the rest are slips to be flagged. */
const LEAST_NUMBER_SHARE = 0.6;

/** Reads a cell of a row of types: int, string?, int#ref=item, list,int or float[]. */
function readTypeWord(written: string): ColumnDefinition | undefined {
  const words = written.toLowerCase();
  const find = (word: string) => TYPE_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
  const item = LIST_WORD.exec(words)?.slice(1).find(Boolean);
  if (item) return { type: 'list', item: find(item) ?? 'text' };
  const type = find(words.replace(/[?!#&].*/s, ''));
  return type && { type };
}

export function isTypeWord(words: string): boolean {
  return readTypeWord(words) !== undefined;
}

function isWhole(cell: SheetCell, isId: boolean): boolean {
  if (typeof cell !== 'string') return Number.isSafeInteger(cell);
  // An amount of this size will soon outgrow the whole numbers.
  if (!isId && cell.length > 15 && LONG_DIGITS.test(cell)) return false;
  return Number.isSafeInteger(readNumber(cell, '.') ?? 0) && Number.isSafeInteger(readNumber(cell, ',') ?? 0);
}

/** 201;204 or 0.5|2, among single numbers. */
function findListItem(values: readonly SheetCell[]): ScalarType | undefined {
  const items = values.flatMap((cell) => wordsOf(cell).split(/ ?[;；|、\n] ?/)).filter(Boolean);
  if (items.length === values.length || !items.every((item) => /^-?\d{1,15}(\.\d+)?$/.test(item))) return undefined;
  return items.some((item) => item.includes('.')) ? 'number' : 'integer';
}

/** After 5T comes 5aa, which alone would be no number. */
function climbsIntoLetters(values: readonly SheetCell[]): boolean {
  return (
    values.every((cell) => isNumberLike(cell, 'amount')) && values.some((cell) => /\d ?([KBT]|aa)$/.test(wordsOf(cell)))
  );
}

/** The type of a new column. A key is a number only if every one of them is. */
export function inferColumn(
  cells: readonly SheetCell[],
  typeWord: string,
  isKey: boolean,
  heading = '',
): ColumnDefinition {
  if (typeWord === '' && cells.length > 0 && cells.every((cell) => typeof cell === 'string' && PLAIN_WHOLE.test(cell)))
    return { type: 'integer' };
  const values = cells.filter((cell) => !isBroken(cell) && !PLACEHOLDER.test(wordsOf(cell)));
  const declared = readTypeWord(typeWord);
  const isDeclaredNumber = declared?.type === 'integer' || declared?.type === 'number';
  if (declared && (!isDeclaredNumber || values.length === 0)) return declared;
  if (values.length === 0 || holdsCodes(values, heading, isKey)) return { type: 'text' };
  if (values.every((cell) => /^(true|false|yes|no|是|否)$/i.test(wordsOf(cell)))) return { type: 'boolean' };

  const numbers = values.filter((cell) => isNumberLike(cell));
  // Beside 16,17,18, which is no number, 14,15 is a list too.
  if (
    numbers.length < values.length &&
    !isKey &&
    values.every((cell) => /^\d{1,15}([,，] ?\d{1,15})*$/.test(wordsOf(cell)))
  )
    return { type: 'list', item: 'integer' };
  const least = values.length * (isKey ? 1 : LEAST_NUMBER_SHARE);
  const times = numbers.length < values.length ? values.filter((cell) => isNumberLike(cell, 'seconds')) : [];
  if (times.length > numbers.length && times.length >= least) return { type: 'number', unit: 'seconds' };
  const hasOthers = numbers.length < values.length && !isKey;
  if (hasOthers && !declared && climbsIntoLetters(values)) return { type: 'number', unit: 'amount' };
  if (numbers.length < least && !declared) return { type: 'text' };
  const item = hasOthers ? findListItem(values) : undefined;
  if (item) return { type: 'list', item };
  const endings = numbers.map((cell) => (typeof cell === 'string' ? foldWidth(cell).slice(-1) : ''));
  if (endings.length > 0 && endings.every((ending) => ending === '%')) return { type: 'number', unit: 'percent' };
  const suffixes = new Set(endings.filter((ending) => /[a-z千万亿萬億]/i.test(ending)));
  if (isKey && suffixes.size > 0) return { type: 'text' };
  // Alone, 5m could be minutes or millions, so no unit is claimed for it.
  if (suffixes.size > 0) return { type: 'number', unit: [...suffixes].join() === 'm' ? undefined : 'amount' };
  const isId = isKey || isCodeHeading(heading);
  return declared ?? { type: numbers.every((cell) => isWhole(cell, isId)) ? 'integer' : 'number' };
}

import { roundToDigits } from '#core/base/math/round.ts';
import { foldWidth, parseDuration } from '#core/base/text/parse-number.ts';
import { isNumberLike, readNumber } from '#core/engine/typing/sheet-numbers.ts';
import type { CellFormat } from '#core/engine/typing/typed-text.ts';
import { isTypeWord } from './infer.ts';
import { type SheetCell, wordsOf } from './workbook.ts';

const MONEY = /[$€£¥]|\b(?:coins?|cash|money|gold|dollars?|usd|eur|rmb|cny)\b|金币|金幣|元/gi;
/** What says nothing against the column being the one that is named before the bracket. */
const HINT =
  /^(optional|required|unique|base|each|pcs|pieces|units?|count|points?|pts|levels?|tiles?|cells?|px|[kc]?[gm]|[x×]|[hms]+(:[ms]+)+|s|secs?|seconds|可选|选填|必填|唯一|基础|[个份次级点格倍秒米克人件])?$/i;
const SCALES: readonly (readonly [RegExp, number])[] = [
  [/^(k|thousands?|['’]?000s?)$/i, 1e3],
  [/^(m|mm|mn|mio|millions?)$/i, 1e6],
  [/^(b|bn|billions?)$/i, 1e9],
  [/^(t|tn|trillions?)$/i, 1e12],
];
const SHARES: readonly (readonly [RegExp, number])[] = [
  [/^(%|percent|pct|百分比)$/i, 0.01],
  [/^(‰|千分比)$/, 0.001],
  [/^(‱|bps?|万分比)$/i, 0.0001],
];
const BARE_NUMBER = /^[^\p{L}%:]*(e[+-]?\d+)?$/iu;

/** "Cook time (min)" has the stem "Cook time" and the remark "min". A closing % needs no bracket. */
export function splitHeading(words: string): { stem: string; remark: string } | undefined {
  const [, stem, remark] = /^([^(（[【]*)[(（[【]([^)）\]】]*)/.exec(words) ?? /^(.*)([%％‰])$/.exec(words) ?? [];
  return stem === undefined || remark === undefined ? undefined : { stem, remark };
}

/**
 * What a remark such as "min" or "K coins" multiplies a column's numbers by: 1 for a mere hint. Nothing, if it may
 * mean another column altogether, as "ja" and "gems" do.
 */
export function findFactor(remark: string, { type, unit }: CellFormat): number | undefined {
  const words = foldWidth(remark)
    .replace(MONEY, '')
    .replace(/^\s*(in |单位:?)| of\s*$/gi, '')
    .trim();
  const find = (factors: typeof SCALES) => factors.find(([pattern]) => pattern.test(words))?.[1];
  const hint = HINT.test(words) || isTypeWord(words) ? 1 : undefined;
  if (type !== 'number' && type !== 'integer' && type !== 'rule') return hint;
  if (unit === 'percent') return find(SHARES) ?? hint;
  if (unit === 'seconds') return (/^\p{L}+$/u.test(words) ? parseDuration(`1${words}`) : undefined) ?? hint;
  // Beside anything but money, these are metres, millimetres and tonnes.
  if (unit !== 'amount' && /^(mm?|t)$/.test(words)) return 1;
  const written = /^[x×*] ?(10[\d,]*|1e\d+)$/i.exec(words)?.[1] ?? (/^\p{L}+$/u.test(words) ? `1${words}` : '');
  return find(SCALES) ?? hint ?? readNumber(written, '.');
}

/** Whether a cell is a number with no unit of its own, which would outrank its heading's. */
export function isBareNumber(cell: SheetCell): boolean {
  return isNumberLike(cell) && BARE_NUMBER.test(foldWidth(wordsOf(cell)).replace(/元$/, ''));
}

/** The factor for these cells. Under "Tip (%)" people write 5, but also 0.05. */
export function chooseFactor(remark: string, column: CellFormat, readCells: () => readonly SheetCell[]): number {
  const factor = findFactor(remark, column) ?? 1;
  if (factor === 1) return 1;
  const bare = readCells().filter(isBareNumber);
  const isPastShare = (cell: SheetCell) =>
    Math.abs(readNumber(wordsOf(cell), '.') ?? readNumber(wordsOf(cell), ',') ?? 0) >= 1;
  return (factor === 0.01 ? bare.some(isPastShare) : bare.length > 0) ? factor : 1;
}

export const applyFactor = (value: number, factor: number) => roundToDigits(value * factor, 15);

import { roundToDigits } from '../math/round.ts';
import { amountSuffix } from './format.ts';

const EXPONENT_BY_SUFFIX = new Map(
  Array.from({ length: 101 }, (_, group) => [amountSuffix(group).toLowerCase(), group * 3]),
)
  .set('%', -2)
  .set('万', 4)
  .set('亿', 8);

const NUMBER = /^([+-]?)((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e([+-]?\d{1,4}))? ?([a-z]{1,2}|[%万亿])?$/;

/** Folds what an East Asian keyboard types (full-width digits, 。 for a point) into ASCII. */
export function foldWidth(typed: string): string {
  if (!/[^ -~]/.test(typed)) return typed.trim();
  return typed.normalize('NFKC').replaceAll('。', '.').replaceAll('−', '-').trim();
}

/**
 * Reads a number as designers type it: 1,500, 1.5e3, 1.5K, 5.6aa, 30%, 1.5万. A comma only ever groups
 * thousands, so "1,5" is refused instead of guessed at.
 */
export function parseNumber(typed: string): number | undefined {
  const match = NUMBER.exec(foldWidth(typed).toLowerCase());
  if (!match) return undefined;
  const [, sign, digits = '', exponent = '0', suffix = ''] = match;
  const shift = EXPONENT_BY_SUFFIX.get(suffix);
  if (shift === undefined) return undefined;
  // Shifting the exponent, not multiplying, keeps 1.1K exactly 1100.
  const value = Number(`${sign}${digits.replaceAll(',', '')}e${Number(exponent) + shift}`);
  return Number.isFinite(value) ? value + 0 : undefined;
}

const SECONDS_BY_UNIT = new Map<string, number>(
  (
    [
      [0.001, 'ms 毫秒'],
      [1, 's sec secs second seconds 秒'],
      [60, 'm min mins minute minutes 分 分钟'],
      [3600, 'h hr hrs hour hours 时 小时'],
      [86_400, 'd day days 天'],
      [365 * 86_400, 'y year years 年'],
    ] as const
  ).flatMap(([seconds, units]) => units.split(' ').map((unit) => [unit, seconds] as const)),
);

const TIME_PART = /((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(e[+-]?\d{1,3})? ?(\p{L}+) ?/gu;

function readTimeParts(folded: string): number | undefined {
  const clock = /^(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/.exec(folded);
  if (clock) return Number(clock[1]) * 3600 + Number(clock[2]) * 60 + Number(clock[3]);
  let seconds = 0;
  const rest = folded.replace(TIME_PART, (_, digits: string, exponent: string | undefined, unit: string) => {
    seconds += Number(digits.replaceAll(',', '') + (exponent ?? '')) * (SECONDS_BY_UNIT.get(unit) ?? Number.NaN);
    return '';
  });
  const rounded = roundToDigits(seconds, 15);
  return folded !== '' && rest === '' && Number.isFinite(rounded) ? rounded : undefined;
}

/** Reads a time as seconds: 90, 1.5m, 3h 20m, 1:30:00, 2小时. Here "m" is minutes, and never millions. */
export function parseDuration(typed: string): number | undefined {
  const folded = foldWidth(typed).toLowerCase();
  if (folded.length > 60) return undefined;
  const seconds = readTimeParts(folded.replace(/^[+-]/, ''));
  if (seconds !== undefined) return folded.startsWith('-') ? 0 - seconds : seconds;
  // 2wk or 5mo is a unit of time that is not known, and no amount with two letters.
  return /(m|[a-z]{2})$/.test(folded) ? undefined : parseNumber(typed);
}

import { roundToDigits, roundUnlessWhole } from '../math/round.ts';
import { type Text, text } from './text.ts';

const NAMED_SUFFIXES = ['', 'K', 'M', 'B', 'T'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The suffix for 1000^group, as idle games write it: K, M, B, T, then aa, ab and on. */
export function amountSuffix(group: number): string {
  const past = group - NAMED_SUFFIXES.length;
  return NAMED_SUFFIXES[group] ?? `${LETTERS[Math.floor(past / 26)]}${LETTERS[past % 26]}`;
}

/** 1234 reads as 1.23K, and 5.6e15 as 5.6aa. */
export function formatAmount(amount: number, digits = 3): string {
  if (!Number.isFinite(amount)) return '–';
  const [mantissa, exponent] = amount
    .toExponential(digits - 1)
    .split('e')
    .map(Number) as [number, number];
  if (exponent < -4) return `${mantissa}e${exponent}`;
  const group = Math.max(0, Math.floor(exponent / 3));
  return `${Number(`${mantissa}e${exponent - group * 3}`)}${amountSuffix(group)}`;
}

/** A number for reading: at most six significant digits, and a whole number in full. */
export function formatNumber(value: number): string {
  return String(roundUnlessWhole(value, 6));
}

export function formatPercent(share: number, digits = 3): string {
  return `${roundToDigits(share * 100, digits)}%`;
}

const TIME_UNITS = [
  { seconds: 365 * 86_400, en: 'y', zh: '年' },
  { seconds: 86_400, en: 'd', zh: '天' },
  { seconds: 3600, en: 'h', zh: '小时' },
  { seconds: 60, en: 'm', zh: '分' },
  { seconds: 1, en: 's', zh: '秒' },
] as const;

/** The two largest units of a time: 3h 20m. */
export function formatDuration(seconds: number): Text {
  if (!Number.isFinite(seconds)) return text('never', '永不');
  if (seconds < 0) {
    const size = formatDuration(-seconds);
    return text(`-${size.en}`, `-${size.zh}`);
  }
  for (const [at, large] of TIME_UNITS.entries()) {
    const small = TIME_UNITS[at + 1];
    if (!small || seconds < large.seconds - 0.5 * (TIME_UNITS[at + 2] ?? small).seconds) continue;
    const steps = Math.round(seconds / small.seconds);
    const perLarge = large.seconds / small.seconds;
    const whole = Math.floor(steps / perLarge);
    if (whole >= 1000) return text(`${formatAmount(whole)} years`, `${formatAmount(whole)}年`);
    const rest = steps % perLarge;
    return rest === 0
      ? text(`${whole}${large.en}`, `${whole}${large.zh}`)
      : text(`${whole}${large.en} ${rest}${small.en}`, `${whole}${large.zh}${rest}${small.zh}`);
  }
  const short = roundToDigits(seconds, 3);
  return text(`${short}s`, `${short}秒`);
}

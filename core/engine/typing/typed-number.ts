import { foldWidth, parseDuration, parseNumber } from '#core/base/text/parse-number.ts';
import type { Unit } from '../schema/descriptor.ts';

/** A number from a file, the clipboard or a command, where a bare one is the value itself: 0.15 is 15%. $5 is 5. */
export function readWrittenNumber(unit: Unit | undefined, written: string): number | undefined {
  return unit === 'seconds' ? parseDuration(written) : parseNumber(written.replace(/^\s*[$＄]/, ''));
}

/** A number from the keyboard. As in Excel, a bare one where percentages are shown is a percentage: 15 is 15%. */
export function readEnteredNumber(unit: Unit | undefined, typed: string): number | undefined {
  return (unit === 'percent' ? parseNumber(`${foldWidth(typed)}%`) : undefined) ?? readWrittenNumber(unit, typed);
}

/** Moves the point in the digits themselves, since multiplying by 100 may change the last one. */
function writePercentage(share: number): string {
  const [digits = '', exponent] = String(share).split('e');
  if (exponent !== undefined) return `${digits}e${Number(exponent) + 2}%`;
  const [whole, decimals = ''] = digits.split('.');
  const percent = `${whole}${decimals.padEnd(2, '0').slice(0, 2)}`.replace(/^(-?)0+(?=\d)/, '$1');
  return decimals.length > 2 ? `${percent}.${decimals.slice(2)}%` : `${percent}%`;
}

/** The inverse of `readEnteredNumber`, exact to the last digit. */
export function writeEnteredNumber(unit: Unit | undefined, value: number): string {
  return unit === 'percent' ? writePercentage(value) : String(value);
}

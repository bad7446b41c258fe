import { type Text, text } from '#core/base/text/text.ts';
import type { Unit } from '#core/engine/schema/descriptor.ts';
import { readEnteredNumber } from '#core/engine/typing/typed-number.ts';
import { displayNumber } from '#core/tools/grid/display.ts';
import { messages } from './messages.ts';

/** Which numbers a field takes. */
export interface NumberRule {
  /** `Number.MIN_VALUE` asks for anything above zero. */
  readonly min?: number;
  readonly max?: number;
  readonly isInteger?: boolean;
  readonly unit?: Unit;
}

function describeRule({ min = -Infinity, max = Infinity, isInteger, unit }: NumberRule, number = 0): Text {
  const show = (bound: number) => text(displayNumber({ unit }, bound, 'en'), displayNumber({ unit }, bound, 'zh'));
  const kind = unit === 'seconds' ? messages.aTime : isInteger ? messages.aWholeNumber : messages.aNumber;
  if (min === Number.MIN_VALUE && max === Infinity) return messages.enterPositive({ kind });
  if (min === -Infinity)
    return max === Infinity ? messages.enter({ kind }) : messages.enterAtMost({ kind, max: show(max) });
  // The largest safe integer is the machine's limit, and would only puzzle.
  if (max >= Number.MAX_SAFE_INTEGER && number <= max) return messages.enterAtLeast({ kind, min: show(min) });
  return messages.enterBetween({ kind, min: show(min), max: show(max) });
}

/** The number that was typed, or why it is refused. */
export function judgeNumber(rule: NumberRule, typed: string): number | Text {
  const { min = -Infinity, max = Infinity, isInteger, unit } = rule;
  const number = readEnteredNumber(unit, typed);
  if (number === undefined) return !isInteger && /\d[,，]\d/.test(typed) ? messages.decimalComma : describeRule(rule);
  return number >= min && number <= max && (!isInteger || Number.isInteger(number))
    ? number
    : describeRule(rule, number);
}

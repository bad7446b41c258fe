import { z } from 'zod';
import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { formatAmount, formatNumber } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Column, ColumnType } from './descriptor.ts';
import { messages } from './messages.ts';

// Compiled validators need `new Function`, which the window's content security policy forbids.
z.config({ jitless: true });

const validators = new WeakMap<Column, z.ZodType>();

/** What a cell of this column may hold, when it is not blank. Whether a reference leads anywhere is not its concern. */
export function validatorFor(column: Column): z.ZodType {
  let validator = validators.get(column);
  if (!validator) {
    validator =
      column.type === 'list'
        ? z.array(buildValidator(column.item ?? 'text', column))
        : buildValidator(column.type, column);
    validators.set(column, validator);
  }
  return validator;
}

function buildValidator(type: ColumnType, column: Column): z.ZodType {
  switch (type) {
    case 'number':
    case 'integer': {
      let number = type === 'integer' ? z.int() : z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT);
      if (column.min !== undefined) number = number.min(column.min);
      if (column.max !== undefined) number = number.max(column.max);
      return column.above === undefined ? number : number.gt(column.above);
    }
    case 'boolean':
      return z.boolean();
    case 'enum':
      return z.enum((column.choices ?? []).map((choice) => choice.value));
    case 'rule':
      return z.number();
    case 'raw':
      return z.unknown();
    default:
      return z.string();
  }
}

/** A value as a message quotes it. */
export function quoteValue(value: unknown): string {
  if (typeof value === 'number') return formatNumber(value);
  const written = typeof value === 'string' ? `“${value}”` : JSON.stringify(value);
  return written.length > 60 ? `${written.slice(0, 59)}…` : written;
}

/** Nearly every cell is text, a choice or a number within its limits, which is far quicker to see than to ask the validator. */
function isPlainlySound({ type, min, max, above, choices }: Column, value: unknown): boolean {
  if (typeof value === 'boolean') return type === 'boolean';
  if (type === 'enum') return choices?.some((choice) => choice.value === value) ?? false;
  if (typeof value === 'string') return type === 'text' || type === 'reference' || type === 'address';
  if (typeof value !== 'number') return false;
  const isOfType =
    type === 'integer'
      ? Number.isSafeInteger(value)
      : (type === 'number' || type === 'rule') && Math.abs(value) <= MAX_AMOUNT;
  return isOfType && value >= (min ?? value) && value <= (max ?? value) && value > (above ?? -Infinity);
}

/** Why a column cannot hold a value, or nothing if it can. */
export function objectToValue(column: Column, value: unknown): Text | undefined {
  if (isPlainlySound(column, value)) return undefined;
  const issue = validatorFor(column).safeParse(value).error?.issues[0];
  if (!issue) return undefined;
  const isItem = Array.isArray(value) && issue.path.length > 0;
  const culprit: unknown = isItem ? value[Number(issue.path[0])] : value;
  const type = isItem ? (column.item ?? 'text') : column.type;
  const found = quoteValue(culprit);
  if (typeof culprit === 'number' && (type === 'number' || type === 'integer')) {
    if (Math.abs(culprit) > MAX_AMOUNT) return messages.overflow;
    if (type === 'integer' && Math.abs(culprit) > Number.MAX_SAFE_INTEGER)
      return messages.inexact({ found: formatAmount(culprit) });
    if (issue.code === 'too_big') return messages.tooBig({ found, limit: String(issue.maximum) });
    if (issue.code === 'too_small')
      return (issue.inclusive ? messages.tooSmall : messages.notAbove)({ found, limit: String(issue.minimum) });
  }
  if (type === 'enum')
    return messages.notChoice({ found, choices: (column.choices ?? []).map((choice) => choice.value).join(', ') });
  return messages.wrongType({ found, expected: messages[type] });
}

import type { Span } from './fault.ts';
import { type Operand, operate, Pending, toNumeric, toScalar } from './operand.ts';

/** Numbers compare as numbers, and text by code unit: the same in every locale, and keys keep their case. */
export function compare(op: string, left: Operand, right: Operand, span: Span): boolean | Pending {
  if (left instanceof Pending || right instanceof Pending) {
    return operate(op, [toNumeric(left, span), toNumeric(right, span)], span) as Pending;
  }
  const a = toScalar(left, span);
  const b = toScalar(right, span);
  if (typeof a !== 'string' && typeof b !== 'string') return operate(op, [Number(a), Number(b)], span) === 1;
  const [first, second] = [a ?? '', b ?? ''];
  if (typeof first !== typeof second) return op === '<>';
  return operate(op, [first < second ? -1 : first > second ? 1 : 0, 0], span) === 1;
}

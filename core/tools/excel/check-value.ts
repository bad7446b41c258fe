import type { Text } from '#core/base/text/text.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { isSameJson, type Json } from '#core/engine/project/project.ts';
import { isRule, type Rule } from '#core/engine/schema/descriptor.ts';
import { quoteValue } from '#core/engine/schema/validator.ts';
import { messages } from './messages.ts';

/** Excel saves 15 to 17 digits, and a long chain of rows gathers the difference. */
const TOLERANCE = 1e-9;
/** Excel makes a difference of nearly equal numbers exactly 0. */
const NOISE = 1e-12;

const toJson = (value: Json | Rule) => (isRule(value) ? (value.expression as Json) : value === '' ? null : value);

/** Says how what a translation gives differs from what Excel saved, or nothing if they agree. */
export function objectToResult(result: Json | Rule | CellFault, saved: Json | Rule): Text | undefined {
  if (result instanceof CellFault) return messages.fails({ reason: result.text });
  const [ours, theirs] = [toJson(result), toJson(saved)];
  const isSame =
    typeof ours === 'number' && typeof theirs === 'number'
      ? Math.abs(ours - theirs) <= (theirs === 0 ? NOISE : TOLERANCE * Math.abs(theirs))
      : isSameJson(ours, theirs);
  const quote = (value: Json) => (value === null ? messages.blank : quoteValue(value));
  return isSame ? undefined : messages.differs({ ours: quote(ours), theirs: quote(theirs) });
}

import type { Node } from '#core/engine/formula/parse.ts';
import { binary, type Code, call } from '../code.ts';
import { SAME_FUNCTIONS } from '../plain-functions.ts';
import { countFilled } from './list-functions.ts';
import { messages } from './messages.ts';
import {
  branch,
  compare,
  constant,
  FAILURE,
  FALSE,
  isEmpty,
  keepBlank,
  NOTHING,
  numeric,
  ONE,
  oneOf,
  refuse,
  type Single,
  single,
  TRUE,
  toCondition,
  ZERO,
} from './terms.ts';
import type { LiveFunction, Writing } from './writing.ts';

/** `fallback` is a second argument that ours may leave out and Excel's may not. */
const onNumbers =
  (name: string, fallback?: Code): LiveFunction =>
  (args, writing) =>
    numeric(call(name, ...args.map((arg) => writing.number(arg)), ...(fallback && args.length < 2 ? [fallback] : [])));

/** `differs` finds the text on which Excel's function gives something else. */
const onText =
  (name: string, differs: RegExp, type: Single['type'] = 'text'): LiveFunction =>
  ([words, ...counts], writing) =>
    differs.test(String(writing.peek(words)))
      ? refuse(messages.text)
      : single(type, call(name, writing.text(words), ...counts.map((count) => writing.number(count))));

const spelledOut =
  (parameters: string, source: string): LiveFunction =>
  (args, writing) =>
    writing.expand(source, parameters.split(' '), args);

/** Excel counts such a character as two. */
const PAST_16_BITS = /[\u{10000}-\u{10ffff}]/u;

/** Nested IFs, which every Excel has, and which work out only the case that holds. */
function pickCase(cases: readonly Node[], writing: Writing, holds: (node: Node) => Code): Single {
  const [test, outcome, ...rest] = cases;
  if (!test) return FAILURE;
  return outcome ? branch(holds(test), writing.single(outcome), pickCase(rest, writing, holds)) : writing.single(test);
}

/** Ours stop at the first condition that settles the answer. Excel's go on, and fail if a later one does. */
const combine =
  (name: 'AND' | 'OR'): LiveFunction =>
  (args, writing) => {
    const conditions = args.map((arg) => toCondition(writing.single(arg)));
    const mayFail = conditions.slice(1).some(({ text }) => /[/^]|(?<!EXACT|NOT|\bN|AND|OR)\(/.test(text));
    const guard = (rest: Code, first: Code) => call('IF', first, ...(name === 'AND' ? [rest, FALSE] : [TRUE, rest]));
    return single('boolean', mayFail ? conditions.reduceRight(guard) : call(name, ...conditions));
  };

export const SCALAR_FUNCTIONS: Readonly<Record<string, LiveFunction>> = {
  ...Object.fromEntries(SAME_FUNCTIONS.map((name) => [name, onNumbers(name.toUpperCase())])),
  pow: onNumbers('POWER'),
  round: onNumbers('ROUND', ZERO),
  roundUp: onNumbers('ROUNDUP', ZERO),
  roundDown: onNumbers('ROUNDDOWN', ZERO),
  floor: onNumbers('_xlfn.FLOOR.MATH', ONE),
  ceiling: onNumbers('_xlfn.CEILING.MATH', ONE),
  ceil: onNumbers('_xlfn.CEILING.MATH', ONE),
  // Excel's fails where the two differ in sign.
  mround: spelledOut('x step', 'round(x / step) * step'),
  clamp: spelledOut('x least most', 'min(max(x, least), most)'),
  roundSig: spelledOut('x digits', 'if(x = 0, 0, round(x, digits - 1 - int(log10(abs(x)))))'),
  bulkCost: spelledOut('b g owned n', 'if(g = 1, b * n, b * g ^ owned * (g ^ n - 1) / (g - 1))'),
  maxAffordable: spelledOut(
    'b g owned coins',
    'if(coins <= 0, 0, int(round(if(g = 1, coins / b, log(coins * (g - 1) / (b * g ^ owned) + 1, g)), 11)))',
  ),

  if: ([test, then, otherwise], writing) =>
    branch(
      toCondition(writing.single(test)),
      writing.single(then),
      otherwise ? writing.single(otherwise) : constant(false),
    ),
  ifs: (args, writing) => pickCase(args, writing, (test) => toCondition(writing.single(test))),
  switch: ([value, ...cases], writing) => {
    const subject = writing.single(value);
    return pickCase(cases, writing, (each) => compare(subject, '=', writing.single(each)));
  },
  choose: ([position, ...args], writing) => {
    const outcomes = args.map((arg) => writing.single(arg));
    return oneOf(outcomes, call('CHOOSE', writing.number(position), ...outcomes.map((each) => keepBlank(each))));
  },
  and: combine('AND'),
  or: combine('OR'),
  not: ([test], writing) => single('boolean', call('NOT', toCondition(writing.single(test)))),
  ifError: (args, writing) => {
    const outcomes = args.map((arg) => writing.single(arg));
    return oneOf(outcomes, call('IFERROR', ...outcomes.map((each) => keepBlank(each))));
  },
  isBlank: ([value], writing) => {
    const term = writing.term(value);
    if (term.is === 'single') return single('boolean', isEmpty(term));
    if (term.is === 'items') return constant(term.items.length === 0);
    return single('boolean', binary(countFilled({ ...term, column: undefined }, writing), '=', ZERO));
  },
  blank: () => NOTHING,

  len: onText('LEN', PAST_16_BITS, 'number'),
  left: onText('LEFT', PAST_16_BITS),
  right: onText('RIGHT', PAST_16_BITS),
  mid: onText('MID', PAST_16_BITS),
  upper: onText('UPPER', /[ßŉǰ\ufb00-\ufb06]/),
  lower: onText('LOWER', /[İΣ]/),
  // Excel's also closes up the spaces within, and knows only the plain one.
  trim: onText('TRIM', /\S {2,}\S|[^\S ]/),
  substitute: (args, writing) => single('text', call('SUBSTITUTE', ...args.map((arg) => writing.text(arg)))),
  value: ([words], writing) => numeric(writing.number(words)),
};

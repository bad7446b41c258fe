import { text } from '#core/base/text/text.ts';
import type { Arguments, FormulaFunction } from '../function.ts';
import { type Numeric, operate } from '../operand.ts';

function numericsOf(args: Arguments): Numeric[] {
  return Array.from({ length: args.count }, (_, at) => args.numeric(at));
}

/** A function that is one of the runtime's operations, so it works on a rule's inputs too. */
function operation(name: string, parameters: readonly string[], en: string, zh: string, op = name): FormulaFunction {
  return { name, parameters, description: text(en, zh), call: (args) => operate(op, numericsOf(args), args.span) };
}

export const ARITHMETIC_FUNCTIONS: readonly FormulaFunction[] = [
  operation('abs', ['x'], 'x without its sign.', 'x 的绝对值。'),
  operation('sign', ['x'], '-1, 0 or 1, as x is negative, zero or positive.', 'x 为负、零、正时分别返回 -1、0、1。'),
  operation('sqrt', ['x'], 'The square root.', '平方根。'),
  operation('power', ['base', 'exponent'], 'The same as base ^ exponent.', '等同于 base ^ exponent。', '^'),
  operation('pow', ['base', 'exponent'], 'The same as base ^ exponent.', '等同于 base ^ exponent。', '^'),
  operation('exp', ['x'], 'e to the power of x.', 'e 的 x 次幂。'),
  operation('ln', ['x'], 'The natural logarithm.', '自然对数。'),
  operation('log', ['x', 'base?'], 'The logarithm, to base 10 unless another is given.', '对数，默认以 10 为底。'),
  operation('log10', ['x'], 'The logarithm to base 10.', '以 10 为底的对数。', 'log'),
  operation('mod', ['x', 'divisor'], 'The remainder, with the divisor’s sign.', '余数，符号与除数相同。'),
  {
    name: 'quotient',
    parameters: ['x', 'divisor'],
    description: text('The whole part of a division.', '商的整数部分。'),
    call: (args) => operate('roundDown', [operate('/', numericsOf(args), args.span)], args.span),
  },
  { name: 'pi', parameters: [], description: text('3.14159…', '圆周率 3.14159…'), call: () => Math.PI },
  operation('clamp', ['x', 'least', 'most'], 'x, held between two limits.', '把 x 限制在两个界限之间。'),
  operation(
    'round',
    ['x', 'decimals?'],
    'Rounds to so many decimals. A half goes away from zero.',
    '四舍五入到指定的小数位数。',
  ),
  operation('roundUp', ['x', 'decimals?'], 'Rounds away from zero.', '向远离零的方向舍入。'),
  operation('roundDown', ['x', 'decimals?'], 'Rounds towards zero.', '向零的方向舍入。'),
  operation('trunc', ['x', 'decimals?'], 'The same as roundDown.', '等同于 roundDown。', 'roundDown'),
  operation(
    'roundSig',
    ['x', 'digits'],
    'Rounds to significant digits: roundSig(6984.6, 2) is 7000.',
    '保留有效数字：roundSig(6984.6, 2) 为 7000。',
  ),
  operation('int', ['x'], 'Rounds down to a whole number.', '向下取整。', 'floor'),
  operation(
    'floor',
    ['x', 'step?'],
    'Rounds down to a multiple of the step, by default 1.',
    '向下舍入到步长（默认为 1）的倍数。',
  ),
  operation(
    'ceiling',
    ['x', 'step?'],
    'Rounds up to a multiple of the step, by default 1.',
    '向上舍入到步长（默认为 1）的倍数。',
  ),
  operation('ceil', ['x', 'step?'], 'The same as ceiling.', '等同于 ceiling。', 'ceiling'),
  operation('mround', ['x', 'step'], 'Rounds to the nearest multiple of the step.', '舍入到最接近的步长倍数。'),
  operation(
    'bulkCost',
    ['base', 'growth', 'owned', 'count'],
    'What count more cost together, when one costs base × growth ^ owned.',
    '单价为 base × growth ^ owned 时，再买 count 个的总价。',
  ),
  operation(
    'maxAffordable',
    ['base', 'growth', 'owned', 'coins'],
    'How many more the coins buy, when one costs base × growth ^ owned.',
    '单价为 base × growth ^ owned 时，这些金币最多还能买几个。',
  ),
];

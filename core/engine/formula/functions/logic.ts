import { text } from '#core/base/text/text.ts';
import { compare } from '../compare.ts';
import { CellFault } from '../fault.ts';
import type { Arguments, FormulaFunction } from '../function.ts';
import { messages } from '../messages.ts';
import { isList, type Numeric, type Operand, Pending, postpone, toNumeric } from '../operand.ts';

/** Takes the first case that holds. From a condition that waits on an input onward, every case goes into the expression. */
function pickCase(args: Arguments, first: number, holds: (at: number) => Numeric): Operand {
  const pending: [Pending, Numeric][] = [];
  let at = first;
  for (; at + 1 < args.count; at += 2) {
    const condition = holds(at);
    if (condition instanceof Pending) pending.push([condition, args.numeric(at + 1)]);
    else if (condition !== 0) {
      at++;
      break;
    }
  }
  if (pending.length === 0) {
    if (at >= args.count) throw new CellFault(messages.noCase, args.span);
    return args.operand(at);
  }
  let otherwise: Numeric[] = at < args.count ? [args.numeric(at)] : [];
  for (const branch of pending.reverse()) otherwise = [postpone('if', [...branch, ...otherwise], args.span)];
  return otherwise[0] ?? null;
}

/** Stops at the first argument that settles the answer, so `and(index > 0, prev.x > 1)` is safe. */
function combine(op: 'and' | 'or', args: Arguments): Operand {
  const pending: Pending[] = [];
  for (let at = 0; at < args.count; at++) {
    for (const item of args.list(at)) {
      const condition = toNumeric(item, args.spanOf(at));
      if (condition instanceof Pending) pending.push(condition);
      else if ((condition !== 0) === (op === 'or')) return op === 'or';
    }
  }
  return pending.length > 0 ? postpone(op, pending, args.span) : op === 'and';
}

export const LOGIC_FUNCTIONS: readonly FormulaFunction[] = [
  {
    name: 'if',
    parameters: ['condition', 'then', 'otherwise?'],
    description: text('One value if the condition holds, and another if not.', '条件成立时取一个值，否则取另一个值。'),
    call: (args) => {
      const condition = args.numeric(0);
      if (condition instanceof Pending) return postpone('if', [condition, args.numeric(1), args.numeric(2)], args.span);
      return condition !== 0 ? args.operand(1) : args.count > 2 ? args.operand(2) : false;
    },
  },
  {
    name: 'ifs',
    parameters: ['condition', 'then', '…'],
    description: text(
      'The value after the first condition that holds. A last value alone is the fallback.',
      '返回第一个成立条件后面的值。最后单独的一个值作为默认值。',
    ),
    call: (args) => pickCase(args, 0, (at) => args.numeric(at)),
  },
  {
    name: 'switch',
    parameters: ['value', 'case', 'then', '…'],
    description: text(
      'The value after the first case that equals the value. A last value alone is the fallback.',
      '返回第一个与 value 相等的情况后面的值。最后单独的一个值作为默认值。',
    ),
    call: (args) => {
      const value = args.operand(0);
      return pickCase(args, 1, (at) => toNumeric(compare('=', value, args.operand(at), args.spanOf(at)), args.span));
    },
  },
  {
    name: 'choose',
    parameters: ['position', 'value', '…'],
    description: text('The value at a position, counting from 1.', '返回指定位置（从 1 开始）的值。'),
    call: (args) => {
      const at = args.numeric(0);
      if (at instanceof Pending) {
        let otherwise: Numeric[] = [];
        for (let each = args.count - 1; each >= 1; each--) {
          otherwise = [
            postpone('if', [postpone('=', [at, each], args.span), args.numeric(each), ...otherwise], args.span),
          ];
        }
        return otherwise[0] ?? null;
      }
      if (at < 1 || at >= args.count)
        throw new CellFault(messages.outOfList({ at, count: args.count - 1 }), args.spanOf(0));
      return args.operand(Math.floor(at));
    },
  },
  {
    name: 'and',
    parameters: ['condition', '…'],
    description: text('True if every condition holds.', '所有条件都成立时为真。'),
    call: (args) => combine('and', args),
  },
  {
    name: 'or',
    parameters: ['condition', '…'],
    description: text('True if any condition holds.', '任一条件成立时为真。'),
    call: (args) => combine('or', args),
  },
  {
    name: 'not',
    parameters: ['condition'],
    description: text('The opposite of a condition.', '对条件取反。'),
    call: (args) => compare('=', args.numeric(0), 0, args.span),
  },
  {
    name: 'ifError',
    parameters: ['value', 'fallback'],
    description: text('The value, or the fallback if working it out fails.', '返回该值；求值出错时返回备用值。'),
    call: (args) => {
      try {
        return args.operand(0);
      } catch (thrown) {
        if (thrown instanceof CellFault) return args.operand(1);
        throw thrown;
      }
    },
  },
  {
    name: 'isBlank',
    parameters: ['value'],
    description: text(
      'True for a blank cell, empty text, an empty list, or prev in the first row.',
      '空单元格、空文本、空列表，或第一行的 prev 为真。',
    ),
    call: (args) => {
      const value = args.operand(0);
      return value === null || value === '' || (isList(value) && value.length === 0);
    },
  },
  { name: 'blank', parameters: [], description: text('Leaves the cell blank.', '让单元格留空。'), call: () => null },
];

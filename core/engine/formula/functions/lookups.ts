import { countLeading } from '#core/base/math/bisect.ts';
import { text } from '#core/base/text/text.ts';
import { quoteValue } from '../../schema/validator.ts';
import { CellFault } from '../fault.ts';
import type { Arguments, FormulaFunction } from '../function.ts';
import { messages } from '../messages.ts';
import { type Operand, RowOperand, toScalar } from '../operand.ts';
import { sortNumbers } from './aggregates.ts';

// Built once for each state of a column, so a lookup in every row of a large table stays quick.
const indexes = new WeakMap<readonly Operand[], ReadonlyMap<Operand, number>>();

function findExact(args: Arguments, valueAt: number, listAt: number): number {
  return indexValues(args.list(listAt)).get(toScalar(args.operand(valueAt), args.spanOf(valueAt))) ?? -1;
}

/** The first place of each value. */
function indexValues(list: readonly Operand[]): ReadonlyMap<Operand, number> {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((item, at) => [item instanceof RowOperand ? item.key : item, at] as const).reverse());
    indexes.set(list, index);
  }
  return index;
}

/** The exact match or, for a number, the greatest one below it. */
function findBracket(args: Arguments): number {
  const wanted = args.operand(0);
  if (typeof wanted !== 'number') return findExact(args, 0, 1);
  const sorted = sortNumbers(args.list(1));
  const best = sorted[countLeading(sorted, (item) => item <= wanted) - 1];
  return best === undefined ? -1 : (indexValues(args.list(1)).get(best) ?? -1);
}

function notFound(args: Arguments): CellFault {
  return new CellFault(messages.notFound({ found: quoteValue(toScalar(args.operand(0), args.span)) }), args.spanOf(0));
}

function resultAt(args: Arguments, at: number): Operand {
  if (at < 0 && args.count > 3) return args.operand(3);
  if (at < 0) throw notFound(args);
  const results = args.list(2);
  if (results.length !== args.list(1).length) throw new CellFault(messages.unevenLists, args.spanOf(2));
  return results[at] ?? null;
}

const PARAMETERS = ['value', 'column', 'results', 'otherwise?'];

export const LOOKUP_FUNCTIONS: readonly FormulaFunction[] = [
  {
    name: 'xlookup',
    parameters: PARAMETERS,
    description: text(
      'The result in the first row whose column equals the value.',
      '在列中找到第一个等于该值的行，返回该行的结果。',
    ),
    call: (args) => resultAt(args, findExact(args, 0, 1)),
  },
  {
    name: 'lookup',
    parameters: PARAMETERS,
    description: text(
      'Like xlookup, but a number with no equal takes the greatest one below it, as in a table of brackets.',
      '类似 xlookup，但找不到相等的数字时取小于它的最大值，适合区间表。',
    ),
    call: (args) => resultAt(args, findBracket(args)),
  },
  {
    name: 'match',
    parameters: ['value', 'column'],
    description: text('The position of the value in the column, counting from 1.', '该值在列中的位置，从 1 开始。'),
    call: (args) => {
      const at = findExact(args, 0, 1);
      if (at < 0) throw notFound(args);
      return at + 1;
    },
  },
  {
    name: 'index',
    parameters: ['list', 'position'],
    description: text(
      'The item of a list, a column or a table at a position, counting from 1.',
      '列表、列或表中指定位置（从 1 开始）的项。',
    ),
    call: (args) => {
      const list = args.list(0);
      const at = args.number(1);
      const item = list[at - 1];
      if (item === undefined) throw new CellFault(messages.outOfList({ at, count: list.length }), args.spanOf(1));
      return item;
    },
  },
  {
    name: 'contains',
    parameters: ['list', 'value'],
    description: text('True if the list or the column holds the value.', '列表或列中包含该值时为真。'),
    call: (args) => findExact(args, 1, 0) >= 0,
  },
  {
    name: 'list',
    parameters: ['…'],
    description: text('A list of the values given.', '由给定的值组成的列表。'),
    call: (args) => Array.from({ length: args.count }, (_, at) => toScalar(args.operand(at), args.spanOf(at))),
  },
];

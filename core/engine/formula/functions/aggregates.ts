import { countLeading } from '#core/base/math/bisect.ts';
import { parseNumber } from '#core/base/text/parse-number.ts';
import type { Criterion } from '../column-index.ts';
import { compare } from '../compare.ts';
import { CellFault } from '../fault.ts';
import { type Arguments, describeFunction, type FormulaFunction } from '../function.ts';
import { createListCache } from '../list-cache.ts';
import { MEASURES, type Measure, measureWhere } from '../measure-where.ts';
import { messages } from '../messages.ts';
import { checkNumber, isList, type Numeric, type Operand, operate, Pending, toNumeric } from '../operand.ts';

interface Summary {
  readonly numbers: readonly number[];
  readonly sum: number;
  readonly product: number;
  readonly min: number;
  readonly max: number;
}

// A column is one shared list until it changes, so a formula in every row sums it once and not once a row.
const summaries = new WeakMap<readonly Operand[], Summary>();

/** As in a spreadsheet, blanks and text in a list are passed over. */
function summarize(list: readonly Operand[]): Summary {
  let summary = summaries.get(list);
  if (!summary) {
    const numbers = list.filter((item) => typeof item === 'number');
    summary = {
      numbers,
      sum: numbers.reduce((a, b) => a + b, 0),
      product: numbers.reduce((a, b) => a * b, 1),
      min: numbers.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY),
      max: numbers.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY),
    };
    summaries.set(list, summary);
  }
  return summary;
}

/** Folds every argument, list or not, and tells how many numbers went in. */
function fold(args: Arguments, part: Exclude<keyof Summary, 'numbers'>, op: string): { total: Numeric; count: number } {
  let total: Numeric | undefined;
  let count = 0;
  for (let at = 0; at < args.count; at++) {
    const operand = args.operand(at);
    const summary = isList(operand) ? summarize(operand) : undefined;
    if (operand === null || summary?.numbers.length === 0) continue;
    const next = summary ? checkNumber(summary[part], args.span) : toNumeric(operand, args.spanOf(at));
    total = total === undefined ? next : operate(op, [total, next], args.span);
    count += summary?.numbers.length ?? 1;
  }
  return { total: total ?? 0, count };
}

function average(total: Numeric, count: number, args: Arguments): Numeric {
  if (count === 0) throw new CellFault(messages.noNumbers, args.span);
  return operate('/', [total, count], args.span);
}

// Sorted once for each state of a column, like its summary.
const sortings = new WeakMap<readonly Operand[], readonly number[]>();

export function sortNumbers(list: readonly Operand[]): readonly number[] {
  const sorted = sortings.get(list) ?? summarize(list).numbers.toSorted((a, b) => a - b);
  sortings.set(list, sorted);
  return sorted;
}

function findNth(args: Arguments, end: 'least' | 'greatest'): number {
  const sorted = sortNumbers(args.list(0));
  const at = args.number(1);
  const found = sorted[end === 'least' ? at - 1 : sorted.length - at];
  if (found === undefined) throw new CellFault(messages.outOfList({ at, count: sorted.length }), args.spanOf(1));
  return found;
}

/** A criterion is a value to equal, or text such as ">5" or "<>tea". */
function readCriterion(args: Arguments, at: number, list: readonly Operand[]): Criterion {
  const criterion = args.operand(at);
  if (criterion instanceof Pending) args.number(at);
  const [, op = '=', rest] = (typeof criterion === 'string' && /^(<=|>=|<>|<|>|=)(.*)$/s.exec(criterion)) || [];
  const wanted = rest === undefined ? criterion : (parseNumber(rest) ?? rest);
  const passes = (item: Operand) =>
    item === null && typeof wanted === 'number' ? op === '<>' : compare(op, item, wanted, args.spanOf(at)) === true;
  return { list, isEquality: op === '=', wanted, passes };
}

type Selection = (measure: Measure) => number;

/** The values whose rows pass every pair of list and criterion between `first` and `end`. */
function select(args: Arguments, values: readonly Operand[], first: number, end: number): Selection {
  const criteria: Criterion[] = [];
  for (let at = first; at < end; at += 2) {
    const list = args.list(at);
    if (list.length !== values.length) throw new CellFault(messages.unevenLists, args.spanOf(at));
    criteria.push(readCriterion(args, at + 1, list));
  }
  return (measure) => measureWhere(measure, values, criteria);
}

const whereOne = (args: Arguments) => select(args, args.list(args.count > 2 ? 2 : 0), 0, 2);
const whereAll = (args: Arguments) => select(args, args.list(0), 1, args.count);
const countWhere = (args: Arguments) => select(args, args.list(0), 0, args.count)(MEASURES.rows);
const averageOf = (selection: Selection, args: Arguments) =>
  average(selection(MEASURES.sum), selection(MEASURES.numbers), args);
const orZero = (extreme: number) => (Number.isFinite(extreme) ? extreme : 0);

const rememberNumber = createListCache<number>();
const rememberList = createListCache<readonly Operand[]>();
const countFilled = (list: readonly Operand[]) =>
  rememberNumber([list], 'count', () => list.filter((item) => item !== null).length);
const joinLists = (lists: readonly (readonly Operand[])[]) => rememberList(lists, '', () => lists.flat());
const allLists = (args: Arguments) => Array.from({ length: args.count }, (_, at) => args.list(at));

const VALUES = ['values', '…'];
const ONE_TEST = ['column', 'criterion', 'values?'];
const MANY_TESTS = ['values', 'column', 'criterion', '…'];

export const AGGREGATE_FUNCTIONS: readonly FormulaFunction[] = [
  describeFunction(
    'sum',
    VALUES,
    'Adds up numbers, lists and columns.',
    '对数字、列表和列求和。',
    (args) => fold(args, 'sum', '+').total,
  ),
  describeFunction(
    'product',
    VALUES,
    'Multiplies them together.',
    '求乘积。',
    (args) => fold(args, 'product', '*').total,
  ),
  describeFunction('min', VALUES, 'The least.', '最小值。', (args) => fold(args, 'min', 'min').total),
  describeFunction('max', VALUES, 'The greatest.', '最大值。', (args) => fold(args, 'max', 'max').total),
  describeFunction('average', VALUES, 'The mean.', '平均值。', (args) => {
    const { total, count } = fold(args, 'sum', '+');
    return average(total, count, args);
  }),
  describeFunction('median', VALUES, 'The middle value.', '中位数。', (args) => {
    const sorted = sortNumbers(args.count === 1 ? args.list(0) : joinLists(allLists(args)));
    const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
    return average(summarize(middle).sum, middle.length, args);
  }),
  describeFunction('large', ['values', 'n'], 'The nth greatest.', '第 n 大的值。', (args) => findNth(args, 'greatest')),
  describeFunction('small', ['values', 'n'], 'The nth least.', '第 n 小的值。', (args) => findNth(args, 'least')),
  describeFunction(
    'rank',
    ['x', 'values', 'ascending?'],
    'Where x comes among the values: 1 for the greatest or, if ascending, for the least.',
    'x 在这些值中的名次：最大为 1；若 ascending 为真，则最小为 1。',
    (args) => {
      const [x, isAscending, sorted] = [args.number(0), args.number(2) !== 0, sortNumbers(args.list(1))];
      if (isAscending) return 1 + countLeading(sorted, (other) => other < x);
      return 1 + sorted.length - countLeading(sorted, (other) => other <= x);
    },
  ),
  describeFunction(
    'count',
    VALUES,
    'How many values or rows there are, blanks aside.',
    '非空的值或行的个数。',
    (args) => allLists(args).reduce((count, list) => count + countFilled(list), 0),
  ),
  describeFunction(
    'sumProduct',
    ['column', '…'],
    'Multiplies columns row by row, and adds up the results.',
    '把各列逐行相乘后求和。',
    (args) => {
      const [first = [], ...others] = allLists(args);
      if (others.some((list) => list.length !== first.length)) throw new CellFault(messages.unevenLists, args.span);
      const productAt = (row: number) =>
        [first, ...others].reduce((product, list) => product * (typeof list[row] === 'number' ? list[row] : 0), 1);
      const addUp = () => first.reduce<number>((sum, _, row) => sum + productAt(row), 0);
      return checkNumber(rememberNumber([first, ...others], 'sumProduct', addUp), args.span);
    },
  ),
  describeFunction(
    'countIf',
    ['column', 'criterion', '…'],
    'How many rows meet every criterion: a value, or text such as ">5".',
    '满足所有条件的行数。条件可以是一个值，或 ">5" 这样的文本。',
    countWhere,
  ),
  describeFunction('countIfs', ['column', 'criterion', '…'], 'The same as countIf.', '等同于 countIf。', countWhere),
  describeFunction(
    'sumIf',
    ONE_TEST,
    'Adds up the values in the rows that meet the criterion.',
    '对满足条件的行求和。',
    (args) => checkNumber(whereOne(args)(MEASURES.sum), args.span),
  ),
  describeFunction(
    'averageIf',
    ONE_TEST,
    'The mean of the values in the rows that meet the criterion.',
    '满足条件的行的平均值。',
    (args) => averageOf(whereOne(args), args),
  ),
  describeFunction(
    'sumIfs',
    MANY_TESTS,
    'Adds up the values in the rows that meet every criterion.',
    '对满足所有条件的行求和。',
    (args) => checkNumber(whereAll(args)(MEASURES.sum), args.span),
  ),
  describeFunction(
    'averageIfs',
    MANY_TESTS,
    'The mean of the values in the rows that meet every criterion.',
    '满足所有条件的行的平均值。',
    (args) => averageOf(whereAll(args), args),
  ),
  describeFunction(
    'minIfs',
    MANY_TESTS,
    'The least value in the rows that meet every criterion, or 0.',
    '满足所有条件的行中的最小值，没有则为 0。',
    (args) => orZero(whereAll(args)(MEASURES.min)),
  ),
  describeFunction(
    'maxIfs',
    MANY_TESTS,
    'The greatest value in the rows that meet every criterion, or 0.',
    '满足所有条件的行中的最大值，没有则为 0。',
    (args) => orZero(whereAll(args)(MEASURES.max)),
  ),
];

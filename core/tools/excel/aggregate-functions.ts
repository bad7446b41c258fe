import { heightOf, widthOf } from './areas.ts';
import { BLANK, binary, type Code, call, literal, piece } from './code.ts';
import { type Reach, readConstant } from './locate.ts';
import { messages } from './messages.ts';
import { type ExcelNode, Untranslatable } from './parse-excel.ts';
import type { Stretch } from './spell-cells.ts';
import { columnOf, type FunctionWriter, rowOf, type Translation } from './translation.ts';

/** Fewer cells than this read better by their names than by a test of their places. */
const LEAST_TESTED = 5;

/** The whole columns that make up a range, whichever way its table lies. */
function findColumns(reach: Reach, { speller }: Translation): Code[] | undefined {
  for (const [count, slice] of [
    [widthOf(reach), columnOf],
    [heightOf(reach), rowOf],
  ] as const) {
    const columns: Code[] = [];
    for (let at = 0; at === columns.length && at < count; at++) {
      const stretch = speller.findStretch(slice(reach, at));
      if (stretch?.isWhole && stretch.last > 0) columns.push(speller.column(stretch));
    }
    if (columns.length === count) return columns;
  }
  return undefined;
}

/** Which ends of a stretch move as the formula is filled. */
function findMovingEnds({ moves }: Reach, { placement }: Stretch): [boolean, boolean] {
  return placement.isSideways ? [moves.left, moves.right] : [moves.top, moves.bottom];
}

/** Part of a column, such as that down to this row, as the pairs of column and criterion that pick it. */
function testPlaces(reach: Reach, stretch: Stretch, { speller }: Translation): Code[] {
  const [isStartMoving, isEndMoving] = findMovingEnds(reach, stretch);
  const places = speller.column({ ...stretch, column: 'position' });
  const test = (op: string, place: number, moves: boolean) => {
    const limit = speller.count(place, moves);
    return [places, limit.text === String(place) ? literal(op + place) : binary(literal(op), '&', limit)];
  };
  return [
    ...(stretch.first > 0 || isStartMoving ? test('>=', stretch.first + 1, isStartMoving) : []),
    ...(stretch.last + 1 < stretch.placement.records.size || isEndMoving
      ? test('<=', stretch.last + 1, isEndMoving)
      : []),
  ];
}

/** A range that grows or shrinks as the formula is filled, or a long part of a column. */
function findPart(reach: Reach | undefined, translation: Translation): { values: Code; tests: Code[] } | undefined {
  const { speller } = translation;
  const stretch = reach && speller.findStretch(reach);
  if (!reach || !stretch || (!speller.isFilledDown && stretch.isWhole)) return undefined;
  const [isStartMoving, isEndMoving] = findMovingEnds(reach, stretch);
  const isRunning = speller.isFilledDown && isStartMoving !== isEndMoving;
  if (!isRunning && (stretch.isWhole || stretch.last - stretch.first < LEAST_TESTED)) return undefined;
  return { values: speller.column(stretch), tests: testPlaces(reach, stretch, translation) };
}

/** The arguments of a function that, like SUM, passes over the blanks and the text in its ranges. */
function spread(args: readonly ExcelNode[], translation: Translation): Code[] {
  return args.flatMap((arg) => {
    const reach = translation.range(arg);
    if (!reach) return arg.kind === 'array' ? translation.lists([arg]).codes : translation.value(arg);
    const columns = findColumns(reach, translation);
    if (columns) return columns;
    const cells = translation.speller.cells(reach).filter((cell) => cell !== BLANK);
    return translation.holdsText(reach) ? call('list', ...cells) : cells;
  });
}

const withOne = (codes: Code[]) => (codes.length > 0 ? codes : [BLANK]);

/** `tested` is its form with criteria, which can take part of a column. */
const aggregate =
  (name: string, tested?: string): FunctionWriter =>
  (args, translation) => {
    const part = args.length === 1 ? findPart(translation.range(args[0]), translation) : undefined;
    return part && tested
      ? call(tested, part.values, ...part.tests)
      : call(name, ...withOne(spread(args, translation)));
  };

/** COUNT counts only numbers, and COUNTA all that is not blank, as ours does. */
const count =
  (isOfNumbers: boolean): FunctionWriter =>
  (args, translation) => {
    const reach = args.length === 1 ? translation.range(args[0]) : undefined;
    const part = findPart(reach, translation);
    const isAnyNumber = literal('>=-1e300');
    if (part) return call('countIfs', part.values, isOfNumbers ? isAnyNumber : literal('<>'), ...part.tests);
    const codes = withOne(spread(args, translation));
    const [only] = codes;
    return isOfNumbers && only && codes.length === 1 ? call('countIf', only, isAnyNumber) : call('count', ...codes);
  };

function writeCriterion(node: ExcelNode, range: ExcelNode | undefined, translation: Translation): Code {
  const code = translation.valueBeside(node, range);
  if (/"[^"]*[*?][^"]*"/.test(code.text)) throw new Untranslatable(messages.wildcard);
  return code;
}

/** The arguments at `listsAt` are ranges of one size, and the others criteria. */
function writeTested(
  name: string,
  args: readonly ExcelNode[],
  isList: (at: number) => boolean,
  translation: Translation,
): Code {
  const ranges = args.filter((_, at) => isList(at));
  const parts = ranges.map((range) => findPart(translation.range(range), translation));
  const [lead] = parts;
  const tests = lead?.tests.map(({ text }) => text).join();
  const isPart = lead && parts.every((part) => part?.tests.map(({ text }) => text).join() === tests);
  const lists = isPart ? parts.map((part) => part?.values ?? BLANK) : translation.lists(ranges).codes;
  const codes = args.map((arg, at) =>
    isList(at) ? (lists.shift() ?? BLANK) : writeCriterion(arg, args[at - 1], translation),
  );
  if (!isPart) return call(name, ...codes);
  const [column = BLANK, criterion = BLANK, values = column] = codes;
  return /^(sum|average)If$/.test(name)
    ? call(`${name}s`, values, column, criterion, ...lead.tests)
    : call(name, ...codes, ...lead.tests);
}

const tested =
  (name: string, isList: (at: number) => boolean): FunctionWriter =>
  (args, translation) =>
    writeTested(name, args, isList, translation);

const isEven = (at: number) => at % 2 === 0;
const isFirstOrOdd = (at: number) => at === 0 || at % 2 === 1;

/** A function with one list among its arguments. */
const overList =
  (name: string, listAt: number): FunctionWriter =>
  (args, translation) =>
    call(name, ...args.flatMap((arg, at) => (at === listAt ? translation.lists([arg]).codes : translation.value(arg))));

const listFactors = (node: ExcelNode): ExcelNode[] =>
  node.kind === 'binary' && node.op === '*' ? [node.left, node.right].flatMap(listFactors) : [node];

const SUM = aggregate('sum', 'sumIfs');
const AVERAGE = aggregate('average', 'averageIfs');
const MAX = aggregate('max', 'maxIfs');
const MIN = aggregate('min', 'minIfs');
const PRODUCT = aggregate('product');
const SUBTOTALS = new Map([
  [1, AVERAGE],
  [2, count(true)],
  [3, count(false)],
  [4, MAX],
  [5, MIN],
  [6, PRODUCT],
  [9, SUM],
]);

export const AGGREGATE_WRITERS: Readonly<Record<string, FunctionWriter>> = {
  ...{ SUM, AVERAGE, MAX, MIN, PRODUCT },
  MEDIAN: aggregate('median'),
  AND: aggregate('and'),
  OR: aggregate('or'),
  COUNT: count(true),
  COUNTA: count(false),
  SUBTOTAL: ([kind, ...args], translation) =>
    SUBTOTALS.get((readConstant(kind) ?? 0) % 100)?.(args, translation, false),
  SUMPRODUCT: (args, translation) => call('sumProduct', ...translation.lists(args.flatMap(listFactors)).codes),
  LARGE: overList('large', 0),
  SMALL: overList('small', 0),
  RANK: overList('rank', 1),
  'RANK.EQ': overList('rank', 1),
  SUMIF: tested('sumIf', isEven),
  AVERAGEIF: tested('averageIf', isEven),
  COUNTIF: tested('countIf', isEven),
  COUNTIFS: tested('countIfs', isEven),
  SUMIFS: tested('sumIfs', isFirstOrOdd),
  AVERAGEIFS: tested('averageIfs', isFirstOrOdd),
  MINIFS: tested('minIfs', isFirstOrOdd),
  MAXIFS: tested('maxIfs', isFirstOrOdd),
};

/**
 * `SUM($B$2:B9)` as the total above plus this row's amount. Unlike a sum over the column, that stays quick on a long
 * table, and lets the amounts depend on earlier totals. It holds only where every row above has the same formula.
 */
export function writeRunningTotal(node: ExcelNode, translation: Translation): Code | undefined {
  const { speller, home } = translation;
  const reach =
    node.kind === 'call' && node.name === 'SUM' && node.args.length === 1 && translation.range(node.args[0]);
  const stretch = reach ? speller.findStretch(reach) : undefined;
  if (
    !reach ||
    stretch?.placement !== home.placement ||
    stretch.first > 0 ||
    stretch.last !== speller.index ||
    home.factor
  )
    return undefined;
  const [isStartMoving, isEndMoving] = findMovingEnds(reach, stretch);
  if (isStartMoving || !isEndMoving) return undefined;
  return binary(piece(`if(index = 0, 0, prev.${home.column})`), '+', piece(stretch.column));
}

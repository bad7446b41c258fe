import { binary, call, literal } from './code.ts';
import type { FunctionWriter } from './translation.ts';

/** Our functions that take single values and mean the same as Excel's of that name. */
export const SAME_FUNCTIONS = [
  ...['abs', 'sign', 'sqrt', 'power', 'exp', 'ln', 'log', 'log10', 'mod', 'quotient', 'pi', 'int', 'trunc'],
  ...['round', 'roundUp', 'roundDown', 'mround', 'floor', 'ceiling', 'not', 'isBlank'],
  ...['len', 'upper', 'lower', 'left', 'right', 'mid', 'value'],
];

const plain =
  (name: string, most = Number.POSITIVE_INFINITY): FunctionWriter =>
  (args, translation) =>
    args.length > most ? undefined : call(name, ...args.map((arg) => translation.value(arg)));

/** A function whose value is one of its arguments: those that pass `isOutcome`. */
const branching =
  (name: string, isOutcome: (at: number, count: number) => boolean): FunctionWriter =>
  (args, translation, isResult) =>
    call(name, ...args.map((arg, at) => translation.value(arg, isResult && isOutcome(at, args.length))));

const hasRemainder =
  (remainder: number): FunctionWriter =>
  ([number], translation) =>
    binary(call('mod', call('trunc', translation.value(number)), literal(2)), '=', literal(remainder));

const ISERROR: FunctionWriter = ([value], translation) =>
  call('ifError', call('and', call('isBlank', translation.value(value)), literal(false)), literal(true));

const CONCAT: FunctionWriter = (args, translation) =>
  call(
    'concat',
    ...args.flatMap((arg) => {
      const reach = translation.range(arg);
      return reach ? translation.speller.cells(reach) : translation.value(arg);
    }),
  );

export const PLAIN_WRITERS: Readonly<Record<string, FunctionWriter>> = {
  ...Object.fromEntries(SAME_FUNCTIONS.map((name) => [name.toUpperCase(), plain(name)])),
  'FLOOR.MATH': plain('floor', 2),
  'CEILING.MATH': plain('ceiling', 2),
  'FLOOR.PRECISE': plain('floor'),
  'CEILING.PRECISE': plain('ceiling'),
  TRIM: plain('trim'),
  SUBSTITUTE: plain('substitute', 3),
  CONCATENATE: plain('concat'),
  CONCAT,
  TRUE: () => literal(true),
  FALSE: () => literal(false),
  SINGLE: ([value], translation, isResult) => translation.value(value, isResult),
  N: ([value], translation) => call('sum', call('list', translation.value(value))),
  IF: branching('if', (at) => at > 0),
  IFS: branching('ifs', (at) => at % 2 === 1),
  SWITCH: branching('switch', (at, count) => at > 0 && (at % 2 === 0 || at === count - 1)),
  CHOOSE: branching('choose', (at) => at > 0),
  IFERROR: branching('ifError', () => true),
  IFNA: branching('ifError', () => true),
  ISERROR,
  ISERR: ISERROR,
  ISNA: ISERROR,
  ISEVEN: hasRemainder(0),
  ISODD: hasRemainder(1),
};

import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { roundUnlessWhole } from '#core/base/math/round.ts';
import { parseNumber } from '#core/base/text/parse-number.ts';
import { type Text, verbatim } from '#core/base/text/text.ts';
import type { Expression } from '#core/runtime/expression.ts';
import { isRule, type Rule, type Scalar, type Table } from '../schema/descriptor.ts';
import { quoteValue } from '../schema/validator.ts';
import { CellFault, type Span } from './fault.ts';
import { messages } from './messages.ts';
import { OPERATIONS } from './rules.ts';

const MAX_EXPRESSION_SIZE = 1000;
const MAX_TEXT_LENGTH = 32_767;

/** A row, by its place in its table. Where a single value is needed it stands for its key. */
export class RowOperand {
  readonly table: Table;
  readonly index: number;
  readonly key: string;

  constructor(table: Table, index: number, key: string) {
    this.table = table;
    this.index = index;
    this.key = key;
  }
}

export class TableOperand {
  readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }
}

/** A number that waits on a rule's inputs. Working with it builds an expression instead of an answer. */
export class Pending {
  readonly expression: Expression;
  readonly size: number;

  constructor(expression: Expression, size = 1) {
    this.expression = expression;
    this.size = size;
  }
}

export type Numeric = number | Pending;

/** Whatever a part of a formula can come to. */
export type Operand = Scalar | null | Rule | RowOperand | TableOperand | Pending | readonly Operand[];

export function isList(operand: Operand): operand is readonly Operand[] {
  return Array.isArray(operand);
}

function describe(operand: Operand): Text {
  if (isList(operand)) return messages.aList;
  if (operand instanceof TableOperand) return messages.aTable;
  if (operand instanceof RowOperand) return messages.aRow({ key: operand.key });
  if (operand instanceof Pending) return messages.anInput;
  return isRule(operand) ? messages.aRule({ inputs: operand.inputs.join(', ') }) : verbatim(quoteValue(operand));
}

export function toScalar(operand: Operand, span: Span): Scalar | null {
  if (operand instanceof RowOperand) return operand.key;
  if (operand === null || typeof operand !== 'object') return operand;
  throw new CellFault(messages.notSingle({ found: describe(operand) }), span);
}

/** As in a spreadsheet, a blank is 0, true is 1, and text that reads as a number is that number. */
export function toNumber(operand: Operand, span: Span): number {
  if (typeof operand === 'number') return operand;
  if (operand === null || typeof operand === 'boolean') return Number(operand);
  const parsed = typeof operand === 'string' ? parseNumber(operand) : undefined;
  if (parsed === undefined) throw new CellFault(messages.notNumber({ found: describe(operand) }), span);
  return parsed;
}

export function toNumeric(operand: Operand, span: Span): Numeric {
  return operand instanceof Pending ? operand : toNumber(operand, span);
}

export function toText(operand: Operand, span: Span): string {
  const scalar = toScalar(operand, span);
  return typeof scalar === 'number' ? String(roundUnlessWhole(scalar, 15)) : String(scalar ?? '');
}

export function checkText(text: string, span: Span): string {
  if (text.length > MAX_TEXT_LENGTH) throw new CellFault(messages.textTooLong({ limit: MAX_TEXT_LENGTH }), span);
  return text;
}

export function checkNumber(value: number, span: Span): number {
  if (Math.abs(value) <= MAX_AMOUNT) return value + 0;
  throw new CellFault(Number.isNaN(value) ? messages.noAnswer : messages.overflow, span);
}

export function postpone(op: string, args: readonly Numeric[], span: Span): Pending {
  const size = args.reduce<number>((sum, arg) => sum + (arg instanceof Pending ? arg.size : 1), 1);
  if (size > MAX_EXPRESSION_SIZE) throw new CellFault(messages.tooComplex, span);
  return new Pending({ op, args: args.map((arg) => (arg instanceof Pending ? arg.expression : arg)) }, size);
}

/** Does one of the runtime's operations now, or once the inputs are known. */
export function operate(op: string, args: readonly Numeric[], span: Span): Numeric {
  if ((op === '/' || op === 'mod') && args[1] === 0) throw new CellFault(messages.divideByZero, span);
  if (!args.every((arg) => typeof arg === 'number')) return postpone(op, args, span);
  if ((op === 'ln' || op === 'log') && args[0] === 0) throw new CellFault(messages.noAnswer, span);
  return checkNumber(OPERATIONS.get(op)?.(...args) ?? Number.NaN, span);
}

/** Calls a rule. Inputs that are themselves pending are written into its expression. */
export function applyRule(rule: Rule, args: readonly Numeric[], span: Span): Numeric {
  const apply = (node: Expression | undefined): Numeric => {
    if (node === undefined) throw new CellFault(messages.noAnswer, span);
    if (typeof node === 'number') return node;
    if ('input' in node) return args[rule.inputs.indexOf(node.input)] ?? 0;
    if (node.op !== 'if') return operate(node.op, node.args.map(apply), span);
    const condition = apply(node.args[0]);
    if (typeof condition === 'number') return apply(node.args[condition ? 1 : 2]);
    return postpone('if', [condition, ...node.args.slice(1).map(apply)], span);
  };
  return apply(rule.expression);
}

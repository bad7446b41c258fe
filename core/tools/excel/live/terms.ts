import type { Text } from '#core/base/text/text.ts';
import type { RowOperand } from '#core/engine/formula/operand.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { binary, type Code, call, literal, piece } from '../code.ts';
import { Untranslatable } from '../parse-excel.ts';
import { messages } from './messages.ts';

/** One value, as Excel works it out. `none` is only ever a blank or an error, and `mixed` depends on a condition. */
export interface Single {
  readonly is: 'single';
  readonly code: Code;
  readonly type: 'number' | 'text' | 'boolean' | 'none' | 'mixed';
  /** An empty cell, or the "" that an Excel formula gives in place of a blank. */
  readonly mayBeBlank?: boolean;
  /** It is the key of a row of this table. */
  readonly target?: Table;
  /** That row, if no edit in the workbook can make it another. */
  readonly row?: RowOperand;
}

/** A table's rows or one of its columns: all of it, or the part that belongs to one parent. */
export interface Many {
  readonly is: 'many';
  readonly table: Table;
  readonly column?: string;
  readonly parent?: Single;
}

/** What a part of one of our formulas stands for in the workbook. */
export type Term = Single | Many | { readonly is: 'items'; readonly items: readonly Single[] };

const MAX_QUOTED_CHARACTERS = 255;

export function refuse(reason: Text): never {
  throw new Untranslatable(reason);
}

export const single = (type: Single['type'], code: Code): Single => ({ is: 'single', type, code });
export const numeric = (code: Code) => single('number', code);

export const [ZERO, ONE, EMPTY] = [literal(0), literal(1), piece('""')];
export const [TRUE, FALSE] = [piece('TRUE'), piece('FALSE')];
export const NOTHING: Single = { ...single('none', EMPTY), mayBeBlank: true };
export const FAILURE = single('none', call('NA'));

function quote(words: string): Code {
  // In pairs of code units at worst, so that no piece is over Excel's limit or ends inside a character.
  const size = words.length > MAX_QUOTED_CHARACTERS ? MAX_QUOTED_CHARACTERS >> 1 : MAX_QUOTED_CHARACTERS;
  const parts = words.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [''];
  return parts.map((part) => piece(`"${part.replaceAll('"', '""')}"`)).reduce((a, b) => binary(a, '&', b));
}

export function constant(value: number | string | boolean): Single {
  if (typeof value === 'string') return single('text', quote(value));
  return typeof value === 'number' ? numeric(literal(value)) : single('boolean', value ? TRUE : FALSE);
}

export const isEmpty = ({ code }: Single) => binary(code, '=', EMPTY);

export function toSingle(term: Term): Single {
  return term.is === 'single' ? term : refuse(messages.list);
}

export function toNumber({ code, type, mayBeBlank }: Single): Code {
  if (type === 'text' || type === 'mixed') refuse(messages.text);
  return mayBeBlank || type === 'boolean' ? call('N', code) : code;
}

export function toCondition(value: Single): Code {
  return value.type === 'boolean' && !value.mayBeBlank ? value.code : binary(toNumber(value), '<>', ZERO);
}

export function toText(value: Single): Code {
  if (value.type === 'mixed') refuse(messages.text);
  if (value.type !== 'boolean') return value.code;
  // Excel would spell it in capitals, and in its user's language.
  const words = call('IF', value.code, quote('true'), quote('false'));
  return value.mayBeBlank ? call('IF', isEmpty(value), EMPTY, words) : words;
}

/** Excel's own operators ignore letter case, and sort text by its user's language. */
export function compare(left: Single, op: string, right: Single): Code {
  const types = [left.type, right.type];
  if (!types.includes('text')) return binary(toNumber(left), op, toNumber(right));
  if ((op !== '=' && op !== '<>') || types.includes('mixed')) refuse(messages.text);
  if (left.type !== right.type) return binary(left.code, op, right.code);
  const same = call('EXACT', left.code, right.code);
  return op === '=' ? same : call('NOT', same);
}

/** A value that is one of several outcomes. */
export function oneOf(outcomes: readonly Single[], code: Code): Single {
  const [first = FAILURE, ...others] = outcomes.filter(({ type }) => type !== 'none');
  return {
    ...single(others.every(({ type }) => type === first.type) ? first.type : 'mixed', code),
    mayBeBlank: outcomes.some(({ mayBeBlank }) => mayBeBlank),
    target: others.every(({ target }) => target === first.target) ? first.target : undefined,
  };
}

/** Excel makes 0 of an empty cell that a formula hands on. */
export function keepBlank(value: Single, blank = EMPTY): Code {
  if (value === NOTHING) return blank;
  if (!value.mayBeBlank) return value.code;
  if (value.type === 'text' && blank === EMPTY) return binary(value.code, '&', EMPTY);
  return call('IF', isEmpty(value), blank, value.code);
}

export function branch(condition: Code, then: Single, otherwise: Single): Single {
  return oneOf([then, otherwise], call('IF', condition, keepBlank(then), keepBlank(otherwise)));
}

import { BINDING, MAX_FORMULA_LENGTH, SIGN_BINDING } from '#core/engine/formula/parse.ts';
import { quoteText } from '#core/engine/references/respell.ts';
import { messages } from './messages.ts';
import { Untranslatable } from './parse-excel.ts';

/** A piece of a formula, and how tightly it holds together. Excel's operators bind as ours do. */
export interface Code {
  readonly text: string;
  readonly binding: number;
  /** Set where the piece is the row's position plus this much, so that `ROW() - 1` comes out plain. */
  readonly pastPosition?: number;
}

const WHOLE = SIGN_BINDING + 1;

export function piece(text: string, binding = WHOLE): Code {
  if (text.length > MAX_FORMULA_LENGTH) throw new Untranslatable(messages.tooLarge);
  return { text, binding };
}

const within = ({ text, binding }: Code, floor: number) => (binding < floor ? `(${text})` : text);

export function literal(value: number | string | boolean): Code {
  if (typeof value === 'string') return piece(quoteText(value));
  return piece(String(value), Number(value) < 0 ? SIGN_BINDING : WHOLE);
}

export function call(name: string, ...args: readonly Code[]): Code {
  return piece(`${name}(${args.map(({ text }) => text).join(', ')})`);
}

export function binary(left: Code, op: string, right: Code): Code {
  if (left.pastPosition !== undefined && /^[+-]\d{1,9}$/.test(op + right.text))
    return fromPosition(left.pastPosition + Number(op + right.text));
  const binding = BINDING.get(op) ?? 0;
  return piece(`${within(left, binding)} ${op} ${within(right, binding + 1)}`, binding);
}

export function unary(op: string, operand: Code): Code {
  return op === '%' ? piece(`${within(operand, WHOLE)}%`) : piece(op + within(operand, SIGN_BINDING), SIGN_BINDING);
}

export function plus(code: Code, offset: number): Code {
  return offset === 0 ? code : binary(code, offset < 0 ? '-' : '+', literal(Math.abs(offset)));
}

export function fromPosition(offset: number): Code {
  return { ...(offset === -1 ? piece('index') : plus(piece('position'), offset)), pastPosition: offset };
}

export const BLANK = call('blank');

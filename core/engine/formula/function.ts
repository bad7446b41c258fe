import { type Text, text } from '#core/base/text/text.ts';
import type { Span } from './fault.ts';
import type { Numeric, Operand } from './operand.ts';

/** The arguments of one call. Each is worked out when first asked for, so `if` never touches the other branch. */
export interface Arguments {
  readonly count: number;
  /** The whole call. */
  readonly span: Span;
  spanOf(at: number): Span;
  operand(at: number): Operand;
  number(at: number): number;
  /** A number, or one that waits on a rule's inputs. */
  numeric(at: number): Numeric;
  text(at: number): string;
  /** A list, a column, a table's rows, or one value as a list of one. */
  list(at: number): readonly Operand[];
  /** A numeric setting. */
  setting(name: string): number;
  /** Any cell of the project. `blame` is the argument that supplied the key. */
  cell(table: string, key: string, column: string, blame?: number): Operand;
}

export interface FormulaFunction {
  readonly name: string;
  /** A trailing "?" marks one that may be left out, and a last "…" any number more. */
  readonly parameters: readonly string[];
  readonly description: Text;
  /** The parameters that take a row's key, each with its table, so that renaming the row rewrites the call. */
  readonly keyParameters?: Readonly<Record<string, string>>;
  /** The same over numbers, as a formula of its parameters, for a workbook that cannot call it. */
  readonly spelledOut?: string;
  call(args: Arguments): Operand;
}

export function defineFunction(definition: FormulaFunction): FormulaFunction {
  return definition;
}

/** A function in one line, for the long lists of them. */
export function describeFunction(
  name: string,
  parameters: readonly string[],
  en: string,
  zh: string,
  call: FormulaFunction['call'],
): FormulaFunction {
  return { name, parameters, description: text(en, zh), call };
}

export function signatureOf({ name, parameters }: Pick<FormulaFunction, 'name' | 'parameters'>): string {
  return `${name}(${parameters.join(', ')})`;
}

export function acceptsCount(parameters: readonly string[], count: number): boolean {
  const least = parameters.filter((name) => name !== '…' && !name.endsWith('?')).length;
  return count >= least && (parameters.at(-1) === '…' || count <= parameters.length);
}

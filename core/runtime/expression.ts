import type { Operations } from './operations.ts';

/** A formula over a few inputs, with every cell it mentions already replaced by its value. Plain JSON. */
export type Expression =
  number | { readonly input: string } | { readonly op: string; readonly args: readonly Expression[] };

type Step = (inputs: readonly number[]) => number;

/** Turns an expression into a function of its inputs, in the order named. What has no answer gives NaN or Infinity. */
export function compileExpression(
  expression: Expression,
  inputs: readonly string[],
  operations: Operations,
): (...inputs: number[]) => number {
  const compile = (node: Expression): Step => {
    if (typeof node === 'number') return () => node;
    if ('input' in node) {
      const at = inputs.indexOf(node.input);
      return (values) => values[at] ?? Number.NaN;
    }
    const args = node.args.map(compile);
    const [a, b, c] = args;
    if (node.op === 'if' && a && b) return (values) => (a(values) ? b(values) : (c?.(values) ?? Number.NaN));
    const operate = operations.get(node.op);
    if (!operate) throw new Error(`Unknown operation "${node.op}".`);
    if (a && b && !c) return (values) => operate(a(values), b(values));
    return (values) => operate(...args.map((arg) => arg(values)));
  };
  const run = compile(expression);
  return (...values) => run(values);
}

import { exp, ln, pow } from '#core/base/math/portable.ts';
import { compileExpression, type Expression } from '#core/runtime/expression.ts';
import { createOperations } from '#core/runtime/operations.ts';
import type { Rule } from '../schema/descriptor.ts';

export const OPERATIONS = createOperations({ pow, exp, ln });

export function createRule(inputs: readonly string[], expression: Expression): Rule {
  return { inputs, expression };
}

export function usesInput(expression: Expression, name: string): boolean {
  if (typeof expression === 'number') return false;
  return 'input' in expression ? expression.input === name : expression.args.some((arg) => usesInput(arg, name));
}

const compiled = new WeakMap<Rule, (...inputs: number[]) => number>();

/** A rule as a function of its inputs. It gives NaN or Infinity where there is no answer: the caller must look. */
export function compileRule(rule: Rule): (...inputs: number[]) => number {
  let run = compiled.get(rule);
  if (!run) {
    run = compileExpression(rule.expression, rule.inputs, OPERATIONS);
    compiled.set(rule, run);
  }
  return run;
}

import { MAX_AMOUNT, pow } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { OPERATIONS, usesInput } from '#core/engine/formula/rules.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { compileExpression, type Expression } from '#core/runtime/expression.ts';
import { messages } from './messages.ts';

/** A cooker cost that depends on both counts has an entry for every pair of them. */
const MAX_COOKER_COSTS = 250_000;

/** A 0 that follows less than this is where a shrinking amount has run out of digits. */
const NEXT_TO_NOTHING = 1e-200;

const isAmount = (amount: number) => amount > 0 && amount <= MAX_AMOUNT;

function failOnAmount(amount: number, address: string, where: Text, tooLow = messages.freeCost): Failure {
  const reason = Number.isNaN(amount) ? messages.noAnswer : amount > 0 ? messages.overflow : tooLow;
  return new Failure(reason({ where, amount: formatAmount(amount) }), { address });
}

/** Throws unless an amount is above 0 and within range. `where` says at which level or count it was found. */
export function requireAmount(amount: number, address: string, where: () => Text): number {
  if (isAmount(amount)) return amount;
  throw failOnAmount(amount, address, where());
}

const MAX_BASES_KEPT = 32;
const MAX_EXPONENT_KEPT = 1000;
const powers = new Map<number, Float64Array>();

/** Hundreds of stations raise the same few growth rates to the same levels, and the portable `pow` is slow. */
function recallPower(base: number, exponent: number): number {
  if (!(Number.isInteger(exponent) && exponent > 0 && exponent < MAX_EXPONENT_KEPT)) return pow(base, exponent);
  let known = powers.get(base);
  if (!known) {
    if (powers.size === MAX_BASES_KEPT) powers.clear();
    known = new Float64Array(MAX_EXPONENT_KEPT);
    powers.set(base, known);
  }
  known[exponent] ||= pow(base, exponent);
  return known[exponent];
}

const LEVEL_OPERATIONS = new Map(OPERATIONS).set('^', recallPower);

/**
 * Works arithmetic out a whole column at a time, which spares a call for each term at each level. A constant stays one
 * number. Plain arrays are quicker to make than typed ones.
 */
function evaluateAtEach(
  expression: Expression,
  inputs: readonly string[],
  levels: readonly number[],
): number[] | number {
  if (typeof expression === 'number') return expression;
  if ('input' in expression) return levels.slice();
  const { op, args } = expression;
  if (args.length !== 2 || !'*-^'.includes(op)) {
    const run = compileExpression(expression, inputs, LEVEL_OPERATIONS);
    return levels.map((level) => run(level));
  }
  const left = evaluateAtEach(args[0] as Expression, inputs, levels);
  const right = evaluateAtEach(args[1] as Expression, inputs, levels);
  const results = typeof left !== 'number' ? left : typeof right !== 'number' ? right : levels.slice();
  const [isProduct, isDifference] = [op === '*', op === '-'];
  for (let at = 0; at < results.length; at++) {
    const a = typeof left === 'number' ? left : (left[at] as number);
    const b = typeof right === 'number' ? right : (right[at] as number);
    results[at] = isProduct ? a * b : isDifference ? a - b : recallPower(a, b);
  }
  return results;
}

/** A rule's value at `count` levels, starting from `first`. With `mayStop`, it ends before the first past 1e300. */
export function tabulateLevels(
  rule: Rule,
  first: number,
  count: number,
  address: string,
  { tooLow, mayStop }: { tooLow?: typeof messages.freeCost; mayStop?: boolean } = {},
): number[] {
  const levels: number[] = [];
  for (let at = 0; at < count; at++) levels.push(first + at);
  const values = evaluateAtEach(rule.expression, rule.inputs, levels);
  const amounts: number[] = [];
  for (let at = 0; at < count; at++) {
    const amount = typeof values === 'number' ? values : (values[at] as number);
    if (mayStop && amount > MAX_AMOUNT) break;
    if (amount === 0 && (amounts.at(-1) ?? 1) < NEXT_TO_NOTHING) throw new Failure(messages.dwindles, { address });
    if (!isAmount(amount)) throw failOnAmount(amount, address, messages.atLevel({ level: first + at }), tooLow);
    amounts.push(amount);
  }
  return amounts;
}

/** A station's `cookerCosts`, in a slot that holds at most `slotMaxCookers`. */
export function tabulateCookers(rule: Rule, maxCookers: number, slotMaxCookers: number, address: string): number[][] {
  if (maxCookers === 1) return [];
  const run = compileExpression(rule.expression, rule.inputs, LEVEL_OPERATIONS);
  const rows = usesInput(rule.expression, 'cookers') ? maxCookers - 1 : 1;
  const columns = usesInput(rule.expression, 'totalCookers') ? slotMaxCookers - 1 : 1;
  if (rows * columns > MAX_COOKER_COSTS)
    throw new Failure(messages.tooManyCookerCosts({ count: rows * columns, limit: MAX_COOKER_COSTS }), { address });
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      // The slot cannot have fewer cookers than the station, so those places repeat the first that can occur.
      const [cookers, total] = [row + 1, Math.max(row, column) + 1];
      return requireAmount(run(total, cookers), address, () => messages.atCookers({ cookers, total }));
    }),
  );
}

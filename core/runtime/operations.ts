/** The three functions whose last digit differs between JavaScript engines. */
export interface Transcendentals {
  pow(base: number, exponent: number): number;
  exp(power: number): number;
  ln(value: number): number;
}

export type Operation = (...args: number[]) => number;
export type Operations = ReadonlyMap<string, Operation>;

/** Moves the decimal point, keeping 15 digits as spreadsheets do, so that float noise cannot tip a rounding. */
function shiftDecimal(value: number, places: number): number {
  const [mantissa, exponent] = value.toExponential(14).split('e');
  return Number(`${mantissa}e${Number(exponent) + places}`);
}

function roundWith(toWhole: (size: number) => number, value: number, digits: number): number {
  const places = Math.max(-400, Math.min(400, Math.trunc(digits)));
  if (!Number.isFinite(value) || (places >= 0 && Number.isInteger(value))) return value;
  const shifted = shiftDecimal(Math.abs(value), places);
  return shifted >= 1e15 ? value : Math.sign(value) * shiftDecimal(toWhole(shifted), -places) + 0;
}

function roundToStep(toWhole: (steps: number) => number, value: number, step: number): number {
  const steps = value / step;
  if (Number.isInteger(steps)) return value;
  const rounded = toWhole(shiftDecimal(steps, 0)) * step;
  return Number.isInteger(rounded) ? rounded + 0 : shiftDecimal(rounded, 0);
}

/** 0.1 + 0.2 equals 0.3, as it does in a spreadsheet. Whole numbers are compared exactly. */
export function isEqual(a: number, b: number): boolean {
  return a === b || (!(Number.isInteger(a) && Number.isInteger(b)) && Math.abs(a - b) <= 1e-15 * Math.abs(a));
}

/** Every operation that an expression may hold. True is 1 and false is 0. */
export function createOperations({ pow, exp, ln }: Transcendentals): Operations {
  const bulkCost = (base: number, growth: number, owned: number, count: number) =>
    growth === 1 ? base * count : (base * pow(growth, owned) * (pow(growth, count) - 1)) / (growth - 1);

  const maxAffordable = (base: number, growth: number, owned: number, coins: number) => {
    if (!(base > 0 && growth > 0)) return Number.NaN;
    if (coins <= 0) return 0;
    const estimate = Math.floor(
      growth === 1 ? coins / base : ln((coins * (growth - 1)) / (base * pow(growth, owned)) + 1) / ln(growth),
    );
    // The logarithm can land a hair to either side of a whole count, so the price itself has the last word.
    const canAfford = (count: number) => bulkCost(base, growth, owned, count) <= coins * (1 + 1e-14);
    return canAfford(estimate + 1) ? estimate + 1 : canAfford(estimate) ? estimate : estimate - 1;
  };

  const log = (value: number, base: number) => {
    const power = ln(value) / ln(base);
    return pow(base, Math.round(power)) === value ? Math.round(power) : power;
  };

  const operations: Record<string, Operation> = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '^': pow,
    '=': (a, b) => Number(isEqual(a, b)),
    '<>': (a, b) => Number(!isEqual(a, b)),
    '<': (a, b) => Number(a < b && !isEqual(a, b)),
    '<=': (a, b) => Number(a < b || isEqual(a, b)),
    '>': (a, b) => Number(a > b && !isEqual(a, b)),
    '>=': (a, b) => Number(a > b || isEqual(a, b)),
    and: (...all) => Number(all.every(Boolean)),
    or: (...all) => Number(all.some(Boolean)),
    not: (a) => Number(!a),
    min: Math.min,
    max: Math.max,
    abs: Math.abs,
    sign: Math.sign,
    sqrt: Math.sqrt,
    exp,
    ln,
    log: (value, base = 10) => log(value, base),
    mod: (value, divisor) => value - divisor * Math.floor(value / divisor),
    clamp: (value, least, most) => Math.min(Math.max(value, least), most),
    round: (value, digits = 0) => roundWith(Math.round, value, digits),
    roundUp: (value, digits = 0) => roundWith(Math.ceil, value, digits),
    roundDown: (value, digits = 0) => roundWith(Math.floor, value, digits),
    roundSig: (value, digits) =>
      digits < 1
        ? Number.NaN
        : roundWith(Math.round, value, digits - 1 - Number(value.toExponential(14).split('e')[1])),
    floor: (value, step = 1) => roundToStep(Math.floor, value, step),
    ceiling: (value, step = 1) => roundToStep(Math.ceil, value, step),
    mround: (value, step) => roundToStep((steps) => Math.sign(steps) * Math.round(Math.abs(steps)), value, step),
    bulkCost,
    maxAffordable,
  };
  return new Map(Object.entries(operations));
}

/** With this JavaScript engine's own mathematics. */
export const NATIVE_OPERATIONS = createOperations({ pow: Math.pow, exp: Math.exp, ln: Math.log });

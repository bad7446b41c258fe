import { pow } from '#core/base/math/portable.ts';
import { denoise, roundToDigits } from '#core/base/math/round.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { type Node, parseFormula } from '#core/engine/formula/parse.ts';

export const PRESETS = ['linear', 'exponential', 'constant'] as const;
export type Preset = (typeof PRESETS)[number];
/** A `custom` formula is any other, and also any that names a cell: rewriting it would cut that link. */
export type Shape = Preset | 'custom';
export type Anchor = readonly [x: number, y: number];

const TIDY_DIGITS = 6;

export function findShape(source: string): Shape {
  const tree = parseFormula(source);
  return tree instanceof CellFault ? 'custom' : shapeOf(tree);
}

function shapeOf(node: Node): Shape {
  if (node.kind === 'literal') return typeof node.value === 'number' ? 'constant' : 'custom';
  if (node.kind === 'name') return node.name === 'x' || node.name === 'index' ? 'linear' : 'custom';
  if (node.kind === 'unary') return shapeOf(node.operand);
  if (node.kind !== 'binary') return 'custom';
  const [left, right] = [shapeOf(node.left), shapeOf(node.right)];
  if (left === 'constant' && right === 'constant') return 'constant';
  const isStraight = [left, right].every((side) => side === 'constant' || side === 'linear');
  if ((node.op === '+' || node.op === '-') && isStraight) return 'linear';
  if ((node.op === '*' || node.op === '/') && right === 'constant') return left;
  if (node.op === '*' && left === 'constant') return right;
  return node.op === '^' && left === 'constant' && right === 'linear' ? 'exponential' : 'custom';
}

const tidy = (value: number) => roundToDigits(value, TIDY_DIGITS);
const isTidy = (value: number) => tidy(value) === denoise(value);

const plus = (value: number) => (value === 0 ? '' : value < 0 ? ` - ${-value}` : ` + ${value}`);
const times = (factor: number) => (factor === 1 ? '' : `${factor} * `);
const stepsFrom = (x: number) => (x === 0 ? 'x' : `(x${plus(-x)})`);

/** An exponential can neither reach zero nor cross it. */
export function canWriteShape(preset: Preset, [, y0]: Anchor, [, y1]: Anchor): boolean {
  const isReal = Number.isFinite(y0) && Number.isFinite(y1);
  return isReal && (preset !== 'exponential' || (y0 !== 0 && Math.sign(y0) === Math.sign(y1)));
}

/**
 * The formula of a preset through two points. A slope or a growth that is no tidy number is written as the quotient
 * that it is, so that the ends are exact and a smooth join stays smooth.
 */
export function writeShape(preset: Preset, start: Anchor, end: Anchor): string {
  const [x0, y0, y1, run] = [start[0], start[1], end[1], end[0] - start[0]].map(denoise) as [
    number,
    number,
    number,
    number,
  ];
  if (preset === 'constant' || run === 0) return String(y0);
  if (preset === 'exponential') {
    const growth = pow(y1 / y0, 1 / run);
    if (isTidy(growth)) return `${times(y0)}${tidy(growth)} ^ ${stepsFrom(x0)}`;
    const ratio = isTidy(y1 / y0) ? tidy(y1 / y0) : `(${y1} / ${y0})`;
    return `${times(y0)}${ratio} ^ (${stepsFrom(x0)} / ${run})`;
  }
  const rise = subtract(y1, y0);
  const slope = rise / run;
  if (isTidy(slope)) return `${times(tidy(slope))}x${plus(subtract(y0, slope * x0))}`;
  return `${times(rise)}${stepsFrom(x0)} / ${run}${plus(y0)}`;
}

/** A difference without the noise of its terms, which would be all that is left of two that are nearly equal. */
function subtract(a: number, b: number): number {
  const size = Math.max(Math.abs(a), Math.abs(b));
  return size === 0 ? 0 : Number((a - b).toFixed(Math.max(0, Math.min(100, 11 - Math.floor(Math.log10(size))))));
}

const NUMBER = String.raw`\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const STRETCHED = new RegExp(String.raw`^(?:(-?${NUMBER}) \* )?\((.*)\)(?: ([+-]) (${NUMBER}))?$`, 's');

/** `factor × source + shift`. A formula that has been stretched before has its two numbers changed instead. */
export function stretchFormula(source: string, factor: number, shift: number): string {
  const [, oldFactor = '1', inner, sign = '+', oldShift = '0'] = STRETCHED.exec(source) ?? [];
  const isStretched = inner !== undefined && !(parseFormula(inner) instanceof CellFault);
  const scale = tidy(isStretched ? factor * Number(oldFactor) : factor);
  const offset = tidy(isStretched ? subtract(shift, -factor * Number(sign + oldShift)) : shift);
  const kept = isStretched ? inner : source;
  return scale === 1 && offset === 0 ? kept : `${times(scale)}(${kept})${plus(offset)}`;
}

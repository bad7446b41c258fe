import { exp, ln } from '#core/base/math/portable.ts';
import { denoise, roundToDigits } from '#core/base/math/round.ts';

export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

const clean = (value: number) => denoise(value) + 0;

/** The least and the greatest multiple of the step within the bounds. */
export function findEnds({ min, max, step }: Bounds): [low: number, high: number] {
  return [clean(Math.ceil(clean(min / step)) * step), clean(Math.floor(clean(max / step)) * step)];
}

/** The nearest value that a knob can take. */
export function snap(bounds: Bounds, value: number): number {
  const [low, high] = findEnds(bounds);
  return Math.min(high, Math.max(low, clean(Math.round(value / bounds.step) * bounds.step)));
}

/** Over a wide range, halving a cost is as large a move as doubling it. */
export function isLogarithmic({ min, max }: Bounds): boolean {
  return min > 0 && max >= 5 * min;
}

/** How far along its travel a value is, from 0 to 1. */
export function toShare(bounds: Bounds, value: number): number {
  const { min, max } = bounds;
  const held = Math.min(max, Math.max(min, value));
  return isLogarithmic(bounds) ? ln(held / min) / ln(max / min) : (held - min) / (max - min);
}

export function fromShare(bounds: Bounds, share: number): number {
  const { min, max } = bounds;
  return snap(bounds, isLogarithmic(bounds) ? min * exp(share * ln(max / min)) : min + share * (max - min));
}

/** Values near this one that are shorter to write, the shortest first: for 263 they are 300, 200, 250, 260 and 270. */
export function listTidier(bounds: Bounds, value: number): number[] {
  const tidier: number[] = [];
  for (let power = Number(value.toExponential().split('e')[1]); Number(`1e${power}`) >= bounds.step; power--) {
    for (const unit of [Number(`1e${power}`), Number(`5e${power - 1}`)]) {
      const sides = [Math.floor, Math.ceil].map((round) => clean(round(clean(value / unit)) * unit));
      if (sides.includes(value)) return [...new Set(tidier)];
      tidier.push(
        ...sides
          .filter((side) => snap(bounds, side) === side)
          .sort((a, b) => Math.abs(a - value) - Math.abs(b - value)),
      );
    }
  }
  return [...new Set(tidier)];
}

/** Bounds to start from: a third to three times an amount, or around 1 for what looks like a growth factor. */
export function suggestBounds(value: number, isInteger: boolean): Bounds {
  const isGrowth = !isInteger && value > 1 && value < 2;
  const size = isGrowth ? value - 1 : Math.abs(value) || 1;
  const step = Math.max(
    isInteger ? 1 : 0,
    Number(`1e${Number(size.toExponential().split('e')[1]) - (isGrowth ? 1 : 2)}`),
  );
  const [a, b] =
    value === 0 ? [0, isInteger ? 10 : 1] : isGrowth ? [1 + size / 2, 1 + size * 2] : [value / 3, value * 3];
  const tidy = (end: number, round: (steps: number) => number) =>
    clean(round(clean(roundToDigits(end, isGrowth ? 4 : 2) / step)) * step);
  return { min: tidy(Math.min(a, b), Math.ceil), max: tidy(Math.max(a, b), Math.floor), step };
}

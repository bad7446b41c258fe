import { exp, ln, pow } from '#core/base/math/portable.ts';
import { roundToDigits } from '#core/base/math/round.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { formula, type Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { policyResets, resets } from '../wallets/reset-tables.ts';
import { messages } from './reset-messages.ts';

/** The usual shapes of a reset's gain. Each is a power of earnings divided by a scale. */
export const SHAPES = {
  squareRoot: {
    ...{ label: messages.squareRoot, power: 1 / 2, cumulative: true },
    write: (scale: string) => `sqrt(lifetimeEarned / ${scale})`,
  },
  cubeRoot: {
    ...{ label: messages.cubeRoot, power: 1 / 3, cumulative: true },
    write: (scale: string) => `(lifetimeEarned / ${scale}) ^ (1 / 3)`,
  },
  lifePower: {
    ...{ label: messages.lifePower, power: 0.4, cumulative: false },
    write: (scale: string) => `(lifeEarned / ${scale}) ^ 0.4`,
  },
};

export type Shape = keyof typeof SHAPES;

const SCALE = /(?<=life(?:time)?Earned\s*\/\s*)(?:\d[\d.]*(?:e[+-]?\d+)?|[\p{L}_][\p{L}\p{N}_]*)/iu;

/** What a gain's formula divides earnings by, a number or a setting's name, and where that starts. */
export function findScale(source: string): { readonly written: string; readonly start: number } | undefined {
  const found = SCALE.exec(source);
  return found ? { written: found[0], start: found.index } : undefined;
}

export function findShape(resolver: Resolver, reset: string): Shape | undefined {
  const source = resolver.cell(resets.name, reset, 'gain')?.formula ?? '';
  const scale = findScale(source)?.written ?? '';
  const cumulative = resolver.value(resets, reset, 'cumulative');
  return (Object.keys(SHAPES) as Shape[]).find(
    (shape) => SHAPES[shape].write(scale) === source && SHAPES[shape].cumulative === cumulative,
  );
}

/** The gain of a first life that has earned so much, before it is rounded down. */
export function compileFirstGain(resolver: Resolver, reset: string): ((earned: number) => number) | undefined {
  const rule = resolver.value(resets, reset, 'gain');
  const gain = rule && compileRule(rule);
  return gain && ((earned) => gain(earned, earned));
}

const MOST_EARNED = 1e300;
const HALVINGS = 60;

/** What a first life must earn for a gain, if any earnings give it. */
export function findEarnedFor(gain: (earned: number) => number, wanted: number): number | undefined {
  if (!(gain(MOST_EARNED) >= wanted)) return undefined;
  let [low, high] = [-ln(MOST_EARNED), ln(MOST_EARNED)];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (gain(exp(middle)) >= wanted) high = middle;
    else low = middle;
  }
  return exp(high);
}

export function findLeastGain(resolver: Resolver, policy: string): number {
  return Math.max(1, Math.ceil(resolver.value(policyResets, policy, 'resetAtLeast') ?? 1));
}

/** A player's first reset: what it pays, what must be earned for that, and how many times as much for twice the pay. */
export function measureFirstReset(resolver: Resolver, reset: string, policy: string) {
  const [gain, gained] = [compileFirstGain(resolver, reset), findLeastGain(resolver, policy)];
  const [earned, twice] = [1, 2].map((times) => gain && findEarnedFor(gain, gained * times));
  return { gained, earned, timesToDouble: earned && twice && twice / earned };
}

/** The cells of a gain that pays `gained` for what is `earned`. */
export function writeShape(shape: Shape, earned: number, gained: number, digits: number) {
  const { power, cumulative, write } = SHAPES[shape];
  const scale = roundToDigits(earned / pow(gained, 1 / power), digits);
  const written = scale >= 1e6 ? scale.toExponential().replace('+', '') : String(scale);
  return { gain: formula(write(written)), cumulative: cumulative || undefined };
}

/** Earnings to go by when the game gives none. */
export const USUAL_FIRST_EARNED = 1e8;

/** Gives a gain another shape, with which the player's first reset comes when it did. */
export function applyShape(project: Project, reset: string, policy: string, shape: Shape): Project {
  const { gained, earned = USUAL_FIRST_EARNED } = measureFirstReset(new Resolver(project), reset, policy);
  return patchRows(project, resets.name, [[reset, writeShape(shape, Math.max(earned, 1), gained, 3)]]);
}

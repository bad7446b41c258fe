import { Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { messages } from './messages.ts';

/** Earnings at which a gain is tried: closely where games are played, and more widely up to the largest amount. */
const EARNINGS = [
  0,
  ...Array.from({ length: 300 }, (_, power) =>
    (power < 40 ? [1, 1.5, 2, 3, 5, 7] : [1]).map((digit) => Number(`${digit}e${power}`)),
  ).flat(),
];
const HELD = [1, 1e3, 1e6, 1e9, 1e15, 1e30, 1e100];

type Inputs = readonly [lifeEarned: number, lifetimeEarned: number];

/** A player resets when the pay is first enough, and that moment can be solved for only if the gain never falls. */
export function requireRisingGain(gain: Rule, address: string): void {
  const run = compileRule(gain);
  const walk = (input: string, pose: (earned: number) => Inputs) => {
    let [low, from] = [0, 0];
    for (const high of EARNINGS) {
      const [life, lifetime] = pose(high);
      if (life > lifetime) continue;
      const found = run(life, lifetime);
      const to = Math.max(0, found) || 0;
      // Far beyond any game, a part of the formula may overflow.
      if (to === Infinity || (high > 1e30 && Number.isNaN(found))) return;
      if (to < from * (1 - 1e-9)) {
        const amounts = { low: formatAmount(low), high: formatAmount(high) };
        const gains = { from: formatAmount(from), to: formatAmount(to) };
        throw new Failure(messages.gainFalls({ input, ...amounts, ...gains }), { address });
      }
      [low, from] = [high, to];
    }
  };
  for (const held of HELD) {
    walk('lifeEarned', (earned) => [earned, held]);
    walk('lifetimeEarned', (earned) => [held, earned]);
  }
  walk('lifeEarned', (earned) => [earned, earned]);
}

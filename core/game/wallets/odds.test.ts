import { describe, expect, it } from 'vitest';
import { findOdds } from './odds.ts';

const DROPS = [
  { weight: 6, rare: false },
  { weight: 2, rare: false },
  { weight: 1.5, rare: true },
  { weight: 0.5, rare: true },
];

describe('a chest’s odds', () => {
  it('are the shares of the weights where there is no pity', () => {
    expect(findOdds(DROPS, null)).toEqual([0.6, 0.2, 0.15, 0.05].map((base) => ({ base, withPity: base })));
  });

  it('count the draws that pity decides', () => {
    // A run to a rare drop lasts 1, 2 or 3 draws with chances of 0.2, 0.16 and 0.64, so 2.44 on average.
    const expected = [(0.75 * 1.44) / 2.44, (0.25 * 1.44) / 2.44, 0.75 / 2.44, 0.25 / 2.44];
    for (const [at, { withPity }] of findOdds(DROPS, 2).entries()) expect(withPity).toBeCloseTo(expected[at], 12);
  });

  it('are not changed by a pity that has nothing to give, or nothing to replace', () => {
    expect(findOdds(DROPS.slice(0, 2), 2).map(({ withPity }) => withPity)).toEqual([0.75, 0.25]);
    expect(findOdds(DROPS.slice(2), 2).map(({ withPity }) => withPity)).toEqual([0.75, 0.25]);
    expect(findOdds([{ weight: 0, rare: true }], 2)).toEqual([{ base: 0, withPity: 0 }]);
  });
});

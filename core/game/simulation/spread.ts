import { percentile } from '#core/base/math/percentile.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Campaign, type CampaignOptions, simulateCampaign } from './campaign.ts';

/** The figures of a campaign's end that luck can move. */
export const END_FIGURES = ['seconds', 'income', 'takings', 'earned', 'purchases', 'cookers', 'dishes'] as const;
export type EndState = Record<(typeof END_FIGURES)[number], number>;

export function readEndState({ seconds, earned, purchases, end }: Campaign): EndState {
  return {
    seconds,
    income: end.income,
    takings: end.takings,
    earned,
    purchases,
    cookers: end.cookers,
    dishes: end.dishes,
  };
}

export type EndSpread = Record<'p10' | 'p50' | 'p90', EndState>;

/** Plays `runs` seeds, counting up from `seed`, and gives the percentiles of each figure by itself. */
export function simulateSpread(
  resolver: Resolver,
  options: CampaignOptions & { seed: number },
  runs: number,
): EndSpread {
  const ends = Array.from({ length: runs }, (_, run) =>
    readEndState(simulateCampaign(resolver, { ...options, seed: options.seed + run })),
  );
  const at = (share: number) =>
    Object.fromEntries(
      END_FIGURES.map((figure) => [figure, percentile(Float64Array.from(ends, (end) => end[figure]).sort(), share)]),
    ) as EndState;
  return { p10: at(0.1), p50: at(0.5), p90: at(0.9) };
}

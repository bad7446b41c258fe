import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';

/** A policy as the charts draw it. Its colour is the same on every page, whichever others are shown. */
export interface Player {
  readonly key: string;
  readonly label: string;
  readonly color: string;
  /** It has visits, so its two clocks differ. */
  readonly leaves: boolean;
}

export function listPlayers(resolver: Resolver): Player[] {
  return [...new Set(resolver.keys('policies'))].map((key, at) => ({
    key,
    label: nameOfRow(resolver, 'policies', key),
    color: seriesColor(at),
    leaves: resolver.keys('visits', key).length > 0,
  }));
}

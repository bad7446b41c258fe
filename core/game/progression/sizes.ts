import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { groupSlotsByTemplate } from './campaign.ts';

/** Whether a floor plan has a pad for each of a template's stations. With no floor plan, anything fits. */
export function fitsLayout(resolver: Resolver, template: string, layout: string | undefined): boolean {
  return layout === undefined || countPads(resolver, layout) >= countStations(resolver, template);
}

export function countPads(resolver: Resolver, layout: string): number {
  return resolver.keys('layoutPads', layout).length;
}

export function countStations(resolver: Resolver, template: string): number {
  return resolver.keys('stations', template).length;
}

/**
 * A floor plan for a template at a point of the campaign: that of its nearest use, which suits it and that stage of
 * the game, or else the one with the fewest pads that are enough.
 */
export function suggestLayout(resolver: Resolver, template: string, order: number): string | undefined {
  const nearest = (groupSlotsByTemplate(resolver).get(template) ?? [])
    .filter(({ layout }) => layout !== undefined && fitsLayout(resolver, template, layout))
    .sort((a, b) => Math.abs(a.order - order) - Math.abs(b.order - order))[0];
  return (
    nearest?.layout ??
    resolver
      .keys('layouts')
      .filter((layout) => fitsLayout(resolver, template, layout))
      .sort((a, b) => countPads(resolver, a) - countPads(resolver, b))[0]
  );
}

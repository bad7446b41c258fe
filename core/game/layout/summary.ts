import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listCities, listEverySlot } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { measureLayout } from './measure.ts';
import { layouts } from './tables.ts';

/** The figures by which layouts are compared. */
export interface LayoutSummary {
  readonly zones: number;
  readonly pads: number;
  readonly spots: number;
  readonly seats: number;
  /** In cells, over all pads. Missing while the layout is unusable or has no pad. */
  readonly meanWalk?: number;
}

export function summariseLayout(resolver: Resolver, key: string): LayoutSummary {
  const count = (table: string) => resolver.keys(table, key).length;
  const measure = catchFailure(() => measureLayout(resolver, key));
  const walks = measure instanceof Failure ? [] : measure.walkCells;
  return {
    zones: count('layoutZones'),
    pads: count('layoutPads'),
    spots: count('layoutSpots'),
    seats: count('layoutSeats'),
    meanWalk: walks.length > 0 ? walks.reduce((sum, cells) => sum + cells) / walks.length : undefined,
  };
}

/** In play order. */
export function listSlotsUsing(resolver: Resolver, layout: string): readonly string[] {
  return resolver.memo(`slots on ${layout}`, () =>
    listEverySlot(resolver).filter((slot) => resolver.value(slots, slot, 'layout') === layout),
  );
}

/** The means over one city's slots. */
export interface CityComplexity {
  readonly index: number;
  readonly zones: number;
  readonly pads: number;
  readonly meanWalk: number;
  /** Pads, tables and customer places for each 100 cells of the grid. */
  readonly density: number;
}

/** City by city. Slots with no usable layout are left out, and so are cities with only those. */
export function measureComplexity(resolver: Resolver): CityComplexity[] {
  return listCities(resolver).flatMap((city, index) => {
    const used = resolver.keys(slots.name, city).flatMap((slot) => {
      const layout = resolver.row(layouts, resolver.value(slots, slot, 'layout') ?? '');
      if (!layout) return [];
      const { zones, pads, spots, seats, meanWalk } = summariseLayout(resolver, layout.key);
      const things = pads + spots + seats + resolver.keys('layoutTables', layout.key).length;
      return meanWalk === undefined
        ? []
        : { zones, pads, meanWalk, density: (100 * things) / (layout.width * layout.height) };
    });
    const mean = (figure: keyof (typeof used)[number]) =>
      used.reduce((sum, each) => sum + each[figure], 0) / used.length;
    if (used.length === 0) return [];
    return { index, zones: mean('zones'), pads: mean('pads'), meanWalk: mean('meanWalk'), density: mean('density') };
  });
}

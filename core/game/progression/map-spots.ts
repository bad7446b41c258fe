import type { SlotGap } from './arrange.ts';
import type { Campaign } from './campaign.ts';

// The world map is a ragged grid: a row for each city, which is column 0, and then its slots by position.

export interface MapSpot {
  readonly table: 'cities' | 'slots';
  readonly key: string;
}

export interface MapStep {
  readonly rows: number;
  readonly columns: number;
}

function locate({ cities, slotsByKey }: Campaign, { table, key }: MapSpot): { row: number; column: number } {
  const slot = table === 'slots' ? slotsByKey.get(key) : undefined;
  return { row: cities.findIndex((city) => city.key === (slot?.city ?? key)), column: slot?.position ?? 0 };
}

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** The spot a step away, stopping at the edges. */
export function stepFrom(campaign: Campaign, spot: MapSpot, { rows, columns }: MapStep): MapSpot {
  const { row, column } = locate(campaign, spot);
  const city = campaign.cities[clamp(row + rows, campaign.cities.length - 1)];
  const slot = city?.slots[clamp(column + columns, city.slots.length) - 1];
  return slot ? { table: 'slots', key: slot.key } : { table: 'cities', key: city?.key ?? spot.key };
}

/** The keys in the rectangle that two spots of one table span. */
export function listSpotsBetween(campaign: Campaign, from: MapSpot, to: MapSpot): string[] {
  const [a, b] = [locate(campaign, from), locate(campaign, to)];
  if (a.row < 0 || b.row < 0) return [to.key];
  const cities = campaign.cities.slice(Math.min(a.row, b.row), Math.max(a.row, b.row) + 1);
  const [left, right] = [Math.min(a.column, b.column), Math.max(a.column, b.column)];
  return (to.table === 'cities' ? cities : cities.flatMap(({ slots }) => slots.slice(left - 1, right))).map(
    ({ key }) => key,
  );
}

/**
 * Pairs each slot with the one that it would land on if `held` were dropped on `target`. Gives nothing if one would
 * land off the map, or on another of them.
 */
export function pairSlots(
  campaign: Campaign,
  slots: readonly string[],
  held: string,
  target: string,
): [string, string][] | undefined {
  const at = (key: string) => locate(campaign, { table: 'slots', key });
  const [from, to] = [at(held), at(target)];
  const pairs: [string, string][] = [];
  for (const key of slots) {
    const { row, column } = at(key);
    const other = campaign.cities[row + to.row - from.row]?.slots[column + to.column - from.column - 1];
    if (!other || slots.includes(other.key)) return undefined;
    pairs.push([key, other.key]);
  }
  return pairs;
}

/** The gap on one side of a slot. For a city it is the end of its row. */
export function findGap(campaign: Campaign, { table, key }: MapSpot, side: 'before' | 'after'): SlotGap {
  const slot = table === 'slots' ? campaign.slotsByKey.get(key) : undefined;
  if (!slot) return { city: key };
  const next = side === 'before' ? slot : campaign.slots[slot.order + 1];
  return next?.city === slot.city ? { city: slot.city, before: next.key } : { city: slot.city };
}

/** Where slots go when they are nudged a step, city by city. There are no moves if one of them is at the edge. */
export function planNudge(
  campaign: Campaign,
  slots: readonly string[],
  { rows, columns }: MapStep,
): { slots: string[]; gap: SlotGap }[] {
  const moving = new Set(slots);
  const moves: { slots: string[]; gap: SlotGap }[] = [];
  for (const [row, city] of campaign.cities.entries()) {
    const own = city.slots.filter(({ key }) => moving.has(key));
    if (!own[0]) continue;
    const target = campaign.cities[row + rows];
    const staying = target?.slots.filter(({ key }) => !moving.has(key)) ?? [];
    const at = own[0].position - 1 + columns;
    if (!target || at < 0 || (columns > 0 && at > staying.length)) return [];
    moves.push({ slots: own.map(({ key }) => key), gap: { city: target.key, before: staying[at]?.key } });
  }
  return moves;
}

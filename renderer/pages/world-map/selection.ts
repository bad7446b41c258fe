import { create } from 'zustand';
import { addressOf } from '#core/engine/project/address.ts';
import { type Campaign, readWorld } from '#core/game/progression/campaign.ts';
import { listSpotsBetween, type MapSpot } from '#core/game/progression/map-spots.ts';
import { select } from '#renderer/base/state/location.ts';
import { getResolver } from '#renderer/base/state/project.ts';

/** Slots or cities, never both: the table is the cursor's. */
export interface MapSelection {
  readonly cursor: MapSpot | undefined;
  /** Where a range is stretched from. */
  readonly anchor: MapSpot | undefined;
  readonly keys: ReadonlySet<string>;
  /** Slots that have been cut, and wait to be moved or swapped. */
  readonly carried: ReadonlySet<string>;
}

export const NO_KEYS: ReadonlySet<string> = new Set();
export const NO_SELECTION: MapSelection = { cursor: undefined, anchor: undefined, keys: NO_KEYS, carried: NO_KEYS };

export const useMapSelection = create<MapSelection>(() => NO_SELECTION);

/** All that the map shows: the campaign, and then the events. */
export function getWorld(): Campaign {
  return readWorld(getResolver());
}

/** In play order. Rows that an undo or a deletion has taken away are left out. */
export function listSelected(table: MapSpot['table']): string[] {
  const { cursor, keys } = useMapSelection.getState();
  return cursor?.table === table ? getWorld()[table].flatMap(({ key }) => (keys.has(key) ? key : [])) : [];
}

/** The selected slots, or those of the selected cities. */
export function listSlotsInSelection(): string[] {
  const cities = new Set(listSelected('cities'));
  const ofCities = getWorld().slots.flatMap(({ key, city }) => (cities.has(city) ? key : []));
  return [...listSelected('slots'), ...ofCities];
}

/** The cursor, if its row is still there. */
export function getCursor(): MapSpot | undefined {
  const { cursor } = useMapSelection.getState();
  return cursor && getWorld()[cursor.table].some(({ key }) => key === cursor.key) ? cursor : undefined;
}

export function selectSpots(cursor: MapSpot, keys: Iterable<string> = [cursor.key], anchor = cursor): void {
  useMapSelection.setState({ cursor, anchor, keys: new Set(keys) });
  select(addressOf(cursor.table, cursor.key));
}

export function selectAll(table: MapSpot['table'], keys: readonly string[]): void {
  if (keys[0] !== undefined) selectSpots({ table, key: keys[0] }, keys);
}

export function stretchTo(spot: MapSpot): void {
  const { anchor } = useMapSelection.getState();
  if (anchor?.table === spot.table) selectSpots(spot, listSpotsBetween(getWorld(), anchor, spot), anchor);
  else selectSpots(spot);
}

export function toggleSpot(spot: MapSpot): void {
  const keys = new Set(listSelected(spot.table));
  if (!keys.delete(spot.key)) keys.add(spot.key);
  selectSpots(spot, keys);
}

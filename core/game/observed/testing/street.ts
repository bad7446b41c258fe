import { setCell } from '#core/engine/edits/rows.ts';
import { buildProject } from '#core/testing/projects.ts';
import type { Habits } from '../fit-player.ts';

const STALLS = ['Tea', 'Bun', 'Soup', 'Taco', 'Pie', 'Grill', 'Sushi', 'Curry', 'Pasta', 'Cake', 'Steak', 'Feast'];

/** A small campaign of twelve stalls, with the IDs 1 to 12, each slower than the last. */
export const STREET = buildProject(
  {
    cities: [{ key: 'Street' }],
    templates: STALLS.map((key, at) => ({ key, name: `${key} stall`, maxLevel: 15 + at })),
    dishes: STALLS.flatMap((key, at) => [
      { key: `small${key}`, name: `Small ${key.toLowerCase()}`, price: 6, cookSeconds: 2 + at, unlockCost: 10 },
      { key: `large${key}`, name: `Large ${key.toLowerCase()}`, price: 40, cookSeconds: 4 + at, unlockCost: 30 },
    ]),
    stations: STALLS.flatMap((key) =>
      ['small', 'large'].map((size) => ({ key: `${size}${key}`, template: key, dish: `${size}${key}` })),
    ),
    slots: STALLS.map((key) => ({ key, city: 'Street', template: key })),
  },
  { offlineCapSeconds: 300 },
);

/** The planted wall: in the fifth stall, the second station costs far too much to open. */
export const WALL = { slot: 'Pie', id: 5, address: 'stations.largePie.openCost' };
export const WALLED_STREET = setCell(STREET, { table: 'stations', key: 'largePie', column: 'openCost' }, 200_000);

export const HABITS: Habits = {
  visitsPerDay: 3,
  visitSeconds: 240,
  spanSeconds: 12 * 3600,
  attended: true,
  tapsPerSecond: 1,
};

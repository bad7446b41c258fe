import type { SaveShare } from '#core/tools/release/saved-system.ts';
import { compareSlotIds } from './slot-ids.ts';

export const restaurantSaves: SaveShare = {
  tables: ['cities', 'slots', 'templates', 'stations', 'dishes', 'upgrades', 'items', 'gates'],
  maximums: [
    ['stations', 'maxLevel'],
    ['stations', 'maxCookers'],
    ['upgrades', 'maxLevel'],
  ],
  compare: compareSlotIds,
};

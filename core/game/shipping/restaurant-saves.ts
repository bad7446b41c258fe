import type { SaveShare } from '#core/tools/release/saved-system.ts';
import { compareTemplates } from './moved-rows.ts';
import { compareSlotIds } from './slot-ids.ts';

export const restaurantSaves: SaveShare = {
  tables: ['cities', 'slots', 'templates', 'stations', 'dishes', 'upgrades', 'items', 'gates'],
  maximums: [
    ['stations', 'maxLevel'],
    ['stations', 'maxCookers'],
    ['upgrades', 'maxLevel'],
  ],
  compared: [['slots', 'template']],
  compare: (comparison) => [
    compareSlotIds(comparison),
    compareTemplates(comparison, 'stations'),
    compareTemplates(comparison, 'upgrades'),
  ],
};

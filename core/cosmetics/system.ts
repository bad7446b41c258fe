import type { System } from '../schema/system.ts';
import { text } from '../text/text.ts';
import { cosmetics, drawMilestones, drawSettings, rarities } from './tables.ts';

export const cosmeticsSystem: System = {
  key: 'cosmetics',
  label: text('Cosmetic draws', '外观抽取'),
  description: text(
    'A pool of cosmetics, daily draws, and pearls for duplicates.',
    '外观奖池、每日抽取，以及由重复外观转化的珍珠。',
  ),
  tables: [drawSettings, cosmetics, rarities, drawMilestones],
  starterRows: {
    rarities: [
      { key: 'common', name: 'Common', weight: 10, duplicatePearls: 1, pearlPrice: 10 },
      { key: 'rare', name: 'Rare', weight: 3, duplicatePearls: 3, pearlPrice: 30 },
    ],
  },
};

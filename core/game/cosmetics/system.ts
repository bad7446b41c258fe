import { text } from '#core/base/text/text.ts';
import type { GameSystem } from '../system/game-system.ts';
import { checkCosmetics } from './checks.ts';
import { cosmetics, drawMilestones, drawSettings, rarities } from './tables.ts';

export const cosmeticsSystem: GameSystem = {
  key: 'cosmetics',
  label: text('Cosmetic draws', '外观抽取'),
  description: text(
    'A pool of cosmetics, daily draws, and pearls for duplicates.',
    '外观奖池、每日抽取，以及由重复外观转化的珍珠。',
  ),
  reservesNames: true,
  tables: [drawSettings, cosmetics, rarities, drawMilestones],
  checks: [checkCosmetics],
  saves: { tables: [cosmetics.name, drawMilestones.name] },
  starterRows: {
    rarities: [
      { key: 'common', name: 'Common', weight: 10, duplicatePearls: 1, pearlPrice: 10 },
      { key: 'rare', name: 'Rare', weight: 3, duplicatePearls: 3, pearlPrice: 30 },
    ],
  },
};

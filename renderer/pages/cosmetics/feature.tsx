import { Gift } from 'lucide-react';
import { drawSettings } from '#core/game/cosmetics/tables.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { CosmeticsPage } from './cosmetics-page.tsx';
import { messages } from './messages.ts';

const TABLES = ['cosmetics', 'rarities', 'drawMilestones'];

export default defineFeature({
  pages: [
    {
      id: 'cosmetics',
      label: messages.title,
      icon: Gift,
      component: CosmeticsPage,
      group: 'balance',
      order: 80,
      system: 'cosmetics',
      tables: TABLES,
      isWide: true,
      shows: ({ table, column = '' }) =>
        TABLES.includes(table) || (table === drawSettings.name && column in drawSettings.columns),
    },
  ],
});

import { ChartNoAxesColumnIncreasing, Utensils } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { COMBOS_PAGE, CombosPage, createCombo } from './combos-page.tsx';
import { openGenerateDialog, TIERS_PAGE } from './generate-dialog.tsx';
import { messages } from './messages.ts';
import { TiersPage } from './tiers-page.tsx';

const isEnabled = () => getResolver().schema.tables.has('dishes');

export default defineFeature({
  pages: [
    {
      id: TIERS_PAGE,
      label: messages.dishTiers,
      icon: ChartNoAxesColumnIncreasing,
      component: TiersPage,
      group: 'restaurants',
      order: 30,
      system: 'tycoon',
      tables: ['dishes'],
      shows: ({ table, key = '' }) =>
        table === 'dishes' && getResolver().cell(table, key, 'tier')?.fault === undefined && key !== '',
    },
    {
      id: COMBOS_PAGE,
      label: messages.combos,
      icon: Utensils,
      component: CombosPage,
      group: 'restaurants',
      order: 40,
      system: 'tycoon',
      tables: ['combos'],
      claims: ({ table, key, column }) =>
        table === 'combos' && key !== undefined && [undefined, 'count'].includes(column),
    },
  ],
  commands: [
    {
      id: 'generate-ladder',
      label: messages.generateLadder,
      icon: ChartNoAxesColumnIncreasing,
      isEnabled,
      run: openGenerateDialog,
    },
    { id: 'new-combo', label: messages.newCombo, icon: Utensils, isEnabled, run: createCombo },
  ],
});

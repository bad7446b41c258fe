import { Globe } from 'lucide-react';
import { defineFeature } from '../app/feature.ts';
import { CAMPAIGN_COMMANDS, MAP_PAGE, SELECTION_COMMANDS } from './commands.ts';
import { MapPage } from './map-page.tsx';
import { messages } from './messages.ts';

export default defineFeature({
  pages: [
    {
      id: MAP_PAGE,
      label: messages.worldMap,
      icon: Globe,
      component: MapPage,
      group: 'campaign',
      order: 0,
      system: 'tycoon',
      tables: ['cities', 'slots'],
      shows: ({ table, key, column }) =>
        key !== undefined &&
        (table === 'slots' ? [undefined, 'template', 'layout'].includes(column) : table === 'cities' && !column),
    },
  ],
  commandPlace: 'onMap',
  commands: [...SELECTION_COMMANDS, ...CAMPAIGN_COMMANDS],
});

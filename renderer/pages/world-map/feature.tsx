import { Globe } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { MAP_PAGE } from '#renderer/base/state/navigation.ts';
import { layoutFollowsTemplate } from '#renderer/parts/slots/assign-template.ts';
import { CAMPAIGN_COMMANDS, SELECTION_COMMANDS } from './commands.ts';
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
  followUps: [layoutFollowsTemplate],
  commandPlace: 'onMap',
  commands: [...SELECTION_COMMANDS, ...CAMPAIGN_COMMANDS],
});

import { Flag } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { GatesPage } from './gates-page.tsx';
import { messages } from './messages.ts';

export default defineFeature({
  pages: [
    {
      id: 'gates',
      label: messages.gates,
      icon: Flag,
      component: GatesPage,
      group: 'campaign',
      order: 70,
      system: 'tycoon',
      tables: ['gates'],
      shows: ({ table, key, column }) =>
        table === 'gates' && key !== undefined && [undefined, 'name', 'slot', 'playerLevel'].includes(column),
    },
  ],
});

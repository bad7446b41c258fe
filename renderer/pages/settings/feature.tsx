import { SlidersHorizontal } from 'lucide-react';
import { isSingleTable } from '#core/engine/project/address.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { messages } from './messages.ts';
import { SettingsPage } from './settings-page.tsx';

export default defineFeature({
  pages: [
    {
      id: 'settings',
      label: messages.settings,
      icon: SlidersHorizontal,
      group: 'project',
      order: 10,
      tables: ['settings', 'project'],
      component: SettingsPage,
      claims: ({ table }) => isSingleTable(table),
    },
  ],
});

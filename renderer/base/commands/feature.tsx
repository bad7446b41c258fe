import { Keyboard, Search } from 'lucide-react';
import { openDialog } from '../controls/dialogs.tsx';
import { defineFeature } from '../state/feature.ts';
import { messages } from './messages.ts';
import { openPalette } from './palette.tsx';
import { ShortcutList } from './shortcut-list.tsx';

const everywhere = { worksInFields: true, worksWithoutProject: true };

export default defineFeature({
  commands: [
    {
      ...everywhere,
      id: 'palette',
      label: messages.palette,
      icon: Search,
      shortcuts: ['Mod+K', 'Mod+Shift+P'],
      menus: ['view', 'help'],
      order: 1,
      run: openPalette,
    },
    {
      ...everywhere,
      id: 'shortcuts',
      label: messages.shortcuts,
      icon: Keyboard,
      shortcuts: ['F1'],
      menus: ['help'],
      order: 2,
      run: () => openDialog(() => <ShortcutList />),
    },
  ],
});

import { FileInput } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { chooseAndReadLog } from './real-players/log-dialog.tsx';
import { logMessages } from './real-players/messages.ts';

export default defineFeature({
  commands: [
    {
      id: 'read-log',
      label: logMessages.command,
      icon: FileInput,
      menus: ['file'],
      order: 36,
      isEnabled: () => getResolver().schema.tables.has('slots'),
      run: chooseAndReadLog,
    },
  ],
});

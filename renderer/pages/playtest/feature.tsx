import './playtest.css';
import { Gamepad2 } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { messages } from './messages.ts';
import { PlaytestPage } from './playtest-page.tsx';

export default defineFeature({
  pages: [
    {
      id: 'playtest',
      label: messages.title,
      icon: Gamepad2,
      component: PlaytestPage,
      group: 'ship',
      order: 40,
      system: 'tycoon',
      isWide: true,
    },
  ],
});

import { SlidersHorizontal, WandSparkles } from 'lucide-react';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { keep } from './kept-state.ts';
import { addKnob, listTurnable } from './knob-dialog.tsx';
import { KnobSliders } from './knob-sliders.tsx';
import { messages } from './messages.ts';
import { FIRST_SEED, startTuning } from './tune-run.ts';
import { TuningPage } from './tuning-page.tsx';

export default defineFeature({
  pages: [
    {
      id: 'tuning',
      label: messages.tuning,
      icon: WandSparkles,
      component: TuningPage,
      group: 'balance',
      system: 'tycoon',
      order: 25,
      tables: ['knobs'],
      shows: ({ table }) => table === 'knobs',
    },
  ],
  previews: [
    {
      id: 'knobs',
      order: 10,
      component: KnobSliders,
      applies: ({ page, selection }) => ['lab', 'targets', 'tuning'].includes(page) || selection?.table === 'knobs',
    },
  ],
  commands: [
    {
      id: 'start-tuning',
      label: messages.ofTuning({ action: messages.start }),
      icon: WandSparkles,
      isEnabled: () => getResolver().schema.tables.has('knobs'),
      run() {
        keep('tab', 'tune');
        goToPage('tuning', 'targets');
        void startTuning(FIRST_SEED);
      },
    },
    {
      id: 'make-knob',
      label: messages.makeKnob,
      icon: SlidersHorizontal,
      menus: ['cell', 'table'],
      order: 79,
      isEnabled: () =>
        getResolver().schema.tables.has('knobs') && listTurnable(getResolver(), getLocation().selection).length > 0,
      run: () => addKnob(getLocation().selection),
    },
  ],
});

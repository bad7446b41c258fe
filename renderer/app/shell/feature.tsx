import { ArrowLeft, ArrowRight, PanelBottom, PanelLeft, PanelRight, Redo2, Undo2 } from 'lucide-react';
import { verbatim } from '#core/base/text/text.ts';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { redoEdit, undoEdit } from '#renderer/base/state/editing.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goBack, goForward, useLocation } from '#renderer/base/state/location.ts';
import { focusNextPanel, isPanelShown, showPanel } from '#renderer/base/state/panels.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

const history = () => useProjectStore.getState().history;

const panelCommands = (
  [
    ['parts', PanelLeft, ['Mod+B']],
    ['preview', PanelRight, ['Mod+Alt+P', 'Mod+Shift+B']],
    ['problems', PanelBottom, ['Mod+J']],
  ] as const
).map(
  ([panel, icon, shortcuts], at): Command => ({
    id: `toggle-${panel}`,
    label: messages[panel],
    icon,
    shortcuts,
    menus: ['view'],
    order: 70 + at,
    isChecked: () => isPanelShown(panel),
    run: () => showPanel(panel, !isPanelShown(panel)),
  }),
);

const themeCommands = (['light', 'dark', 'system'] as const).map(
  (theme, at): Command => ({
    id: `theme-${theme}`,
    label: messages[theme],
    menus: ['view'],
    order: 80 + at,
    worksWithoutProject: true,
    isChecked: () => getPreference<string>('theme', 'system') === theme,
    run: () => setPreference('theme', theme),
  }),
);

// Each language goes by its own name, so that it can be found from the other.
const languageCommands = Object.entries({ en: 'English', zh: '简体中文' }).map(
  ([language, name], at): Command => ({
    id: `language-${language}`,
    label: verbatim(name),
    menus: ['view'],
    order: 90 + at,
    worksWithoutProject: true,
    isChecked: () => getLanguage() === language,
    run: () => setPreference('language', language),
  }),
);

export default defineFeature({
  commands: [
    {
      id: 'undo',
      label: messages.undo,
      icon: Undo2,
      shortcuts: ['Mod+Z'],
      menus: ['edit'],
      order: 0,
      isEnabled: () => history().past.length > 0,
      run: undoEdit,
    },
    {
      id: 'redo',
      label: messages.redo,
      icon: Redo2,
      shortcuts: ['Mod+Y', 'Mod+Shift+Z'],
      // Only the first is the menu's, and without the menu a field on a Mac does not redo.
      macShortcuts: ['Mod+Shift+Z', 'Mod+Y'],
      menus: ['edit'],
      order: 1,
      isEnabled: () => history().future.length > 0,
      run: redoEdit,
    },
    {
      id: 'back',
      label: messages.back,
      icon: ArrowLeft,
      shortcuts: ['Alt+ArrowLeft'],
      menus: ['view'],
      order: 10,
      isEnabled: () => useLocation.getState().back.length > 0,
      run: goBack,
    },
    {
      id: 'forward',
      label: messages.forward,
      icon: ArrowRight,
      shortcuts: ['Alt+ArrowRight'],
      menus: ['view'],
      order: 11,
      isEnabled: () => useLocation.getState().forward.length > 0,
      run: goForward,
    },
    {
      id: 'next-panel',
      label: messages.nextPanel,
      shortcuts: ['F6'],
      menus: ['view'],
      order: 12,
      worksInFields: true,
      run: focusNextPanel,
    },
    ...panelCommands,
    ...themeCommands,
    ...languageCommands,
  ],
});

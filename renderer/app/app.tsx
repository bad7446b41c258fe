import { Fragment, useEffect, useLayoutEffect } from 'react';
import { useNativeMenus } from '../commands/native-menus.ts';
import { useShortcuts } from '../commands/shortcuts.ts';
import { titleClippedText } from '../controls/clipped-text.ts';
import { DialogStack } from '../controls/dialogs.tsx';
import { Toasts } from '../controls/toasts.tsx';
import { TitleBar } from '../shell/title-bar.tsx';
import { Workbench } from '../shell/workbench.tsx';
import { useLanguage, useTheme } from '../state/appearance.ts';
import { useProjectStore } from '../state/project.ts';
import { Widgets } from './widgets.tsx';

export function App() {
  const language = useLanguage();
  const theme = useTheme();
  const folder = useProjectStore((state) => state.folder);
  useShortcuts();
  useNativeMenus();
  useLayoutEffect(() => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  useEffect(() => {
    addEventListener('pointerover', titleClippedText);
    return () => removeEventListener('pointerover', titleClippedText);
  }, []);

  return (
    <>
      <Widgets spot="app" />
      {folder !== undefined && <Widgets key={folder} spot="project" />}
      <Fragment key={language}>
        <TitleBar />
        {folder === undefined ? (
          <main className="fill scroll">
            <Widgets spot="welcome" />
          </main>
        ) : (
          <Workbench key={folder} />
        )}
        <DialogStack />
        <Toasts />
      </Fragment>
    </>
  );
}

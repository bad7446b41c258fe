import { Fragment, useEffect, useLayoutEffect } from 'react';
import { useNativeMenus } from '#renderer/base/commands/native-menus.ts';
import { titleClippedText } from '#renderer/base/controls/clipped-text.ts';
import { DialogStack } from '#renderer/base/controls/dialogs.tsx';
import { Toasts } from '#renderer/base/controls/toasts.tsx';
import { Widgets } from '#renderer/base/controls/widgets.tsx';
import { useLanguage, useTheme } from '#renderer/base/state/appearance.ts';
import { useContentLanguage } from '#renderer/base/state/content-language.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { useShortcuts } from '#renderer/base/state/shortcuts.ts';
import { TitleBar } from '../shell/title-bar.tsx';
import { Workbench } from '../shell/workbench.tsx';

export function App() {
  const language = useLanguage();
  const contentLanguage = useContentLanguage();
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
      <Fragment key={`${language} ${contentLanguage}`}>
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

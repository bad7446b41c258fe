import { useSyncExternalStore } from 'react';
import type { Language, Text } from '#core/base/text/text.ts';
import { isPlainClicker } from '#core/game/economy/plain-clicker.ts';
import { sayOfClicker } from './clicker-words.ts';
import { getPreference, usePreference } from './preferences.ts';
import { getProject } from './project.ts';

/** Asking the browser is slow, and every word on screen needs the answer. */
const SYSTEM_LANGUAGE = navigator.language;

export function getLanguage(): Language {
  return getPreference<string>('language', SYSTEM_LANGUAGE).startsWith('zh') ? 'zh' : 'en';
}

export function useLanguage(): Language {
  usePreference('language', '');
  return getLanguage();
}

/** Words in the designer's language. It needs no hook, as the whole window is rebuilt when the language changes. */
export function t(words: Text | string): string {
  if (typeof words === 'string') return words;
  const ofClicker = sayOfClicker(words);
  return (ofClicker !== words && isPlainClicker(getProject()) ? ofClicker : words)[getLanguage()];
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function watchSystemTheme(notify: () => void): () => void {
  systemDark.addEventListener('change', notify);
  return () => systemDark.removeEventListener('change', notify);
}

export function useTheme(): 'light' | 'dark' {
  const chosen = usePreference<string>('theme', 'system');
  const isSystemDark = useSyncExternalStore(watchSystemTheme, () => systemDark.matches);
  return chosen === 'dark' || (chosen !== 'light' && isSystemDark) ? 'dark' : 'light';
}

import { getPreference, setPreference, usePreference } from './preferences.ts';

export type PanelName = 'parts' | 'preview' | 'problems';

export const isPanelShown = (panel: PanelName) => getPreference(`show.${panel}`, true);
export const useIsPanelShown = (panel: PanelName) => usePreference(`show.${panel}`, true);
export const showPanel = (panel: PanelName, isShown = true) => setPreference(`show.${panel}`, isShown);

/** Moves the focus from one panel to the next, so that the keyboard need not tab through a whole grid. */
export function focusNextPanel(): void {
  const panels = [...document.querySelectorAll<HTMLElement>('[data-focus-stop]')];
  const next = panels[(panels.findIndex((panel) => panel.contains(document.activeElement)) + 1) % panels.length];
  (next?.querySelector<HTMLElement>('[aria-current=page], [data-idle]') ?? next)?.focus();
}

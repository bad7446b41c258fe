import { useEffect } from 'react';
import { isEnabled, listCommands, runCommand, takesSpareKeys } from './command.ts';

export const IS_MAC = /Mac/.test(navigator.platform);
const MAC_SIGNS: Readonly<Record<string, string>> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const KEY_SIGNS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

function splitShortcut(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/);
}

export function formatShortcut(shortcut: string): string {
  const parts = splitShortcut(shortcut).map((part) => KEY_SIGNS[part] ?? part);
  return IS_MAC ? parts.map((part) => MAC_SIGNS[part] ?? part).join('') : parts.join('+').replace('Mod', 'Ctrl');
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = splitShortcut(shortcut);
  const key = parts.at(-1) ?? '';
  const typed = event.key === ' ' ? 'Space' : event.key;
  // A non-Latin layout, or Alt on a Mac, types another character on the same key.
  const isKey =
    typed.toLowerCase() === key.toLowerCase() ||
    (!/^[a-z]$/i.test(typed) && [`Key${key}`, `Digit${key}`].includes(event.code));
  return (
    isKey &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  );
}

/**
 * Whether keys at this element are someone typing. A control that keeps a field focused only to catch the first
 * keystroke, as the grid does for input methods, marks it `data-idle` meanwhile.
 */
export function isTypingIn(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.closest('[data-idle]')) return false;
  return (
    target.closest(
      'input:not([type=checkbox], [type=radio], [type=range]), textarea, [contenteditable], .monaco-editor',
    ) !== null
  );
}

/** Listens for every command's shortcuts. A control that has used a key itself calls `preventDefault`. */
export function useShortcuts(): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.isComposing || document.querySelector('.dialog')) return;
      const isTyping = isTypingIn(event.target);
      const matching = listCommands().filter(
        (command) =>
          takesSpareKeys(command, isTyping) && command.shortcuts?.some((keys) => matchesShortcut(event, keys)),
      );
      const command = matching.find(isEnabled);
      // Even when the command cannot run, the browser's own use of its keys would be a surprise.
      if (command || (matching.length > 0 && (event.ctrlKey || event.metaKey))) event.preventDefault();
      if (command) runCommand(command.id);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

import { useEffect } from 'react';
import type { NativeMenu } from '#core/tools/host/contract.ts';
import { host } from '../host/host.ts';
import { t } from '../state/appearance.ts';
import { isEnabled, listMenuGroups, MENUS, runCommand } from '../state/command.ts';
import { isTypingIn } from '../state/shortcuts.ts';
import { messages } from './messages.ts';

const REFRESH_MS = 250;

/** On macOS a text field's own undo keys go to the menu, which must hand them back instead of undoing the project. */
function belongsToField(id: string): boolean {
  return (id === 'undo' || id === 'redo') && isTypingIn(document.activeElement);
}

function runPicked(id: string): void {
  if (belongsToField(id)) document.execCommand(id);
  else if (!document.querySelector('.dialog')) runCommand(id);
}

function describeMenus(): NativeMenu[] {
  return MENUS.map((id) => ({
    id,
    label: t(messages[id]),
    items: listMenuGroups(id).flatMap((group, at) => [
      ...(at > 0 ? ['separator' as const] : []),
      ...group.map((command) => ({
        id: command.id,
        label: t(command.label),
        shortcut: command.shortcuts?.[0],
        enabled: belongsToField(command.id) || isEnabled(command),
        checked: command.isChecked?.(),
      })),
    ]),
  })).filter(({ items }) => items.length > 0);
}

/** Under Electron, keeps the native menus in step with the command table. */
export function useNativeMenus(): void {
  useEffect(() => {
    if (host.shell !== 'electron') return;
    let sent = '';
    // Whether a command is enabled may hang on anything, so it is asked again instead of subscribed to.
    const timer = setInterval(() => {
      const menus = describeMenus();
      if (JSON.stringify(menus) !== sent) host.call('setMenus', { menus });
      sent = JSON.stringify(menus);
    }, REFRESH_MS);
    const stopListening = host.on('command', ({ id }) => runPicked(id));
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
}

import { useEffect } from 'react';
import type { EventData, NativeMenu } from '#core/tools/host/contract.ts';
import { host } from '../host/host.ts';
import { getLanguage, t } from '../state/appearance.ts';
import { findCommand, isEnabled, listMenuGroups, MENUS, runCommand, takesSpareKeys } from '../state/command.ts';
import { isTypingIn } from '../state/shortcuts.ts';
import { messages } from './messages.ts';

const REFRESH_MS = 250;

/** On macOS a text field's own undo keys go to the menu, which must hand them back instead of undoing the project. */
function belongsToField(id: string): boolean {
  return (id === 'undo' || id === 'redo') && isTypingIn(document.activeElement);
}

/** Keys that come by way of the menu do no more than they would in the page: ⌘D typed in a field fills nothing down. */
export function runPicked({ id, isByKeys }: EventData<'command'>): void {
  const command = findCommand(id);
  if (belongsToField(id)) document.execCommand(id);
  else if (!command || document.querySelector('.dialog')) return;
  else if (!isByKeys || takesSpareKeys(command, isTypingIn(document.activeElement))) runCommand(id);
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
      if (JSON.stringify(menus) !== sent) host.call('setMenus', { menus, language: getLanguage() });
      sent = JSON.stringify(menus);
    }, REFRESH_MS);
    const stopListening = host.on('command', runPicked);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
}

import { useEffect } from 'react';
import type { NativeMenu } from '#core/host/contract.ts';
import { host } from '../host/host.ts';
import { t } from '../state/appearance.ts';
import { isEnabled, listMenuGroups, MENUS, runCommand } from './command.ts';
import { messages } from './messages.ts';

const REFRESH_MS = 250;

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
        enabled: isEnabled(command),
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
    const stopListening = host.on('command', ({ id }) => document.querySelector('.dialog') || runCommand(id));
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, []);
}

import type { MenuItemConstructorOptions as Item } from 'electron/main';
import type { NativeMenu } from '#core/tools/host/contract.ts';

/** On macOS the clipboard's keys reach a page only through menu items with these roles. */
const CLIPBOARD_ROLES = ['cut', 'copy', 'paste', 'selectAll'] as const;
const ROLE_BY_SHORTCUT = new Map(['X', 'C', 'V', 'A'].map((key, at) => [`Mod+${key}`, CLIPBOARD_ROLES[at]]));

/** Windows and Linux would take "&" as marking an access key. */
const escapeLabel = (label: string) => label.replaceAll('&', '&&');

function toAccelerator(shortcut: string): string {
  return shortcut.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '').replace(/\+\+$/, '+Plus');
}

function toItem(item: NativeMenu['items'][number], isMac: boolean, run: (id: string) => void): Item {
  if (item === 'separator') return { type: 'separator' };
  const { id, label, shortcut, enabled, checked } = item;
  const role = isMac && shortcut && ROLE_BY_SHORTCUT.get(shortcut);
  if (role) return { role, label: escapeLabel(label) };
  // macOS cannot show a key without taking it, and a bare key belongs to whatever is being typed.
  const showsShortcut = shortcut && (!isMac || shortcut.includes('Mod+'));
  return {
    label: escapeLabel(label),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    // The page handles its own keys, so that they work the same in a browser.
    ...(showsShortcut && { accelerator: toAccelerator(shortcut), registerAccelerator: false }),
    click: () => run(id),
  };
}

/** Turns the window's command table into native menus, and adds what macOS expects of every app. */
export function createMenuTemplate(menus: readonly NativeMenu[], platform: string, run: (id: string) => void): Item[] {
  const isMac = platform === 'darwin';
  const template = menus.map(({ id, label, items }): Item => {
    const submenu = items.map((item) => toItem(item, isMac, run));
    const missing = CLIPBOARD_ROLES.filter((role) => !submenu.some((item) => item.role === role));
    if (isMac && id === 'edit') submenu.push({ type: 'separator' }, ...missing.map((role) => ({ role })));
    return { label: escapeLabel(label), submenu };
  });
  if (!isMac) return template;
  if (!menus.some(({ id }) => id === 'edit')) template.push({ role: 'editMenu' });
  return [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }];
}

import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron/main';
import type { Language } from '#core/base/text/text.ts';
import type { EventData, NativeMenu } from '#core/tools/host/contract.ts';
import { messages } from './messages.ts';

type Run = (pick: EventData<'command'>) => void;

/** On macOS the clipboard's keys reach a page only through menu items with these roles. */
const CLIPBOARD_ROLES = ['cut', 'copy', 'paste', 'selectAll'] as const;
const ROLE_BY_SHORTCUT = new Map(['X', 'C', 'V', 'A'].map((key, at) => [`Mod+${key}`, CLIPBOARD_ROLES[at]]));

/** Windows and Linux would take "&" as marking an access key. */
const escapeLabel = (label: string) => label.replaceAll('&', '&&');

function toAccelerator(shortcut: string): string {
  return shortcut.replace('Mod+', 'CmdOrCtrl+').replace('Arrow', '').replace(/\+\+$/, '+Plus');
}

function toItem(item: NativeMenu['items'][number], isMac: boolean, run: Run): Item {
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
    // The page handles its own keys, so that they work the same in a browser. macOS registers them regardless.
    ...(showsShortcut && { accelerator: toAccelerator(shortcut), registerAccelerator: false }),
    click(native, _window, { triggeredByAccelerator, metaKey }) {
      // Electron has flipped the tick, but only the page knows whether it changes.
      if (checked !== undefined) native.checked = checked;
      // Electron calls any pick without the mouse an accelerator, even one made with the arrows and Enter.
      run({ id, isByKeys: Boolean(triggeredByAccelerator && metaKey) });
    },
  };
}

/** Turns the window's command table into native menus, and adds what macOS expects of every app. */
export function createMenuTemplate(menus: readonly NativeMenu[], platform: string, run: Run): Item[] {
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

/** What a right-click offers in a text field or on selected text, where Electron has no menu of its own. */
export function createTextMenuTemplate(
  { isEditable, selectionText, editFlags: can }: ContextMenuParams,
  language: Language,
): Item[] {
  const item = (role: keyof typeof messages, enabled: boolean) => ({ role, enabled, label: messages[role][language] });
  if (!isEditable) return selectionText ? [item('copy', can.canCopy)] : [];
  return [
    item('undo', can.canUndo),
    item('redo', can.canRedo),
    { type: 'separator' },
    item('cut', can.canCut),
    item('copy', can.canCopy),
    item('paste', can.canPaste),
    item('selectAll', can.canSelectAll),
  ];
}

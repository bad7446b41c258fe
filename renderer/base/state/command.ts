import type { LucideIcon } from 'lucide-react';
import type { Text } from '#core/base/text/text.ts';
import { listContributions } from './feature.ts';
import { useProjectStore } from './project.ts';
import { reportError } from './toasts.ts';

export const MENUS = ['file', 'edit', 'table', 'view', 'help'] as const;

/** A menu of the menu bar, or a context menu. A `problem` command acts on the selection, which is its address. */
export type MenuName = (typeof MENUS)[number] | 'cell' | 'row' | 'column' | 'problem' | 'map';

/** One entry of the table that feeds menus, shortcuts, the palette and the list of shortcuts. */
export interface Command {
  readonly id: string;
  readonly label: Text;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+S`, where Mod is ⌘ on a Mac and Ctrl elsewhere. The first is the one shown. */
  readonly shortcuts?: readonly string[];
  /** In their place on a Mac, where the system has taken some keys and custom asks for others. */
  readonly macShortcuts?: readonly string[];
  readonly menus?: readonly MenuName[];
  /** Its place in menus. Commands in different tens are separated by a line. */
  readonly order?: number;
  /** Its shortcut works while typing in a field too. */
  readonly worksInFields?: boolean;
  /** The focused control handles the keys itself, as with the clipboard's. They are only shown. */
  readonly hasOwnKeys?: boolean;
  readonly worksWithoutProject?: boolean;
  /** Without it, a context menu lists the command even while it is disabled. */
  isListed?(): boolean;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  run(): unknown;
}

export function listCommands(): Command[] {
  return listContributions('commands').sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}

export function findCommand(id: string): Command | undefined {
  return listContributions('commands').find((command) => command.id === id);
}

export function isEnabled(command: Command): boolean {
  return (
    (command.worksWithoutProject || useProjectStore.getState().folder !== undefined) && (command.isEnabled?.() ?? true)
  );
}

/** Whether keys that the focused control has left unused go to this command. */
export function takesSpareKeys({ hasOwnKeys, worksInFields }: Command, isTyping: boolean): boolean {
  return !hasOwnKeys && (worksInFields || !isTyping);
}

/** Runs a command if it is enabled. Whatever it throws is shown to the designer. */
export async function runCommand(id: string): Promise<void> {
  const command = findCommand(id);
  try {
    if (command && isEnabled(command)) await command.run();
  } catch (thrown) {
    reportError(thrown);
  }
}

/** A menu's commands, in the groups that lines separate. */
export function listMenuGroups(menu: MenuName): Command[][] {
  const groups = new Map<number, Command[]>();
  for (const command of listCommands().filter((each) => each.menus?.includes(menu) && (each.isListed?.() ?? true))) {
    const ten = Math.floor((command.order ?? 50) / 10);
    groups.set(ten, [...(groups.get(ten) ?? []), command]);
  }
  return [...groups.values()];
}

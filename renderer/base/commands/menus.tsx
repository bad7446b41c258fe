import { Check } from 'lucide-react';
import { ContextMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement, useRef } from 'react';
import { Button, type ButtonProps, IconButton } from '../controls/buttons.tsx';
import { t } from '../state/appearance.ts';
import { findCommand, isEnabled, listMenuGroups, MENUS, type MenuName, runCommand } from '../state/command.ts';
import { formatShortcut } from '../state/shortcuts.ts';
import { messages } from './messages.ts';

type Kit = Pick<typeof ContextMenu, 'Item' | 'Separator'>;

function MenuItems({ menu, kit: { Item, Separator }, onPick }: { menu: MenuName; kit: Kit; onPick(id: string): void }) {
  return listMenuGroups(menu).map((group, at) => (
    <Fragment key={group[0]?.id}>
      {at > 0 && <Separator className="menu-separator" />}
      {group.map((command) => {
        const Icon = command.isChecked ? command.isChecked() && Check : command.icon;
        return (
          <Item
            key={command.id}
            className="menu-item"
            disabled={!isEnabled(command)}
            onSelect={() => onPick(command.id)}
            textValue={t(command.label)}
          >
            <span className="menu-icon">{Icon && <Icon size={14} />}</span>
            {t(command.label)}
            {command.shortcuts?.[0] && <kbd aria-hidden>{formatShortcut(command.shortcuts[0])}</kbd>}
          </Item>
        );
      })}
    </Fragment>
  ));
}

/** A picked command runs once its menu has closed and the focus is back, so it may move the focus itself. */
function usePickAfterClosing() {
  const picked = useRef<string>(undefined);
  const focused = useRef<Element | null>(null);
  return {
    rememberFocus: () => {
      if (!document.activeElement?.closest('[role=menubar], [role=menu]')) focused.current = document.activeElement;
    },
    onPick: (id: string) => {
      picked.current = id;
    },
    onCloseAutoFocus: (event: Event) => {
      const id = picked.current;
      picked.current = undefined;
      if (id === undefined) return;
      event.preventDefault();
      (focused.current as HTMLElement | null)?.focus({ preventScroll: true });
      runCommand(id);
    },
  };
}

export function MenuBar() {
  const { rememberFocus, onPick, onCloseAutoFocus } = usePickAfterClosing();
  return (
    <Menubar.Root
      className="row"
      style={{ gap: 0 }}
      onPointerDownCapture={rememberFocus}
      aria-label={t(messages.menus)}
    >
      {MENUS.filter((menu) => listMenuGroups(menu).length > 0).map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button quiet">{t(messages[menu])}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="popover menu" align="start" sideOffset={2} onCloseAutoFocus={onCloseAutoFocus}>
              <MenuItems menu={menu} kit={Menubar} onPick={onPick} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

/** Gives its child the context menu of the commands marked for `menu`. */
export function CommandContextMenu({ menu, children }: { menu: MenuName; children: ReactElement }) {
  const { rememberFocus, onPick, onCloseAutoFocus } = usePickAfterClosing();
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild onContextMenu={rememberFocus}>
        {children}
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="popover menu" collisionPadding={8} onCloseAutoFocus={onCloseAutoFocus}>
          <MenuItems menu={menu} kit={ContextMenu} onPick={onPick} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

/** A button for a command. Its parent renders it again when the command's state may have changed. */
export function CommandButton({ id, isIconOnly, ...rest }: { id: string; isIconOnly?: boolean } & ButtonProps) {
  const command = findCommand(id);
  if (!command) return null;
  const shortcut = command.shortcuts?.[0];
  const label = t(command.label);
  const shared = {
    title: shortcut ? `${label} (${formatShortcut(shortcut)})` : label,
    disabled: !isEnabled(command),
    'aria-pressed': command.isChecked?.(),
    onClick: () => runCommand(id),
    ...rest,
  };
  if (isIconOnly && command.icon) return <IconButton {...shared} icon={command.icon} label={label} />;
  return (
    <Button icon={command.icon} {...shared}>
      {rest.children ?? label}
    </Button>
  );
}

import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { createContext, type ReactNode, use } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { Text } from '#core/base/text/text.ts';
import { t } from '../state/appearance.ts';
import { Button, IconButton } from './buttons.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { messages } from './messages.ts';

interface OpenDialog {
  readonly id: number;
  readonly element: ReactNode;
  dismiss(): void;
}

const useDialogs = create<{ stack: readonly OpenDialog[] }>(() => ({ stack: [] }));
const DismissContext = createContext(() => {});
let lastId = 0;

/** Shows a `<Dialog>`, and resolves to what it is closed with: nothing, if it is dismissed. */
export function openDialog<T = void>(render: (close: (result: T) => void) => ReactNode): Promise<T | undefined> {
  const id = ++lastId;
  const focused = document.activeElement as HTMLElement | null;
  return new Promise((resolve) => {
    const close = (result?: T) => {
      // The dialog is gone, and the focus back, before whoever waits goes on and perhaps moves it.
      queueMicrotask(() => {
        flushSync(() => useDialogs.setState(({ stack }) => ({ stack: stack.filter((dialog) => dialog.id !== id) })));
        focused?.focus({ preventScroll: true });
        resolve(result);
      });
    };
    useDialogs.setState(({ stack }) => ({ stack: [...stack, { id, element: render(close), dismiss: () => close() }] }));
  });
}

export function DialogStack() {
  return useDialogs((state) => state.stack).map(({ id, element, dismiss }) => (
    <DismissContext key={id} value={dismiss}>
      <CrashBoundary onCrash={dismiss}>{element}</CrashBoundary>
    </DismissContext>
  ));
}

export interface DialogProps {
  title: Text | string;
  description?: Text | string;
  size?: 'wide' | 'full';
  /** The main button, which Enter presses too. With one, there is also Cancel. */
  submit?: { label: Text | string; onSubmit(): void; isDisabled?: boolean; isDanger?: boolean };
  /** More buttons, before Cancel. */
  actions?: ReactNode;
  /** No heading, padding or buttons. */
  isBare?: boolean;
  children?: ReactNode;
}

const BODY_CONTROLS = '.dialog-body :is(input, select, textarea, button, summary, [tabindex="0"])';

/** With nothing to fill in, the first button would get the focus, and Enter would press Cancel instead of the main one. */
function focusMainButton(event: Event): void {
  const dialog = event.currentTarget as HTMLElement;
  if (dialog.querySelector(BODY_CONTROLS)) return;
  event.preventDefault();
  (dialog.querySelector<HTMLElement>('[type="submit"]:enabled') ?? dialog).focus();
}

/** There Escape takes back what was typed, and the dialog stays. */
const isInDraft = ({ target }: Event) => target instanceof Element && target.matches('[data-draft="true"]');

export function Dialog({ title, description, size, submit, actions, isBare, children }: DialogProps) {
  const dismiss = use(DismissContext);
  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className={`dialog ${size ?? ''} ${isBare ? 'bare' : ''}`}
          {...(description ? {} : { 'aria-describedby': undefined })}
          onOpenAutoFocus={submit?.isDanger ? undefined : focusMainButton}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) => submit && event.preventDefault()}
          onEscapeKeyDown={(event) => (event.isComposing || isInDraft(event)) && event.preventDefault()}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              if (!submit?.isDisabled) submit?.onSubmit();
            }}
          >
            <header className={isBare ? 'visually-hidden' : 'dialog-head'}>
              <Radix.Title>{t(title)}</Radix.Title>
              {description && <Radix.Description className="muted">{t(description)}</Radix.Description>}
            </header>
            {children && <div className="dialog-body">{children}</div>}
            {(submit || actions) && (
              <footer>
                {actions}
                <Button onClick={dismiss}>{t(submit ? messages.cancel : messages.close)}</Button>
                {submit && (
                  <Button
                    type="submit"
                    variant={submit.isDanger ? 'danger' : 'primary'}
                    disabled={submit.isDisabled}
                    autoFocus={!children}
                  >
                    {t(submit.label)}
                  </Button>
                )}
              </footer>
            )}
            {!isBare && !submit && !actions && (
              <IconButton className="dialog-close" icon={X} label={messages.close} onClick={dismiss} />
            )}
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Asks a yes-or-no question. `action` names what saying yes does. */
export async function confirm({
  action,
  isDanger,
  ...rest
}: Omit<DialogProps, 'submit'> & { action: Text; isDanger?: boolean }): Promise<boolean> {
  return (
    (await openDialog<true>((close) => (
      <Dialog {...rest} submit={{ label: action, isDanger, onSubmit: () => close(true) }} />
    ))) ?? false
  );
}

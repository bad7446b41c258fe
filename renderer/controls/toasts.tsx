import { CircleAlert, X } from 'lucide-react';
import { create } from 'zustand';
import { Failure } from '#core/text/failure.ts';
import type { Text } from '#core/text/text.ts';
import { t } from '../state/appearance.ts';
import { Button, IconButton } from './buttons.tsx';
import { messages } from './messages.ts';

interface ToastOptions {
  /** An error stays until it is closed. */
  readonly isError?: boolean;
  /** Takes the place of the last toast with the same `replaces`. */
  readonly replaces?: string;
  readonly action?: { readonly label: Text; run(): void };
}

type Toast = ToastOptions & { readonly id: number; readonly text: Text };

const SHOWN_MS = 4000;
const MAX_SHOWN = 3;
const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Says briefly what has happened. */
export function notify(text: Text, options: ToastOptions = {}): void {
  const toast = { ...options, replaces: options.replaces ?? text.en, text, id: ++lastId };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ replaces }) => replaces !== toast.replaces), toast].slice(-MAX_SHOWN),
  }));
  if (!options.isError) setTimeout(() => dismiss(toast.id), options.action ? 2 * SHOWN_MS : SHOWN_MS);
}

/** Anything but a Failure is a bug, so it is logged as well. */
export function toFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  console.error(thrown);
  return new Failure(
    messages.unexpected({ detail: String((thrown as Error)?.message ?? thrown).split('\n')[0] ?? '' }),
  );
}

export function reportError(thrown: unknown): void {
  notify(toFailure(thrown).text, { isError: true });
}

export function Toasts() {
  return (
    <div className="toasts" role="status">
      {useToasts((state) => state.toasts).map(({ id, text, isError, action }) => (
        <div key={id} className={`toast ${isError ? 'error' : ''}`} role={isError ? 'alert' : undefined}>
          {isError && <CircleAlert size={16} aria-hidden />}
          <span>{t(text)}</span>
          {action && (
            <Button
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {t(action.label)}
            </Button>
          )}
          {isError && <IconButton icon={X} label={messages.close} onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}

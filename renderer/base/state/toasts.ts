import { create } from 'zustand';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { useLocation } from './location.ts';
import { messages } from './messages.ts';
import { useProjectStore } from './project.ts';
import { findTimeLeftMs, type Sequel, SHOWN_MS, type ToastLife } from './toast-life.ts';

interface ToastOptions extends Pick<ToastLife, 'isError' | 'isLasting'> {
  /** Takes the place of the last toast with the same `replaces`. */
  readonly replaces?: string;
  readonly action?: { readonly label: Text; run(): void };
}

type Toast = ToastOptions & ToastLife & { readonly id: number; readonly text: Text };

const MAX_SHOWN = 3;
export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;
let gesture = 0;

export function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Says briefly what has happened. */
export function notify(text: Text, options: ToastOptions = {}): void {
  const toast = {
    ...options,
    replaces: options.replaces ?? text.en,
    text,
    id: ++lastId,
    gesture,
    raisedAtMs: Date.now(),
  };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ replaces }) => replaces !== toast.replaces), toast].slice(-MAX_SHOWN),
  }));
  if (!options.isError) setTimeout(() => dismiss(toast.id), options.action ? 2 * SHOWN_MS : SHOWN_MS);
}

/** Takes back the toast that was raised with this `replaces`, once its cause is gone. */
export function withdraw(topic: string): void {
  for (const { id, replaces } of useToasts.getState().toasts) if (replaces === topic) dismiss(id);
}

function retireAfter(sequel: Sequel): void {
  for (const toast of useToasts.getState().toasts) {
    const leftMs = findTimeLeftMs(toast, sequel, gesture, Date.now());
    if (leftMs === 0) dismiss(toast.id);
    else if (leftMs !== undefined) setTimeout(() => dismiss(toast.id), leftMs);
  }
}

/** Ends each toast when the designer has moved on from what it is about, until the returned function is called. */
export function watchSequels(): () => void {
  const listening = new AbortController();
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, () => gesture++, { capture: true, signal: listening.signal });
  const stops = [
    () => listening.abort(),
    useProjectStore.subscribe(({ folder, history }, before) => {
      if (folder !== before.folder) retireAfter('leave');
      else if (history.project !== before.history.project) retireAfter('change');
      else if (history.savedStep !== before.history.savedStep) retireAfter('save');
    }),
    useLocation.subscribe(({ page, table }, before) => {
      if (page !== before.page || table !== before.table) retireAfter('change');
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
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

/** How long a toast is shown, and the least time that an error gets to be read. */
export const SHOWN_MS = 4000;

/** What the designer went on to do: changed the project or the page, saved, or left the project. */
export type Sequel = 'change' | 'save' | 'leave';

export interface ToastLife {
  /** An error has no time limit. It stays until it is closed or the designer has moved on. */
  readonly isError?: boolean;
  /** It tells of a state, not an action, so it stays until its `replaces` is withdrawn or the project is left. */
  readonly isLasting?: boolean;
  /** The count of key presses and clicks when it was raised. */
  readonly gesture: number;
  readonly raisedAtMs: number;
}

/** How much longer a toast is worth showing after a sequel, or nothing if that has no bearing on it. */
export function findTimeLeftMs(toast: ToastLife, sequel: Sequel, gesture: number, nowMs: number): number | undefined {
  // What one gesture says and what it does come in either order.
  if (toast.gesture === gesture) return undefined;
  if (sequel === 'leave') return 0;
  if (toast.isLasting) return undefined;
  // Someone who types on must still get to see that something failed.
  return toast.isError && sequel === 'change' ? Math.max(0, toast.raisedAtMs + SHOWN_MS - nowMs) : 0;
}

import { type PointerEvent as ReactPointerEvent, useRef } from 'react';
import { create } from 'zustand';
import type { Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { cancelDraft, edit, showDraft } from './editing.ts';

type Transform = (project: Project) => Project;

export interface Drag {
  /** How far the pointer has come, in pixels. */
  readonly dx: number;
  readonly dy: number;
  readonly altKey: boolean;
}

/** A click that slips by less than this is still a click. */
const SLACK_PIXELS = 3;

const useDragging = create(() => ({ isDragging: false }));

/**
 * Follows a drag from its first press. Each move is shown as a draft, the release records one edit, and Escape
 * rewinds it. Where `transformAt` gives nothing, the last good place stands.
 */
export function dragEdit(
  press: ReactPointerEvent,
  label: Text,
  transformAt: (drag: Drag) => Transform | undefined,
): void {
  if (press.button !== 0) return;
  const { clientX, clientY } = press;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let transform: Transform | undefined;
  let frame = 0;
  const end = (isKept: boolean) => {
    listening.abort();
    cancelAnimationFrame(frame);
    useDragging.setState({ isDragging: false });
    if (isKept && transform) edit(label, transform);
    else cancelDraft();
  };
  const move = (event: PointerEvent) => {
    const [dx, dy] = [event.clientX - clientX, event.clientY - clientY];
    if (!transform && Math.hypot(dx, dy) < SLACK_PIXELS) return;
    useDragging.setState({ isDragging: true });
    transform = transformAt({ dx, dy, altKey: event.altKey }) ?? transform;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => transform && showDraft(transform));
  };
  const rewind = (event: KeyboardEvent) => {
    // Any other key, such as Undo's, would act on a project that the drag no longer describes.
    event.stopPropagation();
    event.preventDefault();
    if (event.key === 'Escape') end(false);
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', () => end(true), options);
  addEventListener('pointercancel', () => end(false), options);
  addEventListener('keydown', rewind, options);
}

/** The value from before a drag, for as long as it lasts. An axis that followed a handle would run from the pointer. */
export function useHeldWhileDragging<T>(value: T): T {
  const held = useRef(value);
  if (!useDragging((state) => state.isDragging)) held.current = value;
  return held.current;
}

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
};

/** How many steps a key moves a slider: none if it is not one of a slider's keys. */
export function countKeySteps({ key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>): number {
  return (KEY_STEPS[key] ?? 0) * (shiftKey ? 10 : 1);
}

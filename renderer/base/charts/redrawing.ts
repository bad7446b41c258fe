import { type RefObject, startTransition, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useIsBusy } from '../state/lagging.tsx';

export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

const waiting = new Set<() => void>();
const turns = new MessageChannel();

turns.port1.onmessage = () => {
  const [redraw] = waiting;
  if (!redraw) return;
  waiting.delete(redraw);
  if (waiting.size > 0) turns.port2.postMessage(null);
  flushSync(redraw);
};

/** Whether two pieces of plain data are equal. Functions are made anew at every render, so they do not count. */
function isAlike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b) || (typeof a === 'function' && typeof b === 'function')) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (!Array.isArray(a) || !Array.isArray(b)) return isAlike(Object.entries(a), Object.entries(b));
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !isAlike(a[at], b[at])) return false;
  return true;
}

/** A value that keeps its identity until its content changes. */
export function useStable<T>(value: T): T {
  const seen = useRef({ first: value, last: value }).current;
  // The last is the likelier to share its parts with the new one, which spares comparing them.
  if (!isAlike(seen.last, value)) seen.first = value;
  seen.last = value;
  return seen.first;
}

/**
 * The same, but it changes in a task of its own. So charts redraw only when their data differs, and one at a time,
 * with the designer's input handled in between. One that `isLeading` does not queue.
 */
export function useInTurn<T>(value: T, isLeading = false): { shown: T | undefined; isBehind: boolean } {
  const wanted = useStable(value);
  const [taken, setTaken] = useState<T>();
  const shown = isLeading ? wanted : taken;
  const redraw = useEffectEvent(() => setTaken(wanted));
  // A chart keeps its place in the queue while its data changes again, or a drag would starve it.
  const isBehind = shown !== wanted;
  useLayoutEffect(() => {
    if (!isBehind) return;
    const turn = () => redraw();
    if (waiting.add(turn).size === 1) turns.port2.postMessage(null);
    return () => void waiting.delete(turn);
  }, [isBehind, taken]);
  return { shown, isBehind };
}

/** Follows a value once it has been painted. React would start on a merely deferred value before the frame. */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => startTransition(() => setPainted(value))));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return painted;
}

const QUIET_MS = 1000;

/** Follows a value at once while an element is in view, and otherwise only after a pause in the edits. */
export function useWhileSeen<T>(value: T, element: RefObject<HTMLElement | null>): T {
  const [isSeen, setIsSeen] = useState(false);
  const [kept, setKept] = useState(value);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setIsSeen(entries.at(-1)?.isIntersecting ?? false));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  const isWaiting = useIsBusy() && !isSeen;
  useEffect(() => {
    if (isWaiting) return;
    const timer = setTimeout(() => startTransition(() => setKept(value)), isSeen ? 0 : QUIET_MS);
    return () => clearTimeout(timer);
  }, [value, isSeen, isWaiting]);
  return kept;
}

const LATE_MS = 500;

/** Whether work has been under way for long enough to be worth showing. A CSS transition would repaint at every edit. */
export function useIsLate(isBusy: boolean): boolean {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    if (!isBusy) return;
    const timer = setTimeout(() => setIsLate(true), LATE_MS);
    return () => {
      clearTimeout(timer);
      setIsLate(false);
    };
  }, [isBusy]);
  return isLate;
}

import { createCustomEqual } from 'fast-equals';
import { type RefObject, startTransition, useEffect, useLayoutEffect, useRef, useState } from 'react';

export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** Functions are made anew at every render, so they do not count. */
const isAlike = createCustomEqual({ createCustomConfig: () => ({ areFunctionsEqual: () => true }) });

/** A value that keeps its identity until its content changes. */
export function useStable<T>(value: T): T {
  const seen = useRef({ first: value, last: value }).current;
  // The last is the likelier to share its parts with the new one, which spares comparing them.
  if (!isAlike(seen.last, value)) seen.first = value;
  seen.last = value;
  return seen.first;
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

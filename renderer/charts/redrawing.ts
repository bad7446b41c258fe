import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';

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

/**
 * A plain value that keeps its identity until its content changes, and then changes in a task of its own. So charts
 * redraw only when their picture differs, and one at a time, with the designer's input handled in between.
 */
export function useInTurn<T>(value: T): { shown: T | undefined; isBehind: boolean } {
  const content = JSON.stringify(value);
  const [last, setLast] = useState<{ shown: T; content: string }>();
  useEffect(() => {
    const redraw = () => setLast((was) => (was?.content === content ? was : { shown: JSON.parse(content), content }));
    if (waiting.add(redraw).size === 1) turns.port2.postMessage(null);
    return () => void waiting.delete(redraw);
  }, [content]);
  return { shown: last?.shown, isBehind: last?.content !== content };
}

import { useCallback, useLayoutEffect, useState } from 'react';
import { span } from '#core/grid/selection.ts';
import { HEADER_HEIGHT } from './geometry.ts';
import type { GridModel } from './grid-model.ts';

const SPARE_ROWS = 3;

/**
 * The rows to draw. All have one height, so nothing is measured or kept for each. A row's React key is its distance
 * from `origin`, which moves along on a long jump, so that the new screenful reuses the elements of the last.
 */
export function useRowsInView(grid: GridModel, count: number, rowHeight: number) {
  const [{ first, length, origin }, setView] = useState({ first: 0, length: 0, origin: 0 });
  const look = useCallback(() => {
    const { scrollTop = 0, clientHeight = 0 } = grid.scroller ?? {};
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS);
    const length = Math.ceil((clientHeight - HEADER_HEIGHT) / rowHeight) + 1 + 2 * SPARE_ROWS;
    setView((last) => {
      const moved = first - last.first;
      if (moved === 0 && length === last.length) return last;
      return { first, length, origin: last.origin + (Math.abs(moved) < length ? 0 : moved) };
    });
  }, [grid, rowHeight]);
  useLayoutEffect(() => {
    const { scroller } = grid;
    if (!scroller) return;
    look();
    const observer = new ResizeObserver(look);
    observer.observe(scroller);
    scroller.addEventListener('scroll', look, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', look);
    };
  }, [grid, look]);
  // When rows are taken away, the browser tells of the shorter scroll only a frame later.
  const start = Math.max(0, Math.min(first, count - length));
  return { rows: span(start, Math.min(start + length, count) - 1), origin, look };
}

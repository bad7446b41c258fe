import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { span } from '#core/tools/grid/selection.ts';
import { rowAt, type Sheet } from '#core/tools/grid/sheet.ts';
import { HEADER_HEIGHT } from './geometry.ts';
import type { GridModel } from './grid-model.ts';

const SPARE_ROWS = 3;

/** The rows to draw. All have one height, so nothing is measured or kept for each. */
export function useRowsInView(grid: GridModel, count: number, rowHeight: number) {
  const [{ first, length }, setView] = useState({ first: 0, length: 0 });
  const look = useCallback(() => {
    const { scrollTop = 0, scrollLeft = 0, clientHeight = 0 } = grid.scroller ?? {};
    grid.scroller?.toggleAttribute('data-across', scrollLeft > 0);
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS);
    const length = Math.ceil((clientHeight - HEADER_HEIGHT) / rowHeight) + 1 + 2 * SPARE_ROWS;
    setView((last) => (first === last.first && length === last.length ? last : { first, length }));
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
  return { rows: span(start, Math.min(start + length, count) - 1), look };
}

/**
 * A React key for each drawn row. A row keeps its element when rows come and go above it, and after a long jump the
 * new screenful takes over the elements of the last.
 */
export function useElementKeys(sheet: Sheet, rows: readonly number[]): number[] {
  const kept = useRef({ byId: new Map<string, number>(), made: 0 }).current;
  const rowKeys = rows.map((row) => rowAt(sheet, row)?.key);
  // The blank row, and a row whose key is already taken, go by their places.
  const ids = rowKeys.map((key, at) =>
    key !== undefined && rowKeys.indexOf(key) === at ? `key ${key}` : `${rows[at]}`,
  );
  const spare = ids.some((id) => kept.byId.has(id)) ? [] : [...kept.byId.values()];
  kept.byId = new Map(ids.map((id, at) => [id, kept.byId.get(id) ?? spare[at] ?? kept.made++]));
  return [...kept.byId.values()];
}

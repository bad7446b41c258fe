import { useMemo } from 'react';
import type { Point } from '#core/tools/grid/sheet.ts';
import type { ColumnPlace } from './column-table.ts';
import { type GridModel, useGridState } from './grid-model.ts';
import type { GridColumn } from './options.ts';

export const HEADER_HEIGHT = 28;
const ROW_HEIGHT = 26;

export interface PlacedColumn extends ColumnPlace {
  readonly column: GridColumn;
  /** Its place among the columns on screen. */
  readonly at: number;
  readonly left: number;
}

/** Where everything is, in pixels from the top left of the grid's content. */
export interface Geometry {
  readonly columns: readonly PlacedColumn[];
  readonly rowHeight: number;
  /** The width of the row numbers. */
  readonly gutter: number;
  /** The width of all that stays in view: the row numbers and the frozen columns. */
  readonly frozenWidth: number;
  readonly width: number;
}

export function useGeometry(grid: GridModel): Geometry {
  const [columns, places, digits, rowHeight] = useGridState(
    grid,
    ({ sheet, places, storedRows, options }) =>
      [sheet.columns, places, String(storedRows.length).length, options.rowHeight ?? ROW_HEIGHT] as const,
  );
  return useMemo(() => {
    const gutter = Math.max(36, digits * 8 + 16);
    const placed = places.map((place, at) => ({
      ...place,
      column: columns[at] as GridColumn,
      at,
      left: gutter + place.start,
    }));
    const rightOf = (last: PlacedColumn | undefined) => (last ? last.left + last.width : gutter);
    const frozenWidth = rightOf(placed.findLast(({ isFrozen }) => isFrozen));
    return { columns: placed, rowHeight, gutter, frozenWidth, width: rightOf(placed.at(-1)) };
  }, [columns, places, digits, rowHeight]);
}

/** The cell under the pointer, or the nearest to it. A fraction of `row` says how far down the row it is. */
export function locatePointer(scroller: HTMLElement, geometry: Geometry, x: number, y: number): Point {
  const box = scroller.getBoundingClientRect();
  const across = x - box.left + (x - box.left < geometry.frozenWidth ? 0 : scroller.scrollLeft);
  return {
    row: (y - box.top + scroller.scrollTop - HEADER_HEIGHT) / geometry.rowHeight,
    column: geometry.columns.findLast(({ left }) => left <= across)?.at ?? 0,
  };
}

export function scrollIntoView(scroller: HTMLElement, geometry: Geometry, { row, column }: Partial<Point>): void {
  const within = (now: number, least: number, most: number) => Math.min(Math.max(now, least), most);
  if (row !== undefined) {
    const top = row * geometry.rowHeight;
    const room = scroller.clientHeight - HEADER_HEIGHT - geometry.rowHeight;
    const nearest = within(scroller.scrollTop, top - room, top);
    // After a long jump, the rows around the cell matter as much as the cell.
    scroller.scrollTop = Math.abs(nearest - scroller.scrollTop) > 1.5 * room ? top - room / 2 : nearest;
  }
  const placed = geometry.columns[column ?? -1];
  if (!placed) return;
  const least = placed.left + placed.width - scroller.clientWidth;
  scroller.scrollLeft = placed.isFrozen ? 0 : within(scroller.scrollLeft, least, placed.left - geometry.frozenWidth);
}

import {
  columnPinningFeature,
  columnResizingFeature,
  columnSizingFeature,
  functionalUpdate,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import type { Row } from '#core/engine/project/project.ts';
import type { Point } from '#core/tools/grid/sheet.ts';
import { fitColumn, MIN_COLUMN_WIDTH } from './columns.ts';
import { type GridModel, useGridState } from './grid-model.ts';
import type { GridColumn } from './options.ts';

export const HEADER_HEIGHT = 28;
const ROW_HEIGHT = 26;
const WIDEST_AT_FIRST = 260;

export interface PlacedColumn {
  readonly column: GridColumn;
  /** Its place among the columns on screen. */
  readonly at: number;
  readonly left: number;
  readonly width: number;
  readonly isFrozen: boolean;
  startResize(event: unknown): void;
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

const features = tableFeatures({ columnSizingFeature, columnResizingFeature, columnPinningFeature });

// The table model holds the columns alone. Its row model would make an object for every row on every edit, so rows
// are drawn straight from the sheet.
const NO_ROWS: Row[] = [];

export function countFrozen({ state }: GridModel): number {
  return state.layout.frozen ?? Number(state.sheet.columns[0]?.name === 'key');
}

export function useGeometry(grid: GridModel): Geometry {
  const [columns, widths, frozen, digits, hasRows, rowHeight] = useGridState(
    grid,
    ({ sheet, layout, storedRows, scope, options }) =>
      [
        sheet.columns,
        layout.widths,
        countFrozen(grid),
        String(storedRows.length).length,
        scope.length > 0,
        options.rowHeight ?? ROW_HEIGHT,
      ] as const,
  );
  // A column is fitted once it has rows, and then stays put while its cells are edited.
  const [fitted] = useState(() => new Map<string, number>());
  const definitions = useMemo(
    () =>
      columns.map((column) => {
        const size = fitted.get(column.name) ?? fitColumn(grid.wholeSheet, column, WIDEST_AT_FIRST);
        if (hasRows) fitted.set(column.name, size);
        return { id: widthKeyOf(column), size, minSize: MIN_COLUMN_WIDTH, maxSize: 1200 };
      }),
    [columns, fitted, grid, hasRows],
  );
  const state = useMemo(
    () => ({
      columnSizing: widths,
      columnPinning: { start: definitions.slice(0, frozen).map(({ id }) => id), end: [] },
    }),
    [widths, definitions, frozen],
  );
  const table = useTable({
    features,
    columns: definitions,
    data: NO_ROWS,
    state,
    columnResizeMode: 'onChange',
    onColumnSizingChange: (update) =>
      grid.layOut({ widths: functionalUpdate(update, grid.state.layout.widths) }, { isPassing: true }),
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: `table` is new at every render, and follows `state`
  return useMemo(() => {
    const gutter = Math.max(36, digits * 8 + 16);
    const placed = table.getFlatHeaders().map((header, at) => ({
      column: columns[at] as GridColumn,
      at,
      left: gutter + header.getStart(),
      width: header.getSize(),
      isFrozen: header.column.getIsPinned() === 'start',
      startResize: header.getResizeHandler(),
    }));
    const frozenWidth = gutter + table.getStartTotalSize();
    return { columns: placed, rowHeight, gutter, frozenWidth, width: gutter + table.getTotalSize() };
  }, [state, columns, digits, rowHeight]);
}

/** The key under which a column's width is kept. The prefix keeps a column called `constructor` from finding JavaScript's. */
export function widthKeyOf({ name }: GridColumn): string {
  return `:${name}`;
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

import { plainValueOf } from '#core/tools/grid/display.ts';
import {
  type Area,
  clampPoint,
  extendTo,
  farCorner,
  findEdge,
  isOneCell,
  selectCell,
  walkArea,
} from '#core/tools/grid/selection.ts';
import { cellAt, type Point, storedAt } from '#core/tools/grid/sheet.ts';
import type { GridModel } from './grid-model.ts';

/** The last row that is not the blank one, if there is any. */
export function lastRowOf(grid: GridModel): number {
  return Math.max(0, grid.state.sheet.order.length - 1);
}

function stretchSelection(grid: GridModel, edges: Partial<Area>): void {
  const { active, area } = grid.state.selection;
  const stretched = { ...area, ...edges };
  grid.select({ active: { ...active, row: Math.min(active.row, stretched.bottom) }, area: stretched, others: [] }, {});
}

export function selectWholeRows(grid: GridModel): void {
  stretchSelection(grid, { left: 0, right: grid.size.columns - 1 });
}

export function selectWholeColumns(grid: GridModel): void {
  stretchSelection(grid, { top: 0, bottom: lastRowOf(grid) });
}

export function selectAll(grid: GridModel): void {
  stretchSelection(grid, { top: 0, left: 0, bottom: lastRowOf(grid), right: grid.size.columns - 1 });
}

/** Moves the active cell or, with `extend`, the far corner of the selection. */
export function moveTo(grid: GridModel, find: (from: Point) => Point, extend: boolean): void {
  const { selection } = grid.state;
  const from = extend ? farCorner(selection) : selection.active;
  const to = clampPoint(find(from), grid.size);
  const size = { ...grid.size, rows: Math.max(lastRowOf(grid), selection.active.row) + 1 };
  if (!extend) grid.select(selectCell(to));
  else
    grid.select(
      extendTo(selection, clampPoint(to, size)),
      to.row === from.row ? { column: to.column } : { row: to.row },
    );
}

export function addStep({ row, column }: Point, step: Point, times = 1): Point {
  return { row: row + step.row * times, column: column + step.column * times };
}

export function jumpToEdge(grid: GridModel, from: Point, step: Point): Point {
  const { sheet } = grid.state;
  // A formula counts as filled without being worked out, which keeps a jump down a long table quick.
  const isBlank = (point: Point) =>
    sheet.columns[point.column]?.formula === undefined &&
    storedAt(sheet, point) === undefined &&
    plainValueOf(cellAt(sheet, point)) === null;
  return findEdge(from, step, { ...grid.size, rows: Math.max(sheet.order.length, from.row + 1) }, isBlank);
}

/** What Enter and Tab do. Within a selected block they go round it; Tab wraps at a row's end. */
export function advance(grid: GridModel, step: Point): void {
  const { selection } = grid.state;
  const { active } = selection;
  const { tabbedFrom, size } = grid;
  if (!isOneCell(selection)) grid.select(walkArea(selection, step));
  else if (step.row !== 0)
    moveTo(grid, () => ({ row: active.row + step.row, column: tabbedFrom ?? active.column }), false);
  else {
    const place = Math.min(
      Math.max(0, active.row * size.columns + active.column + step.column),
      size.rows * size.columns - 1,
    );
    const next = { row: Math.floor(place / size.columns), column: place % size.columns };
    grid.select(selectCell(next));
    grid.tabbedFrom = next.row === active.row ? (tabbedFrom ?? active.column) : undefined;
  }
}

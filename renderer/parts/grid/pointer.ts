import type { MouseEvent as ReactMouseEvent } from 'react';
import { continuePattern } from '#core/tools/grid/fill.ts';
import {
  type Area,
  areaBetween,
  areasOf,
  clampPoint,
  contains,
  extendTo,
  type Selection,
  selectCell,
} from '#core/tools/grid/selection.ts';
import type { Point } from '#core/tools/grid/sheet.ts';
import { stayOnEdit } from '#renderer/base/state/location.ts';
import { toColumnId } from './column-table.ts';
import { fitColumn } from './columns.ts';
import { commitEdit, pointAtCell, startEdit, toggleTicks, writeCells } from './editing.ts';
import { type Geometry, HEADER_HEIGHT, locatePointer } from './geometry.ts';
import type { GridModel } from './grid-model.ts';
import { messages } from './messages.ts';
import { lastRowOf, selectAll } from './movement.ts';
import { moveSelectedRows } from './row-actions.ts';

type Part = 'cell' | 'row' | 'column' | 'corner' | 'handle' | 'tick' | 'open' | 'filter' | 'resizer' | 'outside';

export interface Target {
  readonly part: Part;
  readonly point: Point;
}

const WIDEST_FIT = 640;

export function identifyTarget(element: Element): Target {
  const cell = element.closest('[aria-colindex]');
  const point = { row: Number(cell?.closest('[role=row]')?.ariaRowIndex) - 2, column: Number(cell?.ariaColIndex) - 2 };
  const named = element.closest<HTMLElement>('[data-part]')?.dataset.part as Part | undefined;
  return { point, part: named ?? (!cell ? 'outside' : point.row < 0 ? 'column' : point.column < 0 ? 'row' : 'cell') };
}

/** Nothing, for the editor and for menus, whose events React brings here although they are elsewhere on the page. */
export function findTarget({ target, currentTarget }: ReactMouseEvent): Target | undefined {
  const isOurs = target instanceof Element && currentTarget.contains(target) && !target.closest('textarea');
  return isOurs ? identifyTarget(target) : undefined;
}

/** Follows the pointer until it is released, scrolling while it is past an edge. Escape abandons the drag. */
function drag(grid: GridModel, geometry: Geometry, move: (at: Point) => void, drop?: () => void): void {
  const { scroller } = grid;
  if (!scroller) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let pointer: MouseEvent | undefined;
  const follow = ({ clientX, clientY }: MouseEvent) => move(locatePointer(scroller, geometry, clientX, clientY));
  const overshoot = (at: number, least: number, most: number) => (Math.min(at - least, 0) + Math.max(at - most, 0)) / 2;
  const scroll = () => {
    if (listening.signal.aborted) return;
    requestAnimationFrame(scroll);
    if (!pointer) return;
    const { top, left, bottom, right } = scroller.getBoundingClientRect();
    const x = overshoot(pointer.clientX, left + geometry.gutter, right - 12);
    const y = overshoot(pointer.clientY, top + HEADER_HEIGHT, bottom - 12);
    const { area } = grid.state.selection;
    const isWholeColumn = area.top === 0 && area.bottom === lastRowOf(grid) && !drop;
    if (x === 0 && y === 0) return;
    scroller.scrollBy(x, isWholeColumn ? 0 : y);
    follow(pointer);
  };
  const end = (isDropped: boolean) => {
    listening.abort();
    if (isDropped) drop?.();
    if (drop) grid.set({ outline: undefined, dropAt: undefined });
  };
  const track = (event: MouseEvent) => {
    pointer = event;
    follow(event);
  };
  addEventListener('mousemove', track, options);
  addEventListener('mouseup', () => end(true), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(false), options);
  scroll();
}

function toCell(grid: GridModel, { row, column }: Point): Point {
  return clampPoint({ row: Math.floor(row), column }, grid.size);
}

function dragSelection(grid: GridModel, geometry: Geometry, { part, point }: Target, event: ReactMouseEvent): void {
  const last = grid.state.selection;
  const widen = (selection: Selection): Selection => {
    const area = { ...selection.area };
    if (part === 'row') Object.assign(area, { left: 0, right: grid.size.columns - 1 });
    if (part === 'column') Object.assign(area, { top: 0, bottom: lastRowOf(grid) });
    return { ...selection, area };
  };
  const topInView = Math.min(Math.ceil((grid.scroller?.scrollTop ?? 0) / geometry.rowHeight), lastRowOf(grid));
  const pressed = { row: part === 'column' ? topInView : point.row, column: Math.max(0, point.column) };
  const others = event.ctrlKey || event.metaKey ? areasOf(last) : [];
  const start = event.shiftKey ? last : { ...selectCell(pressed), others };
  const reach = (at: Point) => {
    const selection = widen(extendTo(start, toCell(grid, at)));
    if (JSON.stringify(selection) !== JSON.stringify(grid.state.selection)) grid.select(selection, {});
  };
  grid.select(widen(extendTo(start, pressed)), {});
  if (event.button === 0) drag(grid, geometry, reach);
}

function fillTo(grid: GridModel, whole: Area): void {
  const { selection } = grid.state;
  writeCells(grid, messages.fill, (sheet) => continuePattern(sheet, selection.area, whole));
  stayOnEdit(() => grid.select({ ...selection, area: whole }, {}));
}

function dragHandle(grid: GridModel, geometry: Geometry): void {
  const { area } = grid.state.selection;
  const stretch = (at: Point) => {
    const { row, column } = toCell(grid, at);
    const rows = { top: Math.min(area.top, row), bottom: Math.min(Math.max(area.bottom, row), lastRowOf(grid)) };
    const columns = { left: Math.min(area.left, column), right: Math.max(area.right, column) };
    const isDownward = rows.top < area.top || rows.bottom > area.bottom;
    grid.set({ outline: { ...area, ...(isDownward ? rows : columns) } });
  };
  grid.set({ outline: undefined });
  drag(grid, geometry, stretch, () => grid.state.outline && fillTo(grid, grid.state.outline));
}

/** A press on a row that is already selected picks the selected rows up. If they go nowhere, it was a click. */
function dragRows(grid: GridModel, geometry: Geometry, pressed: number): void {
  const aim = ({ row }: Point) => {
    const dropAt = Math.max(0, Math.min(Math.round(row), grid.state.sheet.order.length));
    grid.set({ dropAt: Math.floor(row) === pressed ? undefined : dropAt });
  };
  drag(grid, geometry, aim, () => {
    const { dropAt } = grid.state;
    const active = { row: pressed, column: 0 };
    if (dropAt !== undefined) moveSelectedRows(grid, dropAt);
    else
      grid.select({ active, area: areaBetween(active, { ...active, column: grid.size.columns - 1 }), others: [] }, {});
  });
}

export function handlePress(grid: GridModel, geometry: Geometry, target: Target, event: ReactMouseEvent): void {
  const { part, point } = target;
  // The focus stays in the grid's one field.
  event.preventDefault();
  if (part === 'cell' && pointAtCell(grid, point)) return;
  if (!commitEdit(grid)) return;
  grid.focus();
  const { selection, sheet, filtering } = grid.state;
  const spans = (area: Area) => {
    if (part === 'row')
      return area.left === 0 && area.right === sheet.columns.length - 1 && contains(area, { ...point, column: 0 });
    if (part === 'column')
      return area.top === 0 && area.bottom === lastRowOf(grid) && contains(area, { ...point, row: 0 });
    return contains(area, point);
  };
  const isInSelection = areasOf(selection).some(spans);
  const isPlain = !event.shiftKey && !event.ctrlKey && !event.metaKey;
  if (part === 'outside') return;
  if (part === 'corner') selectAll(grid);
  else if (event.button !== 0) {
    if (!isInSelection) dragSelection(grid, geometry, { point, part: point.row < 0 ? 'column' : part }, event);
    else if (part === 'column')
      grid.select({ ...selection, active: { ...selection.active, column: point.column } }, {});
  } else if (part === 'resizer') {
    geometry.columns[point.column]?.startResize(event);
    addEventListener('mouseup', () => grid.layOut({}), { once: true });
  } else if (part === 'filter') {
    const name = sheet.columns[point.column]?.name;
    grid.set({ filtering: filtering === name ? undefined : name });
  } else if (part === 'handle') dragHandle(grid, geometry);
  else if (part === 'open') startEdit(grid);
  else if (part === 'row' && isInSelection && isPlain) dragRows(grid, geometry, point.row);
  else if (part === 'tick' && isPlain) {
    grid.select(selectCell(point), {});
    toggleTicks(grid);
  } else dragSelection(grid, geometry, target, event);
}

export function handleDoubleClick(grid: GridModel, target: Target | undefined): void {
  const { selection, sheet, layout, editor } = grid.state;
  const column = sheet.columns[target?.point.column ?? -1];
  if (target?.part === 'cell' && !editor) startEdit(grid);
  if (target?.part === 'handle') fillTo(grid, { ...selection.area, bottom: lastRowOf(grid) });
  if (target?.part === 'resizer' && column)
    grid.layOut({ widths: { ...layout.widths, [toColumnId(column.name)]: fitColumn(sheet, column, WIDEST_FIT) } });
}

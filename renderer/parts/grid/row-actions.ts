import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import { insertBlankRows, keepOrder, moveRowsTo } from '#core/tools/grid/row-edits.ts';
import { selectedRows } from '#core/tools/grid/selection.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { deleteRows } from '../references/delete-rows.tsx';
import type { GridModel } from './grid-model.ts';
import { messages } from './messages.ts';
import { lastRowOf } from './movement.ts';

/** The places of the selected rows, but for the blank one. */
function listSelectedRows({ state }: GridModel): number[] {
  return selectedRows(state.selection).filter((row) => row < state.sheet.order.length);
}

function selectRows(grid: GridModel, top: number, count: number): void {
  const { active, area } = grid.state.selection;
  grid.select({ active: { ...active, row: top }, area: { ...area, top, bottom: top + count - 1 }, others: [] });
}

/** Inserts as many rows as are selected. */
export async function insertRows(grid: GridModel, side: 'above' | 'below'): Promise<void> {
  const { top, bottom } = grid.state.selection.area;
  const beside = side === 'above' ? top : bottom;
  const at = Math.min(side === 'above' ? top : bottom + 1, grid.state.sheet.order.length);
  const count = bottom - top + 1;
  if (await grid.edit(messages.insertedRows({ count }), (sheet) => insertBlankRows(sheet, beside, side, count), at))
    selectRows(grid, at, count);
}

export async function duplicateSelectedRows(grid: GridModel): Promise<void> {
  const places = listSelectedRows(grid);
  const at = (places.at(-1) ?? 0) + 1;
  const isDone = await grid.edit(
    messages.duplicateRows,
    ({ resolver, table, order }) =>
      duplicateRows(
        resolver.project,
        table,
        places.flatMap((place) => order[place] ?? []),
      ).project,
    at,
  );
  if (isDone) selectRows(grid, at, places.length);
}

export async function deleteSelectedRows(grid: GridModel): Promise<void> {
  const { table, order } = grid.state.sheet;
  const places = listSelectedRows(grid);
  const indexes = places.flatMap((place) => order[place] ?? []);
  if (await (grid.state.options.deleteRows?.(indexes) ?? deleteRows(table, indexes)))
    selectRows(grid, Math.min(places[0] ?? 0, lastRowOf(grid)), 1);
}

/** Moves the selected rows to just above the row at `before`. */
export async function moveSelectedRows(grid: GridModel, before: number): Promise<void> {
  if (grid.state.arrangement.sorts.length > 0) {
    const action = { label: messages.clearSort, run: () => grid.arrange({ sorts: [] }) };
    notify(messages.cannotMoveSorted, { action });
    return;
  }
  const places = listSelectedRows(grid);
  const { selection } = grid.state;
  if (before < 0 || before > grid.state.sheet.order.length) return;
  if (!(await grid.edit(messages.moveRows, (sheet) => moveRowsTo(sheet, places, before)))) return;
  grid.set({ selection });
  selectRows(grid, before - places.filter((place) => place < before).length, places.length);
}

export async function keepSortedOrder(grid: GridModel): Promise<void> {
  await grid.edit(messages.keepOrder, keepOrder);
  grid.arrange({ sorts: [] });
}

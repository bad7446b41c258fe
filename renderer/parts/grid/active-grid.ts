import { create } from 'zustand';
import { selectedColumns, selectedRows } from '#core/tools/grid/selection.ts';
import type { GridModel } from './grid-model.ts';

/** The grid that commands go to. */
export const useActiveGrid = create<{ grid?: GridModel }>(() => ({}));

export function getActiveGrid(): GridModel | undefined {
  return useActiveGrid.getState().grid;
}

export interface GridSelection {
  readonly table: string;
  /** The selected rows, by their indexes in the table, in the order on screen. */
  readonly indexes: readonly number[];
  readonly columns: readonly string[];
  /** The active cell's column. Unlike the shell's selection, it is known even in a table with no rows. */
  readonly column: string | undefined;
}

/** For other features' commands that act on more than the active cell. */
export function getGridSelection(grid = getActiveGrid()): GridSelection | undefined {
  if (!grid) return undefined;
  const { sheet, selection } = grid.state;
  return {
    table: sheet.table,
    get indexes() {
      return selectedRows(selection).flatMap((row) => sheet.order[row] ?? []);
    },
    columns: selectedColumns(selection).flatMap((column) => sheet.columns[column]?.name ?? []),
    column: grid.activeColumn?.name,
  };
}

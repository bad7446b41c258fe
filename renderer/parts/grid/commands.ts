import {
  ArrowDown,
  ArrowDownWideNarrow,
  ArrowUp,
  ArrowUpNarrowWide,
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  CopyPlus,
  Eye,
  EyeOff,
  Funnel,
  FunnelX,
  Trash2,
} from 'lucide-react';
import { isSingleTable } from '#core/engine/project/address.ts';
import { isFiltered, listValues, UNARRANGED } from '#core/tools/grid/arrange.ts';
import { plainValueOf } from '#core/tools/grid/display.ts';
import { selectedColumns } from '#core/tools/grid/selection.ts';
import { cellAt } from '#core/tools/grid/sheet.ts';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { getGridSelection } from './active-grid.ts';
import { cellCommands } from './cell-commands.ts';
import { chooseColumns } from './dialogs.tsx';
import { filterBy, sortBy } from './filter-menu.tsx';
import { defineGridCommand, type GridCommand, isOnRows } from './grid-command.ts';
import type { GridModel } from './grid-model.ts';
import { messages } from './messages.ts';
import {
  deleteSelectedRows,
  duplicateSelectedRows,
  insertRows,
  keepSortedOrder,
  moveSelectedRows,
} from './row-actions.ts';

const canChangeRows = (grid: GridModel) =>
  isOnRows(grid) && !isSingleTable(grid.state.sheet.table) && !grid.state.options.listRows;
const canAddRows = ({ state }: GridModel) => state.hasBlankRow;
const isSorted = ({ state }: GridModel) => state.arrangement.sorts.length > 0;
const activeName = (grid: GridModel) => grid.activeColumn?.name ?? '';
const freezesHere = ({ state }: GridModel) =>
  state.places.findLastIndex(({ isFrozen }) => isFrozen) === state.selection.active.column;

function keepLikeActive(grid: GridModel): void {
  const { sheet, selection } = grid.state;
  const kept = JSON.stringify(plainValueOf(cellAt(sheet, selection.active)));
  const values = grid.activeColumn ? listValues(grid.wholeSheet, grid.activeColumn, getLanguage()) : [];
  filterBy(grid, activeName(grid), { excluded: values.map(({ id }) => id).filter((id) => id !== kept) });
}

const rowCommands: GridCommand[] = [
  {
    id: 'insert-above',
    label: messages.insertAbove,
    icon: BetweenHorizontalStart,
    shortcuts: ['Mod+Shift+Enter', 'Mod+Shift++', 'Mod++'],
    menus: ['table', 'row'],
    order: 30,
    isEnabled: canAddRows,
    run: (grid) => insertRows(grid, 'above'),
  },
  {
    id: 'insert-below',
    label: messages.insertBelow,
    icon: BetweenHorizontalEnd,
    shortcuts: ['Mod+Enter'],
    menus: ['table', 'cell', 'row'],
    order: 31,
    isEnabled: canAddRows,
    run: (grid) => insertRows(grid, 'below'),
  },
  {
    id: 'duplicate-rows',
    label: messages.duplicateRows,
    icon: CopyPlus,
    shortcuts: ['Mod+Shift+D'],
    menus: ['table', 'cell', 'row'],
    order: 32,
    isEnabled: canChangeRows,
    run: duplicateSelectedRows,
  },
  {
    id: 'delete-rows',
    label: messages.deleteRows,
    icon: Trash2,
    shortcuts: ['Mod+-', 'Mod+Delete'],
    menus: ['table', 'cell', 'row'],
    order: 33,
    isEnabled: canChangeRows,
    run: deleteSelectedRows,
  },
  {
    id: 'move-up',
    label: messages.moveUp,
    icon: ArrowUp,
    shortcuts: ['Alt+Shift+ArrowUp'],
    menus: ['table', 'row'],
    order: 34,
    isEnabled: canChangeRows,
    run: (grid) => moveSelectedRows(grid, grid.state.selection.area.top - 1),
  },
  {
    id: 'move-down',
    label: messages.moveDown,
    icon: ArrowDown,
    shortcuts: ['Alt+Shift+ArrowDown'],
    menus: ['table', 'row'],
    order: 35,
    isEnabled: canChangeRows,
    run: (grid) => moveSelectedRows(grid, grid.state.selection.area.bottom + 2),
  },
];

const columnCommands: GridCommand[] = [
  {
    id: 'sort-ascending',
    label: messages.sortAscending,
    icon: ArrowUpNarrowWide,
    menus: ['table', 'column'],
    order: 40,
    run: (grid) => sortBy(grid, activeName(grid), false),
  },
  {
    id: 'sort-descending',
    label: messages.sortDescending,
    icon: ArrowDownWideNarrow,
    menus: ['table', 'column'],
    order: 41,
    run: (grid) => sortBy(grid, activeName(grid), true),
  },
  {
    id: 'keep-order',
    label: messages.keepOrder,
    menus: ['table'],
    order: 42,
    isEnabled: isSorted,
    run: keepSortedOrder,
  },
  {
    id: 'filter',
    label: messages.filterCommand,
    icon: Funnel,
    shortcuts: ['Mod+Shift+L'],
    menus: ['table', 'column'],
    order: 43,
    run: (grid) => grid.set({ filtering: activeName(grid), shown: { column: grid.state.selection.active.column } }),
  },
  {
    id: 'filter-by-value',
    label: messages.filterByValue,
    icon: Funnel,
    menus: ['cell'],
    order: 44,
    isEnabled: isOnRows,
    run: keepLikeActive,
  },
  {
    id: 'reapply',
    label: messages.reapply,
    shortcuts: ['Mod+Alt+L'],
    menus: ['table'],
    order: 45,
    isEnabled: (grid) => isSorted(grid) || isFiltered(grid.state.arrangement),
    run: (grid) => grid.arrange({}),
  },
  {
    id: 'clear-arrangement',
    label: messages.clearArrangement,
    icon: FunnelX,
    menus: ['table'],
    order: 46,
    isEnabled: (grid) => isSorted(grid) || isFiltered(grid.state.arrangement),
    run: (grid) => grid.arrange(UNARRANGED),
  },
  {
    id: 'hide-columns',
    label: messages.hideColumns,
    icon: EyeOff,
    menus: ['column'],
    order: 70,
    isEnabled: ({ state }) => selectedColumns(state.selection).length < state.sheet.columns.length,
    run: (grid) => grid.layOut({ hidden: [...grid.state.layout.hidden, ...(getGridSelection(grid)?.columns ?? [])] }),
  },
  {
    id: 'choose-columns',
    label: messages.columnsCommand,
    icon: Eye,
    menus: ['table', 'column'],
    order: 71,
    run: chooseColumns,
  },
  {
    id: 'freeze',
    label: messages.freeze,
    menus: ['table', 'column'],
    order: 72,
    isChecked: freezesHere,
    run: (grid) => grid.layOut({ frozen: freezesHere(grid) ? 0 : grid.state.selection.active.column + 1 }),
  },
];

export const gridCommands = [...cellCommands, ...rowCommands, ...columnCommands].map(defineGridCommand);

import {
  ArrowDown,
  ArrowDownToLine,
  ArrowDownWideNarrow,
  ArrowRightToLine,
  ArrowUp,
  ArrowUpNarrowWide,
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Eraser,
  Eye,
  EyeOff,
  Funnel,
  FunnelX,
  Percent,
  Replace,
  RotateCcw,
  Scissors,
  Search,
  Trash2,
  TrendingUp,
} from 'lucide-react';
import { isFiltered, listValues, UNARRANGED } from '#core/grid/arrange.ts';
import { plainValueOf } from '#core/grid/display.ts';
import { fillDown, fillRight } from '#core/grid/fill.ts';
import { areasOf, selectedColumns } from '#core/grid/selection.ts';
import { cellAt } from '#core/grid/sheet.ts';
import { isSingleTable } from '#core/project/address.ts';
import type { Command } from '../commands/command.ts';
import { getLanguage } from '../state/appearance.ts';
import { getActiveGrid, getGridSelection } from './active-grid.ts';
import { copySelection, pasteClipboard } from './clipboard.ts';
import { askForSeries, askToScale, chooseColumns } from './dialogs.tsx';
import { clearCells, listOverrides, resetOverrides, startEdit, writeCells } from './editing.ts';
import { filterBy, sortBy } from './filter-menu.tsx';
import { openFinder } from './find-bar.tsx';
import { countFrozen } from './geometry.ts';
import type { GridModel } from './grid-model.ts';
import { COMMAND_PREFIX } from './keys.ts';
import { messages } from './messages.ts';
import { selectAll, selectWholeColumns, selectWholeRows } from './movement.ts';
import {
  deleteSelectedRows,
  duplicateSelectedRows,
  insertRows,
  keepSortedOrder,
  moveSelectedRows,
} from './row-actions.ts';

interface GridCommand extends Omit<Command, 'run' | 'isEnabled' | 'isChecked'> {
  run(grid: GridModel): unknown;
  isEnabled?(grid: GridModel): boolean;
  isChecked?(grid: GridModel): boolean;
}

/** A command for whichever grid the designer is in. Unless it says otherwise, its keys need the focus there. */
export function defineGridCommand({ id, run, isEnabled, isChecked, ...rest }: GridCommand): Command {
  const ask = (question: (grid: GridModel) => boolean) => () => {
    const grid = getActiveGrid();
    return !!grid && question(grid);
  };
  return {
    hasOwnKeys: true,
    ...rest,
    id: COMMAND_PREFIX + id,
    isEnabled: ask(isEnabled ?? (() => true)),
    isChecked: isChecked && ask(isChecked),
    run: () => {
      const grid = getActiveGrid() as GridModel;
      grid.focus();
      return run(grid);
    },
  };
}

const isOnRows = ({ state }: GridModel) => state.selection.area.top < state.sheet.order.length;
const canChangeRows = (grid: GridModel) => isOnRows(grid) && !isSingleTable(grid.state.sheet.table);
const canAddRows = ({ state }: GridModel) => state.hasBlankRow;
const isSorted = ({ state }: GridModel) => state.arrangement.sorts.length > 0;
const activeName = (grid: GridModel) => grid.activeColumn?.name ?? '';
const freezesHere = (grid: GridModel) => countFrozen(grid) === grid.state.selection.active.column + 1;

function keepLikeActive(grid: GridModel): void {
  const { sheet, selection } = grid.state;
  const kept = JSON.stringify(plainValueOf(cellAt(sheet, selection.active)));
  const values = grid.activeColumn ? listValues(grid.wholeSheet, grid.activeColumn, getLanguage()) : [];
  filterBy(grid, activeName(grid), { excluded: values.map(({ id }) => id).filter((id) => id !== kept) });
}

const EVERYWHERE = ['edit', 'cell', 'row', 'column'] as const;

const cellCommands: GridCommand[] = [
  {
    id: 'cut',
    label: messages.cut,
    icon: Scissors,
    shortcuts: ['Mod+X'],
    menus: EVERYWHERE,
    order: 10,
    isEnabled: isOnRows,
    run: (grid) => copySelection(grid, 'cut'),
  },
  {
    id: 'copy',
    label: messages.copy,
    icon: Copy,
    shortcuts: ['Mod+C'],
    menus: EVERYWHERE,
    order: 11,
    isEnabled: isOnRows,
    run: (grid) => copySelection(grid, 'copy'),
  },
  {
    id: 'copy-with-headings',
    label: messages.copyWithHeadings,
    shortcuts: ['Mod+Shift+C'],
    menus: ['edit', 'column'],
    order: 12,
    isEnabled: isOnRows,
    run: (grid) => copySelection(grid, 'withHeadings'),
  },
  {
    id: 'paste',
    label: messages.paste,
    icon: ClipboardPaste,
    shortcuts: ['Mod+V'],
    menus: EVERYWHERE,
    order: 13,
    run: (grid) => pasteClipboard(grid),
  },
  {
    id: 'paste-values',
    label: messages.pasteValues,
    shortcuts: ['Mod+Shift+V'],
    menus: ['edit', 'cell'],
    order: 14,
    run: (grid) => pasteClipboard(grid, { isValuesOnly: true }),
  },
  {
    id: 'clear',
    label: messages.clear,
    icon: Eraser,
    shortcuts: ['Delete'],
    menus: ['edit'],
    order: 15,
    isEnabled: isOnRows,
    run: (grid) => clearCells(grid),
  },
  { id: 'edit-cell', label: messages.editActive, shortcuts: ['F2', 'Alt+ArrowDown'], run: (grid) => startEdit(grid) },
  { id: 'select-all', label: messages.selectAll, shortcuts: ['Mod+A'], menus: ['edit'], order: 16, run: selectAll },
  { id: 'select-rows', label: messages.selectRows, shortcuts: ['Shift+Space'], run: selectWholeRows },
  { id: 'select-columns', label: messages.selectColumns, shortcuts: ['Mod+Space'], run: selectWholeColumns },
  {
    id: 'fill-down',
    label: messages.fillDown,
    icon: ArrowDownToLine,
    shortcuts: ['Mod+D'],
    menus: ['edit', 'cell'],
    order: 20,
    isEnabled: isOnRows,
    run: (grid) =>
      writeCells(grid, messages.fillDown, (sheet) =>
        areasOf(grid.state.selection).flatMap((area) => fillDown(sheet, area)),
      ),
  },
  {
    id: 'fill-right',
    label: messages.fillRight,
    icon: ArrowRightToLine,
    shortcuts: ['Mod+R'],
    menus: ['edit'],
    order: 21,
    isEnabled: isOnRows,
    run: (grid) =>
      writeCells(grid, messages.fillRight, (sheet) =>
        areasOf(grid.state.selection).flatMap((area) => fillRight(sheet, area)),
      ),
  },
  {
    id: 'fill-series',
    label: messages.seriesCommand,
    icon: TrendingUp,
    shortcuts: ['Mod+Shift+F'],
    menus: ['edit', 'cell'],
    order: 22,
    isEnabled: ({
      state: {
        selection: { area },
      },
    }) => area.bottom > area.top,
    run: askForSeries,
  },
  {
    id: 'scale',
    label: messages.scaleCommand,
    icon: Percent,
    shortcuts: ['Mod+Shift+5'],
    menus: ['edit', 'cell', 'column'],
    order: 23,
    isEnabled: isOnRows,
    run: askToScale,
  },
  {
    id: 'reset',
    label: messages.reset,
    icon: RotateCcw,
    menus: ['edit', 'cell', 'column'],
    order: 24,
    isEnabled: (grid) => !listOverrides(grid).next().done,
    run: resetOverrides,
  },
  {
    id: 'find',
    label: messages.findCommand,
    icon: Search,
    shortcuts: ['Mod+F'],
    hasOwnKeys: false,
    worksInFields: true,
    menus: ['edit'],
    order: 30,
    run: (grid) => openFinder(grid, false),
  },
  {
    id: 'replace',
    label: messages.replaceCommand,
    icon: Replace,
    shortcuts: ['Mod+H'],
    hasOwnKeys: false,
    worksInFields: true,
    menus: ['edit'],
    order: 31,
    run: (grid) => openFinder(grid, true),
  },
];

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

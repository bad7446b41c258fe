import {
  ArrowDownToLine,
  ArrowRightToLine,
  ClipboardPaste,
  Copy,
  Eraser,
  Percent,
  Replace,
  RotateCcw,
  Scissors,
  Search,
  TrendingUp,
} from 'lucide-react';
import { fillDown, fillRight } from '#core/tools/grid/fill.ts';
import { areasOf } from '#core/tools/grid/selection.ts';
import { copySelection, pasteClipboard } from './clipboard.ts';
import { askForSeries, askToScale } from './dialogs.tsx';
import { clearCells, listOverrides, resetOverrides, startEdit, writeCells } from './editing.ts';
import { openFinder } from './find-bar.tsx';
import { type GridCommand, isOnRows } from './grid-command.ts';
import { messages } from './messages.ts';
import { selectAll, selectWholeColumns, selectWholeRows } from './movement.ts';

const EVERYWHERE = ['edit', 'cell', 'row', 'column'] as const;

export const cellCommands: GridCommand[] = [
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
  {
    id: 'select-columns',
    label: messages.selectColumns,
    shortcuts: ['Mod+Shift+Space', 'Mod+Space'],
    macShortcuts: ['Mod+Shift+Space'],
    run: selectWholeColumns,
  },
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
    shortcuts: ['Mod+Alt+S', 'Mod+Shift+F'],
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
    macShortcuts: ['Mod+Alt+5'],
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
    macShortcuts: ['Mod+Alt+F'],
    hasOwnKeys: false,
    worksInFields: true,
    menus: ['edit'],
    order: 31,
    run: (grid) => openFinder(grid, true),
  },
];

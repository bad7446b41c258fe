import type { Command } from '#renderer/base/state/command.ts';
import { getActiveGrid } from './active-grid.ts';
import type { GridModel } from './grid-model.ts';
import { COMMAND_PREFIX } from './keys.ts';

export interface GridCommand extends Omit<Command, 'run' | 'isEnabled' | 'isChecked'> {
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

export const isOnRows = ({ state }: GridModel) => state.selection.area.top < state.sheet.order.length;

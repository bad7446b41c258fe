import { Columns3, Plus, Settings2, Trash2 } from 'lucide-react';
import { canHaveOwnColumns } from '#core/engine/systems/schema.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { findSelectedColumn, findSelectedTable } from '../grid/selected.ts';
import { editColumn, removeColumn } from './column-dialog.tsx';
import { messages } from './messages.ts';
import { editTable, removeTable } from './table-dialog.tsx';

/** A command that is enabled whenever `find` gives it something to work on. */
function actOn<T>(find: () => T | undefined, run: (found: T) => unknown): Pick<Command, 'isEnabled' | 'run'> {
  return {
    isEnabled: () => find() !== undefined,
    run() {
      const found = find();
      return found && run(found);
    },
  };
}

const where =
  <T,>(find: () => T | undefined, passes: (found: T) => boolean | undefined) =>
  () => {
    const found = find();
    return found && passes(found) ? found : undefined;
  };

const findOpenTable = where(findSelectedTable, ({ name }) => canHaveOwnColumns(name));
const findOwnTable = where(findSelectedTable, ({ custom }) => custom);
const findOpenColumn = where(findSelectedColumn, ({ table }) => canHaveOwnColumns(table.name));
const findOwnColumn = where(findSelectedColumn, ({ column }) => column.custom);

export default defineFeature({
  commands: [
    {
      id: 'add-column',
      label: messages.addColumn,
      icon: Columns3,
      menus: ['table', 'column'],
      order: 75,
      ...actOn(findOpenTable, ({ name }) => editColumn(name)),
    },
    {
      id: 'edit-column',
      label: messages.editColumn,
      icon: Settings2,
      menus: ['table', 'column'],
      order: 76,
      ...actOn(findOpenColumn, ({ table, column }) => editColumn(table.name, column.name)),
    },
    {
      id: 'delete-column',
      label: messages.deleteColumn,
      icon: Trash2,
      menus: ['table', 'column'],
      order: 77,
      ...actOn(findOwnColumn, ({ table, column }) => removeColumn(table.name, column.name)),
    },
    { id: 'add-table', label: messages.addTable, icon: Plus, menus: ['table'], order: 90, run: () => editTable() },
    {
      id: 'edit-table',
      label: messages.editTable,
      menus: ['table'],
      order: 91,
      ...actOn(findOwnTable, ({ name }) => editTable(name)),
    },
    {
      id: 'delete-table',
      label: messages.deleteTable,
      menus: ['table'],
      order: 92,
      ...actOn(findOwnTable, ({ name }) => removeTable(name)),
    },
  ],
});

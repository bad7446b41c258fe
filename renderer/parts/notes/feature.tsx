import { BellOff, StickyNote } from 'lucide-react';
import { addressOf, formatAddress, isSingleTable } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { getSelectedAddress } from '../grid/selected.ts';
import { useProblems } from '../problems/store.ts';
import { messages } from './messages.ts';
import { editNote } from './note-dialog.tsx';

function isRowSelected(): boolean {
  const { table, key = '' } = getSelectedAddress();
  return !isSingleTable(table) && findRow(getProject(), table, key) !== undefined;
}

function findSelectedRow(): string {
  const { table, key } = getSelectedAddress();
  return addressOf(table, key);
}

/** The key stands for its row. */
function findSelectedCell(): string {
  const address = getSelectedAddress();
  return address.column === 'key' ? findSelectedRow() : formatAddress(address);
}

/** The nearest address with a warning of its own. A grid selects a cell even when it is sent to a row or a table. */
function findWarned(): string | undefined {
  const selected = getSelectedAddress();
  const { within } = useProblems.getState();
  return [formatAddress(selected), findSelectedRow(), selected.table].find((address) =>
    within.get(address)?.some((problem) => problem.address === address && problem.severity === 'warning'),
  );
}

export default defineFeature({
  commandPlace: 'inTables',
  commands: [
    {
      id: 'edit-note',
      label: messages.noteOnCell,
      icon: StickyNote,
      shortcuts: ['Shift+F2'],
      menus: ['edit', 'cell', 'problem'],
      order: 70,
      worksInFields: true,
      isEnabled: () => isRowSelected() || getSelectedAddress().column !== undefined,
      run: () => editNote(findSelectedCell()),
    },
    {
      id: 'edit-row-note',
      label: messages.noteOnRow,
      icon: StickyNote,
      menus: ['edit', 'row'],
      order: 71,
      isEnabled: isRowSelected,
      run: () => editNote(findSelectedRow()),
    },
    {
      id: 'waive-warning',
      label: messages.waiveWarning,
      icon: BellOff,
      menus: ['edit', 'cell', 'problem'],
      order: 72,
      isEnabled: () => findWarned() !== undefined,
      run: () => editNote(findWarned() ?? findSelectedCell(), true),
    },
  ],
});

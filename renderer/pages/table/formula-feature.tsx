import { SquareFunction } from 'lucide-react';
import { canHaveOwnColumns } from '#core/engine/systems/schema.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { editColumnFormula } from '#renderer/parts/formula/column-formula.tsx';
import { findSelectedColumn } from '#renderer/parts/grid/selected.ts';
import { barEditor, FormulaBar } from './formula-bar.tsx';
import { messages } from './messages.ts';

function findOpenColumn() {
  const selected = findSelectedColumn();
  const isOpen = selected && canHaveOwnColumns(selected.table.name) && !selected.column.derived;
  return isOpen && selected.column.name !== selected.table.parent && selected.column.type !== 'raw'
    ? selected
    : undefined;
}

export default defineFeature({
  widgets: [{ id: 'formula-bar', spot: 'aboveTable', order: 40, component: FormulaBar }],
  commandPlace: 'inTables',
  commands: [
    {
      id: 'focus-formula-bar',
      label: messages.editInBar,
      shortcuts: ['Mod+F2'],
      menus: ['edit'],
      order: 60,
      worksInFields: true,
      isEnabled: () => barEditor.current !== null,
      run: () => barEditor.current?.focus(),
    },
    {
      id: 'edit-column-formula',
      label: messages.editColumnFormula,
      icon: SquareFunction,
      shortcuts: ['Mod+Shift+F2'],
      menus: ['table', 'column'],
      order: 74,
      isEnabled: () => findOpenColumn() !== undefined,
      run() {
        const selected = findOpenColumn();
        return selected && editColumnFormula(selected.table.name, selected.column.name);
      },
    },
  ],
});

import { ChartLine, Table2 } from 'lucide-react';
import { isSingleTable } from '#core/engine/project/address.ts';
import { isNumeric } from '#core/tools/grid/display.ts';
import { defineFeature, type PreviewContext } from '#renderer/base/state/feature.ts';
import { showPanel } from '#renderer/base/state/panels.ts';
import { defineGridCommand } from '#renderer/parts/grid/grid-command.ts';
import type { GridModel } from '#renderer/parts/grid/grid-model.ts';
import { ColumnChartPreview, listSelectedNumeric } from './column-chart.tsx';
import { messages } from './messages.ts';
import { TablePage } from './table-page.tsx';

function hasNumbers({ page, selection, resolver }: PreviewContext): boolean {
  const table = page === 'table' ? resolver.schema.tables.get(selection?.table ?? '') : undefined;
  if (!table || isSingleTable(table.name) || resolver.storedRows(table.name).length === 0) return false;
  return [...table.columns.values()].some((column) => isNumeric(column) && !column.derived);
}

const listSelectedNames = (grid: GridModel) => listSelectedNumeric(grid.state).map(({ name }) => name);

function isCharted(grid: GridModel): boolean {
  const names = listSelectedNames(grid);
  return names.length > 0 && names.every((name) => grid.state.layout.charted.includes(name));
}

function toggleCharted(grid: GridModel): void {
  const names = listSelectedNames(grid);
  const others = grid.state.layout.charted.filter((name) => !names.includes(name));
  grid.layOut({ charted: isCharted(grid) ? others : [...others, ...names] });
  showPanel('preview');
}

export default defineFeature({
  pages: [{ id: 'table', label: messages.table, icon: Table2, component: TablePage }],
  previews: [{ id: 'columns', order: 0, applies: hasNumbers, component: ColumnChartPreview }],
  commandPlace: 'inTables',
  commands: [
    defineGridCommand({
      id: 'chart',
      label: messages.chartColumns,
      icon: ChartLine,
      shortcuts: ['Alt+F1'],
      menus: ['table', 'column'],
      order: 73,
      isEnabled: (grid) => !!grid.state.options.isPage && listSelectedNames(grid).length > 0,
      isChecked: isCharted,
      run: toggleCharted,
    }),
  ],
});

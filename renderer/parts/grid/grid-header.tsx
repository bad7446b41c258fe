// biome-ignore-all lint/a11y: rows are placed one by one, which a table element does not allow, and one field takes all keys
import { ArrowDown, ArrowUp, ChevronDown, Funnel } from 'lucide-react';
import { memo } from 'react';
import { isNumeric } from '#core/tools/grid/display.ts';
import { areasOf } from '#core/tools/grid/selection.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { hasRealFormula } from './cell-facts.ts';
import { FilterMenu } from './filter-menu.tsx';
import type { PlacedColumn } from './geometry.ts';
import { type GridModel, useGridState } from './grid-model.ts';
import { messages } from './messages.ts';

function Heading({ grid, placed: { column, at, left, width } }: { grid: GridModel; placed: PlacedColumn }) {
  const { sort, isFiltered, isSelected, isOpen, followsHidden } = useGridState(grid, (state) => ({
    sort: state.arrangement.sorts.find((each) => each.column === column.name),
    isFiltered: state.arrangement.filters.has(column.name),
    isSelected: areasOf(state.selection).some((area) => at >= area.left && at <= area.right),
    isOpen: state.filtering === column.name,
    followsHidden: state.layout.hidden.includes(
      state.allColumns[state.allColumns.findIndex(({ name }) => name === column.name) - 1]?.name ?? '',
    ),
  }));
  const Arrow = sort?.isDescending ? ArrowDown : ArrowUp;
  const classes = [isNumeric(column) && 'number', isSelected && 'selected', followsHidden && 'follows-hidden'];
  return (
    <div
      role="columnheader"
      className={`grid-heading ${classes.filter(Boolean).join(' ')}`}
      style={{ left, width }}
      aria-label={t(column.label)}
      aria-colindex={at + 2}
      aria-sort={sort && (sort.isDescending ? 'descending' : 'ascending')}
      data-column={column.name}
    >
      {hasRealFormula(column) && <span className="grid-fx">ƒ</span>}
      <span className="clip">{t(column.label)}</span>
      <span className={sort || isFiltered || isOpen ? 'grid-filter is-on' : 'grid-filter'} data-part="filter">
        {sort && <Arrow size={13} />}
        {isFiltered && <Funnel size={12} fill="currentColor" />}
        {!sort && !isFiltered && <ChevronDown size={13} />}
      </span>
      <span className="grid-resizer" data-part="resizer" />
      {isOpen && <FilterMenu grid={grid} column={column} />}
    </div>
  );
}

export const GridHeader = memo(function GridHeader({
  grid,
  columns,
}: {
  grid: GridModel;
  columns: readonly PlacedColumn[];
}) {
  const draw = (placed: PlacedColumn) => <Heading key={placed.column.name} grid={grid} placed={placed} />;
  return (
    <div role="row" className="grid-row grid-header" aria-rowindex={1}>
      <div className="grid-frozen">
        <div role="columnheader" className="grid-gutter corner" aria-colindex={1} data-part="corner">
          <span className="visually-hidden">{t(messages.rowNumber)}</span>
        </div>
        {columns.filter(({ isFrozen }) => isFrozen).map(draw)}
      </div>
      {columns.filter(({ isFrozen }) => !isFrozen).map(draw)}
    </div>
  );
});

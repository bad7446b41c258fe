import { X } from 'lucide-react';
import { useCallback } from 'react';
import { roundToDigits } from '#core/base/math/round.ts';
import { isFiltered, UNARRANGED } from '#core/tools/grid/arrange.ts';
import { displayNumber } from '#core/tools/grid/display.ts';
import { isOneCell, selectedPoints } from '#core/tools/grid/selection.ts';
import { countCell, NO_STATISTICS } from '#core/tools/grid/statistics.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { useProblems } from '../problems/store.ts';
import { listCellFacts } from './cell-facts.ts';
import { chooseColumns } from './dialogs.tsx';
import { type GridModel, useGridState } from './grid-model.ts';
import { messages } from './messages.ts';
import { foldInSlices, useSlicedResult } from './slices.ts';

function SelectionStatistics({ grid }: { grid: GridModel }) {
  const [sheet, selection] = useGridState(grid, (state) => [state.sheet, state.selection] as const);
  const statistics = useSlicedResult(
    useCallback(
      (signal) =>
        foldInSlices(selectedPoints(selection), NO_STATISTICS, (sum, at) => countCell(sum, sheet, at), signal),
      [sheet, selection],
    ),
  );
  if (!statistics) return null;
  const { filled, numbers, sum, min, max } = statistics;
  const figures = numbers === 0 ? [] : Object.entries({ sum, mean: sum / numbers, min, max });
  return (
    <dl className="grid-statistics">
      {figures.map(([name, value]) => (
        <div key={name} title={String(roundToDigits(value, 15))}>
          <dt>{t(messages[name as 'sum' | 'mean' | 'min' | 'max'])}</dt>
          <dd>{displayNumber(statistics, value, getLanguage())}</dd>
        </div>
      ))}
      <div>
        <dt>{t(messages.count)}</dt>
        <dd>{filled}</dd>
      </div>
    </dl>
  );
}

/** What hovering would tell of the active cell's problem or note, for those at the keyboard. */
function ActiveRemark({ grid }: { grid: GridModel }) {
  const [sheet, active] = useGridState(grid, (state) => [state.sheet, state.selection.active] as const);
  useProblems((problems) => problems.within);
  const fact = listCellFacts(sheet, active).find(({ kind }) => ['error', 'warning', 'note'].includes(kind));
  return fact ? (
    <span className={`clip ${fact.kind}-text`} title={t(fact.words)}>
      {t(fact.words)}
    </span>
  ) : null;
}

export function GridFooter({ grid }: { grid: GridModel }) {
  const { shown, count, hidden, arrangement, isSingle } = useGridState(grid, (state) => ({
    shown: state.sheet.order.length,
    count: state.scope.length,
    hidden: state.allColumns.length - state.sheet.columns.length,
    arrangement: state.arrangement,
    isSingle: isOneCell(state.selection),
  }));
  const rearrange = (changes: Partial<typeof arrangement>) => () => {
    grid.arrange(changes);
    grid.focus();
  };
  return (
    <div className="grid-footer">
      <span>{t(isFiltered(arrangement) ? messages.someRows({ shown, count }) : messages.rows({ count }))}</span>
      {isFiltered(arrangement) && (
        <Button variant="quiet" icon={X} onClick={rearrange({ ...UNARRANGED, sorts: arrangement.sorts })}>
          {t(messages.clearFilters)}
        </Button>
      )}
      {arrangement.sorts.length > 0 && (
        <Button variant="quiet" icon={X} onClick={rearrange({ sorts: [] })}>
          {t(messages.clearSort)}
        </Button>
      )}
      {hidden > 0 && (
        <Button variant="quiet" onClick={() => chooseColumns(grid)}>
          {t(messages.hiddenColumns({ count: hidden }))}
        </Button>
      )}
      <span className="grow" />
      {isSingle ? <ActiveRemark grid={grid} /> : <SelectionStatistics grid={grid} />}
    </div>
  );
}

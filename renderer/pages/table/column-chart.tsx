import { memo, useDeferredValue, useMemo, useState } from 'react';
import { parseAddress } from '#core/engine/project/address.ts';
import { isNumeric } from '#core/tools/grid/display.ts';
import { selectCell, selectedColumns } from '#core/tools/grid/selection.ts';
import { rowAt } from '#core/tools/grid/sheet.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { listContributions } from '#renderer/base/state/feature.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useActiveGrid } from '#renderer/parts/grid/active-grid.ts';
import { type GridModel, type GridState, useGridState } from '#renderer/parts/grid/grid-model.ts';
import type { GridColumn } from '#renderer/parts/grid/options.ts';
import { columnValuesJob } from './column-values.job.ts';
import { messages } from './messages.ts';

const MOST_ROWS_DRAWN = 500;
const STRETCHES = 100;
/** Past this ratio of greatest to least, a linear axis flattens the small values. */
const LOG_RATIO = 200;

export function listSelectedNumeric({ sheet, selection }: GridState): GridColumn[] {
  return selectedColumns(selection)
    .flatMap((at) => sheet.columns[at] ?? [])
    .filter(isNumeric);
}

function listPinned({ allColumns, layout }: GridState): GridColumn[] {
  return allColumns.filter((column) => isNumeric(column) && layout.charted.includes(column.name));
}

/** The columns that were chosen; else the selected ones; else the first that the designer fills in. */
function listCharted(state: GridState): GridColumn[] {
  const numeric = state.sheet.columns.filter((column) => isNumeric(column) && !column.derived);
  const likeliest = numeric.find(({ unit }) => unit === 'amount') ?? numeric[0];
  return (
    [listPinned(state), listSelectedNumeric(state)].find(({ length }) => length > 0) ?? (likeliest ? [likeliest] : [])
  );
}

/** One point a row, or in a long table the least and the greatest of each stretch, so that no spike is lost. */
function listPoints(values: Float64Array, order: readonly number[]): Point[] {
  const stride = order.length > MOST_ROWS_DRAWN ? Math.ceil(order.length / STRETCHES) : 1;
  const points: Point[] = [];
  for (let start = 0; start < order.length; start += stride)
    points.push(...findExtremes(values, order, start, Math.min(start + stride, order.length)));
  return points;
}

function findExtremes(values: Float64Array, order: readonly number[], start: number, end: number): Point[] {
  let [least, greatest, leastAt, greatestAt] = [Infinity, -Infinity, -1, -1];
  for (let place = start; place < end; place++) {
    const value = values[order[place] as number] ?? Number.NaN;
    if (value < least) {
      least = value;
      leastAt = place;
    }
    if (value > greatest) {
      greatest = value;
      greatestAt = place;
    }
  }
  if (leastAt < 0 || greatestAt < 0) return [];
  const [low, high]: [Point, Point] = [
    [leastAt + 1, least],
    [greatestAt + 1, greatest],
  ];
  return leastAt === greatestAt ? [low] : leastAt < greatestAt ? [low, high] : [high, low];
}

function needsLogAxis(series: readonly Series[]): boolean {
  const heights = series.flatMap(({ points }) => points.map(([, y]) => y));
  const least = heights.reduce((a, b) => Math.min(a, b), Infinity);
  return least > 0 && heights.some((height) => height > least * LOG_RATIO);
}

const Lines = memo(function Lines({
  grid,
  series,
  columns,
}: {
  grid: GridModel;
  series: Series[];
  columns: GridColumn[];
}) {
  const [wantsLog, setWantsLog] = useState<boolean>();
  const isLog = wantsLog ?? needsLogAxis(series);
  const [first] = columns;
  const { table } = grid.state.sheet;
  return (
    <Chart
      title={messages.byRow({ table: grid.state.sheet.resolver.schema.tables.get(table)?.label ?? table })}
      x={{
        label: messages.row,
        unit: 'count',
        describe: (x) => rowAt(grid.state.sheet, Math.round(x) - 1)?.key ?? '',
      }}
      y={{
        label: first && columns.length === 1 ? first.label : messages.value,
        unit: columns.every(({ unit }) => unit === first?.unit) ? first?.unit : undefined,
        isLog,
      }}
      series={series}
      actions={
        <Button
          variant="quiet"
          title={t(messages.logScaleHint)}
          aria-pressed={isLog}
          onClick={() => setWantsLog(!isLog)}
        >
          {t(messages.logScale)}
        </Button>
      }
      onPick={(x) => grid.select(selectCell({ ...grid.state.selection.active, row: Math.round(x) - 1 }))}
    />
  );
});

function ColumnChart({ grid }: { grid: GridModel }) {
  const columns = useGridState(grid, listCharted);
  const pinned = useGridState(grid, listPinned);
  const numeric = useGridState(grid, ({ allColumns }) => allColumns.filter(isNumeric));
  const [table, shownOrder] = useGridState(grid, ({ sheet }) => [sheet.table, sheet.order] as const);
  const input = { table, columns: columns.map(({ name }) => name) };
  const compared = useCompared(columnValuesJob, input, 'before');
  const { now: values, old: ghosts, isBusy } = compared;
  // New rows wait for their values, or the chart would be drawn twice, and wrongly the first time.
  const [order, setOrder] = useState(shownOrder);
  if (order !== shownOrder && !isBusy) setOrder(shownOrder);

  const names = compared.input?.columns.join();
  // The chart gives way to typing: its points are worked out after the edit has been drawn.
  const latest = useMemo(() => ({ names, values, ghosts, order, columns }), [names, values, ghosts, order, columns]);
  const drawn = useDeferredValue(latest);
  const series = useMemo(
    () =>
      (drawn.names?.split(',') ?? []).flatMap((name, at): Series[] => {
        const { order } = drawn;
        const [now, was] = [drawn.values?.[at], drawn.ghosts?.[at]];
        const label = numeric.find((column) => column.name === name)?.label;
        if (!now || !label) return [];
        const kind = order.length === 1 ? 'dots' : 'line';
        const line = { id: name, label, kind, color: seriesColor(at), points: listPoints(now, order) } as const;
        const ghost = was?.length === now.length ? listPoints(was, order) : undefined;
        if (!ghost || ghost.join() === line.points.join()) return [line];
        return [{ id: `${name} before`, label: messages.before, isGhost: true, points: ghost }, line];
      }),
    [drawn, numeric],
  );
  const pin = (name: string) => {
    const charted = pinned.map((column) => column.name);
    grid.layOut({ charted: charted.includes(name) ? charted.filter((each) => each !== name) : [...charted, name] });
  };

  return (
    <section className="section column-chart">
      <Lines grid={grid} series={series} columns={drawn.columns} />
      <fieldset className="column-chips" aria-label={t(messages.columnsToChart)}>
        {numeric.map((column) => (
          <Button key={column.name} aria-pressed={pinned.includes(column)} onClick={() => pin(column.name)}>
            {t(column.label)}
          </Button>
        ))}
      </fieldset>
    </section>
  );
}

function isAskedFor(state: GridState): boolean {
  const { top, bottom } = state.selection.area;
  const { length } = listSelectedNumeric(state);
  return (
    listPinned(state).length > 0 || (bottom > top && length > 0 && length === selectedColumns(state.selection).length)
  );
}

function WantedChart({ grid, isAlone }: { grid: GridModel; isAlone: boolean }) {
  const isWanted = useGridState(grid, (state) => (isAlone || isAskedFor(state)) && listCharted(state).length > 0);
  return isWanted ? <ColumnChart key={grid.state.sheet.table} grid={grid} /> : null;
}

/** Shown when columns were chosen or a run of numbers is selected, and wherever the preview would else be empty. */
export function ColumnChartPreview() {
  const grid = useActiveGrid((active) => active.grid);
  const resolver = useResolver();
  const isAlone = useLocation(({ page, selection = '' }) =>
    listContributions('previews').every(
      (preview) =>
        preview.component === ColumnChartPreview ||
        !preview.applies({ page, resolver, selection: parseAddress(selection) }),
    ),
  );
  return grid ? <WantedChart grid={grid} isAlone={isAlone} /> : null;
}

import { formatAddress, isSingleTable, parseAddress } from '#core/engine/project/address.ts';
import { indexKeys, type Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Arrangement, traceRows } from '#core/tools/grid/arrange.ts';
import { carrySelection, traceOrder } from '#core/tools/grid/carry-selection.ts';
import { clampSelection, isOneCell, selectCell } from '#core/tools/grid/selection.ts';
import { locateCell } from '#core/tools/grid/sheet.ts';
import { select, useLocation } from '#renderer/base/state/location.ts';
import { getResolver, useProjectStore } from '#renderer/base/state/project.ts';
import { getActiveGrid, useActiveGrid } from './active-grid.ts';
import type { GridModel } from './grid-model.ts';

/** How each table's page was left. A resolver lives as long as its project is open. */
const leftByProject = new WeakMap<Resolver, Map<string, { arrangement: Arrangement; address: string }>>();

/** The row and column of the grid's own that show an address, which may be behind a linked column. */
function findOwnAddress({ state: { sheet, storedRows, scope } }: GridModel, written: string) {
  for (const column of sheet.columns.filter(({ link }) => link)) {
    const row = scope
      .map((index) => storedRows[index] as Row)
      .find((each) => formatAddress(locateCell(sheet, each, column)) === written);
    if (row) return { table: sheet.table, key: row.key, column: column.name };
  }
  return parseAddress(written);
}

/** Moves the active cell to an address, and says whether it could. `insists` brings back what is filtered or hidden. */
function followAddress(grid: GridModel, written: string | undefined, insists: boolean): boolean {
  const { table, key, column: name } = findOwnAddress(grid, written ?? '');
  const { sheet, storedRows, scope, layout, arrangement } = grid.state;
  if (table !== sheet.table || key === undefined) return false;
  if (written === grid.address) return true;
  const index = isSingleTable(table) ? 0 : indexKeys(storedRows).get(key);
  if (index === undefined || !scope.includes(index)) return false;
  if (!sheet.order.includes(index)) {
    if (!insists) return false;
    const order = [...sheet.order, index];
    grid.show({ sheet: { ...sheet, order: arrangement.sorts.length > 0 ? order : order.sort((a, b) => a - b) } });
  }
  if (insists && name !== undefined && layout.hidden.includes(name))
    grid.layOut({ hidden: layout.hidden.filter((hidden) => hidden !== name) });
  const { order, columns } = grid.state.sheet;
  const found = columns.findIndex((column) => column.name === name);
  const active = { row: order.indexOf(index), column: found < 0 ? grid.state.selection.active.column : found };
  grid.set({ selection: selectCell(active), shown: active, editor: undefined });
  return true;
}

function reveal(grid: GridModel, written: string | undefined): void {
  const isFound = followAddress(grid, written, true);
  const { isPage } = grid.state.options;
  if (isPage) select(grid.address);
  if (isFound) grid.set({ shown: { ...grid.state.selection.active } });
  // An editor around the grid keeps the focus unless one of the grid's own cells was asked for.
  if (isPage || (isFound && parseAddress(written ?? '').column !== undefined)) grid.focus();
}

/** Catches up with an edit. A selected block stays on its rows, which a dialog may be about to write to. */
function followProject(grid: GridModel): void {
  const last = grid.state;
  grid.refresh();
  const { sheet, storedRows, selection } = grid.state;
  const hasRowsMoved = sheet.order !== last.sheet.order;
  if (!hasRowsMoved || isOneCell(last.selection) || selection.active.column !== last.selection.active.column) return;
  const findRow = traceOrder(last.sheet.order, sheet.order, traceRows(last.storedRows, storedRows));
  const carried = carrySelection(last.selection, findRow);
  if (carried) grid.set({ selection: clampSelection(carried, grid.size) });
}

/** Ties a grid to the project, the shell's selection and the commands, until the returned function is called. */
export function connectGrid(grid: GridModel, element: HTMLElement): () => void {
  const { isPage, table } = grid.state.options;
  const resolver = getResolver();
  const left = leftByProject.get(resolver) ?? new Map<string, { arrangement: Arrangement; address: string }>();
  leftByProject.set(resolver, left);
  const { selection } = useLocation.getState();
  if (isPage) {
    useActiveGrid.setState({ grid });
    const last = left.get(table);
    if (last) grid.arrange(last.arrangement);
    followAddress(grid, last?.address, false);
    reveal(grid, selection);
  } else followAddress(grid, selection, true);

  const release = () => getActiveGrid() === grid && useActiveGrid.setState({ grid: undefined });
  const watchAttention = ({ target }: Event) => {
    if (!(target instanceof Element)) return;
    if (element.contains(target)) useActiveGrid.setState({ grid });
    else if (!isPage && target.closest('main') && !target.closest('[data-keeps-grid]')) release();
  };
  const listening = new AbortController();
  for (const type of ['focusin', 'pointerdown'])
    addEventListener(type, watchAttention, { capture: true, signal: listening.signal });

  const stops = [
    useProjectStore.subscribe((now, before) => {
      if (now.project === before.project || now.resolver !== resolver) return;
      const { selection } = useLocation.getState();
      const hadSelection = selection === grid.address;
      followProject(grid);
      if (hadSelection && selection !== grid.address && (isPage || getActiveGrid() === grid)) select(grid.address);
    }),
    useLocation.subscribe((now, before) => {
      if (isPage && (now.page !== 'table' || now.table !== table)) return;
      if (now.reveals !== before.reveals) reveal(grid, now.selection);
      else if (now.selection !== before.selection) followAddress(grid, now.selection, false);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    release();
    if (isPage) left.set(table, { arrangement: grid.state.arrangement, address: grid.address });
  };
}

import { createStore, type StoreApi, useStore } from 'zustand';
import { shallow, useShallow } from 'zustand/shallow';
import type { Text } from '#core/base/text/text.ts';
import { addressOf, formatAddress, isSingleTable } from '#core/engine/project/address.ts';
import { groupFamilies } from '#core/engine/project/families.ts';
import { indexKeys, type Project, type Row } from '#core/engine/project/project.ts';
import { countSame } from '#core/engine/project/same-items.ts';
import { type Arrangement, arrangeRows, carryOrder, isFiltered, traceRows } from '#core/tools/grid/arrange.ts';
import type { Query } from '#core/tools/grid/find.ts';
import { type Area, clampSelection, type Selection, type Size, selectCell, span } from '#core/tools/grid/selection.ts';
import { locateCell, type Point, rowAt, type Sheet, withListedRows } from '#core/tools/grid/sheet.ts';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { cancelDraft, edit } from '#renderer/base/state/editing.ts';
import { select } from '#renderer/base/state/location.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { suitToClicker } from './clicker-columns.ts';
import { type ColumnPlace, ColumnTable } from './column-table.ts';
import { type ColumnLayout, type Fitter, listColumns, loadLayout, saveLayout } from './columns.ts';
import type { GridColumn, GridOptions } from './options.ts';
import { withTranslationColumns } from './translation-columns.ts';

export interface Editor {
  readonly text: string;
  /** What it opened with. If that is left as it is, nothing is written. */
  readonly original?: string;
  /** Opened by typing, so that the arrows end the edit instead of moving the caret. */
  readonly isQuick: boolean;
  /** The suggestion that the arrows have moved to. */
  readonly picked?: string;
  /** Where the last key left the caret, for as long as a formula's suggestions are wanted there. */
  readonly typedTo?: number;
}

export interface GridSheet extends Sheet {
  readonly columns: readonly GridColumn[];
}

export interface GridState {
  readonly options: GridOptions;
  /** A new object after every edit. */
  readonly sheet: GridSheet;
  readonly storedRows: readonly Row[];
  /** The rows before sorting and filtering, and the columns before hiding. */
  readonly scope: readonly number[];
  readonly allColumns: readonly GridColumn[];
  /** With one, a blank row follows the last, and writing in it adds a row. */
  readonly hasBlankRow: boolean;
  /** These three are read from the grid's `ColumnTable` whenever that changes. */
  readonly places: readonly ColumnPlace[];
  readonly layout: ColumnLayout;
  readonly arrangement: Arrangement;
  readonly selection: Selection;
  /** A new object here scrolls its cell into view. */
  readonly shown?: Partial<Point>;
  readonly editor?: Editor;
  /** A dashed outline: what was copied, or what the fill handle will fill. */
  readonly outline?: Area;
  /** The row above which dragged rows will land. */
  readonly dropAt?: number;
  readonly finder?: { readonly query: Query; readonly replaces: boolean; readonly opened: number };
  /** The column whose filter menu is open. */
  readonly filtering?: string;
}

/** The places of the rows of the longest table so far. Cutting them to length is far quicker than counting again. */
let allPlaces: readonly number[] = [];

function listPlaces(count: number): number[] {
  if (allPlaces.length < count) allPlaces = allPlaces.concat(span(allPlaces.length, count - 1));
  return allPlaces.slice(0, count);
}

function listScope(rows: readonly Row[], parentColumn: string | undefined, { parent, where }: GridOptions) {
  const family =
    parent === undefined || parentColumn === undefined
      ? listPlaces(rows.length)
      : (groupFamilies(rows, parentColumn).byParent.get(parent) ?? []);
  return where ? family.filter((index) => where(rows[index] as Row)) : family;
}

/** What the project and the options alone decide. */
function readSource(options: GridOptions) {
  const { table, parent, where, listRows } = options;
  const resolver = listRows ? withListedRows(getResolver(), table, listRows(getResolver())) : getResolver();
  const described = resolver.schema.tables.get(table);
  const storedRows = resolver.storedRows(table);
  const seed = parent && described?.parent ? { [described.parent]: parent, ...options.seed } : options.seed;
  return {
    options,
    storedRows,
    scope: listScope(storedRows, described?.parent, options),
    hasBlankRow: !!described && !isSingleTable(table) && (!where || !!options.seed),
    frame: { resolver, table, seed },
  };
}

/** One grid's state. Gestures and commands change it, and the view draws it. */
export class GridModel {
  readonly store: StoreApi<GridState>;
  /** Always focused while the grid is, so that an input method has somewhere to start. */
  input: HTMLTextAreaElement | null = null;
  scroller: HTMLDivElement | null = null;
  /** Where a run of Tabs began. Enter goes back to that column. */
  tabbedFrom: number | undefined;
  private newRowsAt: number | undefined;
  private readonly columnTable = new ColumnTable();
  private readonly fit: Fitter;

  /** A grid that is not drawn needs no `fit`. */
  constructor(options: GridOptions, fit: Fitter = () => 0) {
    const { columnTable } = this;
    const { frame, ...source } = readSource(options);
    const layout = loadLayout(options);
    this.fit = fit;
    this.describeColumns(options, { ...frame, order: source.scope, columns: [] });
    columnTable.setLayout(layout);
    this.store = createStore<GridState>(() => ({
      ...source,
      layout,
      allColumns: columnTable.all,
      places: columnTable.places,
      sheet: { ...frame, columns: columnTable.visible, order: source.scope },
      arrangement: columnTable.arrangement,
      selection: selectCell({ row: 0, column: 0 }),
    }));
    columnTable.watchWidths(() => this.showLayout());
  }

  get state(): GridState {
    return this.store.getState();
  }

  set(changes: Partial<GridState>): void {
    this.store.setState(changes);
  }

  /** The cells that can be selected, the blank row included. */
  get size(): Size {
    const { sheet, hasBlankRow } = this.state;
    return { rows: sheet.order.length + Number(hasBlankRow), columns: sheet.columns.length };
  }

  get activeColumn(): GridColumn | undefined {
    return this.state.sheet.columns[this.state.selection.active.column];
  }

  get address(): string {
    const { sheet, selection } = this.state;
    const row = rowAt(sheet, selection.active.row);
    const column = this.activeColumn;
    if (row && column?.link) return formatAddress(locateCell(sheet, row, column));
    return row ? addressOf(sheet.table, row.key, column?.read ? undefined : column?.name) : sheet.table;
  }

  /** Every row and column that the grid could show, whatever is filtered or hidden. */
  get wholeSheet(): GridSheet {
    const { sheet, scope, allColumns } = this.state;
    return { ...sheet, order: scope, columns: allColumns };
  }

  focus(): void {
    this.input?.focus({ preventScroll: true });
  }

  select(selection: Selection, shown: Partial<Point> = selection.active): void {
    this.tabbedFrom = undefined;
    this.set({ selection: clampSelection(selection, this.size), shown: { ...shown }, editor: undefined });
    select(this.address);
  }

  /** Catches up with the project, or with new options. */
  refresh(options = this.state.options): void {
    const last = this.state;
    const { frame, ...source } = readSource(options);
    const { sorts } = last.arrangement;
    const isArranged = sorts.length > 0 || isFiltered(last.arrangement);
    const isSteady =
      indexKeys(last.storedRows) === indexKeys(source.storedRows) &&
      last.scope.length === source.scope.length &&
      countSame(last.scope, 0, source.scope, 0) === last.scope.length;
    this.describeColumns(options, { ...frame, order: source.scope, columns: [] });
    const { columns, ...laidOut } = this.readColumns();
    if (isSteady) {
      this.show({ ...source, ...laidOut, sheet: { ...frame, columns, order: last.sheet.order } });
      return;
    }
    const traced = traceRows(last.storedRows, source.storedRows);
    const scopes = { before: last.scope, after: source.scope };
    const carried = isArranged ? carryOrder(last.sheet.order, traced, scopes, this.newRowsAt) : undefined;
    const order = (sorts.length > 0 ? carried : carried?.sort((a, b) => a - b)) ?? source.scope;
    this.show({ ...source, ...laidOut, sheet: { ...frame, columns, order }, outline: undefined }, traced);
  }

  arrange(changes: Partial<Arrangement>): void {
    this.columnTable.setArrangement(changes);
    const { arrangement } = this.columnTable;
    const order = arrangeRows(this.wholeSheet, arrangement, getLanguage());
    const { column } = this.state.selection.active;
    this.set({ arrangement, sheet: { ...this.state.sheet, order }, outline: undefined });
    this.select(selectCell({ row: 0, column }), { row: 0 });
  }

  /** Changes the columns, and remembers them for the next time. */
  layOut(changes: Partial<ColumnLayout>): void {
    this.columnTable.setLayout(changes);
    this.showLayout(changes.charted);
    saveLayout(this.state.options, this.state.layout);
  }

  private showLayout(charted?: string[]): void {
    const { sheet } = this.state;
    const { columns, ...laidOut } = this.readColumns(charted);
    this.show({ ...laidOut, sheet: columns === sheet.columns ? sheet : { ...sheet, columns } });
  }

  private describeColumns(options: GridOptions, sheet: Sheet): void {
    const table = sheet.resolver.schema.tables.get(sheet.table);
    const listed = suitToClicker(sheet.resolver.project, options, listColumns(table, options));
    const { columns, order } = withTranslationColumns(options, table, listed);
    this.columnTable.setColumns(columns, order, (column) => this.fit(sheet, column));
  }

  /** What has not changed keeps its identity, so that the rows are not drawn again. */
  private readColumns(charted = this.state.layout.charted) {
    const { all, visible, places, layout } = this.columnTable;
    const last = this.state;
    return {
      allColumns: all,
      columns: shallow(last.sheet.columns, visible) ? last.sheet.columns : visible,
      places,
      layout: { ...layout, charted },
    };
  }

  /** Makes one undo step, and says whether it did. In a sorted grid, rows that it adds stand at `newRowsAt`. */
  async edit(label: Text, work: (sheet: GridSheet) => Project, newRowsAt?: number): Promise<boolean> {
    cancelDraft();
    this.newRowsAt = newRowsAt;
    this.set({ outline: undefined });
    try {
      const { follow = (_, after) => after } = this.state.options;
      return await edit(label, (before) => follow(before, work(this.state.sheet)), { table: this.state.sheet.table });
    } catch (thrown) {
      reportError(thrown);
      return false;
    } finally {
      this.newRowsAt = undefined;
    }
  }

  /** Shows another sheet, with the active cell still on its row and column if they are there. */
  show(changes: Partial<GridState> & Pick<GridState, 'sheet'>, traced?: Int32Array): void {
    const last = this.state;
    const { order, columns } = changes.sheet;
    const { active } = last.selection;
    const index = last.sheet.order[active.row];
    const row =
      order === last.sheet.order || index === undefined ? active.row : order.indexOf(traced?.[index] ?? index);
    const column = columns.findIndex(({ name }) => name === this.activeColumn?.name);
    const moved = { row: row < 0 ? active.row : row, column: column < 0 ? active.column : column };
    const size = { rows: order.length + Number(changes.hasBlankRow ?? last.hasBlankRow), columns: columns.length };
    const isInPlace = row === active.row && column === active.column;
    const fits = size.rows >= this.size.rows && size.columns >= this.size.columns;
    this.set({
      ...changes,
      selection:
        isInPlace && fits ? last.selection : clampSelection(isInPlace ? last.selection : selectCell(moved), size),
      editor: row < 0 || column < 0 ? undefined : last.editor,
    });
  }
}

export function useGridState<T>(grid: GridModel, pick: (state: GridState) => T): T {
  return useStore(grid.store, useShallow(pick));
}

import {
  columnFilteringFeature,
  columnOrderingFeature,
  columnPinningFeature,
  columnResizingFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  constructTable,
  globalFilteringFeature,
  rowSortingFeature,
  tableFeatures,
} from '@tanstack/react-table';
import { storeReactivityBindings } from '@tanstack/table-core/store-reactivity-bindings';
import { deepEqual } from 'fast-equals';
import type { Arrangement, Filter } from '#core/tools/grid/arrange.ts';
import type { ColumnLayout } from './columns.ts';
import type { GridColumn } from './options.ts';

const features = tableFeatures({
  coreReactivityFeature: storeReactivityBindings(),
  columnOrderingFeature,
  columnVisibilityFeature,
  columnSizingFeature,
  columnResizingFeature,
  columnPinningFeature,
  rowSortingFeature,
  columnFilteringFeature,
  globalFilteringFeature,
});

/** The prefix keeps a column called `constructor` from finding JavaScript's. Stored widths have it too. */
export const toColumnId = (name: string) => `:${name}`;
const toName = (id: string) => id.slice(1);

export interface ColumnPlace {
  /** In pixels from the first column. */
  readonly start: number;
  readonly width: number;
  readonly isFrozen: boolean;
  startResize(event: unknown): void;
}

/**
 * The TanStack table that holds a grid's column order, visibility, widths, pinning, sort and filters, in the words of
 * a stored layout and of `arrangeRows`. It is given no rows, since it would make an object for each at every edit.
 */
export class ColumnTable {
  private readonly table = constructTable({
    features,
    data: [],
    columns: [],
    defaultColumn: { minSize: 44, maxSize: 1200, filterFn: () => true },
    columnResizeMode: 'onChange',
    manualSorting: true,
    manualFiltering: true,
  });
  private byId = new Map<string, GridColumn>();
  private outline: unknown;
  private placed: { headers: unknown; widths: unknown; places: readonly ColumnPlace[] } | undefined;

  /** Each column has the width that `fit` gives until it is resized. They stand in `order`, if there is one. */
  setColumns(columns: readonly GridColumn[], order: readonly string[] | undefined, fit: (of: GridColumn) => number) {
    this.byId = new Map(columns.map((column) => [toColumnId(column.name), column]));
    const definitions = [...this.byId].map(([id, column]) => ({ id, size: fit(column) }));
    if (deepEqual(this.outline, [definitions, order])) return;
    this.outline = [definitions, order];
    const { frozen } = this.layout;
    this.table.setOptions((options) => ({ ...options, columns: definitions }));
    this.table.setColumnOrder(order?.map(toColumnId) ?? []);
    this.setLayout({ frozen });
  }

  get all(): GridColumn[] {
    return this.table.getAllLeafColumns().flatMap(({ id }) => this.byId.get(id) ?? []);
  }

  get visible(): GridColumn[] {
    return this.table.getVisibleLeafColumns().flatMap(({ id }) => this.byId.get(id) ?? []);
  }

  /** One for each visible column. It is the same array until one of them changes. */
  get places(): readonly ColumnPlace[] {
    const headers = this.table.getFlatHeaders();
    const widths = this.table.atoms.columnSizing.get();
    if (headers === this.placed?.headers && widths === this.placed.widths) return this.placed.places;
    const places = headers.map((header) => ({
      start: header.getStart(),
      width: header.getSize(),
      isFrozen: header.column.getIsPinned() === 'start',
      startResize: header.getResizeHandler(),
    }));
    this.placed = { headers, widths, places };
    return places;
  }

  get layout(): Omit<ColumnLayout, 'charted'> {
    const { columnSizing, columnVisibility, columnPinning } = this.table.store.state;
    const isAsAtFirst = deepEqual(columnPinning.start, this.listPinned(undefined));
    return {
      widths: columnSizing,
      hidden: Object.entries(columnVisibility).flatMap(([id, isVisible]) => (isVisible ? [] : toName(id))),
      frozen: isAsAtFirst ? undefined : this.table.getStartVisibleLeafColumns().length,
    };
  }

  setLayout(changes: Partial<ColumnLayout>): void {
    const { table } = this;
    if (changes.widths) table.setColumnSizing(changes.widths);
    if (changes.hidden)
      table.setColumnVisibility(Object.fromEntries(changes.hidden.map((name) => [toColumnId(name), false])));
    if (!table.getIsSomeColumnsVisible()) table.resetColumnVisibility(true);
    if (!('frozen' in changes)) return;
    // Pinning moves columns to the front, so those that are counted must stand in their own order.
    table.resetColumnPinning(true);
    table.setColumnPinning({ start: this.listPinned(changes.frozen), end: [] });
  }

  /** Calls back while a column's edge is dragged. */
  watchWidths(onChange: () => void): void {
    this.table.atoms.columnSizing.subscribe(onChange);
  }

  get arrangement(): Arrangement {
    const { sorting, columnFilters, globalFilter = '' } = this.table.store.state;
    return {
      sorts: sorting.map(({ id, desc }) => ({ column: toName(id), isDescending: desc })),
      filters: new Map(columnFilters.map(({ id, value }) => [toName(id), value as Filter])),
      search: globalFilter,
    };
  }

  setArrangement({ sorts, filters, search }: Partial<Arrangement>): void {
    const { table } = this;
    if (sorts) table.setSorting(sorts.map((sort) => ({ id: toColumnId(sort.column), desc: sort.isDescending })));
    if (filters) table.setColumnFilters([...filters].map(([name, value]) => ({ id: toColumnId(name), value })));
    if (search !== undefined) table.setGlobalFilter(search);
  }

  /** The first `frozen` visible columns, and the hidden ones among them. By default, a leading key or name. */
  private listPinned(frozen: number | undefined): string[] {
    const ids = this.table.getAllLeafColumns().map(({ id }) => id);
    if (frozen === undefined) return ids.slice(0, Number(['key', 'name'].some((name) => ids[0] === toColumnId(name))));
    const last = this.table.getVisibleLeafColumns().slice(0, frozen).at(-1);
    return ids.slice(0, ids.indexOf(last?.id ?? '') + 1);
  }
}

import type { CellAddress } from '../project/address.ts';
import type { Json, Project, Row } from '../project/project.ts';
import type { Column } from '../schema/descriptor.ts';
import type { Cell } from './cell.ts';
import { CellComputation, Cells } from './cells.ts';
import { Memo } from './graph.ts';
import type { RowState, RowViews, TableState } from './table-state.ts';

export type OverriddenCells = readonly (readonly [CellAddress, Json])[];

/**
 * A project's cells with a few holding something else. Only cells that follow from an overridden one are worked out
 * again. All others are the base's own, as are the rows and the graph, so an overlay follows every edit by itself.
 */
export class Overlay extends Cells {
  private readonly base: Cells;
  /** What is stored in place of each of the base's cells. */
  private readonly overridden: Memo<Map<CellComputation, Json>>;
  private readonly own = new WeakMap<CellComputation, CellComputation>();
  private readonly kept = new WeakMap<RowState | TableState, Map<never, never>>();

  constructor(project: Project, base: Cells, listOverridden: () => OverriddenCells) {
    super(project, base.schema, base.graph);
    this.base = base;
    this.overridden = new Memo(
      'overlay',
      () => this.markCells(listOverridden()),
      () => new Map(),
    );
  }

  override tableState(name: string): TableState | undefined {
    return this.base.tableState(name);
  }

  override read(table: TableState, index: number, column: Column): Cell {
    this.graph.read(this.overridden);
    const shared = this.base.track(table, index, column);
    const cell = this.graph.read(shared);
    if (!shared.isMarked) return cell;
    const own = this.own.get(shared) ?? new CellComputation(this, table, table.stateAt(index), column);
    this.own.set(shared, own);
    return this.graph.read(own);
  }

  override readForView(table: TableState, index: number, column: Column): Cell {
    return this.read(table, index, column);
  }

  override findStored(table: TableState, index: number, column: Column): Row {
    const shared = this.base.track(table, index, column);
    // An edit to what is stored reaches only the base's cell.
    this.graph.dependOn(shared);
    const row = table.rows[index] as Row;
    const value = this.graph.read(this.overridden).get(shared);
    return value === undefined ? row : { ...row, [column.name]: value };
  }

  override viewsOf(state: RowState): RowViews {
    return this.keepFor(state);
  }

  protected override listsOf(table: TableState): TableState['lists'] {
    return this.keepFor(table);
  }

  private keepFor(owner: RowState | TableState): Map<never, never> {
    const kept = this.kept.get(owner) ?? new Map<never, never>();
    this.kept.set(owner, kept);
    return kept;
  }

  private markCells(cells: OverriddenCells): Map<CellComputation, Json> {
    const values = new Map<CellComputation, Json>();
    for (const [address, value] of cells) {
      const table = this.tableState(address.table);
      const [index, column] = [table?.find(address.key), table?.table.columns.get(address.column)];
      if (!table || index === undefined || !column) continue;
      const shared = this.base.track(table, index, column);
      this.graph.mark(shared);
      values.set(shared, value);
    }
    return values;
  }
}

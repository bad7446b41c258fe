import { groupFamilies, parentKeyOf } from '../project/families.ts';
import { indexKeys, isSameJson, type Row, shareKeyIndex, storedCell } from '../project/project.ts';
import { listDifferences } from '../project/same-items.ts';
import type { Table, TableSpec } from '../schema/descriptor.ts';
import { type Computation, type Graph, Signal } from './graph.ts';

export type RowViews = Map<TableSpec, Computation<unknown>>;

/** What has been worked out for one row. It follows the row's key through moves. */
export interface RowState {
  row: Row;
  index: number;
  cells: Map<string, Computation<unknown>> | undefined;
  /** The row as a whole, for each descriptor that has asked for it. */
  views: RowViews | undefined;
}

/** One table's rows, what is remembered of them, and the signals that tell dependents of changes. */
export class TableState {
  readonly table: Table;
  rows: readonly Row[];
  /** Whole columns and lists of rows. */
  readonly lists = new Map<string, Computation<unknown>>();
  private readonly graph: Graph;
  /** By key; a row whose key is already taken goes by its index. */
  private readonly states = new Map<string | number, RowState>();
  private readonly order = new Signal();
  private readonly presence = new Map<string, Signal>();

  constructor(graph: Graph, table: Table, rows: readonly Row[]) {
    this.graph = graph;
    this.table = table;
    this.rows = rows;
  }

  stateAt(index: number): RowState {
    const row = this.rows[index];
    if (!row) throw new RangeError(`${this.table.name} has no row at ${index}.`);
    const id = indexKeys(this.rows).get(row.key) === index ? row.key : index;
    let state = this.states.get(id);
    if (!state) {
      state = { row, index, cells: undefined, views: undefined };
      this.states.set(id, state);
    }
    return state;
  }

  /** Whoever asks depends on whether the key is there, but not on where. */
  find(key: string): number | undefined {
    if (this.graph.isComputing) {
      let signal = this.presence.get(key);
      if (!signal) {
        signal = new Signal();
        this.presence.set(key, signal);
      }
      this.graph.dependOn(signal);
    }
    return indexKeys(this.rows).get(key);
  }

  dependOnOrder(): void {
    this.graph.dependOn(this.order);
  }

  /** The indexes of all rows, or of one parent's. */
  list(parent?: string): readonly number[] {
    this.dependOnOrder();
    if (parent === undefined || !this.table.parent) return this.rows.map((_, index) => index);
    return groupFamilies(this.rows, this.table.parent).byParent.get(parent) ?? [];
  }

  /** How many rows with the same parent come before this one. */
  rank(index: number): number {
    this.dependOnOrder();
    return this.table.parent ? (groupFamilies(this.rows, this.table.parent).ranks[index] ?? 0) : index;
  }

  previous(index: number): number | undefined {
    const rank = this.rank(index);
    if (rank === 0) return undefined;
    return this.table.parent ? this.list(parentKeyOf(this.rows[index] as Row, this.table.parent))[rank - 1] : index - 1;
  }

  update(rows: readonly Row[]): void {
    const old = this.rows;
    if (rows === old) return;
    this.rows = rows;
    const changed = this.findChangedInPlace(old);
    if (changed) {
      shareKeyIndex(old, rows);
      for (const index of changed) {
        const row = rows[index] as Row;
        const state = this.states.get(index) ?? this.states.get(row.key);
        if (state?.index === index) this.replaceRow(state, row);
      }
      return;
    }
    this.graph.invalidate(this.order);
    if (this.presence.size === 0 && this.states.size === 0) return;
    const [before, after] = [indexKeys(old), indexKeys(rows)];
    for (const [key, signal] of this.presence) if (before.has(key) !== after.has(key)) this.graph.invalidate(signal);
    for (const [id, state] of this.states) {
      const index = typeof id === 'string' ? after.get(id) : undefined;
      if (index === undefined) {
        for (const each of [...(state.cells?.values() ?? []), ...(state.views?.values() ?? [])])
          this.graph.invalidate(each);
        this.states.delete(id);
      } else {
        state.index = index;
        this.replaceRow(state, rows[index] as Row);
      }
    }
  }

  /** The rows that changed, provided that every row kept its key, its parent and its place. */
  private findChangedInPlace(old: readonly Row[]): number[] | undefined {
    if (old.length !== this.rows.length) return undefined;
    const { parent } = this.table;
    const changed = listDifferences(old, this.rows);
    const isInPlace = changed.every((index) => {
      const [was, is] = [old[index] as Row, this.rows[index] as Row];
      return was.key === is.key && (!parent || parentKeyOf(was, parent) === parentKeyOf(is, parent));
    });
    return isInPlace ? changed : undefined;
  }

  private replaceRow(state: RowState, row: Row): void {
    if (state.row === row) return;
    const hasChanged = (column: string) => !isSameJson(storedCell(state.row, column), storedCell(row, column));
    for (const [column, cell] of state.cells ?? []) if (hasChanged(column)) this.graph.invalidate(cell);
    for (const [spec, view] of state.views ?? [])
      if (Object.keys(spec.columns).some(hasChanged)) this.graph.invalidate(view);
    state.row = row;
  }
}

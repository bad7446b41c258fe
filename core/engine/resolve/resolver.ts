import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { setCells } from '../edits/rows.ts';
import { type CellFault, hintAt } from '../formula/fault.ts';
import { RowOperand } from '../formula/operand.ts';
import { type Address, addressOf, formatAddress, parseAddress } from '../project/address.ts';
import {
  findRow,
  indexKeys,
  isSameJson,
  type Json,
  type Project,
  type Row,
  rowsOf,
  SINGLE_KEY,
} from '../project/project.ts';
import type { ResolvedRow, Rule, TableSpec } from '../schema/descriptor.ts';
import { hasSameSchema, type Schema } from '../systems/schema.ts';
import type { Cell } from './cell.ts';
import { Cells, describeCycle } from './cells.ts';
import { type Computation, Memo } from './graph.ts';
import { messages } from './messages.ts';
import { Overlay, type OverriddenCells } from './overlay.ts';
import type { TableState } from './table-state.ts';

/**
 * What a project's cells come to. Nothing is worked out until it is asked for, and after `update` only what depends
 * on the change is worked out again. A typed row keeps its identity for as long as none of its cells is affected.
 */
export class Resolver {
  private current: Project;
  private cells: Cells;
  private memos = new Map<string, Memo<unknown>>();

  constructor(project: Project, cells = new Cells(project)) {
    this.current = project;
    this.cells = cells;
  }

  get project(): Project {
    return this.current;
  }

  get schema(): Schema {
    return this.cells.schema;
  }

  /** The resolver that this one is an overlay of, or else itself. Overlays do not stack. */
  get plain(): Resolver {
    return this;
  }

  /** How many formulas have been worked out under the present schema. */
  get evaluations(): number {
    return this.cells.evaluations;
  }

  update(project: Project): void {
    if (hasSameSchema(this.current, project)) this.cells.update(project);
    else this.startAfresh(project);
    this.current = project;
  }

  /** Forgets all that has been worked out. */
  startAfresh(project = this.current): void {
    this.cells = new Cells(project);
    this.memos = new Map();
  }

  /** A table's rows as stored. `settings` and `project` always have their one. Reading these is no dependency. */
  storedRows(table: string): readonly Row[] {
    return this.cells.tableState(table)?.rows ?? [];
  }

  /** The keys of a table's rows, or of one parent's ('' for rows with none), bad rows included. */
  keys(table: string, parent?: string): string[] {
    const state = this.cells.tableState(table);
    return state?.list(parent).map((index) => (state.rows[index] as Row).key) ?? [];
  }

  /** A cell by its row's place, which also reaches rows whose key is a duplicate. `key` is not a cell. */
  cellAt(table: string, index: number, column: string): Cell | undefined {
    const state = this.cells.tableState(table);
    const described = state?.table.columns.get(column);
    return state && described && state.rows[index] ? this.cells.read(state, index, described) : undefined;
  }

  cell(table: string, key: string, column: string): Cell | undefined {
    return this.cellAt(table, this.cells.tableState(table)?.find(key) ?? -1, column);
  }

  /** One typed cell, or nothing if it is missing or bad. Use it to depend on less than a whole row. */
  value<T extends TableSpec, C extends keyof T['columns'] & string>(
    table: T,
    key: string,
    column: C,
  ): ResolvedRow<T>[C] | undefined {
    const cell = this.cell(table.name, key, column);
    return cell && !cell.fault ? (cell.value as ResolvedRow<T>[C]) : undefined;
  }

  /** A typed row, or nothing if it is missing or one of the descriptor's cells is bad. */
  row<T extends TableSpec>(table: T, key: string): ResolvedRow<T> | undefined {
    const found = this.findView(table, key);
    return found instanceof Failure ? undefined : found;
  }

  /** The good rows of a table, or of one parent ('' for rows with none). */
  rows<T extends TableSpec>(table: T, parent?: string): ResolvedRow<T>[] {
    return this.listViews(table, parent).filter((view): view is ResolvedRow<T> => !(view instanceof Failure));
  }

  /** Like `row`, but throws a Failure that names the cell at fault. */
  requireRow<T extends TableSpec>(table: T, key: string): ResolvedRow<T> {
    return orThrow(this.findView(table, key) ?? unknownAddress({ table: table.name, key }, []));
  }

  /** Like `rows`, but a bad row throws instead of being left out. */
  requireRows<T extends TableSpec>(table: T, parent?: string): ResolvedRow<T>[] {
    return this.listViews(table, parent).map(orThrow);
  }

  /** One group of settings. Throws a Failure if one of them is bad. */
  settings<T extends TableSpec>(group: T): ResolvedRow<T> {
    return this.requireRow(group, SINGLE_KEY);
  }

  /**
   * Remembers the result of `compute` under `id`, until something that it read through this resolver changes. A
   * Failure that it throws is remembered too. The first `compute` given for an id is the one that is kept.
   */
  memo<T>(id: string, compute: () => T): T {
    let memo = this.memos.get(id) as Memo<T | Failure> | undefined;
    if (!memo) {
      memo = new Memo(id, () => catchFailure(compute), failOnCycle);
      this.memos.set(id, memo as Memo<unknown>);
    }
    return orThrow(this.cells.graph.read(memo));
  }

  /** A `memo` of plain data, which is the same object for as long as it comes out equal. */
  steadyMemo<T>(id: string, compute: () => T): T {
    let last: T | undefined;
    return this.memo(id, () => {
      const next = compute();
      if (!isSameJson(last as Json, next as Json)) last = next;
      return last as T;
    });
  }

  /**
   * The project with some cells holding something else, and all that depends on them following. It keeps up with this
   * resolver, and what a memo reads through it counts. The first `listOverridden` given for an id is the one kept.
   */
  overlay(id: string, listOverridden: () => OverriddenCells): Resolver {
    return this.memo(`overlay ${id}`, () => {
      const cells = new Overlay(this.current, this.cells, listOverridden);
      return new OverlaidResolver(this, cells, listOverridden);
    });
  }

  /** Works out a formula on its own, or as if it stood at an address. */
  evaluate(source: string, at?: Address): Json | Rule | CellFault {
    const state = at && this.cells.tableState(at.table);
    const index = at?.key === undefined ? undefined : state?.find(at.key);
    const row = state && index !== undefined ? new RowOperand(state.table, index, at?.key ?? '') : undefined;
    return this.cells.run(source, row, state?.table.columns.get(at?.column ?? ''));
  }

  /** Parses an address, and throws a Failure unless its table, row and column exist. */
  requireAddress(written: string): Address {
    const address = parseAddress(written);
    const state = this.cells.tableState(address.table);
    if (!state) throw unknownAddress(address, this.schema.tables.keys(), address.table);
    const { key, column } = address;
    if (key !== undefined && state.find(key) === undefined)
      throw unknownAddress(address, indexKeys(state.rows).keys(), key);
    if (column !== undefined && column !== 'key' && !state.table.columns.has(column)) {
      throw unknownAddress(address, state.table.columns.keys(), column);
    }
    return address;
  }

  private findView<T extends TableSpec>(table: T, key: string): ResolvedRow<T> | Failure | undefined {
    const state = this.cells.tableState(table.name);
    const index = state?.find(key);
    return state && index !== undefined ? this.readView(table, state, index) : undefined;
  }

  private listViews<T extends TableSpec>(table: T, parent: string | undefined): (ResolvedRow<T> | Failure)[] {
    const state = this.cells.tableState(table.name);
    return state?.list(parent).map((index) => this.readView(table, state, index)) ?? [];
  }

  private readView<T extends TableSpec>(spec: T, table: TableState, index: number): ResolvedRow<T> | Failure {
    const state = table.stateAt(index);
    const views = this.cells.viewsOf(state);
    let view = views.get(spec) as Memo<ResolvedRow<T> | Failure> | undefined;
    if (!view) {
      view = new Memo(
        addressOf(spec.name, state.row.key),
        () => this.buildView(spec, table, state.row.key, state.index),
        failOnCycle,
      );
      views.set(spec, view);
    }
    return this.cells.graph.read(view);
  }

  private buildView<T extends TableSpec>(
    spec: T,
    table: TableState,
    key: string,
    index: number,
  ): ResolvedRow<T> | Failure {
    const row: Record<string, unknown> = { key };
    for (const column of Object.keys(spec.columns)) {
      const described = table.table.columns.get(column);
      if (!described) return unknownAddress({ table: spec.name, key, column }, []);
      const cell = this.cells.readForView(table, index, described);
      if (cell.fault) return this.blame(cell.fault, addressOf(spec.name, key, column));
      row[column] = cell.value;
    }
    return row as ResolvedRow<T>;
  }

  private blame(fault: CellFault, address: string): Failure {
    const { table, key = '', column = '' } = parseAddress(fault.cause ?? address);
    const root = (fault.cause && this.cell(table, key, column)?.fault) || fault;
    return new Failure(messages.badCell({ address: fault.cause ?? address, reason: root.text }), {
      address: fault.cause ?? address,
    });
  }
}

class OverlaidResolver extends Resolver {
  private readonly base: Resolver;
  private readonly listOverridden: () => OverriddenCells;
  private readonly projects = new WeakMap<Project, Project>();

  constructor(base: Resolver, cells: Overlay, listOverridden: () => OverriddenCells) {
    super(base.project, cells);
    this.base = base;
    this.listOverridden = listOverridden;
  }

  override get plain(): Resolver {
    return this.base;
  }

  /** Made only if it is asked for, since no cell needs it. */
  override get project(): Project {
    const { project } = this.base;
    if (!this.projects.has(project)) {
      const present = this.listOverridden().filter(([{ table, key }]) => findRow(project, table, key));
      this.projects.set(project, setCells(project, present));
    }
    return this.projects.get(project) as Project;
  }

  override storedRows(table: string): readonly Row[] {
    const rows = rowsOf(this.project, table);
    return rows.length > 0 ? rows : super.storedRows(table);
  }
}

function orThrow<T>(result: T | Failure): T {
  if (result instanceof Failure) throw result;
  return result;
}

function failOnCycle(cycle: readonly Computation<unknown>[]): Failure {
  return new Failure(describeCycle(cycle).text, { address: cycle[0]?.name });
}

function unknownAddress(address: Address, known: Iterable<string>, part = ''): Failure {
  const written = formatAddress(address);
  return new Failure(messages.unknownAddress({ address: written, hint: hintAt(part, known) }), { address: written });
}

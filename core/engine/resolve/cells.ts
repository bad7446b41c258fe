import type { Text } from '#core/base/text/text.ts';
import { type Environment, evaluate, type Scope } from '../formula/evaluate.ts';
import { CellFault, hintAt, type Span } from '../formula/fault.ts';
import { messages as formulaMessages } from '../formula/messages.ts';
import {
  isList,
  type Operand,
  Pending,
  RowOperand,
  TableOperand,
  toNumeric,
  toScalar,
  toText,
} from '../formula/operand.ts';
import { parseFormula } from '../formula/parse.ts';
import { createRule } from '../formula/rules.ts';
import { addressOf, isSingleTable } from '../project/address.ts';
import { indexKeys, type Json, type Project, type Row, rowsOf, SINGLE_KEY, storedCell } from '../project/project.ts';
import { type Column, isRule, type Rule, type Table } from '../schema/descriptor.ts';
import { objectToValue } from '../schema/validator.ts';
import { type Schema, schemaOf } from '../systems/schema.ts';
import { type Cell, traceSource } from './cell.ts';
import { Computation, Graph, Memo } from './graph.ts';
import { messages } from './messages.ts';
import { type RowState, type RowViews, TableState } from './table-state.ts';

const BLANK_SINGLE_ROW: readonly Row[] = [{ key: SINGLE_KEY }];
const MAX_PATH_SHOWN = 8;
const CALLED_NAMES = /[\p{L}\p{N}_]+(?=\s*[(（])/gu;

export function describeCycle(
  cycle: readonly Computation<unknown>[],
  from: Computation<unknown> | undefined = cycle[0],
): CellFault {
  // Naming every member of a very long cycle from its own point of view would take quadratic time.
  const start = cycle.length > MAX_PATH_SHOWN ? 0 : Math.max(0, cycle.indexOf(from as Computation<unknown>));
  const names = Array.from(
    { length: Math.min(cycle.length, MAX_PATH_SHOWN) },
    (_, at) => cycle[(start + at) % cycle.length]?.name,
  );
  const path = [...names, ...(cycle.length > MAX_PATH_SHOWN ? ['…'] : []), names[0]].join(' → ');
  return new CellFault(formulaMessages.cycle({ path }));
}

export class CellComputation extends Computation<Cell> {
  readonly chains = true;
  private readonly cells: Cells;
  private readonly table: TableState;
  private readonly state: RowState;
  private readonly column: Column;

  constructor(cells: Cells, table: TableState, state: RowState, column: Column) {
    super();
    this.cells = cells;
    this.table = table;
    this.state = state;
    this.column = column;
  }

  get name(): string {
    return addressOf(this.table.table.name, this.state.row.key, this.column.name);
  }

  compute(): Cell {
    return this.cells.compute(this.table, this.state.index, this.column);
  }

  giveUp(cycle: readonly Computation<unknown>[]): Cell {
    return {
      ...traceSource(this.cells.findStored(this.table, this.state.index, this.column), this.column),
      value: null,
      fault: describeCycle(cycle, this),
    };
  }
}

/** Works out cells on demand under one schema, and is the project that their formulas see. */
export class Cells implements Environment {
  readonly schema: Schema;
  readonly graph: Graph;
  /** How many formulas have been worked out so far. */
  evaluations = 0;
  private project: Project;
  private readonly tables = new Map<string, TableState>();

  constructor(project: Project, schema = schemaOf(project), graph = new Graph()) {
    this.project = project;
    this.schema = schema;
    this.graph = graph;
  }

  update(project: Project): void {
    this.project = project;
    for (const [name, state] of this.tables) state.update(this.storedRows(name));
  }

  tableState(name: string): TableState | undefined {
    let state = this.tables.get(name);
    const table = state ? undefined : this.schema.tables.get(name);
    if (table) {
      state = new TableState(this.graph, table, this.storedRows(name));
      this.tables.set(name, state);
    }
    return state;
  }

  read(table: TableState, index: number, column: Column): Cell {
    // Remembering a plain value would cost more than checking it, unless something needs to depend on it.
    const plain = this.graph.isComputing ? undefined : this.readPlain(table, index, column);
    return plain ?? this.graph.read(this.track(table, index, column));
  }

  /** For a typed view of the cell's own row, which its table marks as stale when what is stored changes. */
  readForView(table: TableState, index: number, column: Column): Cell {
    return this.readPlain(table, index, column) ?? this.graph.read(this.track(table, index, column));
  }

  track(table: TableState, index: number, column: Column): CellComputation {
    const state = table.stateAt(index);
    state.cells ??= new Map();
    let cell = state.cells.get(column.name) as CellComputation | undefined;
    if (!cell) {
      cell = new CellComputation(this, table, state, column);
      state.cells.set(column.name, cell);
    }
    return cell;
  }

  /** The row that holds what is stored in a cell. */
  findStored(table: TableState, index: number, _column: Column): Row {
    return table.rows[index] as Row;
  }

  /** Where a row's typed views are remembered. */
  viewsOf(state: RowState): RowViews {
    state.views ??= new Map();
    return state.views;
  }

  /** Where a table's whole columns and lists of rows are remembered. */
  protected listsOf(table: TableState): TableState['lists'] {
    return table.lists;
  }

  compute(table: TableState, index: number, column: Column): Cell {
    const row = this.findStored(table, index, column);
    const origin = traceSource(row, column);
    const stored = storedCell(row, column.name) ?? null;
    if (column.derived && stored !== null)
      return { source: 'value', value: stored, fault: new CellFault(messages.derived) };
    if (origin.formula === undefined) {
      return this.check(
        origin,
        column.derived ? table.rank(index) + Number(column.name === 'position') : stored,
        column,
      );
    }
    if (column.name === table.table.parent)
      return { ...origin, value: null, fault: new CellFault(messages.parentFormula) };
    const result = this.run(origin.formula, new RowOperand(table.table, index, row.key), column);
    return result instanceof CellFault ? { ...origin, value: null, fault: result } : this.check(origin, result, column);
  }

  /** Works out a formula as if it stood in this row and column. */
  run(source: string, row?: RowOperand, column?: Column): Json | Rule | CellFault {
    const tree = parseFormula(source);
    if (tree instanceof CellFault) return tree;
    this.evaluations++;
    try {
      const scope: Scope = { row, inputs: column?.inputs && pendingInputsOf(column) };
      return this.toValue(evaluate(tree, this, scope), column, tree);
    } catch (thrown) {
      if (thrown instanceof CellFault) return thrown;
      throw thrown;
    }
  }

  readCell(row: RowOperand, name: string, span: Span): Operand {
    const table = this.tableState(row.table.name) as TableState;
    const column = row.table.columns.get(name);
    if (!column) return name === 'key' ? row.key : table.rank(row.index) + Number(name === 'position');
    const { value, fault } = this.read(table, row.index, column);
    if (fault) {
      const cause = fault.cause ?? addressOf(row.table.name, row.key, name);
      throw new CellFault(formulaMessages.upstream({ address: cause }), span, cause);
    }
    const target = column.target === undefined ? undefined : this.schema.tables.get(column.target);
    if (!target) return column.type === 'raw' ? JSON.stringify(value) : (value as Operand);
    const follow = (key: unknown) => (typeof key === 'string' && this.findRow(target, key)) || null;
    return Array.isArray(value) ? value.map(follow) : follow(value);
  }

  readColumn(table: Table, name: string, span: Span): readonly Operand[] {
    const address = `${table.name}.${name}`;
    const values = this.readList<readonly Operand[] | CellFault>(
      table,
      address,
      (cycle) => describeCycle(cycle),
      () => {
        // The list holds rows of the target by their places, so it must not outlive their order.
        this.tableState(table.columns.get(name)?.target ?? '')?.dependOnOrder();
        try {
          return this.listRows(table).flatMap((row) => this.readCell(row, name, span));
        } catch (thrown) {
          if (thrown instanceof CellFault) return thrown;
          throw thrown;
        }
      },
    );
    if (values instanceof CellFault) throw new CellFault(values.text, span, values.cause);
    return values;
  }

  findRow(table: Table, key: string): RowOperand | undefined {
    const index = this.tableState(table.name)?.find(key);
    return index === undefined ? undefined : new RowOperand(table, index, key);
  }

  findPrevious({ table, index }: RowOperand): RowOperand | undefined {
    const state = this.tableState(table.name) as TableState;
    const previous = state.previous(index);
    return previous === undefined ? undefined : new RowOperand(table, previous, (state.rows[previous] as Row).key);
  }

  listRows(table: Table, parent?: string): readonly RowOperand[] {
    const state = this.tableState(table.name) as TableState;
    const list = () => state.list(parent).map((index) => new RowOperand(table, index, (state.rows[index] as Row).key));
    return parent === undefined ? this.readList(table, table.name, () => [], list) : list();
  }

  /** Nothing, for a rule or a formula. */
  private readPlain(table: TableState, index: number, column: Column): Cell | undefined {
    const row = table.rows[index] as Row;
    const origin = traceSource(row, column);
    if (column.type === 'rule' || origin.formula !== undefined) return undefined;
    if (column.derived) return this.compute(table, index, column);
    return this.check(origin, origin.source === 'blank' ? null : (row[column.name] as Json), column);
  }

  private readList<T>(table: Table, address: string, giveUp: Memo<T>['giveUp'], compute: () => T): T {
    const lists = this.listsOf(this.tableState(table.name) as TableState);
    const memo = (lists.get(address) as Memo<T> | undefined) ?? new Memo(address, compute, giveUp);
    lists.set(address, memo);
    return this.graph.read(memo);
  }

  private storedRows(table: string): readonly Row[] {
    const rows = rowsOf(this.project, table);
    return rows.length === 0 && isSingleTable(table) ? BLANK_SINGLE_ROW : rows;
  }

  private toValue(operand: Operand, column: Column | undefined, span: Span): Json | Rule {
    if (operand === null) return null;
    if (column?.type === 'rule') {
      if (isRule(operand) && operand.inputs.join() === column.inputs?.join()) return operand;
      const numeric = toNumeric(operand, span);
      return createRule(column.inputs ?? [], numeric instanceof Pending ? numeric.expression : numeric);
    }
    if (column?.type === 'text') return toText(operand, span);
    if (!column && isRule(operand)) return operand;
    if (operand instanceof TableOperand && (!column || column.type === 'list'))
      return this.listRows(operand.table).map((row) => row.key);
    if (isList(operand) && (!column || column.type === 'list')) return operand.map((item) => toScalar(item, span));
    const scalar = toScalar(operand, span);
    // Float noise, as in 0.1 * 30, must not make a whole number wrong.
    const isNoisy =
      column?.type === 'integer' && typeof scalar === 'number' && Math.abs(scalar - Math.round(scalar)) < 1e-9;
    return isNoisy ? Math.round(scalar) : scalar;
  }

  private check(origin: Pick<Cell, 'source' | 'formula'>, given: Json | Rule, column: Column): Cell {
    const { source, formula } = origin;
    const isBlank = given === null || (given === '' && column.type === 'reference');
    const value = isBlank ? (column.default ?? null) : given;
    const isEmpty = value === null || value === '' || (Array.isArray(value) && value.length === 0);
    if (isEmpty && column.required) return { source, formula, value, fault: new CellFault(messages.required) };
    if (value === null)
      return { source, formula, value: column.type === 'list' ? [] : column.type === 'boolean' ? false : null };
    if (formula !== undefined && isRule(value)) return { source, formula, value };
    const reason = objectToValue(column, value) ?? this.findDangling(column, value);
    if (reason) return { source, formula, value, fault: new CellFault(this.blameCurve(reason, formula, value)) };
    return {
      source,
      formula,
      value: column.type === 'rule' ? createRule(column.inputs ?? [], value as number) : value,
    };
  }

  /** A number that a curve took out of range is mended on the curve, far from the cell that shows the error. */
  private blameCurve(reason: Text, formula: string | undefined, value: Json | Rule): Text {
    if (formula === undefined || typeof value !== 'number') return reason;
    const called = formula.match(CALLED_NAMES) ?? [];
    const curve = called.find((name) => this.tableState('curves')?.find(name) !== undefined);
    return curve === undefined ? reason : messages.fromCurve({ reason, curve });
  }

  private findDangling({ target }: Column, value: Json | Rule) {
    if (target === undefined) return undefined;
    const table = this.tableState(target);
    if (typeof value === 'string' && table?.find(value) !== undefined) return undefined;
    const key = ([value].flat() as string[]).find((each) => table?.find(each) === undefined);
    return key === undefined
      ? undefined
      : messages.dangling({ table: target, key, hint: hintAt(key, indexKeys(table?.rows ?? []).keys()) });
  }
}

const pendingInputs = new WeakMap<Column, ReadonlyMap<string, Pending>>();

function pendingInputsOf(column: Column): ReadonlyMap<string, Pending> {
  let known = pendingInputs.get(column);
  if (!known) {
    const { inputs = [], inputAliases = {} } = column;
    const names = [...inputs.map((name) => [name, name] as const), ...Object.entries(inputAliases)];
    known = new Map(names.map(([name, input]) => [name, new Pending({ input })]));
    pendingInputs.set(column, known);
  }
  return known;
}

import { SINGLE_KEY } from '../project/project.ts';
import { isRule, type Rule, type Table } from '../schema/descriptor.ts';
import { compare } from './compare.ts';
import { CellFault, hintAt, type Span } from './fault.ts';
import { type Arguments, acceptsCount, type FormulaFunction, signatureOf } from './function.ts';
import { messages } from './messages.ts';
import {
  applyRule,
  checkText,
  isList,
  type Numeric,
  type Operand,
  operate,
  postpone,
  RowOperand,
  TableOperand,
  toNumber,
  toNumeric,
  toText,
} from './operand.ts';
import type { BinaryNode, CallNode, MemberNode, NameNode, Node } from './parse.ts';

/** All that a formula can name. */
export interface Vocabulary {
  readonly tables: ReadonlyMap<string, Table>;
  /** By name in lower case. */
  readonly functions: ReadonlyMap<string, FormulaFunction>;
}

/** The project, as a formula sees it. Reading something that has an error throws a fault at `span`. */
export interface Environment {
  readonly schema: Vocabulary;
  readCell(row: RowOperand, column: string, span: Span): Operand;
  readColumn(table: Table, column: string, span: Span): readonly Operand[];
  findRow(table: Table, key: string): RowOperand | undefined;
  /** The row before, among those with the same parent. */
  findPrevious(row: RowOperand): RowOperand | undefined;
  /** A table's rows, or those of one parent. */
  listRows(table: Table, parent?: string): readonly RowOperand[];
}

/** Where a formula stands. */
export interface Scope {
  readonly row?: RowOperand;
  /** The inputs of the rule being written, by each of their names. */
  readonly inputs?: ReadonlyMap<string, Numeric>;
}

/** Every row has these, whether or not its table shows them. */
const IMPLICIT_COLUMNS: ReadonlySet<string> = new Set(['key', 'index', 'position']);

/** What to write in place of Excel's functions that need cell ranges, or that go by another name here. */
const EXCEL_STAND_INS: ReadonlyMap<string, string> = new Map([
  ['vlookup', 'xlookup'],
  ['hlookup', 'xlookup'],
  ['concatenate', 'concat'],
  ['textjoin', 'join'],
  ['counta', 'count'],
  ['avg', 'average'],
  ['mean', 'average'],
  ['row', 'position'],
  ['offset', 'prev'],
]);

export function hasColumn(table: Table, name: string): boolean {
  return table.columns.has(name) || IMPLICIT_COLUMNS.has(name);
}

/** The table called `name`, if its rows are children of `parent`'s. */
export function findChildTable(schema: Vocabulary, parent: Table, name: string): Table | undefined {
  const child = schema.tables.get(name);
  return child?.parent && child.columns.get(child.parent)?.target === parent.name ? child : undefined;
}

/** Works a formula out. Every name is looked up in maps of the project's own, never on a JavaScript object. */
export function evaluate(tree: Node, environment: Environment, scope: Scope): Operand {
  return new Evaluation(environment, scope).run(tree);
}

class Evaluation {
  private readonly environment: Environment;
  private readonly scope: Scope;

  constructor(environment: Environment, scope: Scope) {
    this.environment = environment;
    this.scope = scope;
  }

  run(node: Node): Operand {
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'name':
        return this.readName(node);
      case 'member':
        return this.readMember(node, false);
      case 'subscript':
        return this.readSubscript(node.object, node.key);
      case 'call':
        return this.call(node);
      case 'unary': {
        const operand = this.numeric(node.operand);
        return node.op === '%' ? operate('/', [operand, 100], node) : operate(node.op, [0, operand], node);
      }
      case 'binary':
        return this.runBinary(node);
    }
  }

  private numeric(node: Node): Numeric {
    return toNumeric(this.run(node), node);
  }

  private runBinary(node: BinaryNode): Operand {
    const { op, left, right } = node;
    if (op === '&') return checkText(toText(this.run(left), left) + toText(this.run(right), right), node);
    if ('+-*/^'.includes(op)) return operate(op, [this.numeric(left), this.numeric(right)], node);
    return compare(op, this.run(left), this.run(right), node);
  }

  /** The nearest meaning wins: an input, a column of this row, a setting, then a table. */
  private readName(node: NameNode): Operand {
    const { name } = node;
    const { row, inputs } = this.scope;
    const { tables } = this.environment.schema;
    const input = inputs?.get(name);
    if (input !== undefined) return input;
    if (row && hasColumn(row.table, name)) return this.environment.readCell(row, name, node);
    if (tables.get('settings')?.columns.has(name)) return this.readCell('settings', SINGLE_KEY, name, node);
    const table = tables.get(name);
    if (table)
      return name === 'settings' || name === 'project'
        ? this.requireRow(table, SINGLE_KEY, node)
        : new TableOperand(table);
    const word = name.toLowerCase();
    if (word === 'this' || word === 'prev') {
      if (!row) throw new CellFault(messages.noRowHere({ name }), node);
      return word === 'this' ? row : (this.environment.findPrevious(row) ?? null);
    }
    const known = [
      ...(inputs?.keys() ?? []),
      ...(row?.table.columns.keys() ?? []),
      ...(tables.get('settings')?.columns.keys() ?? []),
      ...tables.keys(),
    ];
    throw new CellFault(messages.unknownName({ name, hint: hintAt(name, known) }), node);
  }

  /** In `dishes.x`, x is a column if there is one; in `dishes.x.y`, a row if there is one. */
  private readMember(node: MemberNode, prefersRow: boolean): Operand {
    const object = node.object.kind === 'member' ? this.readMember(node.object, true) : this.run(node.object);
    const { member } = node;
    if (object instanceof TableOperand) {
      const { table } = object;
      const isColumn = hasColumn(table, member.name);
      const row = prefersRow || !isColumn ? this.environment.findRow(table, member.name) : undefined;
      if (row) return row;
      if (isColumn) return this.environment.readColumn(table, member.name, member);
      if (prefersRow) return this.requireRow(table, member.name, member);
      throw this.unknownColumn(table, member);
    }
    if (object === null) {
      const isPrev = node.object.kind === 'name' && node.object.name.toLowerCase() === 'prev';
      throw new CellFault(isPrev ? messages.noRowBefore : messages.blankRow({ name: member.name }), node.object);
    }
    if (!isList(object)) return this.readField(object, member);
    // Rows reached by more than one path count once, which also keeps a long path from multiplying them.
    const rows = new Map(
      object.filter((item) => item !== null).map((item) => [item instanceof RowOperand ? item.index : item, item]),
    );
    const isOneToMany = [...rows.values()].some((item) => isList(this.readField(item, member)));
    return (isOneToMany ? [...rows.values()] : object).flatMap((item) =>
      item === null ? null : this.readField(item, member),
    );
  }

  private readField(object: Operand, member: NameNode): Operand {
    if (!(object instanceof RowOperand)) throw new CellFault(messages.notRow({ name: member.name }), member);
    if (hasColumn(object.table, member.name)) return this.environment.readCell(object, member.name, member);
    const child = findChildTable(this.environment.schema, object.table, member.name);
    if (child) return this.environment.listRows(child, object.key);
    throw this.unknownColumn(object.table, member);
  }

  private readSubscript(objectNode: Node, keyNode: Node): Operand {
    const object = this.run(objectNode);
    if (object instanceof TableOperand)
      return this.requireRow(object.table, toText(this.run(keyNode), keyNode), keyNode);
    if (!isList(object)) throw new CellFault(messages.notTable, objectNode);
    const at = toNumber(this.run(keyNode), keyNode);
    const item = object[at - 1];
    if (item === undefined) throw new CellFault(messages.outOfList({ at, count: object.length }), keyNode);
    return item;
  }

  private call(node: CallNode): Operand {
    const { callee } = node;
    const { name } = callee.kind === 'name' ? callee : callee.member;
    if (callee.kind === 'name') {
      const { functions, tables } = this.environment.schema;
      const fn = functions.get(name.toLowerCase());
      if (fn) {
        this.checkCount(node, fn.name, fn.parameters);
        return fn.call(this.argumentsOf(node));
      }
      const curves = this.environment.listRows(this.requireTable('curves', node));
      const curve =
        curves.find(({ key }) => key === name) ?? curves.find(({ key }) => key.toLowerCase() === name.toLowerCase());
      if (curve) return this.callCurve(curve.key, node);
      if (!this.scope.row?.table.columns.has(name) && !tables.get('settings')?.columns.has(name)) {
        const known = [...curves.map(({ key }) => key), ...[...functions.values()].map((each) => each.name)];
        const instead = EXCEL_STAND_INS.get(name.toLowerCase());
        const hint = instead ? messages.didYouMean({ name: instead }) : hintAt(name, known);
        throw new CellFault(messages.unknownFunction({ name, hint }), callee);
      }
    }
    const rule = this.run(callee);
    if (!isRule(rule)) throw new CellFault(messages.notRule({ name }), callee);
    this.checkCount(node, name, rule.inputs);
    return applyRule(
      rule,
      node.args.map((arg) => this.numeric(arg)),
      node,
    );
  }

  /** The first segment that covers x answers, so a join belongs to the segment before it. */
  private callCurve(curve: string, node: CallNode): Numeric {
    this.checkCount(node, curve, ['x']);
    const x = this.numeric(node.args[0] as Node);
    const pending: [covers: Numeric, value: Numeric][] = [];
    for (const segment of this.environment.listRows(this.requireTable('curveSegments', node), curve)) {
      const read = (column: string) => this.environment.readCell(segment, column, node.callee);
      const test = (op: string, bound: Operand) => (typeof bound === 'number' ? operate(op, [x, bound], node) : 1);
      const covers = operate('and', [test('>=', read('from')), test('<=', read('to'))], node);
      if (covers === 0) continue;
      const value = applyRule(read('value') as Rule, [x], node);
      if (typeof x === 'number') return value;
      pending.push([covers, value]);
    }
    const last = pending.pop();
    if (!last) throw new CellFault(messages.outsideCurve({ curve, x: typeof x === 'number' ? x : 'x' }), node);
    return pending.reduceRight(
      (otherwise, branch) => postpone('if', [...branch, otherwise], node),
      postpone('if', last, node),
    );
  }

  private argumentsOf(node: CallNode): Arguments {
    const nodeAt = (at: number) => node.args[at] ?? node;
    // Without this, a function that looks at an argument twice would take exponential time when nested.
    const known: Operand[] = [];
    const operand = (at: number) => {
      if (known[at] === undefined) known[at] = at < node.args.length ? this.run(nodeAt(at)) : null;
      return known[at];
    };
    return {
      count: node.args.length,
      span: node,
      spanOf: nodeAt,
      operand,
      number: (at) => toNumber(operand(at), nodeAt(at)),
      numeric: (at) => toNumeric(operand(at), nodeAt(at)),
      text: (at) => toText(operand(at), nodeAt(at)),
      list: (at) => {
        const found = operand(at);
        return found instanceof TableOperand ? this.environment.listRows(found.table) : isList(found) ? found : [found];
      },
      setting: (name) => toNumber(this.readCell('settings', SINGLE_KEY, name, node), node),
      cell: (table, key, column, blame) => this.readCell(table, key, column, nodeAt(blame ?? -1)),
    };
  }

  private checkCount(node: CallNode, name: string, parameters: readonly string[]): void {
    if (acceptsCount(parameters, node.args.length)) return;
    throw new CellFault(
      messages.argumentCount({ signature: signatureOf({ name, parameters }), count: node.args.length }),
      node,
    );
  }

  private readCell(table: string, key: string, column: string, span: Span): Operand {
    return this.environment.readCell(this.requireRow(this.requireTable(table, span), key, span), column, span);
  }

  private requireTable(name: string, span: Span): Table {
    const table = this.environment.schema.tables.get(name);
    if (!table) throw new CellFault(messages.unknownName({ name, hint: '' }), span);
    return table;
  }

  private requireRow(table: Table, key: string, span: Span): RowOperand {
    const row = this.environment.findRow(table, key);
    if (!row) throw new CellFault(messages.unknownRow({ table: table.name, name: key, hint: '' }), span);
    return row;
  }

  private unknownColumn(table: Table, { name, start, end }: NameNode): CellFault {
    return new CellFault(
      messages.unknownColumn({ table: table.name, name, hint: hintAt(name, table.columns.keys()) }),
      {
        start,
        end,
      },
    );
  }
}

import { type Environment, evaluate, findChildTable, hasColumn } from '#core/engine/formula/evaluate.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { type Operand, RowOperand } from '#core/engine/formula/operand.ts';
import { type CallNode, type MemberNode, type Node, parseFormula } from '#core/engine/formula/parse.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { binary, type Code, call, literal, piece, plus, unary } from '../code.ts';
import type { LiveBook } from './live-book.ts';
import { messages } from './messages.ts';
import {
  branch,
  compare,
  constant,
  FAILURE,
  NOTHING,
  numeric,
  refuse,
  type Single,
  single,
  type Term,
  TRUE,
  toNumber,
  toSingle,
  toText,
  ZERO,
} from './terms.ts';

export type LiveFunction = (args: readonly Node[], writing: Writing) => Term;

/** What stays the same while one cell's formula is written. */
export interface Job {
  readonly resolver: Resolver;
  readonly environment: Environment;
  readonly book: LiveBook;
  /** By our name in lower case. */
  readonly functions: ReadonlyMap<string, LiveFunction>;
  readonly home: RowOperand;
  /** How many more rules may be written out in it. Rules that call each other would have no end. */
  expansionsLeft: number;
}

/** The work of putting one of our formulas in Excel's words. Each method throws an `Untranslatable` where it cannot. */
export class Writing {
  readonly job: Job;
  private readonly row: RowOperand | undefined;
  private readonly inputs: ReadonlyMap<string, Single>;
  /** The row before the cell's own, once its formula has said `prev`. */
  private previous: RowOperand | undefined;

  constructor(job: Job, row: RowOperand | undefined, inputs: ReadonlyMap<string, Single> = new Map()) {
    this.job = job;
    this.row = row;
    this.inputs = inputs;
  }

  /** What would be an error here is one in Excel too, so that a branch which is not taken does no harm. */
  term(node: Node | undefined): Term {
    switch (node?.kind) {
      case undefined:
        return NOTHING;
      case 'literal':
        return constant(node.value);
      case 'name':
        return this.readName(node.name);
      case 'member':
        return this.readMember(node, false);
      case 'subscript': {
        const object = this.term(node.object);
        if (object.is !== 'many' || object.column || object.parent) return this.call('index', [node.object, node.key]);
        if (node.key.kind === 'literal') return this.findRow(object.table, String(node.key.value));
        return { ...single('text', this.words(node.key)), target: object.table };
      }
      case 'call':
        return this.readCall(node);
      case 'unary':
        return numeric(unary(node.op, this.number(node.operand)));
      case 'binary': {
        const { left, op, right } = node;
        if (op === '&') return single('text', binary(this.text(left), op, this.text(right)));
        if ('+-*/^'.includes(op)) return numeric(binary(this.number(left), op, this.number(right)));
        return single('boolean', compare(this.single(left), op, this.single(right)));
      }
    }
  }

  single(node: Node | undefined): Single {
    return toSingle(this.term(node));
  }

  number(node: Node | undefined): Code {
    const value = this.single(node);
    // Excel cannot read 1.5K, and reads a decimal point by its user's language.
    const isDigits = value.type === 'text' && /^-?\d{1,15}$/.test(String(this.peek(node)));
    return isDigits ? call('VALUE', value.code) : toNumber(value);
  }

  text(node: Node | undefined): Code {
    return toText(this.single(node));
  }

  /** Text, even where it spells a number. */
  words(node: Node | undefined): Code {
    const value = this.single(node);
    return value.type === 'number' ? binary(value.code, '&', constant('').code) : toText(value);
  }

  /** What a part comes to today, with a row as its key, or nothing if that cannot be told. */
  peek(node: Node | undefined): Operand | undefined {
    if (!node || (this.inputs.size > 0 && node.kind !== 'literal')) return undefined;
    try {
      const operand = evaluate(node, this.job.environment, { row: this.row });
      return operand instanceof RowOperand ? operand.key : operand;
    } catch (thrown) {
      if (thrown instanceof CellFault) return undefined;
      throw thrown;
    }
  }

  call(name: string, args: readonly Node[]): Term {
    const write = this.job.functions.get(name.toLowerCase());
    if (write) return write(args, this);
    const { parameters = [], spelledOut } = this.job.environment.schema.functions.get(name.toLowerCase()) ?? {};
    return spelledOut ? this.expand(spelledOut, parameters, args) : refuse(messages.noFunction({ name }));
  }

  /** Writes out a formula, with the numbers of `args` in place of its `parameters`. */
  expand(source: string, parameters: readonly string[], args: readonly Node[], row?: RowOperand, aliases = {}): Single {
    if (this.job.expansionsLeft-- === 0) refuse(messages.tooLarge);
    const tree = parseFormula(source);
    if (tree instanceof CellFault) return FAILURE;
    const inputs = new Map(parameters.map((name, at) => [name, numeric(this.number(args[at]))]));
    for (const [alias, name] of Object.entries<string>(aliases)) inputs.set(alias, inputs.get(name) ?? FAILURE);
    return new Writing(this.job, row, inputs).single(tree);
  }

  /** Where a value is in a range, counting from 1. SUMPRODUCT has EXACT take the whole range without an array formula. */
  match(value: Code, range: Code, matchesAlike: boolean): Code {
    if (matchesAlike) return call('MATCH', value, range, ZERO);
    return call('SUMPRODUCT', call('MATCH', TRUE, call('EXACT', range, value), ZERO));
  }

  readField(object: Single, name: string): Term {
    const { book, environment, home } = this.job;
    const { target: table, row } = object;
    if (!table) return object.type === 'none' ? FAILURE : refuse(messages.otherRow);
    if (!hasColumn(table, name)) {
      const child = findChildTable(environment.schema, table, name);
      return child ? { is: 'many', table: child, parent: object } : FAILURE;
    }
    if (name === 'key') return single('text', object.code);
    const column = table.columns.get(name);
    if (row && column) return book.cell(row, name, home.table, this.isNear(row));
    if (row) return numeric(this.countPlace(row, name));
    const keys = book.range(table, 'key', home.table);
    const position = this.match(object.code, keys, book.survey(table, 'key').matchesAlike());
    if (column) return book.pick(table, name, home.table, position);
    return table.parent ? refuse(messages.otherRow) : numeric(plus(position, name === 'index' ? -1 : 0));
  }

  private countPlace(row: RowOperand, name: string): Code {
    const { environment, home } = this.job;
    const place = environment.readCell(row, name, { start: 0, end: 0 }) as number;
    if (row.table.parent || !this.isNear(row) || isSingleTable(row.table.name)) return literal(place);
    return plus(binary(call('ROW'), '-', call('ROW', piece('$A$1'))), place - home.index - 1);
  }

  private isNear({ table, index }: RowOperand): boolean {
    const { home } = this.job;
    return table.name === home.table.name && (index === home.index || index === this.previous?.index);
  }

  private nameRow(row: RowOperand | undefined): Single {
    if (!row) return FAILURE;
    const { book, home } = this.job;
    const key = isSingleTable(row.table.name) ? constant(row.key) : book.cell(row, 'key', home.table, this.isNear(row));
    return { ...key, target: row.table, row };
  }

  private findRow(table: Table | undefined, key: string): Single {
    return this.nameRow(table && this.job.environment.findRow(table, key));
  }

  private readName(name: string): Term {
    const { row, job } = this;
    const { tables } = job.environment.schema;
    const [input, table] = [this.inputs.get(name), tables.get(name)];
    if (input) return input;
    if (row && hasColumn(row.table, name)) return this.readField(this.nameRow(row), name);
    if (tables.get('settings')?.columns.has(name))
      return this.readField(this.findRow(tables.get('settings'), SINGLE_KEY), name);
    if (table) return isSingleTable(name) ? this.findRow(table, SINGLE_KEY) : { is: 'many', table };
    if (name.toLowerCase() === 'this') return this.nameRow(row);
    if (name.toLowerCase() !== 'prev' || !row) return FAILURE;
    this.previous = job.environment.findPrevious(row);
    return this.previous ? this.nameRow(this.previous) : NOTHING;
  }

  private readMember({ object: node, member: { name } }: MemberNode, prefersRow: boolean): Term {
    const object = this.readObject(node);
    if (object.is === 'single') return this.readField(object, name);
    if (object.is === 'items' || object.column) return refuse(messages.list);
    const isColumn = hasColumn(object.table, name);
    const row = !object.parent && (prefersRow || !isColumn) && this.job.environment.findRow(object.table, name);
    if (row) return this.nameRow(row);
    return isColumn ? { ...object, column: name } : object.parent ? refuse(messages.list) : FAILURE;
  }

  private readObject(node: Node): Term {
    return node.kind === 'member' ? this.readMember(node, true) : this.term(node);
  }

  private readCall({ callee, args }: CallNode): Term {
    const { environment } = this.job;
    const { functions, tables } = environment.schema;
    if (callee.kind === 'member')
      return this.callRule(toSingle(this.readObject(callee.object)).row, callee.member.name, args);
    const { name } = callee;
    if (functions.has(name.toLowerCase())) return this.call(name, args);
    const curves = environment.listRows(tables.get('curves') as Table);
    const curve =
      curves.find(({ key }) => key === name) ?? curves.find(({ key }) => key.toLowerCase() === name.toLowerCase());
    if (curve) return this.callCurve(curve.key, args);
    const owner = this.row?.table.columns.has(name) ? this.row : this.findRow(tables.get('settings'), SINGLE_KEY).row;
    return this.callRule(owner, name, args);
  }

  /** A rule has no one value that a cell could hold, so its formula is written out wherever it is called. */
  private callRule(row: RowOperand | undefined, name: string, args: readonly Node[]): Single {
    if (!row) return refuse(messages.otherRow);
    const { inputs, inputAliases } = row.table.columns.get(name) ?? {};
    if (!inputs) return FAILURE;
    const source = this.job.resolver.cellAt(row.table.name, row.index, name)?.formula;
    if (source === undefined) return this.job.book.cell(row, name, this.job.home.table, false);
    return numeric(toNumber(this.expand(source, inputs, args, row, inputAliases)));
  }

  private callCurve(curve: string, args: readonly Node[]): Single {
    const { book, environment, home, resolver } = this.job;
    const x = this.number(args[0]);
    const segments = environment.listRows(environment.schema.tables.get('curveSegments') as Table, curve);
    return segments.reduceRight((otherwise, segment) => {
      const tests = Object.entries({ from: '>=', to: '<=' })
        .filter(([bound]) => resolver.cellAt(segment.table.name, segment.index, bound)?.value !== null)
        .map(([bound, op]) => binary(x, op, book.cell(segment, bound, home.table, false).code));
      const value = this.callRule(segment, 'value', args);
      return tests[0] ? branch(tests[1] ? call('AND', ...tests) : tests[0], value, otherwise) : value;
    }, FAILURE);
  }
}

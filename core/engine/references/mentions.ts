import { findChildTable, hasColumn } from '../formula/evaluate.ts';
import { CellFault, type Span } from '../formula/fault.ts';
import { type CallNode, type MemberNode, type NameNode, type Node, parseFormula } from '../formula/parse.ts';
import { type Address, isSingleTable } from '../project/address.ts';
import { findRow, type Project, rowsOf, SINGLE_KEY } from '../project/project.ts';
import type { Column, Table } from '../schema/descriptor.ts';
import type { Schema } from '../systems/schema.ts';
import { listComparedArguments, listResultArguments } from './argument-roles.ts';

/** Where a formula stands: in a project and, unless it is on its own, in a column of a table. */
export interface Site {
  readonly project: Project;
  readonly schema: Schema;
  readonly table?: Table;
  readonly column?: Column;
}

/** A table, a row or a column that a formula names. The span covers the name, or the text with its quotes. */
export interface Mention extends Span {
  readonly kind: 'table' | 'row' | 'column';
  /** How it is written: alone, after a dot, as a value in quotes, or as a call to a curve. */
  readonly form: 'bare' | 'member' | 'literal' | 'curve';
  /** A column has a key here only if the formula says which row. */
  readonly target: Address;
  /** The column is read from the formula's own row. */
  readonly isOwnRow?: boolean;
  /** For what follows a dot, the part before the dot. */
  readonly object?: Span;
  /** What comes before the key in a criterion such as "<>tea". */
  readonly prefix?: string;
}

/** What is known of a part of a formula without working it out. A plain value has no shape. */
export interface Shape {
  readonly kind: 'table' | 'rows' | 'keys';
  readonly table: Table;
  readonly key?: string;
  readonly isOwnRow?: boolean;
}

/** All that a formula names, in the order written. One that does not parse names nothing. */
export function findMentions(source: string, site: Site): Mention[] {
  const tree = parseFormula(source);
  if (tree instanceof CellFault) return [];
  const reading = new Reading(site);
  reading.read(tree);
  reading.readAsKey(tree, site.column?.target);
  return reading.mentions.sort((a, b) => a.start - b.start);
}

/** The shape of what a dot after this formula would reach into. */
export function findShape(source: string, site: Site): Shape | undefined {
  const tree = parseFormula(source);
  return tree instanceof CellFault ? undefined : new Reading(site).readObject(tree);
}

export function isInput(column: Column | undefined, name: string): boolean {
  return !!column?.inputs?.includes(name) || Object.hasOwn(column?.inputAliases ?? {}, name);
}

/** Gives names the meanings that evaluation would, but down every branch and without reading a cell. */
class Reading {
  readonly mentions: Mention[] = [];
  private readonly site: Site;
  private readonly keysRead = new Set<Node>();

  constructor(site: Site) {
    this.site = site;
  }

  read(node: Node): Shape | undefined {
    switch (node.kind) {
      case 'name':
        return this.readName(node);
      case 'member':
        return this.readMember(node, false);
      case 'subscript':
        return this.readSubscript(node.object, node.key);
      case 'call':
        return this.readCall(node);
      case 'unary':
        this.read(node.operand);
        return undefined;
      case 'binary': {
        const [left, right] = [this.read(node.left), this.read(node.right)];
        if (node.op !== '=' && node.op !== '<>') return undefined;
        this.readAsKey(node.right, left?.table.name);
        this.readAsKey(node.left, right?.table.name);
        return undefined;
      }
      case 'literal':
        return undefined;
    }
  }

  readObject(node: Node): Shape | undefined {
    return node.kind === 'member' ? this.readMember(node, true) : this.read(node);
  }

  /** Takes the literals that a part can come to as keys of a table. */
  readAsKey(node: Node | undefined, table: string | undefined, isCriterion = false): void {
    if (!node || table === undefined || this.keysRead.has(node)) return;
    this.keysRead.add(node);
    if (node.kind === 'call')
      for (const result of listResultArguments(node)) this.readAsKey(result, table, isCriterion);
    if (node.kind !== 'literal' || typeof node.value === 'boolean') return;
    const written = String(node.value);
    const prefix = (isCriterion && /^(<>|=)/.exec(written)?.[0]) || '';
    const key = written.slice(prefix.length);
    if (key !== '') this.note(node, { kind: 'row', form: 'literal', target: { table, key }, prefix });
  }

  private readName(node: NameNode): Shape | undefined {
    const { schema, table, column } = this.site;
    if (isInput(column, node.name)) return undefined;
    const ownRow: Shape | undefined = table && { kind: 'rows', table, isOwnRow: true };
    if (ownRow && hasColumn(ownRow.table, node.name)) return this.readColumn(ownRow, node);
    const settings = schema.tables.get('settings');
    if (settings?.columns.has(node.name)) return this.readColumn({ kind: 'rows', table: settings }, node);
    const named = schema.tables.get(node.name);
    if (named) {
      this.note(node, { kind: 'table', form: 'bare', target: { table: named.name } });
      return { kind: isSingleTable(named.name) ? 'rows' : 'table', table: named };
    }
    const word = node.name.toLowerCase();
    return word === 'this' ? ownRow : word === 'prev' && table ? { kind: 'rows', table } : undefined;
  }

  private readMember({ object: objectNode, member }: MemberNode, prefersRow: boolean): Shape | undefined {
    const object = this.readObject(objectNode);
    if (!object || object.kind === 'keys') return undefined;
    const { table } = object;
    const isColumn = hasColumn(table, member.name);
    if (object.kind === 'table' && (!isColumn || (prefersRow && findRow(this.site.project, table.name, member.name)))) {
      this.note(member, {
        kind: 'row',
        form: 'member',
        target: { table: table.name, key: member.name },
        object: objectNode,
      });
      return { kind: 'rows', table, key: member.name };
    }
    if (isColumn) return this.readColumn(object, member, objectNode);
    const child = findChildTable(this.site.schema, table, member.name);
    if (child) this.note(member, { kind: 'table', form: 'member', target: { table: child.name }, object: objectNode });
    return child && { kind: 'rows', table: child };
  }

  private readColumn({ table, key, isOwnRow }: Shape, node: NameNode, object?: Span): Shape | undefined {
    const target = { table: table.name, key: isSingleTable(table.name) ? SINGLE_KEY : key, column: node.name };
    this.note(node, { kind: 'column', form: object ? 'member' : 'bare', target, isOwnRow, object });
    if (node.name === 'key') return { kind: 'keys', table };
    const referred = this.site.schema.tables.get(table.columns.get(node.name)?.target ?? '');
    return referred && { kind: 'rows', table: referred };
  }

  private readSubscript(objectNode: Node, keyNode: Node): Shape | undefined {
    const object = this.read(objectNode);
    this.read(keyNode);
    if (object?.kind !== 'table') return object;
    this.readAsKey(keyNode, object.table.name);
    return { kind: 'rows', table: object.table, key: keyNode.kind === 'literal' ? String(keyNode.value) : undefined };
  }

  private readCall(node: CallNode): Shape | undefined {
    const { callee, args } = node;
    const shapes = new Map(args.map((arg) => [arg, this.read(arg)]));
    const fn = callee.kind === 'name' ? this.site.schema.functions.get(callee.name.toLowerCase()) : undefined;
    if (!fn) {
      const key = callee.kind === 'name' ? this.findCurve(callee.name) : undefined;
      if (key === undefined) this.read(callee);
      else this.note(callee, { kind: 'row', form: 'curve', target: { table: 'curves', key } });
      return undefined;
    }
    for (const [name, table] of Object.entries(fn.keyParameters ?? {}))
      this.readAsKey(args[fn.parameters.findIndex((each) => each.replace('?', '') === name)], table);
    for (const { value, among, isCriterion } of listComparedArguments(node))
      this.readAsKey(value, shapes.get(among)?.table.name, isCriterion);
    const result = listResultArguments(node)
      .map((arg) => shapes.get(arg))
      .find((shape) => shape);
    if (!result) return undefined;
    const isWholeTable = result.kind === 'table' && !['index', 'xlookup', 'lookup'].includes(fn.name);
    return { kind: isWholeTable || result.kind === 'keys' ? result.kind : 'rows', table: result.table };
  }

  private findCurve(name: string): string | undefined {
    const { project } = this.site;
    const isSame = ({ key }: { key: string }) => key.toLowerCase() === name.toLowerCase();
    return (findRow(project, 'curves', name) ?? rowsOf(project, 'curves').find(isSame))?.key;
  }

  private note({ start, end }: Span, mention: Omit<Mention, keyof Span>): void {
    this.mentions.push({ ...mention, start, end });
  }
}

import { findNodeAtLocation, findNodeAtOffset, getNodePath, type Node, parseTree } from 'jsonc-parser';
import type { Span } from '#core/engine/formula/fault.ts';
import { type Address, isSingleTable } from '#core/engine/project/address.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';

/** Leads between addresses and characters, in a table's source that is known to parse. */
export class SourcePlaces {
  private readonly table: string;
  private readonly tree: Node | undefined;
  private readonly rows: ReadonlyMap<unknown, Node>;

  constructor(table: string, source: string) {
    this.table = table;
    this.tree = parseTree(source);
    const nodes = (this.tree && findNodeAtLocation(this.tree, ['rows'])?.children) ?? [];
    this.rows = new Map(nodes.map((node) => [findNodeAtLocation(node, ['key'])?.value, node]));
  }

  /** A cell's value or, for a cell that holds nothing, its row's key. */
  findSpan({ table, key, column }: Address): Span | undefined {
    const row = table !== this.table ? undefined : isSingleTable(table) ? this.tree : this.rows.get(key);
    const node = row && (findNodeAtLocation(row, [column ?? 'key']) ?? findNodeAtLocation(row, ['key']));
    return node && { start: node.offset, end: node.offset + node.length };
  }

  findAddress(offset: number): Address | undefined {
    const { table, tree } = this;
    const node = tree && findNodeAtOffset(tree, offset, true);
    if (!tree || !node) return undefined;
    const path = getNodePath(node);
    if (isSingleTable(table)) return path.length > 0 ? { table, key: SINGLE_KEY, column: String(path[0]) } : undefined;
    const key: unknown = findNodeAtLocation(tree, [...path.slice(0, 2), 'key'])?.value;
    return typeof key === 'string' ? { table, key, column: String(path[2] ?? 'key') } : undefined;
  }
}

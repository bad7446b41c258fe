import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import type { Place } from '#core/base/text/failure.ts';
import { isSingleTable, parseAddress } from '../project/address.ts';
import type { Project } from '../project/project.ts';
import { fileOf, TABLES_FOLDER } from './file-layout.ts';
import type { ProjectFiles } from './files.ts';

interface IndexedFile {
  readonly tree: Node | undefined;
  readonly lineStarts: readonly number[];
  readonly rowsByField: Map<string, ReadonlyMap<unknown, Node>>;
}

/** Gives a function that finds the file, line and column of an address in a project's saved files. */
export function createLocator(project: Project, files: ProjectFiles): (address: string) => Place {
  const indexed = new Map<string, IndexedFile>();
  const indexFile = (source: string): IndexedFile => ({
    tree: parseTree(source),
    lineStarts: [0, ...[...source.matchAll(/\r\n?|\n/g)].map((found) => found.index + found[0].length)],
    rowsByField: new Map(),
  });

  return (written) => {
    const address = parseAddress(written);
    const file = fileOf(project, address);
    const known = indexed.get(file) ?? indexFile(files.get(file) ?? '');
    indexed.set(file, known);
    const field = file.startsWith(`${TABLES_FOLDER}/`) ? 'rows' : address.table;
    const row = isSingleTable(address.table) ? known.tree : findRowNode(known, field, address.key);
    const node = (row && address.column !== undefined && findNodeAtLocation(row, [address.column])) || row;
    if (!node) return { file, address: written };
    const line = known.lineStarts.findLastIndex((start) => start <= node.offset);
    return { file, address: written, line: line + 1, column: node.offset - (known.lineStarts[line] ?? 0) + 1 };
  };
}

/** Of rows that share a key this finds the last, which is the one to mend. */
function findRowNode({ tree, rowsByField }: IndexedFile, field: string, key: string | undefined): Node | undefined {
  let rows = rowsByField.get(field);
  if (!rows) {
    const nodes = (tree && findNodeAtLocation(tree, [field])?.children) ?? [];
    rows = new Map(nodes.map((node) => [findNodeAtLocation(node, ['key'])?.value, node]));
    rowsByField.set(field, rows);
  }
  return key === undefined ? undefined : rows.get(key);
}

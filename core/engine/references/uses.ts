import type { Span } from '../formula/fault.ts';
import type { Address } from '../project/address.ts';
import type { Project } from '../project/project.ts';
import { addressOfHolder, type Holder, type Link, listLinks } from './links.ts';
import type { Mention } from './mentions.ts';

/** One place that points at something. */
export interface Use {
  readonly kind: Link['kind'];
  readonly holder: Holder;
  /** Where to go to see it. */
  readonly address: string;
  /** For a column's formula, the column. */
  readonly formulaOf?: { readonly table: string; readonly column: string };
  readonly formula?: string;
  /** The parts of the formula that name it. */
  readonly spans?: readonly Span[];
}

/**
 * The uses of whatever passes the test, which is all in the tables `targets`. A formula is tested once for each table,
 * row and column that it names.
 */
export function findUsesWhere(
  project: Project,
  isWanted: (target: Address, kind: Link['kind'] | Mention['kind']) => boolean,
  targets: readonly string[],
): Use[] {
  const uses: Use[] = [];
  for (const link of listLinks(project, (row) => isWanted(row, 'reference'), targets)) {
    const { kind, holder } = link;
    // A translation is a part of its text, and no use of it.
    if (kind === 'address' && holder.table === 'translations') continue;
    if (link.kind === 'formula') {
      const { source, site, ownKey } = link;
      const spans = link.mentions.filter((mention) =>
        isWanted(mention.isOwnRow ? { ...mention.target, key: ownKey } : mention.target, mention.kind),
      );
      if (spans.length === 0) continue;
      const isColumn = ownKey === undefined && site.table && site.column;
      const formulaOf = isColumn ? { table: site.table.name, column: site.column.name } : undefined;
      uses.push({ kind, holder, address: addressOfHolder(holder), formulaOf, formula: source, spans });
    } else if (link.kind === 'reference' || isWanted(link.target, kind)) {
      uses.push({ kind, holder, address: addressOfHolder(holder) });
    }
  }
  return uses;
}

/**
 * What points at a table, a row, a cell or a whole column (a column with no key). The uses of a cell include the
 * formulas that read its column from a row which only working them out would tell.
 */
export function findUses(project: Project, { table, key, column }: Address): Use[] {
  return findUsesWhere(
    project,
    (target, kind) => {
      if (target.table !== table) return false;
      if (column !== undefined)
        return target.column === column && (key === undefined || target.key === undefined || target.key === key);
      if (key !== undefined) return target.key === key && kind !== 'column';
      return kind === 'table' || kind === 'address';
    },
    [table],
  );
}

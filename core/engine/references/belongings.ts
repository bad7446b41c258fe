import { findChildTable } from '../formula/evaluate.ts';
import { type Address, parseAddress } from '../project/address.ts';
import { groupFamilies } from '../project/families.ts';
import { findRow, indexKeys, type Project, rowsOf, storedCell } from '../project/project.ts';
import { fromCatalog } from '../systems/catalog.ts';
import { COMMON_TABLES } from '../systems/schema.ts';
import { storedSchemaOf } from './links.ts';

/** Rows by their places, table by table. */
export type RowSet = ReadonlyMap<string, ReadonlySet<number>>;

/** The tables whose rows are about an `address`, and mean nothing once it has gone. */
export const listAttachmentTables = fromCatalog((systems) =>
  [...systems.flatMap(({ tables }) => tables), ...COMMON_TABLES].flatMap(({ name, isAttachment }) =>
    isAttachment ? name : [],
  ),
);

export function holdsRow(project: Project, rows: RowSet, { table, key }: Address): boolean {
  const places = key === undefined ? undefined : rows.get(table);
  return !!places?.has(indexKeys(rowsOf(project, table)).get(key ?? '') ?? -1);
}

/** Some rows with their children, their children's children and so on. */
export function gatherFamily(project: Project, table: string, indexes: Iterable<number>): Map<string, Set<number>> {
  const schema = storedSchemaOf(project);
  const gathered = new Map<string, Set<number>>();
  const gather = (name: string, some: Iterable<number>) => {
    const known = gathered.get(name) ?? new Set();
    const rows = rowsOf(project, name);
    const fresh = [...some].filter((index) => rows[index] && !known.has(index));
    if (fresh.length === 0) return;
    for (const index of fresh) known.add(index);
    gathered.set(name, known);
    // The children of a duplicated key belong to the first row that has it.
    const keys = fresh
      .map((index) => rows[index]?.key ?? '')
      .filter((key) => key !== '' && known.has(indexKeys(rows).get(key) ?? -1));
    const parent = schema.tables.get(name);
    for (const other of schema.tables.keys()) {
      const column = parent && findChildTable(schema, parent, other)?.parent;
      if (!column) continue;
      const { byParent } = groupFamilies(rowsOf(project, other), column);
      gather(
        other,
        keys.flatMap((key) => byParent.get(key) ?? []),
      );
    }
  };
  gather(table, indexes);
  return gathered;
}

/** Adds to `rows` the attachments that are on one of them, or on an address that passes the test. */
export function gatherAttachments(
  project: Project,
  rows: Map<string, Set<number>>,
  tables: readonly string[],
  isIncluded: (address: Address) => boolean = () => false,
): Map<string, Set<number>> {
  for (const table of tables.filter((name) => !findRow(project, 'tables', name))) {
    for (const [index, { address: written }] of rowsOf(project, table).entries()) {
      const address = typeof written === 'string' ? parseAddress(written) : undefined;
      if (address && (isIncluded(address) || holdsRow(project, rows, address)))
        rows.set(table, (rows.get(table) ?? new Set<number>()).add(index));
    }
  }
  return rows;
}

/**
 * Adds to `rows` those that mean nothing without them, such as a combo's bonus, with all that belongs to those in
 * turn. Gives the ones that it added.
 */
export function gatherDependents(project: Project, rows: Map<string, Set<number>>): RowSet {
  const ties = [...storedSchemaOf(project).tables.values()].flatMap(({ name: table, columns }) =>
    [...columns.values()].flatMap(({ name, target, goesWith }) => (goesWith ? { table, name, target, goesWith } : [])),
  );
  const added = new Map<string, Set<number>>();
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    for (const { table, name, target, goesWith } of ties) {
      if (target !== undefined && !rows.has(target)) continue;
      const found = rowsOf(project, table).flatMap((row, index) => {
        const stored = storedCell(row, name);
        if (typeof stored !== 'string' || rows.get(table)?.has(index)) return [];
        if (goesWith !== true && storedCell(row, goesWith.when) !== goesWith.is) return [];
        const subject = target === undefined ? parseAddress(stored) : { table: target, key: stored };
        return holdsRow(project, rows, subject) ? index : [];
      });
      for (const [member, indexes] of gatherFamily(project, table, found)) {
        isGrowing = true;
        for (const set of [rows, added]) set.set(member, new Set([...(set.get(member) ?? []), ...indexes]));
      }
    }
  }
  return added;
}

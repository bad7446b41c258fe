import { findNewKeys, indexFormerKeys } from '#core/engine/project/identity.ts';
import { indexKeys, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { followMove } from '#core/engine/references/follow.ts';
import type { Holder } from '#core/engine/references/links.ts';
import {
  findSchemaRenames,
  indexFormerNames,
  moveKeys,
  type NewNames,
  renameFields,
} from '#core/engine/references/renames.ts';
import type { Origin } from './origin.ts';

/** What has been renamed in a project since a workbook was exported from it. Tables go by their present names. */
export interface Renamed {
  readonly tables: NewNames;
  columnsOf(table: string): NewNames;
  /** A table's rows, as the workbook has them, pointing at the present keys of other tables' rows. */
  followKeys(table: string, rows: readonly Row[], isFollowing?: (holder: Holder) => boolean): readonly Row[];
}

/** With no record of the export, as in a CSV file, a former name still finds what it named. */
export function findRenamedSince(project: Project, origin: Origin | undefined): Renamed {
  const then: Project = { tables: new Map(origin?.tables.map(({ table, rows }) => [table, rows])) };
  const schema = findSchemaRenames(then, project);
  const tables = new Map([...indexFormerKeys(rowsOf(project, 'tables')), ...schema.tables]);
  const formerNames = indexFormerNames(project);
  const exported = new Map([...then.tables].map(([table, rows]) => [tables.get(table) ?? table, rows]));
  const targets = new Map(origin?.targets?.map(({ table, rows }) => [tables.get(table) ?? table, rows]));

  const findKeys = (table: string, rows: readonly Row[]): NewNames => {
    const known = exported.get(table);
    const listed = targets.get(table);
    const former = indexFormerKeys(rows);
    if (known) return findNewKeys(known, rows);
    if (!listed) return former;
    return new Map([...former].filter(([key]) => !indexKeys(listed).has(key)).concat([...findNewKeys(listed, rows)]));
  };
  const keys = [...project.tables].map(([table, rows]) => [table, findKeys(table, rows)] as const);
  return {
    tables,
    columnsOf: (table) => new Map([...(formerNames.get(table) ?? []), ...(schema.columns.get(table) ?? [])]),
    followKeys(table, rows, isFollowing = () => true) {
      // The merge follows the table's own keys.
      const others = new Map(
        keys.filter(([name, newKeys]) => newKeys.size > 0 && !(name === table && exported.has(name))),
      );
      if (others.size === 0) return rows;
      const options = {
        isLenient: true,
        isFollowing: (holder: Holder) => holder.table === table && isFollowing(holder),
      };
      return rowsOf(followMove(withRows(project, table, rows), moveKeys(others), options), table);
    },
  };
}

/** The record of an export, under the names that its tables and columns have now. */
export function updateOrigin(origin: Origin, renamed: Renamed): Origin {
  const tables = origin.tables.map((each) => {
    const table = renamed.tables.get(each.table) ?? each.table;
    const names = renamed.columnsOf(table);
    const rows = names.size === 0 ? each.rows : each.rows.map((row) => renameFields(row, names));
    return { ...each, table, rows, columns: each.columns.map((name) => names.get(name) ?? name) };
  });
  return { ...origin, tables };
}

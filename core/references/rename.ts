import { patchRowsAt } from '../edits/rows.ts';
import { addressOf, isSingleTable } from '../project/address.ts';
import { indexKeys, type Project, type Row, rowsOf, withRows } from '../project/project.ts';
import { schemaOf } from '../schema/schema.ts';
import { Failure } from '../text/failure.ts';
import type { Text } from '../text/text.ts';
import { followMove } from './follow.ts';
import { keysIn } from './links.ts';
import { messages } from './messages.ts';
import { findColumnNameFault, findKeyFault } from './names.ts';

// Each of these throws a Failure, and changes nothing, if the new name cannot be had.

export function refuseIf(fault: Text | undefined, address: string): void {
  if (fault) throw new Failure(fault, { address });
}

/** Changes a key, and whatever points at the row follows. The key of a row of `tables` is its table's name. */
export function renameRow(project: Project, table: string, key: string, newKey: string): Project {
  const index = indexKeys(rowsOf(project, table)).get(key);
  if (index === undefined || isSingleTable(table))
    throw new Failure(messages.noSuchRow({ table, key }), { address: addressOf(table, key) });
  return renameRowAt(project, table, index, newKey);
}

/** Like `renameRow`, but it also reaches a row whose key is a duplicate. Nothing points at such a row. */
export function renameRowAt(project: Project, table: string, index: number, newKey: string): Project {
  const rows = rowsOf(project, table);
  const row = rows[index];
  if (!row) throw new RangeError(`${table} has no row at ${index}.`);
  const { key } = row;
  if (key === newKey) return project;
  refuseIf(findKeyFault(project, table, newKey, key), addressOf(table, key, 'key'));
  if (indexKeys(rows).get(key) !== index) return patchRowsAt(project, table, [[index, { key: newKey }]]);

  const formerKeys = listFormerKeys(rows, row, newKey);
  const cells = { key: newKey, formerKeys: formerKeys.length > 0 ? formerKeys : undefined };
  const isTable = table === 'tables' && schemaOf(project).tables.get(key)?.custom;
  return followMove(
    project,
    (address) => {
      if (isTable && address.table === key) return { ...address, table: newKey };
      return address.table === table && address.key === key ? { ...address, key: newKey } : address;
    },
    {
      restructure: (edited) => {
        const renamed = patchRowsAt(edited, table, [[index, cells]]);
        return isTable ? withRows(withRows(renamed, key, []), newKey, rowsOf(renamed, key)) : renamed;
      },
    },
  );
}

/** A former key stays with the first row to have had it, and is never the key of a row that is still there. */
function listFormerKeys(rows: readonly Row[], row: Row, newKey: string): string[] {
  const isClaimed = rows.some(
    (other) => other !== row && (other.key === row.key || keysIn(other.formerKeys ?? null).includes(row.key)),
  );
  const keys = new Set([...keysIn(row.formerKeys ?? null), ...(isClaimed || row.key === '' ? [] : [row.key])]);
  return [...keys].filter((key) => key !== newKey);
}

export function renameTable(project: Project, name: string, newName: string): Project {
  refuseIf(schemaOf(project).tables.get(name)?.custom ? undefined : messages.builtIn({ name }), name);
  return renameRow(project, 'tables', name, newName);
}

/** Renames one of the designer's own columns or settings. */
export function renameColumn(project: Project, table: string, name: string, newName: string): Project {
  const column = schemaOf(project).tables.get(table)?.columns.get(name);
  refuseIf(column?.custom ? findColumnNameFault(project, table, newName, name) : messages.builtIn({ name }), table);
  if (name === newName) return project;
  const definition = rowsOf(project, 'columns').findIndex((row) => row.table === table && row.name === name);
  const renameField = (row: Row) =>
    Object.hasOwn(row, name)
      ? (Object.fromEntries(
          Object.entries(row).map(([field, value]) => [field === name ? newName : field, value]),
        ) as Row)
      : row;
  return followMove(
    project,
    (address) => (address.table === table && address.column === name ? { ...address, column: newName } : address),
    {
      restructure: (edited) =>
        patchRowsAt(withRows(edited, table, rowsOf(edited, table).map(renameField)), 'columns', [
          [definition, { name: newName }],
        ]),
    },
  );
}

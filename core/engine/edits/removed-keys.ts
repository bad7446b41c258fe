import { identityOf, listAllKeys, pairRows, REMOVED_TABLE, tagOf } from '../project/identity.ts';
import { findRow, type Project, rowsOf, withRows } from '../project/project.ts';
import { schemaOf } from '../systems/schema.ts';
import { findChange } from './change.ts';

// A cell that points at an untagged row has no pin. When that row is deleted, only a record of its key can tell that
// such a cell, arriving from another branch, was not written for whichever row has the key since.

export function wasRemoved(project: Project, table: string, key: string): boolean {
  return project.tables.has(REMOVED_TABLE) && findRow(project, REMOVED_TABLE, `${table} ${key}`) !== undefined;
}

/** Records the keys of the rows that an edit deleted, but for those that were tagged when they were made. */
export function recordRemovedKeys(before: Project, after: Project): Project {
  const keys = findChange(before, after).flatMap(([table, splices]) => {
    const [removed, inserted] = [splices.flatMap((each) => each.removed), splices.flatMap((each) => each.inserted)];
    if (removed.every((row, at) => row.key === inserted[at]?.key && identityOf(row) === identityOf(inserted[at])))
      return [];
    const described = schemaOf(after).tables.get(table);
    // Nothing points at a note, an override, a column's definition or a thing in a layout.
    if (!described || described.isAttachment || described.folder || table === 'columns') return [];
    const kept = new Set(pairRows(removed, inserted));
    return removed
      .filter((row, at) => !kept.has(at) && !tagOf(row)?.includes('.'))
      .flatMap(listAllKeys)
      .map((key) => `${table} ${key}`);
  });
  if (keys.length === 0) return after;
  const all = new Set([...rowsOf(after, REMOVED_TABLE).map(({ key }) => key), ...keys]);
  return withRows(
    after,
    REMOVED_TABLE,
    [...all].sort().map((key) => ({ key })),
  );
}

import { removeRows } from '../edits/rows.ts';
import { parseAddress } from '../project/address.ts';
import { findRow, indexKeys, type Project, rowsOf } from '../project/project.ts';
import { translations } from '../schema/language-tables.ts';

/** Rows also go by other ways than `deleteRows`, as when a zone is rubbed out or a sheet replaces a table. */
export function dropLostTranslations(before: Project, after: Project): Project {
  const { name } = translations;
  if (!after.tables.has(name) || findRow(after, 'tables', name)) return after;
  const hasOtherKeys = (table: string) =>
    rowsOf(before, table) !== rowsOf(after, table) &&
    indexKeys(rowsOf(before, table)) !== indexKeys(rowsOf(after, table));
  const changed = new Set([...before.tables.keys()].filter((table) => table !== name && hasOtherKeys(table)));
  if (changed.size === 0) return after;
  return removeRows(after, name, ({ address }) => {
    const { table, key = '' } = parseAddress(String(address));
    return changed.has(table) && !!findRow(before, table, key) && !findRow(after, table, key);
  });
}

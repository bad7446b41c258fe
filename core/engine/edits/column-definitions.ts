import { formula, type JsonObject, type Project, rowsOf } from '../project/project.ts';
import { createKeyMaker } from './keys.ts';
import { insertRows, patchRow, patchRowsAt, removeRows } from './rows.ts';

const IDENTITY = new Set(['key', 'table', 'name']);

/** Changes a column's row in `columns`, adding it if need be. A row left with nothing to say is removed. */
export function defineColumn(project: Project, table: string, name: string, cells: JsonObject): Project {
  const rows = rowsOf(project, 'columns');
  const at = rows.findIndex((row) => row.table === table && row.name === name);
  const row = patchRow(rows[at] ?? { key: createKeyMaker(project, 'columns')(`${table}_${name}`), table, name }, cells);
  if (Object.keys(row).every((field) => IDENTITY.has(field)))
    return removeRows(project, 'columns', (_, index) => index === at);
  return at < 0 ? insertRows(project, 'columns', [row]) : patchRowsAt(project, 'columns', [[at, cells]]);
}

/** With no formula, a built-in column goes back to its own. */
export function setColumnFormula(project: Project, table: string, name: string, source: string | undefined): Project {
  return defineColumn(project, table, name, { value: source === undefined ? undefined : formula(source) });
}

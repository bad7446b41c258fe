import { patchRows } from '#core/engine/edits/rows.ts';
import { type Row, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject } from '#core/testing/projects.ts';
import { KEY_COLUMN, type Sheet } from '../sheet.ts';
import { applyWrites, type RenameRows, type Write } from '../writes.ts';

/** A sheet of dishes with these columns, showing every row unless told which. */
export function dishSheet(dishes: Row[], names: string[], order = dishes.map((_, index) => index)): Sheet {
  const resolver = new Resolver(buildProject({ dishes, categories: [{ key: 'hot', name: 'Hot drinks' }] }));
  const columns = names.map((name) => resolver.schema.tables.get('dishes')?.columns.get(name) ?? KEY_COLUMN);
  return { resolver, table: 'dishes', columns, order };
}

/** Leaves the former key on a row, so that a test can tell a rename from a plain write. */
export const renameRows: RenameRows = (project, table, renames) =>
  patchRows(
    project,
    table,
    [...renames].map(([from, key]) => [from, { key, formerKeys: [from] }]),
  );

export function columnAfter(sheet: Sheet, writes: Write[], column: string) {
  return rowsOf(applyWrites(sheet, writes, renameRows).project, 'dishes').map((row) => row[column]);
}

export function area(top: number, left: number, bottom = top, right = left) {
  return { top, left, bottom, right };
}

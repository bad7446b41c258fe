import { tableFileOf } from '#core/engine/files/file-layout.ts';
import { parseFile, printFile } from '#core/engine/files/file-text.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { failAtPath } from '#core/engine/project/json-text.ts';
import { indexKeys, isSameJson, type Project, type Row, rowsOf, withRows } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { messages } from './messages.ts';

/** A table as its file would hold it. One that is saved as a file for each parent is shown whole. */
export function printSource(project: Project, table: string): string {
  const rows = rowsOf(project, table);
  const content = { rows: new Map(rows.length > 0 ? [[table, rows]] : []), extras: {} };
  return printFile(tableFileOf(table), content, schemaOf(project));
}

/**
 * Makes a table what its source says, or throws a Failure with the line and column at fault. Rows that read the same
 * keep their identity, so that the step is small and only what depends on the change is worked out again.
 */
export function applySource(project: Project, table: string, source: string): Project {
  const file = tableFileOf(table);
  const { rows: parsed, extras } = parseFile(file, source);
  const [extra] = Object.entries(extras).find(([, value]) => value !== undefined) ?? [];
  if (extra !== undefined) throw failAtPath(file, source, [extra], messages.notKept({ name: extra }));
  const old = rowsOf(project, table);
  const rows = (parsed.get(table) ?? []).map(
    (row, at) => [old[at], old[indexKeys(old).get(row.key) ?? -1]].find((known) => isSameJson(known, row)) ?? row,
  );
  const isStillEmpty = isSingleTable(table) && old.length === 0 && Object.keys(rows[0] as Row).length === 1;
  const isSame = rows.length === old.length && rows.every((row, at) => row === old[at]);
  return isSame || isStillEmpty ? project : withRows(project, table, rows);
}

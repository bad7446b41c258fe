import { getResolver } from '#renderer/base/state/project.ts';

/** Some columns, and then the rest of a table's, so that one which a designer or another system adds is there too. */
export function listColumns(table: string, first: readonly string[]): string[] {
  const { columns, parent } = getResolver().schema.tables.get(table) ?? {};
  return [...new Set([...first, ...(columns?.keys() ?? []), 'key'])].filter((name) => name !== parent);
}

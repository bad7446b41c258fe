import { printRows } from './manifest.ts';

export const MIGRATIONS = 'migrations';

/** A table, a row's key and its tag. */
export type RowTag = readonly [table: string, key: string, tag: string];

/**
 * The tags are for a later export against this pack. They stand here, outside the content, so that a game's rows and
 * the release's name do not depend on them.
 */
export function printMigrations(steps: readonly object[], tags: readonly RowTag[]): string {
  const rows = printRows(steps);
  if (tags.length === 0) return rows;
  return rows.replace(/}\n$/, () => `,"tags":[${tags.map((tag) => `\n${JSON.stringify(tag)}`).join(',')}\n]}\n`);
}

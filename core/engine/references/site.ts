import type { Address } from '../project/address.ts';
import { findRow, SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { findHome } from './links.ts';
import type { Site } from './mentions.ts';

/** Where a formula typed at `at` is really worked out: an override's, for one, stands in the cell that it overrides. */
export function findHomeOf({ project, schema }: Resolver, at: Address): Address {
  const table = schema.tables.get(at.table);
  const column = table?.columns.get(at.column ?? '');
  const row = findRow(project, at.table, at.key ?? SINGLE_KEY);
  return table && column && row && at.key !== undefined ? findHome(table, row, column) : at;
}

export function siteOf(resolver: Resolver, at: Address | undefined): Site {
  const { project, schema } = resolver;
  const home = at && findHomeOf(resolver, at);
  const table = schema.tables.get(home?.table ?? '');
  return { project, schema, table, column: table?.columns.get(home?.column ?? '') };
}

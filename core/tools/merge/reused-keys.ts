import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { wasRemoved } from '#core/engine/edits/removed-keys.ts';
import { createTableFinder } from '#core/engine/edits/row-finder.ts';
import { indexClaims } from '#core/engine/edits/tags.ts';
import { type Address, addressOf } from '#core/engine/project/address.ts';
import { hasPast, identityOf, LINKS_FIELD, tagOf } from '#core/engine/project/identity.ts';
import { findRow, type Project, rowsOf } from '#core/engine/project/project.ts';
import { addressOfHolder, listLinks } from '#core/engine/references/links.ts';
import { findRival, listPointers, listTaggedTables, readPin } from '#core/engine/references/pins.ts';
import { listFormerNames } from '#core/engine/references/renames.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { messages } from './messages.ts';

/** A cell with no pin came from another branch or a text editor, and may mean either of two rows that had its key. */
function* checkUnpinned(project: Project): Iterable<Problem> {
  const findDoubt = ({ table, key = '' }: Address) => {
    const rival = findRival(project, { table, key });
    if (rival) return messages.reusedKey({ key, other: rival.key });
    const holder = wasRemoved(project, table, key) && findRow(project, table, key);
    return holder && tagOf(holder) !== undefined ? messages.replacedRow({ key }) : undefined;
  };
  const tables = listTaggedTables(project).filter((table) =>
    [...indexClaims(project, table).keys()].some((key) => findDoubt({ table, key })),
  );
  if (tables.length === 0) return;
  for (const link of listLinks(project, (row) => findDoubt(row) !== undefined, tables))
    for (const pointer of link.holder.index === undefined ? [] : listPointers(link)) {
      const doubt = readPin(project, link.holder, pointer) === undefined && findDoubt(pointer);
      if (doubt) yield warning(addressOfHolder(link.holder), doubt);
    }
}

const findPinnedRows = createTableFinder((row) => LINKS_FIELD in row);

/** A pinned cell has followed its row, so if its key means another, that row is gone. */
function* checkPinned(project: Project): Iterable<Problem> {
  const places = new Map([...project.tables].map(([table, rows]) => [table, findPinnedRows(table, rows)]));
  if ([...places.values()].every(({ length }) => length === 0)) return;
  // A table is what its name says, whichever branch made it.
  for (const link of listLinks(project, ({ table }) => table !== 'tables', undefined, places))
    for (const pointer of listPointers(link)) {
      const [pin, holder] = [readPin(project, link.holder, pointer), findRow(project, pointer.table, pointer.key)];
      if (pin !== undefined && holder && hasPast(holder) && identityOf(holder) !== pin)
        yield warning(addressOfHolder(link.holder), messages.replacedRow({ key: pointer.key }));
    }
}

/** Cells and formulas name a column only by its name, so nothing tells which of two columns a branch meant. */
function* checkColumnNames({ project, schema }: Resolver): Iterable<Problem> {
  for (const row of rowsOf(project, 'columns'))
    for (const name of listFormerNames(row)) {
      const heir = schema.tables.get(String(row.table))?.columns.get(name)?.definedBy;
      if (heir !== undefined && heir !== row.key)
        yield warning(addressOf('columns', heir, 'name'), messages.reusedName({ name, other: String(row.name) }));
    }
}

/** Whatever may have been written for one row or column, and has come to mean another. */
export function* checkReusedKeys(resolver: Resolver): Iterable<Problem> {
  yield* checkUnpinned(resolver.project);
  yield* checkPinned(resolver.project);
  yield* checkColumnNames(resolver);
}

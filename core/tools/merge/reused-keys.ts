import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { indexClaims } from '#core/engine/edits/tags.ts';
import { addressOfHolder, listLinks } from '#core/engine/references/links.ts';
import { findRival, listPointers, listTaggedTables, readPin } from '#core/engine/references/pins.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { messages } from './messages.ts';

/** A cell with no pin came from another branch or a text editor, and may mean either of two rows that had its key. */
export function* checkReusedKeys({ project }: Resolver): Iterable<Problem> {
  const tables = listTaggedTables(project).filter((table) =>
    [...indexClaims(project, table).keys()].some((key) => findRival(project, { table, key })),
  );
  if (tables.length === 0) return;
  for (const link of listLinks(project, (row) => findRival(project, row) !== undefined, tables))
    for (const pointer of link.holder.index === undefined ? [] : listPointers(link)) {
      const rival = findRival(project, pointer);
      if (rival && readPin(project, link.holder, pointer) === undefined)
        yield warning(addressOfHolder(link.holder), messages.reusedKey({ key: pointer.key, other: rival.key }));
    }
}

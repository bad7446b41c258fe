import { removeRowsAt } from '../edits/rows.ts';
import { type Address, addressOf } from '../project/address.ts';
import { findRow, type Json, type Project } from '../project/project.ts';
import { Failure } from '../text/failure.ts';
import { ATTACHMENTS, gatherAttachments, gatherFamily, holdsRow, type RowSet } from './belongings.ts';
import { followMove, patchHolders } from './follow.ts';
import { type Holder, listLinks } from './links.ts';
import { messages } from './messages.ts';
import { findUsesWhere, type Use } from './uses.ts';

/** What a deletion takes with it, and what is left pointing at nothing. */
export interface Deletion {
  readonly removed: RowSet;
  readonly uses: readonly Use[];
}

export interface DeleteOptions {
  /** The key of a row of the same table, at which whatever pointed at the deleted rows will point. */
  readonly replacement?: string;
  /** The children go to the replacement instead of being deleted. */
  readonly keepsChildren?: boolean;
  /** References that nothing replaces are emptied instead of being left as errors. */
  readonly clears?: boolean;
}

export function isRemoved(removed: RowSet, { table, index }: Holder): boolean {
  return !!removed.get(table)?.has(index ?? -1);
}

export function removeAll(project: Project, removed: RowSet): Project {
  return [...removed].reduce((edited, [table, indexes]) => removeRowsAt(edited, table, indexes), project);
}

export function planDeletion(project: Project, table: string, indexes: Iterable<number>): Deletion {
  const removed = gatherAttachments(project, gatherFamily(project, table, indexes), ATTACHMENTS);
  const uses = findUsesWhere(project, (target, kind) => kind !== 'column' && holdsRow(project, removed, target), [
    ...removed.keys(),
  ]);
  return { removed, uses: uses.filter(({ holder }) => !isRemoved(removed, holder)) };
}

/** Deletes rows with their children, notes and overrides. */
export function deleteRows(
  project: Project,
  table: string,
  indexes: Iterable<number>,
  { replacement, keepsChildren, clears }: DeleteOptions = {},
): Project {
  const chosen = new Map([[table, new Set(indexes)]]);
  const family =
    keepsChildren && replacement !== undefined
      ? new Map(chosen)
      : gatherFamily(project, table, chosen.get(table) ?? []);
  const removed = gatherAttachments(project, family, ATTACHMENTS);
  let edited = project;
  if (replacement !== undefined) {
    if (!findRow(project, table, replacement) || holdsRow(project, removed, { table, key: replacement }))
      throw new Failure(messages.badReplacement({ key: replacement }), { address: addressOf(table, replacement) });
    edited = followMove(
      project,
      (address) => (holdsRow(project, chosen, address) ? { ...address, key: replacement } : address),
      { isFollowing: (holder) => !isRemoved(removed, holder) },
    );
  }
  return removeAll(clears ? clearReferences(edited, removed) : edited, removed);
}

function clearReferences(project: Project, removed: RowSet): Project {
  const isGone = (row: Address) => holdsRow(project, removed, row);
  const cleared = listLinks(project, isGone, [...removed.keys()]).flatMap((link): [Holder, Json | undefined][] => {
    if (link.kind !== 'reference') return [];
    const { holder, target: table, stored } = link;
    const isKept = (key: Json) => typeof key !== 'string' || !isGone({ table, key });
    return [[holder, Array.isArray(stored) ? stored.filter(isKept) : undefined]];
  });
  return patchHolders(project, cleared);
}

import { Failure } from '#core/base/text/failure.ts';
import { removeRowsAt } from '../edits/rows.ts';
import { type Address, addressOf } from '../project/address.ts';
import { findRow, type Json, type Project } from '../project/project.ts';
import {
  gatherAttachments,
  gatherDependents,
  gatherFamily,
  holdsRow,
  listAttachmentTables,
  type RowSet,
} from './belongings.ts';
import { followMove, patchHolders } from './follow.ts';
import { type Holder, listLinks, storedSchemaOf } from './links.ts';
import { messages } from './messages.ts';
import { findUsesWhere, type Use } from './uses.ts';

/** What a deletion takes with it, and what is left pointing at nothing. */
export interface Deletion {
  readonly removed: RowSet;
  readonly uses: readonly Use[];
  /** Those of the removed rows that go because they mean nothing without the others. */
  readonly dependents?: RowSet;
}

export interface DeleteOptions {
  /** The key of a row of the same table, at which whatever pointed at the deleted rows will point. */
  readonly replacement?: string;
  /** The children go to the replacement instead of being deleted. */
  readonly keepsChildren?: boolean;
  /** References that nothing replaces are emptied instead of being left as errors. */
  readonly clears?: boolean;
  /** Rows that mean nothing without the deleted ones go too, unless they have a replacement to point at. */
  readonly takesDependents?: boolean;
}

export function isRemoved(removed: RowSet, { table, index }: Holder): boolean {
  return !!removed.get(table)?.has(index ?? -1);
}

export function removeAll(project: Project, removed: RowSet): Project {
  return [...removed].reduce((edited, [table, indexes]) => removeRowsAt(edited, table, indexes), project);
}

/** The project once what pointed at the chosen rows points at their replacement, and the rows to remove from it. */
function prepareDeletion(
  project: Project,
  table: string,
  indexes: Iterable<number>,
  { replacement, keepsChildren, takesDependents }: DeleteOptions,
) {
  const chosen = new Map([[table, new Set(indexes)]]);
  const family =
    keepsChildren && replacement !== undefined
      ? new Map(chosen)
      : gatherFamily(project, table, chosen.get(table) ?? []);
  const removed = gatherAttachments(project, family, listAttachmentTables());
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
  const dependents = takesDependents ? gatherDependents(edited, removed) : undefined;
  if (dependents?.size) gatherAttachments(edited, removed, listAttachmentTables());
  return { edited, removed, dependents };
}

export function planDeletion(
  project: Project,
  table: string,
  indexes: Iterable<number>,
  options: DeleteOptions = {},
): Deletion {
  const { removed, dependents } = prepareDeletion(project, table, indexes, options);
  const uses = findUsesWhere(project, (target, kind) => kind !== 'column' && holdsRow(project, removed, target), [
    ...removed.keys(),
  ]);
  return { removed, dependents, uses: uses.filter(({ holder }) => !isRemoved(removed, holder)) };
}

/** Whether every use is a reference that its row can do without, such as a dish's category. */
export function canClearUses(project: Project, uses: readonly Use[]): boolean {
  const { tables } = storedSchemaOf(project);
  return uses.every(({ kind, holder }) => {
    const column = tables.get(holder.table)?.columns.get(holder.column);
    return kind === 'reference' && column?.target !== undefined && !column.required;
  });
}

/** Deletes rows with their children, notes and overrides. */
export function deleteRows(
  project: Project,
  table: string,
  indexes: Iterable<number>,
  options: DeleteOptions = {},
): Project {
  const { edited, removed } = prepareDeletion(project, table, indexes, options);
  return removeAll(options.clears ? clearReferences(edited, removed) : edited, removed);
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

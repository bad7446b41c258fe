import { patchRows } from '#core/engine/edits/rows.ts';
import { type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import {
  gatherAttachments,
  gatherDependents,
  holdsRow,
  listAttachmentTables,
} from '#core/engine/references/belongings.ts';
import { type Deletion, isRemoved, removeAll } from '#core/engine/references/delete-rows.ts';
import { findUsesWhere } from '#core/engine/references/uses.ts';
import { listNaming } from './rows.ts';

/** Deleting generators takes their dishes, managers, upgrades and milestones, and the synergies that count them. */
export function planGeneratorDeletion(project: Project, indexes: readonly number[]): Deletion {
  const removed = new Map([['stations', new Set(indexes)]]);
  const isGone = (table: string, key: unknown) => holdsRow(project, removed, { table, key: String(key) });
  const take = (table: string, isTaken: (row: Row) => boolean) => {
    const found = rowsOf(project, table).flatMap((row, index) => (isTaken(row) ? index : []));
    if (found.length > 0) removed.set(table, new Set([...(removed.get(table) ?? []), ...found]));
    gatherDependents(project, removed);
  };
  const losesAll = (table: string, column: string) => (row: Row) => {
    const users = listNaming(project, table, column, row.key);
    return users.length > 0 && users.every(({ key }) => isGone(table, key));
  };
  take('dishes', losesAll('stations', 'dish'));
  take('modifiers', ({ perStation }) => isGone('stations', perStation));
  take('upgrades', losesAll('modifiers', 'upgrade'));
  gatherAttachments(project, removed, listAttachmentTables());
  const uses = findUsesWhere(project, (target, kind) => kind !== 'column' && holdsRow(project, removed, target), [
    ...removed.keys(),
  ]).filter(({ holder }) => !isRemoved(removed, holder) && holder.column !== 'requiresUpgrade');
  return { removed, uses, dependents: new Map([...removed].filter(([table]) => table === 'upgrades')) };
}

/** An upgrade that came after a deleted one is then on offer without it. */
export function deleteGenerators(project: Project, indexes: readonly number[]): Project {
  const { removed } = planGeneratorDeletion(project, indexes);
  const freed = rowsOf(project, 'upgrades')
    .filter(({ requiresUpgrade }) => holdsRow(project, removed, { table: 'upgrades', key: String(requiresUpgrade) }))
    .map(({ key }) => [key, { requiresUpgrade: undefined }] as const);
  return removeAll(patchRows(project, 'upgrades', freed), removed);
}

import { createKeyMaker } from '../edits/keys.ts';
import { insertRows, patchRow } from '../edits/rows.ts';
import { parentKeyOf } from '../project/families.ts';
import { TAG_FIELD } from '../project/identity.ts';
import { type Project, type Row, rowsOf } from '../project/project.ts';
import { gatherAttachments, gatherFamily } from './belongings.ts';
import { followMove } from './follow.ts';
import { storedSchemaOf } from './links.ts';

export interface Duplication {
  readonly project: Project;
  /** The keys of the copies of the chosen rows, in row order. */
  readonly keys: readonly string[];
}

/**
 * Copies rows with their children and notes, and puts the copies after the last original. Where the originals point
 * at each other, so do the copies.
 */
export function duplicateRows(project: Project, table: string, indexes: Iterable<number>): Duplication {
  const { tables } = storedSchemaOf(project);
  const newKeys = new Map<string, Map<string, string>>();
  const copiesAt = new Map<string, { first: number; keys: string[] }>();
  let edited = project;
  for (const [name, places] of gatherAttachments(project, gatherFamily(project, table, indexes), ['notes'])) {
    const { parent, columns } = tables.get(name) ?? {};
    const newParents = newKeys.get(columns?.get(parent ?? '')?.target ?? '');
    const makeKey = createKeyMaker(project, name);
    const keys = new Map<string, string>();
    const sorted = [...places].sort((a, b) => a - b);
    const copies = sorted.map((index) => {
      const row = rowsOf(project, name)[index] as Row;
      // A child that is named after its parent, as in Diner_grill, is named after the copy.
      const oldParent = parent === undefined ? '' : parentKeyOf(row, parent);
      const key = makeKey(row.key.replace(oldParent, () => newParents?.get(oldParent) ?? oldParent));
      if (!keys.has(row.key)) keys.set(row.key, key);
      return patchRow(row, { key, formerKeys: undefined, [TAG_FIELD]: undefined });
    });
    const first = (sorted.at(-1) ?? 0) + 1;
    newKeys.set(name, keys);
    copiesAt.set(name, { first, keys: copies.map(({ key }) => key) });
    edited = insertRows(edited, name, copies, first);
  }
  const followed = followMove(
    edited,
    (address) => ({ ...address, key: newKeys.get(address.table)?.get(address.key ?? '') ?? address.key }),
    {
      isFollowing: ({ table: name, index = -1 }) => {
        const copies = copiesAt.get(name);
        return !!copies && index >= copies.first && index < copies.first + copies.keys.length;
      },
    },
  );
  return { project: followed, keys: copiesAt.get(table)?.keys ?? [] };
}

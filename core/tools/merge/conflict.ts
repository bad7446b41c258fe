import { parseAddress } from '#core/engine/project/address.ts';
import type { Side } from '#core/engine/project/marks.ts';
import { indexKeys, type Json, type Project, rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { renameRow } from '#core/engine/references/rename.ts';

/**
 * A cell that both sides changed, a row that one changed and the other removed, or two rows under one key. Undefined
 * is nothing there.
 */
export interface Conflict {
  readonly address: string;
  readonly ours: Json | undefined;
  readonly theirs: Json | undefined;
}

/** `both` is for two rows under one key. In any other conflict it is the same as `ours`. */
export type Choice = Side | 'both';

/** `later` puts the choice off: nothing is dropped, and the row gets a mark. */
export type Choose = (conflict: Conflict) => Choice | 'later';

export function canKeepBoth({ address, ours, theirs }: Conflict): boolean {
  return parseAddress(address).column === undefined && ours !== undefined && theirs !== undefined;
}

/** Of two rows that wanted one key, ours has it and theirs a spare one. Drops one, and its uses go to the other. */
export function keepOneRow(project: Project, table: string, key: string, spareKey: string, side: Side): Project {
  const [kept, dropped] = side === 'ours' ? [key, spareKey] : [spareKey, key];
  const places = indexKeys(rowsOf(project, table));
  if (!places.has(kept) || !places.has(dropped)) return project;
  const rest = deleteRows(project, table, [places.get(dropped) as number], { replacement: kept });
  return renameRow(rest, table, kept, key, { isForgotten: true });
}

import type { Text } from '#core/base/text/text.ts';
import type { Pack, PackRow } from '#core/runtime/pack.ts';

/** Something in a new release that a save from the shipped one would trip over. */
export interface Risk {
  readonly kind: 'slotId' | 'removedKey' | 'loweredMaximum';
  /** Where to look in the project. For a row that is gone, that is its table. */
  readonly address: string;
  readonly message: Text;
  /** The old ID, key or maximum, and what takes its place. */
  readonly from: number | string;
  readonly to: number | null;
}

/** A table's rows by every key that they have had. A key in use counts before one that is only remembered. */
export function indexByAnyKey(pack: Pack, table: string): ReadonlyMap<string, PackRow> {
  const rows = pack.rows(table);
  const former = rows.flatMap((row) => ((row.formerKeys ?? []) as string[]).map((key) => [key, row] as const));
  return new Map([...former, ...rows.map((row) => [row.key, row] as const)]);
}

import type { Text } from '#core/base/text/text.ts';
import { pairRows } from '#core/engine/project/identity.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Pack, PackRow } from '#core/runtime/pack.ts';
import type { Wording } from './wording.ts';

/** Something in a new release that a save from the shipped one would trip over. */
export interface Risk {
  readonly kind: 'slotId' | 'removedKey' | 'movedRow' | 'reusedKey' | 'loweredMaximum' | 'movedEvent';
  /** Where to look in the project. For a row that is gone, that is its table. */
  readonly address: string;
  readonly message: Text;
  /** The old ID, key or maximum, and what takes its place. */
  readonly from: number | string;
  readonly to: number | null;
}

/** Two releases side by side. */
export interface Comparison {
  readonly shipped: Pack;
  readonly next: Pack;
  readonly words: Wording;
  /** What has become of a shipped row, unless it is gone. */
  follow(table: string, shippedKey: string): PackRow | undefined;
}

export function compareReleases(shipped: Pack, next: Pack, words: Wording): Comparison {
  const heirsByTable = new Map<string, Map<string | undefined, PackRow | undefined>>();
  const findHeirs = (table: string) => {
    const [before, after] = [shipped.rows(table), next.rows(table)];
    const sources = pairRows(before as readonly Row[], after as readonly Row[]);
    return new Map(sources.map((source, at) => [before[source ?? -1]?.key, after[at]]));
  };
  return {
    ...{ shipped, next, words },
    follow(table, shippedKey) {
      if (!heirsByTable.has(table)) heirsByTable.set(table, findHeirs(table));
      return heirsByTable.get(table)?.get(shippedKey);
    },
  };
}

import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ListedPack } from '#core/tools/pack/open-pack.ts';
import { interpretOnce } from './log/cell-index.ts';
import { type Cell, isNull } from './log/cells.ts';
import { createSlotMatcher, listReleases, OUTSIDE, type SlotMatch, TODAY, UNKNOWN } from './slot-ids.ts';

/** A wrong column may have a different value in every row. */
const MAX_LISTED = 20_000;
const LISTED_IDS = 10;

export interface CountedSlot extends SlotMatch {
  readonly id: string;
  rows: number;
}

export interface CountedRelease {
  readonly release: string;
  rows: number;
  /** Nothing for a blank cell. */
  findSlot(cell: Cell): CountedSlot | undefined;
}

/** Matches each ID of each release once. Its user counts their rows. `usual` is the release of rows that name none. */
export function createSlotCounter(resolver: Resolver, shipped: ListedPack | undefined, usual: string) {
  const match = createSlotMatcher(resolver, shipped);
  const unlisted: CountedSlot = { order: UNKNOWN, id: '', rows: 0 };
  const slots = [unlisted];
  const open = (release: string): CountedRelease => ({
    release,
    rows: 0,
    findSlot: interpretOnce((id) => {
      if (isNull(id)) return undefined;
      const { order, isMoved, isReplaced } = match(id, release);
      if (order === UNKNOWN && slots.length > MAX_LISTED) return unlisted;
      return slots[slots.push({ order, isMoved, isReplaced, id, rows: 0 }) - 1];
    }),
  });
  const today = open(TODAY);
  const known = new Map([...listReleases(shipped).map((name) => [name, open(name)] as const), [TODAY, today]]);
  const strangers: CountedRelease[] = [];
  const sum = (isCounted: (slot: CountedSlot) => boolean | undefined) =>
    slots.reduce((total, slot) => total + (isCounted(slot) ? slot.rows : 0), 0);
  return {
    findRelease: interpretOnce((name): CountedRelease => {
      const found = known.get(isNull(name) ? usual : name);
      if (found || !shipped || strangers.length > MAX_LISTED) return found ?? today;
      return strangers[strangers.push({ ...today, release: name, rows: 0 }) - 1] as CountedRelease;
    }),
    summarise() {
      const unknown = new Map<string, number>();
      for (const { id, rows, order } of slots.slice(1))
        if (order === UNKNOWN && rows > 0) unknown.set(id, (unknown.get(id) ?? 0) + rows);
      return {
        unknownRows: sum(({ order }) => order === UNKNOWN),
        unknownIds: [...unknown]
          .sort(([a, rowsOfA], [b, rowsOfB]) => rowsOfB - rowsOfA || (a < b ? -1 : 1))
          .slice(0, LISTED_IDS)
          .map(([id, rows]) => ({ id, rows })),
        outsideRows: sum(({ order }) => order === OUTSIDE),
        movedRows: sum(({ isMoved }) => isMoved),
        replacedRows: sum(({ isReplaced, order }) => isReplaced && order >= 0),
        unknownReleases: strangers.flatMap(({ release, rows }) => (rows > 0 ? { release, rows } : [])),
      };
    },
  };
}

import { selectPercentiles } from '#core/base/math/percentile.ts';
import type { Entries, Labels } from './entries.ts';

/** With fewer players than this, a quartile or a share says little. */
export const ENOUGH_PLAYERS = 20;

/** The cohort or the variant of players whose rows have none, where others' do. */
export const NO_LABEL = '(none)';

/** How a group of players got on in one slot. Times are in seconds, and null if nobody was timed. */
export interface SlotFigures {
  readonly entered: number;
  readonly completed: number;
  readonly left: number;
  /** Those of `left` who entered it less than `p75` before the log ends, and so may still be at it. */
  readonly doubtful: number;
  /** Those who completed, less any whose entry into the next slot is missing or came first. */
  readonly timed: number;
  readonly p25: number | null;
  readonly p50: number | null;
  readonly p75: number | null;
  /** From entering the first slot to completing this one. */
  readonly totalP25: number | null;
  readonly totalP50: number | null;
  readonly totalP75: number | null;
}

/** Null is all. */
export interface Group {
  readonly cohort: string | null;
  readonly variant: string | null;
}

export interface GroupFigures extends Group {
  readonly players: number;
  /** In play order, for every slot of the campaign. */
  readonly slots: readonly SlotFigures[];
}

/** What the players of one cohort and variant did. Lists are by slot. */
class Sums {
  players = 0;
  readonly entered: Int32Array;
  readonly completed: Int32Array;
  /** For each who left, how long the log went on after they entered. */
  readonly left: number[][];
  readonly times: number[][];
  readonly totals: number[][];

  constructor(slotCount: number) {
    this.entered = new Int32Array(slotCount);
    this.completed = new Int32Array(slotCount);
    this.left = Array.from({ length: slotCount }, () => []);
    this.times = Array.from({ length: slotCount }, () => []);
    this.totals = Array.from({ length: slotCount }, () => []);
  }
}

function findQuartiles(lists: readonly (readonly number[])[]): (number | null)[] {
  const values = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const list of lists) {
    values.set(list, at);
    at += list.length;
  }
  return at === 0 ? [] : selectPercentiles(values, [0.25, 0.5, 0.75]).map((ms) => Math.round(ms) / 1000);
}

function combine(parts: readonly Sums[], slotCount: number): Omit<GroupFigures, keyof Group> {
  const add = (read: (part: Sums) => number | undefined) => parts.reduce((sum, part) => sum + (read(part) ?? 0), 0);
  const slots = Array.from({ length: slotCount }, (_, slot): SlotFigures => {
    const [p25 = null, p50 = null, p75 = null] = findQuartiles(parts.map(({ times }) => times[slot] ?? []));
    const [totalP25 = null, totalP50 = null, totalP75 = null] = findQuartiles(
      parts.map(({ totals }) => totals[slot] ?? []),
    );
    return {
      entered: add(({ entered }) => entered[slot]),
      completed: add(({ completed }) => completed[slot]),
      left: add(({ left }) => left[slot]?.length),
      doubtful: add(({ left }) => left[slot]?.filter((ms) => ms < (p75 ?? 0) * 1000).length),
      timed: add(({ times }) => times[slot]?.length),
      ...{ p25, p50, p75, totalP25, totalP50, totalP75 },
    };
  });
  return { players: add(({ players }) => players), slots };
}

/** Follows each player through the slots, and adds them to the sums that `findSums` gives for them. */
function followPlayers(entries: Entries, slotCount: number, churnMs: number, findSums: (player: number) => Sums): void {
  const { starts, slots, timesMs } = entries.groupByPlayer();
  const firstMs = new Float64Array(slotCount + 1);
  // Whose time each of those is, which spares clearing them.
  const owners = new Int32Array(slotCount + 1).fill(-1);
  const entered = new Int32Array(slotCount);
  for (let player = 0; player < starts.length - 1; player++) {
    let [count, furthest] = [0, 0];
    for (let row = starts[player] as number; row < (starts[player + 1] as number); row++) {
      const [slot, timeMs] = [slots[row] as number, timesMs[row] as number];
      const isNew = owners[slot] !== player;
      if (isNew) entered[count++] = slot;
      if (isNew || timeMs < (firstMs[slot] as number)) firstMs[slot] = timeMs;
      owners[slot] = player;
      if (slot > furthest) furthest = slot;
    }
    if (count === 0) continue;
    const sums = findSums(player);
    sums.players++;
    if (entries.endMs - (entries.lastMs[player] as number) >= churnMs)
      sums.left[furthest]?.push(entries.endMs - (firstMs[furthest] as number));
    const startMs = owners[0] === player ? (firstMs[0] as number) : Number.NaN;
    for (let at = 0; at < count; at++) {
      const slot = entered[at] as number;
      (sums.entered[slot] as number)++;
      if (slot < furthest) (sums.completed[slot] as number)++;
      const [fromMs, toMs] = [firstMs[slot] as number, firstMs[slot + 1] as number];
      if (owners[slot + 1] !== player || toMs < fromMs) continue;
      sums.times[slot]?.push(toMs - fromMs);
      if (toMs >= startMs) sums.totals[slot]?.push(toMs - startMs);
    }
  }
}

/** All players first, then each variant, each cohort and each pair of them, since quantiles cannot be added up later. */
export function tallyEntries(
  entries: Entries,
  { cohorts, variants }: Record<'cohorts' | 'variants', Labels>,
  slotCount: number,
  churnMs: number,
): GroupFigures[] {
  const width = variants.names.length;
  const sums = new Map<number, Sums>();
  followPlayers(entries, slotCount, churnMs, (player) => {
    const id = cohorts.of(player) * width + variants.of(player);
    if (!sums.has(id)) sums.set(id, new Sums(slotCount));
    return sums.get(id) as Sums;
  });
  const parts = [...sums].map(([id, part]) => ({
    cohort: cohorts.names[Math.floor(id / width)] || NO_LABEL,
    variant: variants.names[id % width] || NO_LABEL,
    part,
  }));
  const listChoices = (by: keyof Group) => {
    const names = [...new Set(parts.map((part) => part[by]))].sort();
    return [null, ...(names.some((name) => name !== NO_LABEL) ? names : [])];
  };
  return listChoices('cohort').flatMap((cohort) =>
    listChoices('variant').flatMap((variant) => {
      const own = parts.filter(
        (each) => (cohort ?? each.cohort) === each.cohort && (variant ?? each.variant) === each.variant,
      );
      return own.length === 0
        ? []
        : {
            cohort,
            variant,
            ...combine(
              own.map(({ part }) => part),
              slotCount,
            ),
          };
    }),
  );
}

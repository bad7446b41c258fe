import { selectPercentiles } from '#core/base/math/percentile.ts';
import { type GroupedEntries, type Labels, slotOf } from './entries.ts';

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

/** A list of times that grows without being copied, which would take twice the memory. */
class Times {
  length = 0;
  private readonly full: Float64Array[] = [];
  private last = new Float64Array(0);
  private used = 0;

  push(ms: number): void {
    if (this.used === this.last.length) {
      this.full.push(this.last);
      this.last = new Float64Array(Math.min(4096, this.length + 8));
      this.used = 0;
    }
    this.last[this.used++] = ms;
    this.length++;
  }

  list(): Float64Array[] {
    return [...this.full, this.last.subarray(0, this.used)];
  }
}

/** What the players of one cohort and variant did in one slot. */
class SlotSums {
  entered = 0;
  completed = 0;
  /** For each who left, how long the log went on after they entered. */
  readonly left: number[] = [];
  readonly times = new Times();
  readonly totals = new Times();
}

interface Sums {
  players: number;
  readonly slots: (SlotSums | undefined)[];
}

function findQuartiles(lists: readonly Times[]): (number | null)[] {
  const values = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const run of lists.flatMap((times) => times.list())) {
    values.set(run, at);
    at += run.length;
  }
  return at === 0 ? [] : selectPercentiles(values, [0.25, 0.5, 0.75]).map((ms) => Math.round(ms) / 1000);
}

function combine(parts: readonly Sums[], slotCount: number): Omit<GroupFigures, keyof Group> {
  const slots = Array.from({ length: slotCount }, (_, slot): SlotFigures => {
    const own = parts.flatMap((part) => part.slots[slot] ?? []);
    const add = (read: (sums: SlotSums) => number) => own.reduce((sum, each) => sum + read(each), 0);
    const [p25 = null, p50 = null, p75 = null] = findQuartiles(own.map(({ times }) => times));
    const [totalP25 = null, totalP50 = null, totalP75 = null] = findQuartiles(own.map(({ totals }) => totals));
    return {
      entered: add(({ entered }) => entered),
      completed: add(({ completed }) => completed),
      left: add(({ left }) => left.length),
      doubtful: add(({ left }) => left.filter((ms) => ms < (p75 ?? 0) * 1000).length),
      timed: add(({ times }) => times.length),
      ...{ p25, p50, p75, totalP25, totalP50, totalP75 },
    };
  });
  return { players: parts.reduce((sum, { players }) => sum + players, 0), slots };
}

interface Rules {
  readonly slotCount: number;
  /** The time of the log's last row. */
  readonly endMs: number;
  readonly churnMs: number;
}

/** Follows a player through the slots, adds them to the sums that `findSums` gives, and tells when they were last seen. */
function createFollower({ starts, tags, timesMs }: GroupedEntries, rules: Rules, findSums: (player: number) => Sums) {
  const { slotCount, endMs, churnMs } = rules;
  const firstMs = new Float64Array(slotCount + 1);
  // Whose time each of those is, which spares clearing them.
  const owners = new Int32Array(slotCount + 1).fill(-1);
  const entered = new Int32Array(slotCount);
  return (player: number): number => {
    let count = 0;
    let furthest = 0;
    let lastMs = 0;
    for (let row = starts[player] as number; row < (starts[player + 1] as number); row++) {
      const slot = slotOf(tags[row] as number);
      const timeMs = timesMs[row] as number;
      if (timeMs > lastMs) lastMs = timeMs;
      if (slot < 0) continue;
      const isNew = owners[slot] !== player;
      if (isNew) entered[count++] = slot;
      if (isNew || timeMs < (firstMs[slot] as number)) firstMs[slot] = timeMs;
      owners[slot] = player;
      if (slot > furthest) furthest = slot;
    }
    if (count === 0) return lastMs;
    const group = findSums(player);
    group.players++;
    const startMs = owners[0] === player ? (firstMs[0] as number) : Number.NaN;
    for (let at = 0; at < count; at++) {
      const slot = entered[at] as number;
      const fromMs = firstMs[slot] as number;
      const toMs = firstMs[slot + 1] as number;
      group.slots[slot] ??= new SlotSums();
      const sums = group.slots[slot];
      sums.entered++;
      if (slot < furthest) sums.completed++;
      else if (endMs - lastMs >= churnMs) sums.left.push(endMs - fromMs);
      if (owners[slot + 1] !== player || toMs < fromMs) continue;
      sums.times.push(toMs - fromMs);
      if (toMs >= startMs) sums.totals.push(toMs - startMs);
    }
    return lastMs;
  };
}

/**
 * The `groups` are all players, then each variant, each cohort and each pair of them, since quantiles cannot be added
 * up later. By `usualEndMs`, all but the last few players had been seen for the last time.
 */
export function tallyEntries(
  entries: GroupedEntries,
  { cohorts, variants }: Record<'cohorts' | 'variants', Labels>,
  rules: Rules,
): { groups: GroupFigures[]; usualEndMs: number } {
  const { slotCount } = rules;
  const width = variants.names.length;
  const sums = new Map<number, Sums>();
  const follow = createFollower(entries, rules, (player) => {
    const id = cohorts.findFirst(entries, player) * width + variants.findFirst(entries, player);
    if (!sums.has(id)) sums.set(id, { players: 0, slots: Array.from({ length: slotCount }) });
    return sums.get(id) as Sums;
  });
  const lastMs = new Float64Array(entries.starts.length - 1).map((_, player) => follow(player));
  const [usualEndMs = 0] = selectPercentiles(lastMs, [Math.min(0.99, 1 - 1 / lastMs.length)]);
  const parts = [...sums].map(([id, part]) => ({
    cohort: cohorts.names[Math.floor(id / width)] || NO_LABEL,
    variant: variants.names[id % width] || NO_LABEL,
    part,
  }));
  const listChoices = (by: keyof Group) => {
    const names = [...new Set(parts.map((part) => part[by]))].sort();
    return [null, ...(names.some((name) => name !== NO_LABEL) ? names : [])];
  };
  const groups = listChoices('cohort').flatMap((cohort) =>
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
  return { groups, usualEndMs };
}
